// Faults that cut a run short.
// model/catalog.h says what each part of a record means.

TOPIC("A run meets a limit")

FAULT(kEndlessLoop, "endless-loop",
      .sentence = "{your_code} was still running when its time was up, as in an endless loop.",
      .example = with_functions({
          "i < size; i++) {\n        boxes[i] = 2;", "i < size;) {\n        boxes[i] = 2;"}))
FAULT(kEmptyLoop, "empty-loop",
      .sentence = "The loop at line {line} has nothing inside it yet, so it is an endless loop.",
      .traits = kOneForEachLine,
      .hint = "Which steps belong inside this loop?",
      .example = with_functions({"    int turns = 0;", "    while (!is_empty_all(boxes, size)) { //!\n    }\n    int turns = 0;"}))
FAULT(kEndlessOutput, "endless-output",
      .sentence = "{your_code} keeps printing, as in an endless loop. It was stopped after "
                  "more than {expected_number} KB.",
      .lesson = "validation-loops",
      .example = with_functions({"cout << endl;", "while (true) cout << \"again\" << endl;"}))
FAULT(kEndlessWait, "endless-wait",
      .sentence = "{your_code} was still waiting when its time was up.",
      .example = with_functions({
          "#include <string>", "#include <string>\n#include <unistd.h>",
          "boxes[box] -= count;", "pause();"}))
FAULT(kEndlessRecursion, "endless-recursion",
      .sentence = "{your_code} is in a function that keeps calling itself, {actual_number} calls "
                  "deep: endless recursion.",
      .example = with_functions({"boxes[box] -= count;", "take(boxes, box, count);"}))
FAULT(kOutOfMemory, "out-of-memory",
      .sentence = "{your_code} uses more than {expected_number} MB of memory.",
      .hint = "What in this run takes more memory again and again, or a great deal at once?",
      .example = with_functions({
          "    return sum;", "    while (true) new string(1000000, 'x');\n    return sum;"}))

TOPIC("A run misuses memory")

FAULT(kOutsideArray, "outside-array",
      .sentence = "{your_code} {access} outside an array, or outside a single variable.",
      .special = {WHEN(!finding.facts.variable.empty() && finding.facts.actual_number == 0,
                       "{your_code} uses `{variable}` as text, but `{variable}[0]` was never given a value."),
                  WHEN(!finding.facts.variable.empty(),
                       "{your_code} uses `{variable}` as text, but `{variable}[{actual_number}]` was never "
                       "given a value, and no `'\\0'` before it marks the end of the text."),
                  WHEN(finding.facts.access.element.has_value(),
                       "{your_code} {access}, which is outside the array.")},
      .lesson = "array-bounds",
      .example = with_functions({
          "    return sum;", "    sum += boxes[size]; //!\n    return sum;"}))
FAULT(kOutsideContainer, "outside-container",
      .sentence = "{your_code} asks a `{type_name}` for an element that it does not have. Is the "
                  "index less than its `size()`?",
      .example = with_functions({
          "    return sum;",
          "    string word = \"ab\";\nsum += word[size + 2]; //!\n    return sum;"}))
FAULT(kDeletedArray, "deleted-array",
      .sentence = "{your_code} {access} memory after it was deleted.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;",
          "    int* more = new int[2]();\ndelete[] more;\nsum += more[0]; //!\n    return sum;"}))
FAULT(kDeadVariable, "dead-variable",
      .sentence = "{your_code} {access} a variable that no longer exists.",
      .example = with_functions({
          "    return sum;",
          "    int* kept;\n{ int inner = 0; kept = &inner; }\nsum += *kept; //!\n    return "
          "sum;"}))
FAULT(kUnsetElement, "unset-element",
      .sentence = "{your_code} uses an element of `{variable}` that was never given a value.",
      .example = with_functions({
          "    return sum;", "    int* spare = new int[2];\nsum += spare[1] * spare[0] + 7; //!\n    return sum;"}))
FAULT(kUnsetMember, "unset-member",
      .sentence = "{your_code} uses the member `{variable}`, which was never given a value.",
      .hint = "Which constructor or method should have set this member before now?",
      .example = tested_by("Classes.AMemberThatWasNeverSetIsNamed"))
FAULT(kDoubleDelete, "double-delete",
      .sentence = "{your_code} deletes memory that was already deleted.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;",
          "    int* more = new int[2];\ndelete[] more;\ndelete[] more; //!\n    return sum;"}))
FAULT(kBadDelete, "bad-delete",
      .sentence = "{your_code} deletes an address that `new` did not give, or uses the wrong one "
                  "of `delete` and `delete[]`.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;",
          "    int* more = new int[2];\ndelete[] (more + 1); //!\n    return sum;"}))
FAULT(kBadNewSize, "bad-new-size",
      .sentence = "{your_code} asks `new` for an array of a negative or impossible size.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;", "    delete[] new int[-size]; //!\n    return sum;"}))
FAULT(kBadArraySize, "bad-array-size",
      .sentence = "{your_code} makes an array whose size is not positive.",
      .example = with_functions({"    return sum;", "    int more[-size]; //!\n    return sum;"}))
