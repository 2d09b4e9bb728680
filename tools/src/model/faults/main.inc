// Faults in how `main` uses functions that are right.
// model/catalog.h says what each part of a record means.

TOPIC("`main` uses right functions wrongly")

FAULT(kWrongArgument, "wrong-argument",
      .sentence = "This call passes {actual_value} to `{function}` as {parameter_words}, where "
                  "{expected_value} belongs.",
      .traits = kFromCalls,
      .example = with_functions({"announce(turns);", "announce(size); //!"}))
FAULT(kStaleArgument, "stale-argument",
      .sentence = "This call passes {actual_value} to `{function}` as {parameter_words}, where "
                  "{expected_value} belongs. It is the same value that line {line} used.",
      .traits = kFromCalls,
      .example = tested_by("Blame.AMistakeInMainIsNamedAtItsStatement"))
FAULT(kResultDropped, "result-dropped",
      .sentence = "This calls `{function}`, but throws away what it returns.",
      .traits = kFromCalls,
      .hint = "The function hands back a value. Where is that needed?",
      .example = with_functions({
          "int size = ask_size(MOST);", "int size = 1;\n    ask_size(MOST); //!\n"}))
FAULT(kSwappedInOneOfTwo, "swapped-in-one-of-two",
      .sentence = "`{function}` filled both variables at line {line}, so their order is wrong "
                  "either there or here.",
      .traits = kFromCalls,
      .example = with_functions({"take(boxes, box, count);", "take(boxes, count, box);"}))
FAULT(kTrialCall, "trial-call",
      .sentence = "This line tries `{function}` out on fixed values, and prints the result. The "
                  "handout has no such line, so take it out once you are done with it.",
      .traits = kFromCalls,
      .example = all_in_main({"    int count = 0;", "    cout << cost_of(7, 9) << endl; //!\n    int count = 0;"}))
FAULT(kMissingCall, "missing-call",
      .sentence = "After this line, your program should have called `{function}`. In this run it "
                  "did not.",
      .special = {WHEN(finding.facts.never_called,
                       "`main` never calls `{function}`.")},
      .traits = kFromCalls,
      .example = with_functions({"    announce(turns);\n", ""}))
FAULT(kExtraCall, "extra-call",
      .sentence = "This call of `{function}` is one too many here.",
      .traits = kFromCalls | kOneForEachName,
      .example = with_functions({
          "    announce(turns);", "    announce(turns);\n    announce(turns); //!"}))
FAULT(kCallAfterEnd, "call-after-end",
      .sentence = "The game is over, but this call of `{function}` still runs. A condition "
                  "should keep it from running now.",
      .traits = kFromCalls,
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
      .traits = kFromCalls,
      .example = with_functions({
          "    }\n    announce(turns);\n", "    }\n",
          "        take(boxes, box, count);\n",
          "        announce(turns); //!\n        take(boxes, box, count);\n"}))
FAULT(kArrayTooSmall, "array-too-small",
      .sentence = "This makes an array of {actual_number}, but the game needs one of "
                  "{expected_number}.",
      .special = {WHEN(!finding.facts.variable.empty(),
                       "One small change to the size of `{variable}` {mends}.")},
      .traits = kFromCalls,
      .lesson = "new-and-delete",
      .example = tested_by("Blame.TheCallIsNamedThatCameBeforeTheOneThatShowsIt"))
FAULT(kDeletedTooEarly, "deleted-too-early",
      .sentence = "This deletes the array, but `{function}` still needs it at line {line}.",
      .traits = kFromCalls,
      .lesson = "new-and-delete",
      .example = with_functions({
          "    delete[] boxes;\n", "",
          "    int turns = 0;", "    delete[] boxes; //!\n    int turns = 0;"}))
