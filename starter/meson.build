starters = []
foreach assignment : assignments
  own = assignment['sources']['starter']
  if own.length() > 0 and assignment['starter_compiles']
    # A stub uses none of its parameters or constants yet, and given code may call what is not written.
    starters += executable(assignment['built'] + '_starter', own,
      cpp_args: ['-Wno-unused-parameter', '-Wno-unused-const-variable', '-Wno-return-type', '-Wno-unused-private-field'],
      link_args: '-Wl,--unresolved-symbols=ignore-all', override_options: ['cpp_std=c++17', 'unity=off'])
  endif
endforeach
