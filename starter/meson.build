starters = []
foreach name : assignments
  source = name / name + '.cpp'
  starters += executable(name + '_starter', source, override_options: ['cpp_std=c++17'])
  install_data(source, install_dir: kit_install_dir / 'starter' / name)
endforeach
