// Faults in how `main` uses functions that are right.
// model/catalog.h says what each part of a record means.

TOPIC("`main` uses right functions wrongly")

FAULT(kWrongArgument, "wrong-argument",
      .sentence = "This call passes {actual_value} to `{function}` as {parameter_words}, where "
                  "{expected_value} belongs.",
      .example = with_functions({"announce(turns);", "announce(size); //!"}))
FAULT(kStaleArgument, "stale-argument",
      .sentence = "This call passes {actual_value} to `{function}` as {parameter_words}, the "
                  "same value that line {line} used. By now that should have changed to "
                  "{expected_value}.",
      .example = with_functions({
          "show_row(\"Left\", total(boxes, size));",
          "if (turns == 1) show_row(\"Left\", total(boxes, size));\n        else "
          "show_row(\"Left\", 2); //!"}))
FAULT(kResultDropped, "result-dropped",
      .sentence = "This calls `{function}`, but throws away what it returns. Store that in a "
                  "variable.",
      .example = with_functions({
          "int size = ask_size(MOST);", "int size = 1;\n    ask_size(MOST); //!\n"}))
FAULT(kSwappedInOneOfTwo, "swapped-in-one-of-two",
      .sentence = "`{function}` filled both variables at line {line}, so their order is wrong "
                  "either there or here.",
      .example = with_functions({"take(boxes, box, count);", "take(boxes, count, box);"}))
FAULT(kWrongAssignment, "wrong-assignment",
      .sentence = "This makes `{variable}` {actual_value}. Line {line} then uses it, where "
                  "{expected_value} belongs.",
      .example = all_in_main({
          "int cost = cost_of(count, price);", "int cost = 0;\n    cost = count + price; //!"}))
FAULT(kOverwritten, "overwritten",
      .sentence = "This makes `{variable}` {actual_value}, and so overwrites the "
                  "{expected_value} that line {line} rightly gave it. Should both lines run?",
      .example = all_in_main({
          "int cost = cost_of(count, price);",
          "int cost = 0;\n    cost = count * price;\n    cost = count; //!"}))
FAULT(kWrongCondition, "wrong-condition",
      .sentence = "This condition keeps the expected line from being printed.",
      .special = {WHEN(finding.facts.line > 0,
                       "This condition lets line {line} run, which should not happen now.")},
      .example = all_in_main({"if (cost <= CREDIT) {", "if (cost > CREDIT) { //!"}))
FAULT(kRunsOnce, "runs-once",
      .sentence = "This `if` runs only once, but its steps are needed again. Should it be a loop?",
      .lesson = "validation-loops",
      .example = with_functions({
          "while (!is_empty_all(boxes, size)) {", "if (!is_empty_all(boxes, size)) { //!",
          "    announce(turns);\n", ""}))
FAULT(kMissingCall, "missing-call",
      .sentence = "A call of `{function}` should come after this line, and does not.",
      .special = {WHEN(finding.facts.never_called,
                       "`main` never calls `{function}`.")},
      .example = with_functions({"    announce(turns);\n", ""}))
FAULT(kExtraCall, "extra-call",
      .sentence = "This call of `{function}` is one too many here.",
      .traits = kOneForEachName,
      .example = with_functions({
          "    announce(turns);", "    announce(turns);\n    announce(turns); //!"}))
FAULT(kCallAfterEnd, "call-after-end",
      .sentence = "The game is over, but this call of `{function}` still runs. A condition "
                  "should keep it from running now.",
      .example = with_functions({
          "    announce(turns);\n", "",
          "        show_row(\"Left\", total(boxes, size));\n",
          "        if (is_empty_all(boxes, size)) {\n            show_row(\"Left\", 0);\n"
          "            announce(turns);\n        }\n        show_row(\"Left\", total(boxes, "
          "size)); //!\n"}))
FAULT(kCallTooEarly, "call-too-early",
      .sentence = "This call of `{function}` comes too early: `{other_function}` belongs before "
                  "it.",
      .special = {WHEN(finding.facts.other_function.empty(),
                       "This call of `{function}` comes too early.")},
      .example = with_functions({
          "    }\n    announce(turns);\n", "    }\n",
          "        take(boxes, box, count);\n",
          "        announce(turns); //!\n        take(boxes, box, count);\n"}))
FAULT(kWrongBranch, "wrong-branch",
      .sentence = "`{function}` should be called now, but this condition keeps it from running.",
      .example = with_functions({
          "    announce(turns);", "    if (turns == 0) announce(turns); //!"}))
FAULT(kLoopEndsEarly, "loop-ends-early",
      .sentence = "This loop ends, or never starts, although the game should go on.",
      .example = with_functions({
          "while (!is_empty_all(boxes, size)) {", "while (total(boxes, size) > 1) { //!"}))
FAULT(kLoopGoesOn, "loop-goes-on",
      .sentence = "This loop goes on, although it should have ended by now.",
      .example = with_functions({
          "while (!is_empty_all(boxes, size)) {", "while (true) { //!",
          "        turns++;\n        show_row(\"Left\", total(boxes, size));",
          "        turns++;\n        show_row(\"Left\", total(boxes, size));\n        if "
          "(is_empty_all(boxes, size)) announce(turns);"}))
FAULT(kArrayTooSmall, "array-too-small",
      .sentence = "This makes an array of {actual_number}, but the game needs one of "
                  "{expected_number}.",
      .lesson = "new-and-delete",
      .example = tested_by("Blame.TheCallIsNamedThatCameBeforeTheOneThatShowsIt"))
FAULT(kDeletedTooEarly, "deleted-too-early",
      .sentence = "This deletes the array, but `{function}` still needs it at line {line}.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    delete[] boxes;\n", "",
          "    int turns = 0;", "    delete[] boxes; //!\n    int turns = 0;"}))
