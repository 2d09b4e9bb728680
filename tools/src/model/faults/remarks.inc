// Findings that cost no points by themselves.
// model/catalog.h says what each part of a record means.

TOPIC("A warning, which costs nothing by itself")

FAULT(kMayNotReturn, "may-not-return",
      .sentence = "This function can reach its end without a `return`, so its result may be "
                  "anything.",
      .example = snippet("", "int sign(int n) { if (n) return 1; } //!"))
FAULT(kReturnsLocal, "returns-local",
      .sentence = "This returns a reference or a pointer to `{variable}`, which no longer exists "
                  "once its function has returned.",
      .traits = kOneForEachLine,
      .example = snippet("", "int& kept() { int own = 1; return own; } //!"))
FAULT(kAssignmentAsCondition, "assignment-as-condition",
      .sentence = "This condition uses `=`, which stores a value. To compare, use `==` or `!=`.",
      .traits = kSureBug,
      .example = snippet("if (total = 2) {} //!"))
FAULT(kComparisonStored, "comparison-stored",
      .sentence = "This compares first, so `{variable}` is given only the answer, 0 or 1. To store "
                  "the value and then compare it, put parentheses around the `=` and its two sides.",
      .traits = kSureBug,
      .example = snippet("while ((total = getchar() != EOF)) {} //!"))
FAULT(kUnusedComparison, "unused-comparison",
      .sentence = "This statement compares, and does nothing with the answer. To store a value, "
                  "use `=`.",
      .traits = kSureBug,
      .example = snippet("total == 1; //!"))
FAULT(kUnusedValue, "unused-value",
      .sentence = "`{quote}` works out a value but stores it nowhere, so it changes nothing.",
      .traits = kSureBug,
      .example = snippet("total - 1; //!"))
FAULT(kLoopDoesNothing, "loop-does-nothing",
      .sentence = "This loop has nothing inside it yet, so it does nothing.",
      .traits = kSureBug,
      .example = snippet("for (int i = 0; i < total; i++) {} //!"))
FAULT(kEmptyBody, "empty-body",
      .sentence = "The `;` here ends the `if` or loop, so the lines below are not part of it.",
      .traits = kSureBug,
      .example = snippet("if (total > 1); //!\n    total++;"))
FAULT(kMaybeUnset, "maybe-unset",
      .sentence = "`{variable}` may be read before it is set.",
      .example = snippet("int sum; if (total) sum = 1; score += sum; //!"))
FAULT(kChainedComparison, "chained-comparison",
      .sentence = "`{quote}` does not test a range: the first comparison gives 0 or 1, and that "
                  "is compared next. Write two comparisons, joined by `&&` if both must hold, or by "
                  "`||` if one is enough.",
      .traits = kSureBug,
      .example = snippet("if (1 <= total <= 3) {} //!"))
FAULT(kBareAlternative, "bare-alternative",
      .sentence = "Nothing is compared with `{quote}` here, and by itself it counts as true. Each side "
                  "of `&&` or `||` needs a whole comparison.",
      .traits = kSureBug,
      .example = snippet("if (total == 1 || 2) {} //!"))
FAULT(kSizeofParameter, "sizeof-parameter",
      .sentence = "An array parameter is only an address, so `sizeof` does not tell how long the "
                  "array is. Use the size that the function is given.",
      .traits = kSureBug,
      .example = snippet("", "int bytes(int row[]) { return sizeof(row); } //!"))
FAULT(kNumberAddedToText, "number-added-to-text",
      .sentence = "`+` does not join a number to text in quotes: it skips that many characters. "
                  "To print both, put `<<` between them.",
      .traits = kSureBug | kSpoilsText,
      .example = snippet("cout << \"Total: \" + total; //!"))
FAULT(kCommentGoesOn, "comment-goes-on",
      .sentence = "This comment ends in a backslash, which makes line {line} part of the comment. "
                  "Delete the backslash.",
      .traits = kSureBug | kSpoilsText,
      .example = snippet("total++; //! \\\ntotal--;"))
FAULT(kWidthBeforeLoop, "width-before-loop",
      .sentence = "`setw` pads only the very next item that is printed, and not all that the loop "
                  "below prints.",
      .traits = kSpoilsText,
      .lesson = "manipulators",
      .example = whole_program("#include <iomanip>\n#include <iostream>\nint main() {\n"
                               "std::cout << std::setw(9); //!\n"
                               "for (int i = 0; i < 3; i++) std::cout << '*';\n}\n"))
FAULT(kCompilerWarning, "compiler-warning",
      .sentence = "This is nearly always a mistake. In a compiler's words: {said}.",
      .special = {WHEN(finding.facts.said.ends_with("comparisons always evaluate to false"),
                       "Together, the two comparisons here are false for every value."),
                  WHEN(finding.facts.said.ends_with("comparisons always evaluate to true"),
                       "Together, the two comparisons here are true for every value.")},
      .example = snippet("if (total < 1 && total > 3) {} //!"))
