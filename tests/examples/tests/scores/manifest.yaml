# handouts/reference.md explains every key.
format: 1
title: Quiz scores
total_points: 30
stages: [Reading the scores, Working with a vector, The whole program]
tolerance: 0.01

functions:
  - id: read_scores
    stage: 1
    returns: vector<double>
    parameters: []
    points: {signature: 1, behavior: 3, output: 1}
  - id: average
    stage: 2
    returns: double
    parameters: [const vector<double>& scores]
    takes: [the scores]
    points: {signature: 1, behavior: 4, output: 0}
  - id: index_of_best
    stage: 2
    returns: size_t
    parameters: [const vector<double>& scores]
    takes: [the scores]
    points: {signature: 1, behavior: 4, output: 0}
  - id: scores_above
    stage: 2
    returns: vector<double>
    parameters: [const vector<double>& scores, double limit]
    takes: [the scores, a limit]
    points: {signature: 1, behavior: 4, output: 0}

main_calls: [read_scores, average, index_of_best, scores_above]

games:
  - id: report
    title: it reports on the scores that are typed
    stage: 3
    points: 5
    runs:
      - [70, 92.5, 85, Ctrl-D]
      - [60, Ctrl-D]
  - id: no_scores
    title: it says so when no score is typed
    stage: 3
    points: 3
    runs:
      - [Ctrl-D]

exact_text: {stage: 3, points: 2}

hints:
  - {check: read_scores, code: wrong-result, ask: "Do you keep a score only after a read that worked, and with its decimals?"}
  - {check: average, code: wrong-result, ask: "Does your sum keep its decimals?", lesson: integer-division}
