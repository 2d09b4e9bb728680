// Faults in one function: it is not written, its signature is wrong, or it gives a wrong value.
// model/catalog.h says what each part of a record means.

TOPIC("Something is not written")

FAULT(kFunctionMissing, "function-missing",
      .sentence = "`{function}` is not written yet. If you have written it, put the line `{fix}` "
                  "above it.",
      .special = {WHEN(!finding.facts.other_function.empty(),
                       "The checker did not find `{function}`. If your `{other_function}` is meant to be "
                       "it, compare that with stage {stage} of the handout. It should return "
                       "{expected_type}, and take: {parameter_list}."),
                  WHEN(finding.at.line > 0,
                       "`{function}` is not written yet. Write it under its marker, as stage "
                       "{stage} of the handout describes. It takes: {parameter_list}.")},
      .traits = kUnwritten,
      .example = with_functions({
          "void take(int boxes[], const int box, const int count)\n{\n    boxes[box] -= "
          "count;\n}\n",
          "",
          "void take(int boxes[], const int box, const int count);", "",
          "take(boxes, box, count);", ""}))
FAULT(kMethodMissing, "method-missing",
      .sentence = "`{function}` is not written yet. It takes: {parameter_list}. Its class must have "
                  "that very name. If the method has a name of your own, put the line `{fix}` above it.",
      .traits = kUnwritten,
      .example = tested_by("Classes.AMethodThatIsNotWrittenCostsOnlyItself"))
FAULT(kFunctionAmbiguous, "function-ambiguous",
      .sentence = "The checker cannot tell whether {any_name} is meant as `{function}`. Put the "
                  "line `{fix}` above the function that is.",
      .note = "two functions fit equally well",
      .example = with_functions({
          "void take(int boxes[], const int box, const int count)\n{\n    boxes[box] -= "
          "count;\n}\n",
          "void one(int a[], int b, int c) { a[b] = c; }\nvoid two(int a[], int b, int c) { "
          "a[b] = c; }\n",
          "void take(int boxes[], const int box, const int count);",
          "void one(int[], int, int), two(int[], int, int);",
          "take(boxes, box, count);", "one(boxes, box, count);\ntwo(boxes, box, count);"}))
FAULT(kBodyMissing, "body-missing",
      .sentence = "It looks as if the body of `{function}` is not written yet.",
      .traits = kUnwritten,
      .example = with_functions({"boxes[box] -= count;", ""}))
FAULT(kOptionalBodyMissing, "optional-body-missing",
      .sentence = "It looks as if the body of `{function}` is not written yet. If you do not want "
                  "this function, delete it.",
      .traits = kUnwritten,
      .example = all_in_main({"return count * price;", "return 0;", "= cost_of(count, price)", "= count"}))
FAULT(kHelperUnwritten, "helper-unwritten",
      .sentence = "It looks as if the body of your helper `{function}` is not written yet.",
      .traits = kSureBug,
      .example = tested_by("HalfWritten.AHelperWithNoBodyYetIsNamed"))
FAULT(kDoesNotLink, "does-not-link",
      .sentence = "`g++` cannot make a program of this file, because `{quote}` is used but never "
                  "defined. No game can pass until it is defined, or no longer used.",
      .traits = kUnwritten,
      .example = with_functions({
          "int main()", "int extra(); //!\nint main()",
          "    return sum;", "    return sum < -1000 ? extra() : sum;"}))
FAULT(kMainMissing, "main-missing",
      .sentence = "`main` is not written yet, so there is no whole program to run.",
      .special = {WHEN(finding.at.line > 0, "It looks as if the body of `main` is not written yet.")},
      .traits = kUnwritten,
      .example = with_functions({"int main()", "int play()"}))

TOPIC("A parameter is passed wrongly")

FAULT(kPassedByValue, "passed-by-value",
      .sentence = "{this_parameter} is passed by value, so the caller never sees its new value.",
      .lesson = "references",
      .example = with_functions({"int& count", "int count"}))
