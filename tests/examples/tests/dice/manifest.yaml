# handouts/reference.md explains every key.
format: 1
title: Rolling dice
total_points: 25
stages: [One roll, Many rolls, The whole program]

functions:
  - id: roll_die
    stage: 1
    returns: int
    parameters: [int sides]
    takes: [the number of sides]
    points: {signature: 1, behavior: 3, output: 0}
  - id: roll_total
    stage: 2
    returns: int
    parameters: [int dice, int sides]
    takes: [the number of dice, the number of sides]
    calls: [roll_die]
    points: {signature: 1, behavior: 4, output: 0}
  - id: rolls_until
    stage: 2
    returns: int
    parameters: [int face, int sides]
    takes: [a face, the number of sides]
    calls: [roll_die]
    points: {signature: 1, behavior: 3, output: 0, hidden: 2}

main_calls: [roll_total, rolls_until]

games:
  - id: rolls
    title: it rolls the dice that are asked for
    stage: 3
    points: 4
    runs:
      - {typing: 3 6, seed: 7}
      - {typing: 3 6, seed: 8}
  - id: no_dice
    title: it refuses to roll no dice
    stage: 3
    points: 2
    runs: [0 6]
  - id: other_dice
    title: it works for other dice
    stage: 3
    points: 2
    hidden: true
    runs:
      - {typing: 2 20, seed: 9}
      - 1 1
      - 2 0

exact_text: {stage: 3, points: 2}

hints:
  - {check: roll_die, code: wrong-result, ask: "Do you use the handout's formula, and leave srand to main?"}
  - {check: rolls_until, code: wrong-result, ask: "Do you roll until exactly that face comes up, and count the last roll too?"}
  - {check: game.rolls, ask: "Does main call srand once, before the first roll?"}
