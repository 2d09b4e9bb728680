// Faults in how `main` uses functions that are right.
// model/catalog.h says what each part of a record means.

TOPIC("`main` uses right functions wrongly")

FAULT(kWrongArgument, "wrong-argument",
      .sentence = "This call passes {actual_value} to `{function}` as {parameter_words}, where "
                  "{expected_value} belongs.",
      .special = {WHEN(finding.facts.was_earlier,
                       "Earlier in this run, this call passed {actual_value} to `{function}` as "
                       "{parameter_words}, where {expected_value} belonged.")},
      .replaces = {"stale-argument", "swapped-in-one-of-two"},
      .traits = kFromCalls,
      .hint = "Either this call names the wrong value, or a step before it is wrong or missing. "
              "Which is it?",
      .example = with_functions({"announce(turns);", "announce(size); //!"}))
FAULT(kTrialCall, "trial-call",
      .sentence = "This line tries `{function}` out on fixed values, and prints the result. The "
                  "handout has no such line, so take it out once you are done with it.",
      .traits = kFromCalls,
      .example = all_in_main({"    int count = 0;", "    cout << cost_of(7, 9) << endl; //!\n    int count = 0;"}))
FAULT(kMissingCall, "missing-call",
      .sentence = "After this line, your program should have called `{function}`. It did not at "
                  "that point.",
      .special = {WHEN(finding.facts.never_called,
                       "`main` never calls `{function}`."),
                  WHEN(finding.facts.was_earlier,
                       "Before this call, your program should have called `{function}`."),
                  WHEN(finding.facts.other_function == finding.facts.function,
                       "After this call, your program should have called `{function}` once more. "
                       "It did not at that point.")},
      .traits = kFromCalls,
      .example = with_functions({"    announce(turns);\n", ""}))