FAULT(kNeedlessReference, "needless-reference",
      .sentence = "{this_parameter} is passed by reference, so the function could change the "
                  "caller's variable. It only needs to read it.",
      .lesson = "references",
      .example = with_functions({"const int turns", "int& turns"}))
FAULT(kConstReference, "const-reference",
      .sentence = "{this_parameter} is `const`, but the function must change it for the caller.",
      .note = "it must change",
      .lesson = "references",
      .example = with_functions({
          "int& count", "const int& count",
          "cin >> count;", "int typed;\ncin >> typed;"}))
FAULT(kCopiedParameter, "copied-parameter",
      .sentence = "{this_parameter} is copied on every call. It should be a `const` reference.",
      .example = with_functions({"const string& label", "const string label"}))
FAULT(kPointerForReference, "pointer-for-reference",
      .sentence = "{this_parameter} is a pointer or an array. It should be one value, passed by "
                  "reference.",
      .lesson = "references",
      .example = with_functions({
          "int& box,", "int* box,",
          "cin >> box", "cin >> *box",
          "ask_order(box,", "ask_order(&box,"}))
FAULT(kReferenceToPointer, "reference-to-pointer",
      .sentence = "{this_parameter} is a reference to a pointer. An array is passed without `&`.",
      .example = with_functions({"take(int boxes[]", "take(int*& boxes"}))
FAULT(kArrayNotConst, "array-not-const",
      .sentence = "{this_parameter} is an array that the function only reads, so it should be "
                  "`const`.",
      .special = {WHEN(finding.facts.expected_type.is_pointer(),
                       "The function only reads what {this_parameter} points at, so that "
                       "should be `const`.")},
      .lesson = "const",
      .example = with_functions({"is_empty_all(const int boxes[]", "is_empty_all(int boxes[]"}))
FAULT(kChangesArray, "changes-array",
      .sentence = "This line changes `{variable}`, which the function should only read. Once it "
                  "leaves the array alone, make that parameter `const`.",
      .hint = "The caller still needs its array as it was. How can you get the answer by only "
              "looking at the elements?",
      .lesson = "const",
      .example = with_functions({
          "total(const int", "total(int",
          "is_empty_all(const int", "is_empty_all(int",
          "    return sum;", "    boxes[0] = 9; //!\n    return sum;"}))
FAULT(kConstArray, "const-array",
      .sentence = "{this_parameter} is `const`, but the function must change this array.",
      .special = {WHEN(finding.facts.expected_type.is_pointer(),
                       "{this_parameter} points at a `const`, but the function must change "
                       "that.")},
      .note = "it must change",
      .lesson = "const",
      .example = with_functions({
          "take(int boxes[]", "take(const int boxes[]",
          "boxes[box] -= count;", "int rest = boxes[box] - count;"}))

TOPIC("The rest of a signature")

FAULT(kParameterCount, "parameter-count",
      .sentence = "`{function}` takes {actual_number} parameter{s}, but should take "
                  "{expected_number}: {parameter_list}.",
      .example = with_functions({
          "announce(const int turns)", "announce(const int turns, bool)",
          "announce(turns);", "announce(turns, true);"}))
FAULT(kParameterOrder, "parameter-order",
      .sentence = "`{function}` uses its parameters in another order than the one asked for: "
                  "{parameter_list}.",
      .example = with_functions({
          "const int box, const int count", "const int count, const int box",
          "take(boxes, box, count)", "take(boxes, count, box)"}))
FAULT(kParameterType, "parameter-type",
      .sentence = "{this_parameter} is {actual_type}, but should be {expected_type}.",
      .example = with_functions({"const int turns", "const double turns"}))
FAULT(kReturnType, "return-type",
      .sentence = "`{function}` returns {actual_type}, but should return {expected_type}.",
      .example = with_functions({"int total(", "double total("}))
