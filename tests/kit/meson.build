harness = static_library('harness', 'harness.cpp',
  include_directories: '..', dependencies: core_dependency, build_by_default: false)
harness_dependency = declare_dependency(link_with: harness, include_directories: '..', dependencies: core_dependency)
