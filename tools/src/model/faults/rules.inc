// The ways to break a style rule.
// model/catalog.h says what each part of a record means.

TOPIC("Rules about comments")

FAULT(kHeaderPlaceholder, "header-placeholder",
      .sentence = "Replace the `??` with your own words.",
      .example = with_functions({"the course staff", "?? //!"}))
FAULT(kHeaderFieldMissing, "header-field-missing",
      .sentence = "The comment at the top needs a line `{fix}:`, filled in.",
      .example = with_functions({"// Created by: the course staff", "// Boxes"}))
FAULT(kFunctionUncommented, "function-uncommented",
      .sentence = "`{function}` needs a comment in your own words that says what it does.",
      .example = with_functions({"// Says that the player won in so many turns.\n", ""}))
FAULT(kParameterUncommented, "parameter-uncommented",
      .sentence = "Explain {names} by name in your comment on `{function}`.",
      .example = with_functions({"won in so many turns.", "won."}))
FAULT(kVariableUncommented, "variable-uncommented",
      .sentence = "`{variable}` needs a comment beside or above its declaration.",
      .example = with_functions({"  // as it was typed", ""}))
FAULT(kNoComments, "no-comments",
      .sentence = "Below its opening lines the code has no comment of your own. Say what each "
                  "part is for.",
      .example = all_in_main({
          "// The shop gives this much credit, and a file has the price.", ""}))
FAULT(kCommentIsCode, "comment-is-code",
      .sentence = "Commented-out code is no comment. Say in your own words what each part is for.",
      .special = {WHEN(!finding.facts.function.empty(),
                       "Commented-out code is no comment. Say in your own words what `{function}` "
                       "is for."),
                  WHEN(!finding.facts.variable.empty(),
                       "Commented-out code is no comment. Say in your own words what `{variable}` "
                       "is for.")},
      .example = with_functions({"// as it was typed", "// answer = most;"}))
FAULT(kCommentNotShared, "comment-not-shared",
      .sentence = "`{variable}` shares a comment that is not about it. Name it there, or give it "
                  "a comment of its own.",
      .example = with_functions({
          "int answer = 0;  // as it was typed", "int answer = 0, tries = 0;  // variables"}))

TOPIC("Rules about declarations")

FAULT(kDefinedBeforeMain, "defined-before-main",
      .sentence = "Move `{function}` below `main`, and leave its prototype above.",
      .example = with_functions({"int main()", "void spare() {} //!\nint main()"}))
FAULT(kPrototypeMissing, "prototype-missing",
      .sentence = "`{function}` needs a prototype above `main`, with the same types.",
      .example = with_functions({
          "void announce(const int turns)\n",
          "void spare() {} //!\nvoid announce(const int turns)\n"}))
FAULT(kGlobalVariable, "global-variable",
      .sentence = "`{variable}` is global. Move it into the function that needs it, and pass it "
                  "to any other.",
      .example = with_functions({"int main()", "int score = 0; //!\nint main()"}))
FAULT(kGlobalMacro, "global-macro",
      .sentence = "`#define {variable}` is a global constant. Make it a `const` inside a "
                  "function.",
      .example = with_functions({"int main()", "#define WIDTH 8 //!\nint main()"}))
FAULT(kParameterNotConst, "parameter-not-const",
      .sentence = "`{function}` never changes {any_name}. Say so with `const`.",
      .lesson = "const",
      .example = with_functions({"const int turns", "int turns"}))
FAULT(kOneLetterName, "one-letter-name",
      .sentence = "`{quote}` says nothing of what it is. Give it a longer name.",
      .example = with_functions({"answer", "a"}))
FAULT(kStarterLineRemoved, "starter-line-removed",
      .sentence = "Put back the starter's `{fix}`.",
      .traits = kOfWholeProgram,
      .example = with_functions({"#include <string>\n", ""}))
FAULT(kStarterReturnRemoved, "starter-return-removed",
      .sentence = "Put back the starter's `return 0;` at the end of `main`.",
      .example = with_functions({"    return 0;\n", ""}))
FAULT(kGivenCodeChanged, "given-code-changed",
      .sentence = "The starter gave you `{quote}`, and it has been changed here. Put it back as it was.",
      .example = tested_by("Given.CodeMustStay"))
