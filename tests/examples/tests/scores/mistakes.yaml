# Wrong programs, made from the solution, that the tests must catch: two for each function, and one in main.
format: 1
mistakes:
  - {what: it tests for the end before it reads, blame: read_scores.behavior, in: read_scores, from: "while (cin >> score) {", to: "while (!cin.eof()) { cin >> score;"}
  - {what: it reads only one score, blame: read_scores.behavior, in: read_scores, from: while, to: if}

  - {what: the sum is a whole number, blame: average.behavior, in: average, from: double sum, to: int sum}
  - {what: each score replaces the sum, blame: average.behavior, in: average, from: "+=", to: "="}

  - {what: it looks past the last score, blame: index_of_best.behavior, in: index_of_best, from: "i < scores", to: "i <= scores"}
  - {what: it takes the last of a tie, blame: index_of_best.behavior, in: index_of_best, from: "] > scores", to: "] >= scores"}

  - {what: it keeps the limit itself, blame: scores_above.behavior, in: scores_above, from: "> limit", to: ">= limit"}
  - {what: the result begins full of zeros, blame: scores_above.behavior, in: scores_above, from: "vector<double> above;", to: "vector<double> above(scores.size());"}

  - {what: main counts the scores from 0, blame: game.report, in: main, from: " + 1"}
