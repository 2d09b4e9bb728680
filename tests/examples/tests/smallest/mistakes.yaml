# Wrong programs, made from the solution, that the tests must catch: two for each function.
format: 1
mistakes:
  - {what: it adds 2, blame: twice.behavior, in: twice, from: "2 *", to: "2 +"}
  - {what: it takes a decimal, blame: twice.signature, from: "(int number)", to: "(double number)", everywhere: true}
