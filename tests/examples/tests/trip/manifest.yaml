# A first lab: a starter with errors on purpose, and credit for each answer.
format: 1
title: Mend the trip planner
total_points: 10
starter_compiles: false
tolerance: 0.1%
stages: [The program]

games:
  - id: answers
    title: it works out the four answers
    stage: 1
    points: 8
    credit_each_answer: true
    runs: [120 80, 4500 95, 7.5 12]

exact_text: {stage: 1, points: 1}

rules:
  - {id: constructs, stage: 1, points: 0.5, forbids: [goto, printf]}
  - {id: variables, stage: 1, points: 0.5, types: [double, double], only: true}