FAULT(kHugeAllocation, "huge-allocation",
      .sentence = "{your_code} asks for far too much memory. Is the size set before it is used?",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;", "    delete[] new int[size * 500000000L]; //!\n    return sum;"}))
FAULT(kBadPointer, "bad-pointer",
      .sentence = "{your_code} uses a pointer that is `nullptr` or points at nothing yet, or an "
                  "index that was never set.",
      .lesson = "new-and-delete",
      .example = with_functions({
          "    return sum;", "    int* none = nullptr;\nsum += *none; //!\n    return sum;"}))
FAULT(kForeignMemory, "foreign-memory",
      .sentence = "{your_code} uses memory that is not its own ({said}).",
      .example = with_functions({
          "#include <string>", "#include <string>\n#include <cstring>",
          "    return sum;",
          "    char text[9] = \"abcdef\";\n    strcpy(text + 1, text);\n    return sum;"}))
FAULT(kSegmentationFault, "segmentation-fault",
      .sentence = "{your_code} crashes, by using memory that is not its own. Look for an index "
                  "far outside its array, or a pointer that was never set.",
      .example = with_functions({
          "    return sum;", "    sum += boxes[size * 500000000L];\n    return sum;"}))

TOPIC("A run ends in another way")

FAULT(kDivisionByZero, "division-by-zero",
      .sentence = "{your_code} divides by zero.",
      .lesson = "integer-division",
      .example = with_functions({
          "    return sum;", "    sum /= size - size; //!\n    return sum;"}))
FAULT(kOverflow, "overflow",
      .sentence = "{your_code} makes a number too large for its type.",
      .hint = "Which values does this line work with here, and where did each come from?",
      .example = with_functions({
          "    return sum;", "    sum *= 2000000000; //!\n    return sum;"}))
FAULT(kMissingReturn, "missing-return",
      .sentence = "This function reached its end without a `return`.",
      .example = with_functions({"    return sum;", ""}))
FAULT(kUnsetVariable, "unset-variable",
      .sentence = "{your_code} reads a variable before it is set.",
      .special = {WHEN(!finding.facts.variable.empty(),
                       "`{variable}` is declared with no value, and line {line} reads it before it has "
                       "been given one.")},
      .traits = kOneForEachLine,
      .example = with_functions({
          "    return sum;",
          "    bool* flags = new bool[2];\nif (flags[0]) sum++; //!\n    return sum;"}))
FAULT(kUndefinedBehavior, "undefined-behavior",
      .sentence = "{your_code} does something that C++ leaves undefined: {said}.",
      .example = with_functions({
          "    return sum;", "    sum <<= 40 * size; //!\n    return sum;"}))
FAULT(kExits, "exits",
      .sentence = "{your_code} ends the whole program, as `exit` does, instead of returning.",
      .example = with_functions({"    return sum;", "    exit(0);\n    return sum;"}))
FAULT(kAborts, "aborts",
      .sentence = "{your_code} aborts the program, as a failed `assert` does.",
      .example = with_functions({"    return sum;", "    abort();\n    return sum;"}))
FAULT(kException, "exception",
      .sentence = "{your_code} throws an exception that nothing catches ({said}).",
      .special = {WHEN(search(finding.facts.said, "^sto(i|l|ll|ul|ull|f|d|ld)$").has_value(),
                       "{your_code} gives `{said}` text that does not begin with a number, or "
                       "whose number is out of range. That throws an exception, which nothing "
                       "catches."),
                  WHEN(search(finding.facts.said, "^basic_string::[a-z_]+: __(n|pos) ").has_value(),
                       "{your_code} uses a position outside a string. That throws an "
                       "exception, which nothing catches ({said})."),
                  WHEN(finding.facts.said.starts_with("vector::_M_range_check"),
                       "{your_code} asks `at` for an element that the vector does not have. "
                       "That throws an exception, which nothing catches ({said}).")},
      .example = with_functions({
          "    return sum;", "    sum += stoi(\"many\"); //!\n    return sum;"}))
FAULT(kCrash, "crash",
      .sentence = "{your_code} crashes ({said}).",
      .example = with_functions({"    return sum;", "    __builtin_trap();\n    return sum;"}))
FAULT(kCallsUnwritten, "calls-unwritten",
      .sentence = "{your_code} calls `{function}`, but no function of exactly that name is "
                  "written yet.",
      .special = {WHEN(finding.facts.function.empty(),
                       "{your_code} uses something that is declared but not written yet.")},
      .traits = kOneForEachName,
      .example = with_functions({
          "int main()", "int extra();\nint main()",
          "    return sum;", "    return sum + extra(); //!"}))
FAULT(kCallsOtherPrototype, "calls-other-prototype",
      .sentence = "{your_code} calls `{function}` by a prototype that differs from its "
                  "definition.",
      .traits = kOneForEachName,
      .example = with_functions({
          "void announce(const int turns);", "void announce(const double turns);"}))
FAULT(kUndefinedVariable, "undefined-variable",
      .sentence = "{your_code} uses `{variable}`, which is declared but never defined. A "
                  "variable that is `extern`, or `static` in a struct or class, also needs a "
                  "definition of its own.",
      .traits = kOneForEachName,
      .example = with_functions({
          "int main()", "extern int extra;\nint main()",
          "    return sum;", "    return sum + extra; //!"}))
