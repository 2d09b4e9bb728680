# Small edits to the solution. `coursekit verify` proves that each fails the checks under `blame`,
# and no other function. No edit quotes a message, so all of them outlive a change of wording.
format: 1
mistakes:
  - {what: no upper limit on pegs, blame: read_peg_count.behavior, in: read_peg_count, from: " || count > max_pegs"}
  - {what: asks again only once, blame: read_peg_count.behavior, in: read_peg_count, from: while, to: if}
  - {what: 20 in place of the parameter, blame: read_peg_count.behavior, in: read_peg_count, from: "> max_pegs", to: "> 20"}
  - {what: a space before the prompt, blame: [read_peg_count.output, game.exact_text], in: read_peg_count, from: 'cout << "', to: 'cout << " '}

  - {what: accepts 0 discs, blame: read_peg_discs.behavior, in: read_peg_discs, from: ">= 1", to: ">= 0"}
  - {what: the entry by value, blame: read_peg_discs.signature, from: "int& discs, const int index", to: "int discs, const int index", everywhere: true}
  - {what: warns on cerr, blame: read_peg_discs.output, in: read_peg_discs, from: "if (!valid) {\n            cout", to: "if (!valid) {\n            cerr"}

  - {what: skips the first peg, blame: read_all_discs.behavior, in: read_all_discs, from: "i = 0", to: "i = 1"}
  - {what: one peg too many, blame: read_all_discs.behavior, in: read_all_discs, from: "i < size", to: "i <= size"}

  - {what: integer division, blame: draw_row.behavior, in: draw_row, from: "100.0", to: "100"}
  - {what: one mark too many, blame: draw_row.behavior, in: draw_row, from: "string(discs", to: "string(discs + 1"}
  - {what: a wrong setw, blame: [draw_row.output, game.exact_text], in: draw_row, from: "setw(GAP_WIDTH)", to: "setw(GAP_WIDTH - 1)"}
  - what: left carries over to the next row
    blame: [draw_row.output, game.exact_text]
    in: draw_row
    pattern: (?s)right << setw\(INDEX_WIDTH\).*?share << "%
    to: 'setw(2) << index << ": " << left << setw(15) << string(discs, ''%'') << "(" << fixed << setprecision(3) << share << "%'
  - {what: no empty line above, blame: [draw_pegs.output, game.exact_text], in: draw_pegs, from: "cout << endl;"}
  - {what: numbers the pegs from 1, blame: draw_pegs.behavior, in: draw_pegs, from: "draw_row(i,", to: "draw_row(i + 1,"}

  - what: an empty peg is reported as smallest
    blame: show_smallest.behavior
    in: show_smallest
    from: "pegs[i] > 0 && (smallest == 0 ||"
    to: "(i == 0 ||"
  - {what: a tie lists one peg, blame: show_smallest.behavior, in: show_smallest, from: "<< endl;", to: "<< endl; return;"}
  - {what: no line break, blame: [show_smallest.output, game.exact_text], in: show_smallest, from: " << endl"}

  - {what: misses the first peg, blame: show_largest.behavior, in: show_largest, from: "i = 0", to: "i = 1"}
  - {what: a tie lists one peg, blame: show_largest.behavior, in: show_largest, from: "<< endl;", to: "<< endl; break;"}

  - {what: counts empty pegs, blame: show_average.behavior, in: show_average, from: "> 0", to: ">= 0"}
  - {what: integer division, blame: show_average.behavior, in: show_average, from: "total / in_use", to: "1.0 * (int(total) / in_use)"}
  - {what: keeps the rows' 3 decimals, blame: [show_average.output, game.exact_text], in: show_average, from: "fixed << setprecision(2) << "}
  - {what: a trailing space, blame: [show_average.output, game.exact_text], in: show_average, from: "<< endl", to: "<< ' ' << endl"}

  - {what: leaves out the largest, blame: show_statistics.behavior, in: show_statistics, from: "show_largest(pegs, size);"}
  - {what: the wrong order, blame: show_statistics.behavior, in: show_statistics, from: "show_smallest(pegs, size);\n    show_largest", to: "show_largest(pegs, size);\n    show_smallest"}

  - {what: looks at the first peg only, blame: all_empty.behavior, in: all_empty, from: "(pegs, size)", to: "(pegs, size > 0)"}
  - {what: the array is not const, blame: all_empty.signature, from: "all_empty(const int", to: "all_empty(int", everywhere: true}
  - {what: the opposite answer, blame: all_empty.behavior, in: all_empty, from: "==", to: "!="}

  - {what: always names player 1, blame: ask_peg.behavior, in: ask_peg, from: "<< player", to: "<< 1"}
  - {what: reads before it prompts, blame: ask_peg.behavior, in: ask_peg, from: "cout", to: "cin >> ws; cout"}
  - {what: a typo, blame: [ask_peg.output, game.exact_text], in: ask_peg, from: 'cout << "', to: 'cout << "x'}

  - {what: the value typed again is thrown away, blame: check_peg_range.behavior, in: check_peg_range, from: "peg = ask_peg", to: ask_peg}
  - {what: accepts the size as a peg, blame: check_peg_range.behavior, in: check_peg_range, from: ">= size", to: "> size"}
  - {what: the peg by value, blame: check_peg_range.signature, from: "int& peg, const int size", to: "int peg, const int size", everywhere: true}

  - {what: loops and reads outside the array, blame: check_peg_has_discs.behavior, in: check_peg_has_discs, from: "if (", to: "while ("}
  - {what: the value typed again is thrown away, blame: check_peg_has_discs.behavior, in: check_peg_has_discs, from: "peg = ask_peg", to: ask_peg}

  - {what: shows the discs as the peg, blame: ask_discs.behavior, in: ask_discs, from: "<< peg", to: "<< available"}
  - {what: changes the answer, blame: ask_discs.behavior, in: ask_discs, from: "read_number()", to: "abs(read_number())"}

  - what: an empty peg, then one that does not exist
    blame: read_move.behavior
    in: read_move
    from: "peg);\n        check_peg_range(player, peg, size);"
    to: "peg);"
  - what: the array is indexed before the range check
    blame: read_move.behavior
    in: read_move
    from: "check_peg_range(player, peg, size);"
  - {what: a negative removal adds discs, blame: read_move.behavior, in: read_move, from: "discs < 1 ||", to: "discs == 0 ||"}
  - {what: refuses to empty a peg, blame: read_move.behavior, in: read_move, from: "discs > pegs", to: "discs >= pegs"}

  - {what: adds the discs, blame: remove_discs.behavior, in: remove_discs, from: "-=", to: "+="}
  - {what: ends the program, blame: remove_discs.behavior, in: remove_discs, from: "discs;", to: "discs; exit(0);"}

  - {what: congratulates the loser, blame: announce_winner.behavior, in: announce_winner, from: "2 : 1", to: "1 : 2"}
  - {what: player 2 always wins, blame: announce_winner.behavior, in: announce_winner, from: "2 : 1", to: "2 : 2"}

  - {what: switches twice, blame: switch_player.behavior, in: switch_player, from: "} else {", to: "}\n    if (player == 2) {"}
  - {what: the player by value, blame: switch_player.signature, from: "int& player", to: "int player", everywhere: true}

  - {what: never switches players, blame: game.taking_turns, in: main, from: "switch_player(player);", at: show_statistics}
  - {what: player 2 begins, blame: game.one_peg, in: main, from: "player = 1", to: "player = 2", at: int player}
  - {what: the arguments swapped, blame: game.taking_turns, in: main, from: "(pegs, peg, discs);", to: "(pegs, discs, peg);", at: remove_discs}
  - {what: the wrong constant, blame: game.setting_up, in: main, from: "size, MAX_DISCS", to: "size, MAX_PEGS", at: read_all_discs}
  - {what: one peg is not drawn, blame: game.setting_up, in: main, from: "draw_pegs(pegs, size)", to: "draw_pegs(pegs, size - 1)", at: size - 1}
  - {what: the array is too small, blame: game.setting_up, in: main, from: "int[size]", to: "int[size - 1]", at: new int}
  - {what: no first drawing, blame: game.setting_up, in: main, from: "draw_pegs(pegs, size);", at: read_all_discs}
  - {what: the discs stay, blame: game.one_peg, in: main, from: "remove_discs(pegs, peg, discs);", at: read_move}
  - {what: the loop's condition reversed, blame: game.one_peg, in: main, from: "(!all_empty", to: "(all_empty", at: while}
  - {what: if for while, blame: game.taking_turns, in: main, from: "while (", to: "if (", at: "if (!all"}
  - {what: the test of the end reversed, blame: game.one_peg, in: main, from: "if (all_empty", to: "if (!all_empty", at: if (}
  - what: switches before the winner is named
    blame: game.one_peg
    in: main
    from: "announce_winner"
    to: "switch_player(player);  // early\n            announce_winner"
    at: early
  - what: the statistics before the drawing
    blame: game.setting_up
    in: main
    from: "draw_pegs(pegs, size);\n    show_statistics(pegs, size);"
    to: "show_statistics(pegs, size);  // early\n    draw_pegs(pegs, size);"
    at: early
  - what: draws twice
    blame: game.setting_up
    in: main
    from: "    show_statistics"
    to: "    draw_pegs(pegs, size);  // again\n    show_statistics"
    at: again
  - {what: deletes inside the loop, blame: game.taking_turns, in: main, from: "    }\n\n    delete[] pegs;", to: "        delete[] pegs;\n    }", at: delete}

  - {what: a field left as it came, blame: rule.header, from: "Last Modified:", to: "Last Modified: ??"}
  - {what: a function with no prototype, blame: rule.prototypes, from: "// Returns how many", to: "// A spare.\nvoid spare()\n{\n}\n\n// Returns how many"}
  - {what: a function with no comment, blame: [rule.function_comments, rule.parameter_comments], from: "// Gives the turn to the other one of the two.\n//   player: whose turn it is, which changes from 1 to 2 or from 2 to 1\n"}
  - {what: a parameter that no comment names, blame: rule.parameter_comments, from: "//   player: whose turn it is, which changes from 1 to 2 or from 2 to 1\n"}
  - {what: a variable with no comment, blame: rule.variable_comments, from: "  // the sum so far"}
  - {what: a global constant, blame: rule.no_globals, from: "using namespace std;", to: "using namespace std;\nconst int SPARE = 1;  // unused"}
  - {what: room for 20 pegs always, blame: rule.main_variables, in: main, from: "int[size]", to: "int[MAX_PEGS]"}
  - {what: a leak, blame: rule.frees_array, in: main, from: "delete[] pegs;"}
  - {what: a plain delete, blame: rule.frees_array, in: main, from: "delete[]", to: delete}
  - {what: main does a step itself, blame: rule.calls, in: main, from: "remove_discs(pegs, peg, discs);", to: "pegs[peg] -= discs;"}
  - {what: a parameter that could be const, blame: rule.const_parameters, in: ask_peg, from: "const int player", to: int player}
  - {what: a run of spaces, blame: rule.setw, in: draw_row, from: "setw(GAP_WIDTH)", to: '"     "'}
  - {what: a line out of step, blame: rule.indentation, in: draw_pegs, from: "        draw_row", to: "    draw_row"}
  - {what: no return from main, blame: rule.template_kept, in: main, from: "return 0;"}
