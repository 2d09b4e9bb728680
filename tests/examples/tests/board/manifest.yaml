# handouts/reference.md explains every key.
format: 1
title: Stones on a board
total_points: 25
stages: [Changing the board, Drawing the board, The whole program]

functions:
  - id: clear_board
    stage: 1
    returns: void
    parameters: ["char board[][4]", int rows]
    takes: [the board, its number of rows]
    points: {signature: 1, behavior: 3, output: 0}
  - id: place_stone
    stage: 1
    returns: bool
    parameters: ["char board[][4]", int rows, int row, int column]
    takes: [the board, its number of rows, a row, a column]
    points: {signature: 1, behavior: 5, output: 0}
  - id: draw_board
    stage: 2
    returns: void
    parameters: ["const char board[][4]", int rows]
    takes: [the board, its number of rows]
    exact: true
    points: {signature: 1, behavior: 5, output: 1}

main_calls: [clear_board, place_stone, draw_board]

games:
  - id: three_stones
    title: it draws the three stones that are placed
    stage: 3
    points: 4
    exact: true
    runs:
      - ["0 1", "1 3", "2 0"]
  - id: lost_turns
    title: it refuses a square that is taken or off the board
    stage: 3
    points: 3
    runs:
      - ["1 2", "1 2", "3 0"]

exact_text: {stage: 3, points: 1}

hints:
  - {check: place_stone, code: outside-array, ask: "Do you know that the square exists before you look at it?", lesson: array-bounds}
  - {check: draw_board.behavior, ask: "Which characters come before a row's first square, and which after each square?"}
