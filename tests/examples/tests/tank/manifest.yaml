# A class whose data members are specified, in a starter that gives the class and `main`.
format: 1
title: Water tanks
total_points: 40
stages: [The class, Two functions, The whole program]

enums:
  Level: [EMPTY, LOW, HIGH, FULL]
classes:
  Tank: [int capacity, int litres]

functions:
  - id: new_tank
    name: Tank::Tank
    stage: 1
    parameters: [int size]
    points: &points {signature: 1, behavior: 2, output: 0}
    inputs: {size: 1..99}
  - {id: get_litres, name: "Tank::get_litres", const: true, stage: 1, returns: int, points: *points}
  - {id: room, name: "Tank::room", const: true, private: true, stage: 1, returns: int, points: *points}
  - id: fill
    name: Tank::fill
    stage: 1
    returns: int
    parameters: [int amount]
    points: *points
    inputs: {this_capacity: 1..20, this_litres: 0..this_capacity, amount: 0..25}
  - {id: drain, name: "Tank::drain", stage: 1, returns: int, points: *points}
  - id: level
    name: Tank::level
    const: true
    stage: 1
    returns: Level
    points: *points
    inputs: {this_capacity: 1..9, this_litres: 0..this_capacity}
  - id: write
    name: Tank::write
    const: true
    stage: 1
    returns: void
    parameters: [ostream& out]
    points: {signature: 1, behavior: 2, output: 1}
  - {id: read_tank, stage: 2, returns: Tank, parameters: [istream& in], points: *points}
  - {id: pour, stage: 2, returns: void, parameters: [Tank& from, Tank& to], points: *points}

games:
  - {id: pouring, title: it pours one tank into the other, stage: 3, points: 8, runs: [10 7 8 2, 5 1 9 3]}

exact_text: {stage: 3, points: 2}

rules:
  - {id: template_kept, stage: 3, points: 2}
