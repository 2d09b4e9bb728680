# handouts/reference.md explains every key.
format: 1
title: A list of names
total_points: 30
stages: [C strings, An array of strings, The whole program]

functions:
  - id: count_words
    stage: 1
    returns: int
    parameters: ["const char text[]"]
    takes: [a C string]
    points: {signature: 1, behavior: 4, output: 0}
  - id: capitalize
    stage: 1
    returns: void
    parameters: ["char text[]"]
    takes: [a C string]
    points: {signature: 1, behavior: 4, output: 0}
  - id: read_names
    stage: 2
    returns: int
    parameters: ["string names[5]", int room]
    takes: [an array of strings, its size]
    points: {signature: 1, behavior: 4, output: 1}
  - id: longest_name
    stage: 2
    returns: string
    parameters: ["const string names[]", int count]
    takes: [the names, how many there are]
    points: {signature: 1, behavior: 3, output: 0}

main_calls: [count_words, capitalize, read_names, longest_name]

games:
  - id: report
    title: it reports on a title and its names
    stage: 3
    points: 5
    runs:
      - [birds of the coast, puffin, great black-backed gull, arctic tern, ""]
      - [trees, oak, ash, elm, yew, silver birch]
  - id: no_names
    title: it shows no longest name for an empty list
    stage: 3
    points: 3
    runs:
      - [rare birds, ""]

exact_text: {stage: 3, points: 2}

hints:
  - {check: count_words, code: wrong-result, ask: "How can you tell that a character is the first of a word?"}
  - {check: read_names.behavior, ask: "Do you read a whole line at a time, and only while the array has room?"}
