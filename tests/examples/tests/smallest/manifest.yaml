# handouts/reference.md explains every key.
format: 1
title: A new lab
total_points: 10
stages: [The function, The whole program]

functions:
  - id: twice
    stage: 1
    returns: int
    parameters: [int number]
    points: {signature: 1, behavior: 4, output: 0}

games:
  - id: one_number
    title: it shows twice the number that is typed
    stage: 2
    points: 4
    runs: [21, -4]

exact_text: {stage: 2, points: 1}
