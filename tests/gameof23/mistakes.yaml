# Small edits to the solution. `coursekit verify` proves that each fails the checks under `blame`,
# and no other function. No edit quotes a message, so all of them outlive a change of wording.
format: 1
mistakes:
  - {what: accepts 0, blame: [is_valid_move.behavior, game.less_than_one], in: is_valid_move, from: ">= 1", to: ">= 0"}
  - {what: "1 <= x <= 3", blame: [is_valid_move.behavior, game.less_than_one, game.more_than_three], in: is_valid_move, from: "move >= 1 && move", to: "1 <= move"}
  - {what: forgets the pile, blame: [is_valid_move.behavior, game.more_than_left], in: is_valid_move, from: " && move <= left"}

  - {what: validates once, blame: [read_human_move.behavior, game.asks_until_valid], in: read_human_move, from: while, to: if}
  - {what: loops silently, blame: [read_human_move.behavior, game.less_than_one], in: read_human_move, from: "if (move < 1) {", to: "if (move < 1) {\n            continue;"}
  - {what: the warnings in the wrong order, blame: [read_human_move.behavior, game.more_than_left], in: read_human_move, from: "move > MAX_MOVE", to: "move <= left"}
  - {what: a space after the prompt, blame: [read_human_move.output, game.exact_text], in: read_human_move, from: "    int move", to: "    cout << ' ';\n    int move"}

  - {what: ">= 4 for > 4", blame: [computer_move.behavior, game.computer_leaves_one], in: computer_move, from: "> ROUND", to: ">= ROUND"}
  - {what: copies the human, blame: [computer_move.behavior, game.computer_makes_four], in: computer_move, from: "ROUND - human_move", to: human_move}
  - {what: leaves the last one, blame: [computer_move.behavior, game.computer_loses], in: computer_move, from: "left > 1", to: "left > 0"}

  - {what: names a loser too soon, blame: [show_move.behavior, game.computer_leaves_one], in: show_move, from: "== 0", to: "<= 1"}
  - {what: a short divider, blame: [show_move.output, game.exact_text], in: show_move, from: DIVIDER_WIDTH, to: DIVIDER_WIDTH - 1}

  - what: no result when the human takes the last
    blame: [game.human_takes_the_last, game.human_takes_the_last_three]
    in: main
    from: "left -= human_move;"
    to: "left -= human_move;\n        if (left == 0) break;"
    at: read_human_move
  - {what: stops with 1 left, blame: game.human_takes_the_last, in: main, from: "while (left > 0)", to: "while (left > 1)", at: while}
  - {what: the computer moves after the end, blame: game.human_takes_the_last, in: main, from: "if (left > 0)", to: "if (left >= 0)", at: left >= 0}
  - {what: the arguments swapped, blame: game.computer_makes_four, in: main, from: "(left, human_move)", to: "(human_move, left)", at: computer_move}
  - {what: the computer's move stays in the pile, blame: game.computer_makes_four, in: main, from: "left -= answer;", at: Computer}
  - {what: the computer never moves, blame: game.computer_makes_four, in: main, from: "if (left > 0)", to: "if (left < 0)", at: left < 0}
  - {what: no divider after the opening, blame: game.exact_text, in: main, pattern: "cout << string.*", at: Current}
  - {what: the wrong move leaves the pile, blame: game.computer_makes_four, in: main, from: "-= answer", to: "-= human_move", at: "-= human_move"}
  - {what: the loop never ends, blame: game.computer_loses, in: main, from: "while (left > 0)", to: "while (left >= 0)", at: while}

  - {what: a constant that nothing uses, blame: rule.named_constant, in: main, from: STARTING_PILE, to: "23"}
  - {what: a variable for the constant, blame: rule.named_constant, from: const int STARTING_PILE, to: int STARTING_PILE}
  - {what: no indentation, blame: rule.indentation, in: show_move, from: "\n    ", to: "\n", everywhere: true}
  - {what: no comments, blame: rule.comments, pattern: " *//.*", everywhere: true}
  - {what: no empty lines, blame: rule.blank_lines, from: "\n\n", to: "\n", everywhere: true}
  - {what: a one-letter name, blame: rule.names, in: read_number, from: word, to: w, everywhere: true}
