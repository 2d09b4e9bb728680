starters = []
foreach name : assignments
  source = name / name + '.cpp'
  # A stub uses none of its parameters yet.
  starters += executable(name + '_starter', source, cpp_args: '-Wno-unused-parameter',
    override_options: ['cpp_std=c++17'])
  install_data(source, install_dir: kit_install_dir / 'starter' / name)
endforeach
