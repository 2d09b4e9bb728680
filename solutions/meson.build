foreach name : assignments
  solutions += executable(name + '_solution', name / name + '.cpp',
    override_options: ['cpp_std=c++17'],
    install: true, install_dir: kit_install_dir / 'solutions')
  solutions += custom_target(output: name + '_stand_ins.so',
    command: [coursekit, 'build-stand-ins', name, '@OUTPUT@'],
    depends: [parser, runtime], depend_files: [name / name + '.cpp', '../tests' / name / 'manifest.yaml'],
    install: true, install_dir: kit_install_dir / 'solutions')
endforeach