FAULT(kNamedConstantMissing, "named-constant-missing",
      .sentence = "No named constant holds {expected_number}. Declare one with `const`, and use "
                  "it.",
      .traits = kOfWholeProgram,
      .example = all_in_main({"const int CREDIT", "int CREDIT"}))
FAULT(kNamedConstantUnused, "named-constant-unused",
      .sentence = "With the constant of line {line} changed to {expected_number}, not all of the "
                  "game follows it. Use the constant wherever you wrote {actual_number}.",
      .special = {WHEN(finding.facts.never_used, "Your program does not use the constant of line {line} yet."),
                  WHEN(finding.at.line == finding.facts.line,
                       "With the constant of line {line} changed to {expected_number}, not all of "
                       "the game follows it.")},
      .example = all_in_main({"<< CREDIT << endl;", "<< 20 << endl; //!"}))

TOPIC("Rules about structure")

FAULT(kRuleNeedsMain, "rule-needs-main",
      .sentence = "There is no `main`, and this rule is about it.",
      .example = with_functions({"int main()", "int play()"}))
FAULT(kConstantMissing, "constant-missing",
      .sentence = "`main` needs a `const` of its own that holds {expected_number}.",
      .example = with_functions({"const int MOST", "int MOST"}))
FAULT(kArrayNotAllocated, "array-not-allocated",
      .sentence = "`main` needs a pointer to an array that it allocates with `new`.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "int* boxes = new int[size];", "int boxes[MOST];",
          "delete[] boxes;", ""}))
FAULT(kArraySizeFixed, "array-size-fixed",
      .sentence = "The size of this array should be just the number that the user types.",
      .lesson = "new-and-delete",
      .example = with_functions({"new int[size];", "new int[MOST]; //!"}))
FAULT(kArgumentNotLocal, "argument-not-local",
      .sentence = "What `main` passes to `{function}` should be a variable of `main`.",
      .example = with_functions({"announce(turns);", "announce(3); //!"}))
FAULT(kArrayNotFreed, "array-not-freed",
      .sentence = "The array made here is never released. Use `delete[]` when the game is over.",
      .lesson = "new-and-delete",
      .example = with_functions({"    delete[] boxes;\n", ""}))
FAULT(kDeleteAfterReturn, "delete-after-return",
      .sentence = "This comes after the `return`, so it never runs.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    delete[] boxes;\n    return 0;", "    return 0;\n    delete[] boxes; //!"}))
FAULT(kDeleteMissed, "delete-missed",
      .sentence = "In one of the checker's games, your program ended without releasing its array. Either "
                  "it did not get to this `delete[]`, or the pointer was null by then.",
      .lesson = "new-and-delete",
      .example = with_functions({"    delete[] boxes;", "    if (size > 0) return 0;\n    delete[] boxes; //!"}))
FAULT(kDeleteWithoutBrackets, "delete-without-brackets",
      .sentence = "An array needs `delete[]`, with the brackets.",
      .lesson = "new-and-delete",
      .example = with_functions({"delete[] boxes;", "delete boxes; //!"}))
FAULT(kStepNotCalled, "step-not-called",
      .sentence = "`{function}` should call `{other_function}`, and does not.",
      .example = with_functions({
          "return total(boxes, size) == 0;",
          "for (int i = 0; i < size; i++) if (boxes[i] > 0) return false;\n    return true;"}))
FAULT(kManipulatorUnused, "manipulator-unused",
      .sentence = "`{function}` should lay out its columns with `{fix}`.",
      .lesson = "manipulators",
      .example = with_functions({"cout << left << setw(8)", "cout << setw(8)"}))
FAULT(kRunOfSpaces, "run-of-spaces",
      .sentence = "This is a run of spaces. Let `setw` make the gap.",
      .lesson = "manipulators",
      .example = with_functions({"setw(8) << label <<", "setw(4) << label << \"    \" <<"}))
FAULT(kConstantNotPassed, "constant-not-passed",
      .sentence = "Pass your constant `{variable}` to `{function}`, in place of the number "
                  "{expected_number}.",
      .special = {WHEN(finding.facts.function.empty(),
                       "`main` never passes `{variable}` on. Give it to the function that "
                       "needs it.")},
      .example = with_functions({"ask_size(MOST);", "ask_size(5); //!"}))
