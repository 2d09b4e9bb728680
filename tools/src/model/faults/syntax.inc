// Compile errors in the shape of the text.
// model/catalog.h says what each part of a record means.

TOPIC("A compile error in a character or a `#` line")

FAULT(kCurlyQuote, "curly-quote",
      .sentence = "This line has a curly quote ({quote}), as pasted from a PDF or a word "
                  "processor. Type the quotes again, as straight ones.",
      .example = snippet("cout << “hello”; //!"))
FAULT(kInvisibleCharacter, "invisible-character",
      .sentence = "This line has a non-breaking space or another invisible character, as pasted "
                  "from a PDF or a web page. Delete the line and type it again.",
      .example = snippet("total\u200B = 1; //!"))
FAULT(kLongDash, "long-dash",
      .sentence = "This line has a long dash ({quote}), as pasted from a PDF. Type a minus sign "
                  "instead.",
      .example = snippet("total = score – 1; //!"))
FAULT(kWindowsHeader, "windows-header",
      .sentence = "`{file}` exists only on Windows, and your program is graded on Linux. Delete "
                  "this line, and whatever needs it.",
      .example = snippet("", "#include <conio.h> //!"))
FAULT(kUnknownHeader, "unknown-header",
      .sentence = "There is no header `{file}`, so check its spelling and its capitals. A header of your "
                  "own must be in the same folder as this file, and its name goes in quotes.",
      .example = snippet("", "#include \"mine.h\" //!"))
FAULT(kUnclosedQuote, "unclosed-quote",
      .sentence = "The quotes on this line do not pair up: one {quote} has no partner. Text must "
                  "open and close on the same line.",
      .example = snippet("cout << \"hello << endl; //!"))
FAULT(kMathSymbol, "math-symbol",
      .sentence = "C++ does not have the symbol {quote}. Type `{fix}` instead.",
      .example = snippet("if (total ≤ 3) total = 1; //!"))
FAULT(kUnclosedComment, "unclosed-comment",
      .sentence = "The comment that starts here with `/*` never ends. Close it with `*/`.",
      .example = snippet("/* add them //!\ntotal++;"))
FAULT(kConflictMarker, "conflict-marker",
      .sentence = "Git leaves such a line where two versions of the file differ. Keep one version, "
                  "and delete the lines that begin with `<<<<<<<`, `=======` and `>>>>>>>`.",
      .example = snippet("", "<<<<<<< HEAD //!\nint one;\n=======\nint two;\n>>>>>>> other"))
FAULT(kHashComment, "hash-comment",
      .sentence = "In C++, `#` does not start a comment. Write `//` instead.",
      .example = snippet("# add them up //!\ntotal++;"))
FAULT(kMisspelledHeader, "misspelled-header",
      .sentence = "There is no header `{file}`. The library's is `<{fix}>`.",
      .example = snippet("", "#include <iostream.h> //!"))
FAULT(kMalformedInclude, "malformed-include",
      .sentence = "This line is not a proper #include. Write `#include <{file}>`.",
      .example = snippet("", "# inclde <string> //!"))
FAULT(kMalformedDefine, "malformed-define",
      .sentence = "A #define takes no `=` and no `;`, because they become part of `{quote}` "
                  "wherever it is used. Delete them here.",
      .example = snippet("total = MOST + 1;", "#define MOST = 5 //!"))
FAULT(kMalformedUsing, "malformed-using",
      .sentence = "This line must be exactly `using namespace std;`.",
      .example = snippet("", "using namespace sdt; //!"))

TOPIC("A compile error in brackets or punctuation")

FAULT(kMissingBrace, "missing-brace",
      .sentence = "A closing brace is missing. Check the block that opens here, and each one "
                  "inside it.",
      .special = {WHEN(finding.facts.line > 0,
                       "A closing brace is missing. Going by your indentation, the block that opens "
                       "here should end before line {line}. If you meant it to go on, check each "
                       "block around it.")},
      .example = snippet("if (total) { //!\n    total++;\nscore++;"))
FAULT(kMissingOpeningBrace, "missing-opening-brace",
      .sentence = "An opening brace is missing after `{quote}`.",
      .example = snippet("while (total) //!\n    total--;\n    score++;\n}"))
FAULT(kExtraBrace, "extra-brace",
      .sentence = "This closing brace has no opening one. Either it is one too many, or an "
                  "opening brace is missing above.",
      .example = snippet("if (total) {\n    total--;\n}\n} //!\nscore++;"))
FAULT(kUnclosedBracket, "unclosed-bracket",
      .sentence = "A `{quote}` on this line has no `{fix}` to close it.",
      .example = snippet("if (twice(total) > 1 //!\n{\n    total++;\n}"))
FAULT(kUnopenedBracket, "unopened-bracket",
      .sentence = "A `{quote}` on this line has no `{fix}` to open it.",
      .example = snippet("total = twice(1)); //!"))
FAULT(kMissingSemicolon, "missing-semicolon",
      .sentence = "A `;` is missing after `{quote}`.",
      .special = {WHEN(!finding.facts.function.empty(),
                       "Something is missing after `)`: the body of `{function}` in braces, or a `;` if "
                       "this line only declares it.")},
      .example = snippet("total = 1 //!\n\n// next\nscore = 2;"))
