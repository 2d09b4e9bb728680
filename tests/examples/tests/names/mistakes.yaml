# Wrong programs, made from the solution, that the tests must catch: two for each function, and one in main.
format: 1
mistakes:
  - {what: it counts the spaces, blame: count_words.behavior, in: count_words, from: "text[i] != ' ' && (i == 0 || text[i - 1] == ' ')", to: "text[i] == ' '"}
  - {what: it looks for the digit 0 at the end, blame: count_words.behavior, in: count_words, from: "'\\0'", to: "'0'"}

  - {what: it looks before the first letter, blame: capitalize.behavior, in: capitalize, from: "i == 0 || "}
  - {what: it drops the result of toupper, blame: capitalize.behavior, in: capitalize, from: "text[i] = toupper", to: toupper}

  - {what: it reads words and not lines, blame: read_names.behavior, in: read_names, from: "getline(cin, line)", to: "cin >> line"}
  - {what: it reads one name too many, blame: read_names.behavior, in: read_names, from: "count < room", to: "count <= room"}

  - {what: it compares by the alphabet, blame: longest_name.behavior, in: longest_name, from: "names[i].size() > longest.size()", to: "names[i] > longest"}
  - {what: it misses the last name, blame: longest_name.behavior, in: longest_name, from: "i < count", to: "i < count - 1"}

  - {what: main reads only the title's first word, blame: game.report, in: main, from: "cin.getline(title, TITLE_SIZE)", to: "cin >> title"}
