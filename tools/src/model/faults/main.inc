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
      .sentence = "Line {line} calls `{function}` with fixed values, and prints something that "
                  "does not belong here. If that is a test of your own, take it out once you are "
                  "done with it.",
      .traits = kFromCalls,
      .example = all_in_main({"    int count = 0;", "    cout << cost_of(7, 9) << endl; //!\n    int count = 0;"}))
FAULT(kMissingCall, "missing-call",
      .sentence = "On the way to this point, the instructor's program makes a call of its own version of "
                  "`{function}` that yours leaves out. Look at what yours does from the marked line on.",
      .special = {WHEN(finding.facts.never_called,
                       "`main` never calls `{function}`."),
                  WHEN(finding.facts.belongs_before,
                       "On the way to this point, the instructor's program makes a call of its own version of "
                       "`{function}` that yours leaves out. Look at what yours does up to the marked line.")},
      .traits = kFromCalls,
      .example = with_functions({"    announce(turns);\n", ""}))
