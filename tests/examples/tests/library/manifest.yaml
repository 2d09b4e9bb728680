# handouts/reference.md explains every key.
format: 1
title: Overdue books
total_points: 30
stages: [Structs, Files, The whole program]

structs:
  Date: [int month, int day]
  Book: [string title, Date due]

files:
  writes: [overdue.txt]
  missing: [nothing.txt]

functions:
  - id: is_before
    stage: 1
    returns: bool
    parameters: [const Date& first, const Date& second]
    takes: [one date, another date]
    points: {signature: 1, behavior: 4, output: 0}
  - id: read_books
    stage: 2
    returns: int
    parameters: [const string& file_name, "Book books[10]", int room]
    takes: [a file's name, an array of books, its size]
    points: {signature: 1, behavior: 6, output: 0}
  - id: write_overdue
    stage: 2
    returns: int
    parameters: ["const Book books[]", int count, const Date& today]
    takes: [the books, how many there are, today's date]
    calls: [is_before]
    points: {signature: 1, behavior: 5, output: 1}

main_calls: [read_books, write_overdue]

games:
  - id: overdue
    title: it lists the overdue books of the file that is named
    stage: 3
    points: 5
    runs:
      - {arguments: [books.txt], typing: ["4 25"]}
      - {arguments: [one_book.txt], typing: ["12 1"]}
  - id: missing_file
    title: it says so when the file cannot be opened
    stage: 3
    points: 2
    runs:
      - {arguments: [nothing.txt]}
  - id: no_argument
    title: it shows its usage when no file is named
    stage: 3
    points: 2
    runs:
      - {arguments: []}

exact_text: {stage: 3, points: 2}

hints:
  - {check: is_before, code: wrong-result, ask: "When do the days matter, and is a date before itself?"}
  - {check: read_books, code: wrong-value-left, ask: "What stands between the day and the title, and where does the title end?"}