FAULT(kFormatDiffers, "format-differs",
      .sentence = "The format on this line asks for a value of type `{type_name}`, but is given "
                  "another kind of value. The two must agree.",
      .special = {WHEN(finding.facts.type_name.ends_with('*') && !finding.facts.quote.ends_with('*'),
                       "The format on this line asks for an address, of type `{type_name}`, but is given "
                       "a plain value. In `scanf`, a single variable needs `&` before its name.")},
      .traits = kSureBug,
      .example = snippet("scanf(\"%lf\", &total); //!"))
FAULT(kSystemCall, "system-call",
      .sentence = "`{quote}` runs another program, which the grader's machine may not have. The "
                  "checker skips it. Delete this call.",
      .example = snippet("system(\"pause\"); //!"))
FAULT(kReversedAssignment, "reversed-assignment",
      .sentence = "`={quote}` only stores a value, with a sign in front. Did you mean `{quote}=`?",
      .traits = kSureBug,
      .example = snippet("total =+ score; //!"))
FAULT(kShadowedVariable, "shadowed-variable",
      .sentence = "This declares a new `{variable}`, which hides the one on line {line}, so that "
                  "one is not changed here. If you mean the same variable, do not declare it "
                  "again.",
      .traits = kOneForEachLine,
      .example = snippet(
          "while (total < 1) {\nint total; //!\ncin >> total; cout << total + 1;\n}"))
FAULT(kFunctionNotCalled, "function-not-called",
      .sentence = "This names `{function}` but does not call it. A call needs parentheses after "
                  "the name, with any arguments inside.",
      .traits = kSureBug | kOneForEachLine,
      .example = snippet("bump; //!"))
FAULT(kDeclaredNotCalled, "declared-not-called",
      .sentence = "This line only declares `{function}` again, and does not call it. A call has no "
                  "types in it: only the name, and any arguments in parentheses.",
      .traits = kSureBug | kOneForEachLine,
      .example = snippet("void bump(int& total); //!"))
FAULT(kMultiCharacterQuote, "multi-character-quote",
      .sentence = "Single quotes hold one character, so {quote} becomes a number. Put text in "
                  "double quotes.",
      .traits = kSpoilsText,
      .example = snippet("cout << 'Hello'; //!"))
FAULT(kNewWithParentheses, "new-with-parentheses",
      .sentence = "`{quote}` makes one value, not an array. For an array, use square brackets: "
                  "`{fix}`.",
      .traits = kSureBug | kOneForEachLine,
      .lesson = "new-and-delete",
      .example = snippet("int* more = new int(total); //!\nmore[score] = 1;"))
FAULT(kReopensStream, "reopens-stream",
      .sentence = "`freopen` connects `{quote}` to a file, but your program must use the "
                  "keyboard and the screen. Remove this call.",
      .example = snippet("freopen(\"in.txt\", \"r\", stdin); //!"))
FAULT(kNoMain, "no-main",
      .sentence = "There is no `main` function, so nothing can start.",
      .example = with_functions({"int main()", "int play()"}))
FAULT(kNeverDefined, "never-defined",
      .sentence = "`{function}` has a prototype and is called, but is not written yet.",
      .example = with_functions({
          "int main()", "int extra(); //!\nint main()",
          "    return sum;", "    return sum + extra();"}))
FAULT(kPrototypeDiffers, "prototype-differs",
      .sentence = "The prototype is spelled `{function}`, but the definition on line {line} is "
                  "spelled `{other_function}`, so the program does not link.",
      .special = {WHEN(finding.facts.other_function == finding.facts.function,
                       "The prototype of `{function}` differs from its definition on line "
                       "{line}, so the program does not link. Make the types, `const` and `&` "
                       "agree.")},
      .traits = kOneForEachName,
      .example = with_functions({
          "void announce(const int turns);", "void announce(const double turns); //!"}))
FAULT(kFailsUnseenInput, "fails-unseen-input",
      .sentence = "This passes its tests, but goes wrong on an input that they do not try: `{quote}`. "
                  "That costs no points here.",
      .note = "only when grading",
      .example = tested_by("Generated.AGraderFlagsAProgramThatIsWrittenToTheTests"))
FAULT(kLowerBound, "lower-bound",
      .sentence = "The solution's functions cannot run on this machine, so a function of yours may "
                  "lose points for a mistake in one that it calls. This score is a lower "
                  "bound, and not a grade. Tell your TA.",
      .example = tested_by("Machine.EveryFormatFlagsALowerBound"))
