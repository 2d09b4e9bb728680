// Compile errors in the types of values, and those that the kit cannot explain.
// model/catalog.h says what each part of a record means.

TOPIC("A compile error in types")

FAULT(kChangesConst, "changes-const",
      .sentence = "This line changes something that is `const`. Either it should not be changed "
                  "here, or it should not be `const`.",
      .lesson = "const",
      .example = snippet("", "void ask(const int n) { cin >> n; } //!"))
FAULT(kCannotAssign, "cannot-assign",
      .sentence = "The left side of `=` must be a variable, which receives the value of the "
                  "right side.",
      .example = snippet("total + 1 = score; //!"))
FAULT(kRemainderOfDecimal, "remainder-of-decimal",
      .sentence = "`%` works only on whole numbers, and one side here is a `double` or a `float`.",
      .lesson = "integer-division",
      .example = snippet("total = price % 2; //!"))
FAULT(kIndexNotInteger, "index-not-integer",
      .sentence = "What goes between an array's brackets must be a whole number, such as an "
                  "`int`.",
      .example = snippet("total = marks[price]; //!"))
FAULT(kNotAnArray, "not-an-array",
      .sentence = "This line uses `[ ]` on something that is not an array. Check how it is "
                  "declared.",
      .example = snippet("total[0] = 1; //!"))
FAULT(kCompilerSuggests, "compiler-suggests",
      .sentence = "The compiler suggests `{fix}` in place of `{quote}`, and that does get it past "
                  "this line.",
      .special = {WHEN(finding.facts.quote.empty(),
                       "The compiler suggests adding `{fix}` here, and that does get it past this "
                       "line."),
                  WHEN(finding.facts.fix.empty(),
                       "The compiler suggests deleting `{quote}`, and that does get it past this "
                       "line.")},
      .example = tested_by("CompileErrors.FallBackOnTheCompilersOwnFix"))
FAULT(kWholeArrayAssigned, "whole-array-assigned",
      .sentence = "An array cannot be given a value all at once after it is declared. Set one "
                  "element at a time.",
      .example = snippet("int more[3];\nmore = marks; //!"))
FAULT(kArrayNeedsIndex, "array-needs-index",
      .sentence = "`{variable}` is an array or a pointer, and this line needs one value. If you "
                  "mean an element, say which, as in `{variable}[i]`. Otherwise look at how it is "
                  "declared.",
      .example = snippet("cin >> marks; //!"))
FAULT(kTooManyValues, "too-many-values",
      .sentence = "This list has more values than there is room for.",
      .example = snippet("int more[1] = {1, 2}; //!"))
FAULT(kArrayHasNoMembers, "array-has-no-members",
      .sentence = "`{variable}` is a plain array, so it has no `.{quote}`. Keep its size in a "
                  "variable of its own.",
      .example = snippet("total = marks.size(); //!"))
FAULT(kNewNeedsPointer, "new-needs-pointer",
      .sentence = "`new` gives a pointer, so `{variable}` must be one. Declare it as "
                  "`{type_name}* {variable}`.",
      .lesson = "new-and-delete",
      .example = snippet("int more[] = new int[3]; //!"))
FAULT(kTextForCharacter, "text-for-character",
      .sentence = "{quote} is text, and a single character belongs here. Use single quotes: "
                  "{fix}.",
      .example = snippet("if (letter == \"y\" || letter == \"Y\") total++; //!"))
FAULT(kCharacterForText, "character-for-text",
      .sentence = "{quote} is in single quotes, and a string needs double ones: {fix}.",
      .example = snippet("if (word == 'y') total++; //!"))
FAULT(kTextForNumber, "text-for-number",
      .sentence = "This line uses text where a number or a single character belongs. Check the "
                  "types, and the quotes.",
      .example = snippet("total = \"5\"; //!"))
FAULT(kNumberForText, "number-for-text",
      .sentence = "This line uses a number where a string belongs. `to_string` turns a number "
                  "into a string.",
      .example = snippet("string other = 5; //!"))
FAULT(kAddsQuotedText, "adds-quoted-text",
      .sentence = "`+` cannot join quoted text to this. With `cout`, put `<<` between the items. "
                  "Otherwise make the first one a `string`, and pass each number through "
                  "`to_string`.",
      .example = snippet("cout << \"a\" + \"b\"; //!"))
FAULT(kNoPowerOperator, "no-power-operator",
      .sentence = "`{quote}` does not raise to a power in C++. Multiply, or use `pow` from "
                  "`<cmath>`.",
      .example = snippet("price = price ^ 2; //!"))

TOPIC("A compile error with `cout` or `cin`")

FAULT(kMissingArrows, "missing-arrows",
      .sentence = "A `{fix}` is missing before `{quote}`. Each item needs its own.",
      .example = snippet("cout << \"a\" << total \": \"; //!"))
FAULT(kWrongArrows, "wrong-arrows",
      .sentence = "`{quote}` takes `{fix}` before each item.",
      .example = snippet("cin << total << score; //!"))
FAULT(kStrayArrows, "stray-arrows",
      .sentence = "Nothing follows the last `{quote}` here. Delete it, or add the item that is "
                  "missing.",
      .example = snippet("cout << total <<; //!"))
FAULT(kReadsIntoText, "reads-into-text",
      .sentence = "`cin` can read only into variables, and `{quote}` is not one. Print it with "
                  "`cout` instead.",
      .example = snippet("cin >> total >> endl; //!"))
FAULT(kPrintNeedsParentheses, "print-needs-parentheses",
      .sentence = "`<<` is applied before `{quote}`. Put parentheses around the expression that "
                  "you print.",
      .example = snippet("cout << total == score << endl; //!"))
FAULT(kQuoteInsideText, "quote-inside-text",
      .sentence = "A `\"` inside text ends the text. To print one, write `\\\"`.",
      .example = snippet("cout << \"Type \"yes\" to go on\"; //!"))
FAULT(kSemicolonSplitsChain, "semicolon-splits-chain",
      .sentence = "The `;` here ends the statement, so the `{quote}` after it has nothing on its "
                  "left. Delete this `;`.",
      .example = snippet("cout << total; //!\n     << endl;"))

TOPIC("Any other compile error")

FAULT(kCompilerLimit, "compiler-limit",
      .sentence = "The compiler ran out of time, memory or space. Look for a huge array, a "
                  "function of thousands of lines, a strange #include, or a template that never ends.",
      .example = tested_by("Sandbox.LimitsTheCompiler"))
FAULT(kCompileError, "compile-error",
      .sentence = "The compiler stopped, but names no line of your file. Look for what its "
                  "message mentions, also in any `#define`.",
      .special = {WHEN(finding.at.line > 0,
                       "The compiler stopped here, and the checker cannot tell why. Go by the compiler's own "
                       "words. Most often the cause is on this line or just above it.")},
      .example = snippet("total = score 2; //!"))

TOPIC("There is no program")

FAULT(kNoSource, "no-source",
      .sentence = "No C++ source file was handed in. Hand in {file}.",
      .traits = kNoProgram,
      .example = tested_by("Faults.WithNoProgramToJudge"))
FAULT(kUnreadableSource, "unreadable-source",
      .sentence = "The file cannot be read. {said}",
      .traits = kNoProgram,
      .example = tested_by("Faults.WithNoProgramToJudge"))
