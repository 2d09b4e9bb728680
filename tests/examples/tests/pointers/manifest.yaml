# handouts/reference.md explains every key.
format: 1
title: Bins of bolts
total_points: 25
stages: [Pointer parameters, A pointer as a result, The whole program]

functions:
  - id: swap_counts
    stage: 1
    returns: void
    parameters: [unsigned* first, unsigned* second]
    takes: [a pointer to one count, a pointer to another]
    points: {signature: 1, behavior: 3, output: 0}
  - id: take_away
    stage: 1
    returns: bool
    parameters: [unsigned* count, unsigned amount]
    takes: [a pointer to a count, an amount]
    points: {signature: 1, behavior: 5, output: 0}
  - id: find_largest
    stage: 2
    returns: unsigned*
    parameters: [unsigned* counts, unsigned size]
    takes: [the counts, how many there are]
    points: {signature: 1, behavior: 5, output: 0}

main_calls: [swap_counts, take_away, find_largest]

games:
  - id: enough
    title: it takes bolts from the fullest bin
    stage: 3
    points: 4
    runs:
      - ["4 7 12", 5]
      - ["9 2 6", 9]
      - ["1 8 8", 2]
  - id: too_few
    title: it refuses to take more than the fullest bin holds
    stage: 3
    points: 3
    runs:
      - ["3 8 5", 10]

exact_text: {stage: 3, points: 2}

hints:
  - {check: swap_counts, code: wrong-value-left, ask: "Do you change the counts that the pointers point to, and save one before you overwrite it?"}
  - {check: take_away, code: wrong-result, ask: "Can the difference of two unsigned numbers ever be below 0?"}