FAULT(kMethodsUnseen, "methods-unseen",
      .sentence = "Some methods can be tested only together with one that goes wrong, so they have "
                  "no points yet, although they may be right. This score is a lower bound.",
      .example = tested_by("OwnMembers.TheKitSaysWhenItCannotTell"))

TOPIC("Why a check was not judged")

FAULT(kOwnDesign, "own-design",
      .sentence = "Your program does this in a way of its own.",
      .example = all_in_main({
          "int cost_of(int count, int price)", "int cost_of(int count)",
          "count * price", "count * 3",
          "cost_of(count, price)", "cost_of(count)"}))
FAULT(kNotNeeded, "not-needed",
      .sentence = "This function is optional, and the checker did not find it in your program.",
      .example = all_in_main({
          "int cost_of(int count, int price)\n{\n    return count * price;\n}", "",
          "cost_of(count, price)", "count * price"}))
FAULT(kWaitsForCheck, "waits-for-check",
      .sentence = "It cannot be judged yet. Work on `{check}` first.",
      .example = with_functions({
          "    cout << left << setw(8) << label << number << \" items\" << endl;\n", ""}))
FAULT(kWaitsForSignature, "waits-for-signature",
      .sentence = "The checker cannot call it with this signature, so mend that first.",
      .example = with_functions({
          "announce(const int turns)", "announce(const int turns, bool)",
          "announce(turns);", "announce(turns, true);"}))
FAULT(kTextUnseen, "text-unseen",
      .sentence = "Its exact text is judged once `{check}` passes.",
      .example = with_functions({
          "    cout << \"That was", "    abort();\n    cout << \"That was"}))
FAULT(kGameWaits, "game-waits",
      .sentence = "This game stops being right at the same place as `{check}`, so mend that first.",
      .example = with_functions({"ask_size(MOST);", "ask_size(MOST);\n    cin >> size;"}))
FAULT(kRuleHeldBack, "rule-held-back",
      .sentence = "You follow this rule. You get its points when your first function or game works.",
      .example = whole_program("// Created by: a made-up student\nint main() { return 0; }\n"))
FAULT(kCaseNotRun, "case-not-run",
      .sentence = "This case was not run, because an earlier one ran out of time or memory.",
      .example = tested_by("Executables.OutliveACrashAndAnEndlessLoopInTheSandbox"))

TOPIC("A remark on a fault")

FAULT(kSharedHelper, "shared-helper",
      .sentence = "{names} go wrong, and each uses `{function}` (line {line}), so look there first.",
      .note = "every function that uses one helper of the student's own goes wrong",
      .example = with_functions({
          "int main()", "void spoil() { exit(0); exit(1); }\nint main()",
          "boxes[i] = 2;", "spoil();",
          "return sum;", "spoil();"}))
FAULT(kShowsInGivenCode, "shows-in-given-code",
      .sentence = "This shows at line {line}, in code that you were given, so the cause is in code of "
                  "your own. The checker could not find it, but `{function}` ran last.",
      .special = {WHEN(finding.facts.function.empty(),
                       "This shows at line {line}, in code that you were given, so the cause is in code "
                       "of your own. The checker could not find it.")},
      .example = tested_by("Given.CodeIsNeverBlamed"))
FAULT(kEitherMethod, "either-method",
      .sentence = "The tests cannot tell whether the mistake is in {any_name}.",
      .example = tested_by("OwnMembers.TheKitSaysWhenItCannotTell"))
FAULT(kNoInput, "no-input",
      .sentence = "This run has no input at all. A read that finds none leaves its variable as it was.",
      .example = tested_by("EarlyLabs.ACrashWithNoInputSaysSo"))
FAULT(kInputEnded, "input-ended",
      .sentence = "The input had ended by then. After that, any read gets nothing, and does not wait.",
      .example = tested_by("EarlyLabs.ALoopThatReadsOnAfterTheInputSaysSo"))
FAULT(kCauseUnproved, "cause-unproved",
      .sentence = "Look at that first, although it may not be why this test fails.",
      .note = "after a mistake that no experiment has tied to the failure",
      .example = tested_by("Claims.AWarningIsNotCalledTheCauseWithoutProof"))
FAULT(kCauseNotFound, "cause-not-found",
      .sentence = "The checker could not find the cause, so it points to where the mistake shows. "
                  "The cause may be there, or on another line.",
      .special = {WHEN(!finding.facts.function.empty(),
                       "The checker could not find the cause, so it points to the start of `{function}`."),
                  WHEN(finding.facts.is_last_step,
                       "The checker could not find the cause, so it points to the last step that printed or "
                       "waited for input before that. The cause may be there, or on another line.")},
      .example = with_functions({"cout << \"You won in \" << turns << \" turns.\" << endl;", ""}))
