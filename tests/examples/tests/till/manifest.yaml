# A program of three files, whose class has data members of the student's own choice.
format: 1
title: A shop's till
total_points: 30
stages: [The class, A function, The whole program]

classes:
  Till: []

functions:
  - {id: new_till, name: "Till::Till", stage: 1, points: &points {signature: 1, behavior: 2, output: 0}}
  - {id: add, name: "Till::add", stage: 1, returns: void, parameters: [int price], points: *points}
  - {id: count, name: "Till::count", const: true, stage: 1, returns: int, points: *points}
  - {id: total, name: "Till::total", const: true, stage: 1, returns: int, points: *points}
  - {id: set_note, name: "Till::set_note", stage: 1, returns: void, parameters: [int number], points: *points}
  - {id: get_note, name: "Till::get_note", const: true, stage: 1, returns: int, points: *points}
  - {id: average, stage: 2, returns: int, parameters: [const Till& till], points: *points}

games:
  - {id: shopping, title: it adds up the prices, stage: 3, points: 6, runs: [120 80 -5 45 0, "0"]}

exact_text: {stage: 3, points: 1}

rules:
  - {id: template_kept, stage: 3, points: 2}
