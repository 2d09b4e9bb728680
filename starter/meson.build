starters = []
foreach assignment : assignments
  source = '..' / assignment['course'] / 'starter' / assignment['name'] / assignment['name'] + '.cpp'
  if fs.exists(source)
    # A stub uses none of its parameters or constants yet.
    starters += executable(assignment['built'] + '_starter', source,
      cpp_args: ['-Wno-unused-parameter', '-Wno-unused-const-variable'], override_options: ['cpp_std=c++17'])
  endif
endforeach
