# Wrong programs, made from the solution, that the tests must catch: two for each function, and one in main.
format: 1
mistakes:
  - {what: it skips the first row, blame: clear_board.behavior, in: clear_board, from: "row = 0", to: "row = 1"}
  - {what: it takes the board for a square, blame: clear_board.behavior, in: clear_board, from: "column < COLUMNS", to: "column < rows"}

  - {what: it allows one row too many, blame: place_stone.behavior, in: place_stone, from: "row >= rows", to: "row > rows"}
  - {what: it swaps the row and the column, blame: place_stone.behavior, in: place_stone, from: "board[row][column] = ", to: "board[column][row] = "}

  - {what: no space follows a square, blame: draw_board.behavior, in: draw_board, from: " << ' '"}
  - {what: the rows share one line, blame: draw_board.behavior, in: draw_board, from: '"|" << endl', to: '"|"'}

  - {what: main passes the column first, blame: game.three_stones, in: main, from: "row, column)", to: "column, row)"}