FAULT(kTestedTwoWays, "tested-two-ways",
      .sentence = "This test uses `{function}`, and another uses `{other_function}`. Call "
                  "`{other_function}` for both.",
      .example = with_functions({
          "int main()",
          "bool any(const int boxes[], const int size) { return size > 0 && boxes[0] > 9; }\n"
          "int main()",
          "        turns++;", "        turns++;\n        if (any(boxes, size)) break; //!"}))
FAULT(kPaddedByHand, "padded-by-hand",
      .sentence = "This pads a column by hand. Let `setw` make the spaces.",
      .example = with_functions({"setw(8) << label <<", "setw(6) << label << \" \" << \" \" <<"}))
FAULT(kColumnWithoutWidth, "column-without-width",
      .sentence = "`{variable}` is printed without a width. Put `setw` just before it.",
      .lesson = "manipulators",
      .example = with_functions({
          "setw(8) << label << number", "label << setw(4) << \"\" << number"}))
FAULT(kVariableRequired, "variable-required",
      .sentence = "This assignment asks for one more variable of the type `{type_name}`.",
      .traits = kOfWholeProgram,
      .example = tested_by("EarlyLabs.ARuleCanLimitTheVariables"))
FAULT(kVariableNotAllowed, "variable-not-allowed",
      .sentence = "This assignment allows only these variables: {names}. `{variable}` is one too "
                  "many, or has another type.",
      .example = tested_by("EarlyLabs.ARuleCanLimitTheVariables"))
FAULT(kConstructMissing, "construct-missing",
      .sentence = "This assignment asks you to use `{quote}`, and no code that runs uses it.",
      .special = {WHEN(!finding.facts.function.empty(),
                       "This assignment asks you to use `{quote}` in `{function}`.")},
      .traits = kOfWholeProgram,
      .example = with_functions({"while (answer < 1 || answer > most) {", "for (; answer < 1 || answer > most;) {"}))
FAULT(kConstructForbidden, "construct-forbidden",
      .sentence = "This uses `{quote}`, which this assignment asks you to do without.",
      .special = {WHEN(!finding.facts.function.empty(),
                       "This uses `{quote}`, which `{function}` must do without in this assignment.")},
      .example = with_functions({"    return answer;", "    goto done; //!\ndone:\n    return answer;"}))

TOPIC("Rules about layout")

FAULT(kNotIndented, "not-indented",
      .sentence = "Indent this line further than the line that opens its block.",
      .example = with_functions({"    boxes[box] -= count;", "boxes[box] -= count; //!"}))
FAULT(kNotAligned, "not-aligned",
      .sentence = "Line this up with the other statements of its block.",
      .special = {WHEN(finding.facts.line > 0,
                       "Line this up with line {line}, which is indented like the rest of your "
                       "file.")},
      .example = with_functions({"    cin >> count;", "      cin >> count; //!"}))
FAULT(kOutsideBareBody, "outside-bare-body",
      .sentence = "This line is indented as if it were part of the `if`, `else` or loop above it. But "
                  "that has no braces, so it takes in only one statement. Add braces, or else indent "
                  "this line less.",
      .example = with_functions({
          "    return sum;", "    if (size < 0)\n        sum = 0;\n        sum += 0; //!\n    return sum;"}))
FAULT(kBraceNotAligned, "brace-not-aligned",
      .sentence = "Line this `}}` up with the line that opens its block.",
      .example = with_functions({
          "        boxes[i] = 2;\n    }", "        boxes[i] = 2;\n  } //!"}))
FAULT(kBodyNotIndented, "body-not-indented",
      .sentence = "Indent this line further than the `if`, `else` or loop that it belongs to.",
      .example = with_functions({
          "    boxes[box] -= count;", "    if (count > 0)\n    boxes[box] -= count; //!"}))
FAULT(kLongBlock, "long-block",
      .sentence = "`{function}` runs for {actual_number} lines without an empty one. Set its "
                  "steps apart.",
      .example = all_in_main({
          "\n\n    int count = 0;",
          "\n    // one\n    // two\n    // three\n    // four\n    // five\n    // six\n    "
          "// seven\n    // eight\n    int count = 0;"}))
FAULT(kNoEmptyLines, "no-empty-lines",
      .sentence = "The file has no empty line. Put one between its parts.",
      .example = all_in_main({"\n\n", "\n"}))