FAULT(kReturnsReference, "returns-reference",
      .sentence = "`{function}` returns a reference, but should return a value.",
      .example = with_functions({
          "int total(", "int& total(",
          "int sum = 0;", "static int sum;\nsum = 0;"}))
FAULT(kMethodNotConst, "method-not-const",
      .sentence = "`{function}` should not change its object, so it must be a `const` method. Put "
                  "`const` after its parameters, in the class and at its definition.",
      .lesson = "const",
      .example = tested_by("Classes.ASignatureIncludesConstAndAccess"))
FAULT(kMethodNotPublic, "method-not-public",
      .sentence = "`{function}` should be public. Declare it below `public:`.",
      .example = tested_by("Classes.ASignatureIncludesConstAndAccess"))
FAULT(kMethodNotPrivate, "method-not-private",
      .sentence = "`{function}` should be private. Declare it below `private:`.",
      .example = tested_by("Classes.ASignatureIncludesConstAndAccess"))
FAULT(kUnusualMethod, "unusual-method",
      .sentence = "`{function}` should be an ordinary method, which is called on an object of its class.",
      .note = "it is `static`, or its class is abstract or inside another",
      .example = tested_by("Classes.ASignatureIncludesConstAndAccess"))
FAULT(kTemplateFunction, "template-function",
      .sentence = "`{function}` should be an ordinary function, not a template.",
      .example = with_functions({
          "int ask_size(const int most)", "template <class T> int ask_size(const T most)"}))

TOPIC("A value")

FAULT(kWrongResult, "wrong-result",
      .sentence = "`{function}` returned {actual_value}, and the right answer is {expected_value}.",
      .example = with_functions({"sum += boxes[i];", "sum = boxes[i];"}))
FAULT(kWrongValueLeft, "wrong-value-left",
      .sentence = "After the call, {this_parameter} is {actual_value}, and should be "
                  "{expected_value}.",
      .note = "in a parameter",
      .traits = kOfParameter,
      .example = with_functions({"boxes[i] = 2;", "boxes[i] = 1;"}))
FAULT(kWrongMember, "wrong-member",
      .sentence = "After the last call, the member `{variable}` is {actual_value}, and should be "
                  "{expected_value}.",
      .example = tested_by("Classes.OneWrongMethodCostsOnlyItself"))
FAULT(kMemberNotSet, "member-not-set",
      .sentence = "After the last call, the member `{variable}` has no value. It should be "
                  "{expected_value}.",
      .traits = kSaysEnough,
      .example = tested_by("Classes.AMemberThatWasNeverSetIsNamed"))
FAULT(kChangedInput, "changed-input",
      .sentence = "It changes {parameter_words}, which it should only read.",
      .special = {WHEN(finding.facts.parameter_words.empty(),
                       "It changes the array of {parameter}, which it should only read.")},
      .traits = kOfParameter,
      .lesson = "const",
      .example = with_functions({
          "total(const int", "total(int",
          "is_empty_all(const int", "is_empty_all(int",
          "    return sum;", "    boxes[0] = 9;\n    return sum;"}))
FAULT(kFailedAssertion, "failed-assertion",
      .sentence = "{said}",
      .note = "one of the test's own",
      .example = with_functions({"-= count", "+= count"}))
FAULT(kStartsUnset, "starts-unset",
      .sentence = "`{variable}` is used before it is given a value, so it may start as anything. "
                  "Here it started as {actual_number}.",
      .note = "a variable with no value decides the result",
      .traits = kOneForEachLine,
      .example = with_functions({"int sum = 0;", "int sum; //!"}))
FAULT(kSetInNoBranch, "set-in-no-branch",
      .sentence = "No branch gives `{variable}` a value this time, so it holds whatever it "
                  "started as: {actual_number}.",
      .traits = kOneForEachLine,
      .hint = "Which branch should run for the example above, and what does it do with this "
              "variable?",
      .example = with_functions({"    return sum;", "    int all;\n    if (size > 9) all = sum; //!\n    return all;"}))
