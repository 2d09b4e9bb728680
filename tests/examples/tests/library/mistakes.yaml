# Wrong programs, made from the solution, that the tests must catch: two for each function, and one in main.
format: 1
mistakes:
  - {what: it compares the days of different months, blame: is_before.behavior, in: is_before, from: "first.month != second.month", to: "first.month < second.month"}
  - {what: a date is before itself, blame: is_before.behavior, in: is_before, from: "first.day <", to: "first.day <="}

  - {what: the title keeps the space before it, blame: read_books.behavior, in: read_books, from: "file >> ws", to: file}
  - {what: it takes a missing file for an empty one, blame: read_books.behavior, in: read_books, from: "return -1", to: "return 0"}

  - {what: it passes the dates the wrong way round, blame: write_overdue.behavior, in: write_overdue, from: "books[i].due, today", to: "today, books[i].due"}
  - {what: it writes to the screen, blame: write_overdue.behavior, in: write_overdue, from: "file <<", to: "cout <<"}

  - {what: main ignores the command line, blame: [game.overdue, game.missing_file], in: main, from: "read_books(argv[1]", to: 'read_books("books.txt"'}
