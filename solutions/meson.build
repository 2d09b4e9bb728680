foreach name : assignments
  solutions += executable(name + '_solution', name / name + '.cpp',
    override_options: ['cpp_std=c++17'],
    install: true, install_dir: kit_install_dir / 'solutions')
endforeach