FAULT(kMissingComma, "missing-comma",
      .sentence = "Something is missing before `{quote}`. If it is the next item of the list, "
                  "put a `,` before it.",
      .example = snippet("int low = 0 high = 1; //!"))
FAULT(kWrongSymbol, "wrong-symbol",
      .sentence = "This line has `{quote}` where `{fix}` belongs.",
      .example = snippet("total = 1: //!"))
FAULT(kIncompleteComparison, "incomplete-comparison",
      .sentence = "`{quote}` needs a value on its left. Name the variable again after "
                  "`{other_quote}`.",
      .example = snippet("if (total > 1 && < 5) total = 1; //!"))
FAULT(kMissingOperator, "missing-operator",
      .sentence = "Nothing joins `{quote}` and `{other_quote}`. If you mean to multiply, write "
                  "`*` between them.",
      .example = snippet("total = 2(score + 1); //!"))

TOPIC("A compile error in an `if`, a loop, a `switch` or a `return`")

FAULT(kCommasInFor, "commas-in-for",
      .sentence = "A `for` has three parts, with `;` between them and not `,`.",
      .example = snippet("for (int i = 0, i < 3, i++) total++; //!"))
FAULT(kConditionNeedsParentheses, "condition-needs-parentheses",
      .sentence = "The whole condition of this `{quote}` must be inside one pair of parentheses.",
      .example = snippet("if total > 1 { total++; } //!"))
FAULT(kElseWithCondition, "else-with-condition",
      .sentence = "`else` takes no condition. Write `else if` to test one, or delete the "
                  "condition.",
      .example = snippet("if (total) total++;\nelse (total == 0) //!\n{\n    score++;\n}"))
FAULT(kSemicolonEndsIf, "semicolon-ends-if",
      .sentence = "The `;` here ends the `if`, so the `else` on line {line} belongs to nothing. "
                  "Delete this `;`.",
      .example = snippet("if (total); //!\n{\n    total++;\n}\nelse score++;"))
FAULT(kIfNeedsBraces, "if-needs-braces",
      .sentence = "Without braces, this `if` controls only one statement, so the `else` on line "
                  "{line} belongs to nothing. Put braces around its statements.",
      .example = snippet("if (total) //!\n    total++;\n    score++;\nelse score--;"))
FAULT(kElseWithoutIf, "else-without-if",
      .sentence = "This `else` does not come straight after the statement or braces of an `if`. "
                  "Check the braces above it.",
      .example = snippet("if (total) { total++; }\nscore++;\nelse { score--; } //!"))
FAULT(kAssignmentInCondition, "assignment-in-condition",
      .sentence = "This condition uses `=`, which stores a value. To compare, use `==` or `!=`.",
      .example = snippet("if (total % 2 = 0) total++; //!"))
FAULT(kDeclarationInCase, "declaration-in-case",
      .sentence = "`{variable}` is declared in a `case`, and a later `case` would skip that. Put "
                  "braces around the statements of this `case`.",
      .example = snippet("switch (total) {\ncase 1:\n    int extra = 1; //!\ncase 2: break;\n}"))
FAULT(kDuplicateCase, "duplicate-case",
      .sentence = "This `switch` already has a `case` with this value.",
      .example = snippet("switch (total) {\ncase 1: break;\ncase 1: break; //!\n}"))
FAULT(kSwitchNeedsInteger, "switch-needs-integer",
      .sentence = "`switch` works only on whole numbers and single characters. Use `if` and "
                  "`else if` here.",
      .example = snippet("switch (word) { default: break; } //!"))
FAULT(kOutsideLoop, "outside-loop",
      .sentence = "This `continue` is not inside a loop. Check the braces, and look for a `;` "
                  "straight after the head of the loop.",
      .special = {WHEN(finding.facts.quote == "break",
                       "This `break` is not inside a loop or a `switch`. Check the braces, and "
                       "look for a `;` straight after the head of the loop.")},
      .example = snippet("if (total) break; //!"))
FAULT(kVoidReturnsValue, "void-returns-value",
      .sentence = "`{function}` is `void`, so it cannot return a value. Change its return type, "
                  "or leave out the value.",
      .example = snippet("", "void half(int n) { return n / 2; } //!"))
FAULT(kReturnWithoutValue, "return-without-value",
      .sentence = "`{function}` must return a value, and this `return` has none.",
      .example = snippet("", "int half(int n) { return; } //!"))
FAULT(kForNeedsThreeParts, "for-needs-three-parts",
      .sentence = "A `for` has three parts, so exactly two `;` belong inside its parentheses.",
      .example = snippet("for (int i = 0; i < 3; i++;) total++; //!"))
FAULT(kDoWithoutWhile, "do-without-while",
      .sentence = "The braces of a `do` loop must be followed by `while (condition);`.",
      .example = snippet("do {\n    total++;\n} //!\nscore++;"))
FAULT(kMissingCondition, "missing-condition",
      .sentence = "This `{quote}` has no condition. It needs one, in parentheses.",
      .example = snippet("if (total) { total++; }\nelse if { score++; } //!"))
