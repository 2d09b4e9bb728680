# Wrong programs, made from the solution, that the tests must catch: two for each function, and some in main.
format: 1
mistakes:
  - {what: its faces begin at 0, blame: roll_die.behavior, in: roll_die, from: " + 1"}
  - {what: it seeds before every roll, blame: roll_die.behavior, in: roll_die, from: "return rand", to: "srand(time(nullptr)); return rand"}

  - {what: it rolls one die too many, blame: roll_total.behavior, in: roll_total, from: "i < dice", to: "i <= dice"}
  - {what: it keeps only the last roll, blame: roll_total.behavior, in: roll_total, from: "+=", to: "="}

  - {what: it does not count the last roll, blame: rolls_until.behavior, in: rolls_until, from: "rolls = 1", to: "rolls = 0"}
  - {what: it stops at any higher face too, blame: rolls_until.hidden, in: rolls_until, from: "!= face", to: "< face"}

  - {what: main never seeds, blame: game.rolls, in: main, from: "srand(time(nullptr));"}
  - {what: main takes every die to have 6 sides, blame: game.other_dice, in: main, from: "roll_total(dice, sides)", to: "roll_total(dice, 6)"}
