// The kinds of slip that an experiment finds; see cause/search.h. A sentence says what the
// experiment showed, and never what the edit was.
// model/catalog.h says what each part of a record means.

TOPIC("One small change mends it")

FAULT(kWrongStart, "wrong-start",
      .sentence = "One small change to the value that `{variable}` starts with {mends}.",
      .note = "the starting value of a sum or a count",
      .traits = kKindOfSlip,
      .hint = "Which value should this variable have when the first round of the loop begins?",
      .lesson = "sums",
      .example = with_functions({"int sum = 0;", "int sum = 1; //!"}))
FAULT(kWrongAccumulator, "wrong-accumulator",
      .sentence = "One small change to how this line updates `{variable}` {mends}.",
      .note = "how a loop updates a variable",
      .traits = kKindOfSlip,
      .hint = "Follow the loop by hand for the example above. What does this variable hold after "
              "each round, and what should it hold?",
      .lesson = "sums",
      .example = with_functions({"sum += boxes[i];", "sum = boxes[i]; //!"}))
FAULT(kWrongExtremeStart, "wrong-extreme-start",
      .sentence = "One small change to the value that `{variable}` starts with {mends}.",
      .note = "the starting value of a least or a greatest",
      .traits = kKindOfSlip,
      .hint = "Say in words what this variable should hold after each round of the loop. Does that "
              "fit the value that it has before the first round?",
      .lesson = "least-and-greatest",
      .example = tested_by("Causes.NameTheKindOfSlipAtItsLine"))
FAULT(kWrongExtreme, "wrong-extreme",
      .sentence = "One small change here, to when or how the loop updates `{variable}`, {mends}.",
      .note = "how a least or a greatest is kept",
      .traits = kKindOfSlip,
      .hint = "Say in words what this variable should hold after each round of the loop. When "
              "should it be replaced, and by what?",
      .lesson = "least-and-greatest",
      .example = tested_by("Causes.NameTheKindOfSlipAtItsLine"))
FAULT(kWrongFlag, "wrong-flag",
      .sentence = "One small change to the value that `{variable}` is given here {mends}.",
      .note = "the value of a `bool`",
      .traits = kKindOfSlip,
      .hint = "Say in words what it means for this variable to be true. Is that so just after "
              "this line?",
      .lesson = "flags",
      .example = with_functions({
          "return total(boxes, size) == 0;",
          "bool none = false; //!\n    if (total(boxes, size) > 0) none = false;\n    return none;"}))
FAULT(kWrongLoopStart, "wrong-loop-start",
      .sentence = "One small change to where this loop starts {mends}.",
      .note = "where a loop starts",
      .traits = kKindOfSlip,
      .hint = "Which value should the loop's variable have in the first round?",
      .lesson = "counted-loops",
      .example = with_functions({
          "int i = 0; i < size; i++) {\n        boxes", "int i = 1; i < size; i++) { //!\n        boxes"}))
FAULT(kWrongBound, "wrong-bound",
      .sentence = "One small change to where this loop stops {mends}.",
      .note = "where a `for` loop stops",
      .traits = kKindOfSlip,
      .hint = "How many rounds does this loop make for the example above, and how many should it "
              "make?",
      .lesson = "counted-loops",
      .example = with_functions({
          "i < size; i++) {\n        sum", "i <= size; i++) { //!\n        sum"}))
FAULT(kWrongStep, "wrong-step",
      .sentence = "One small change to this loop's step {mends}.",
      .note = "the step of a `for` loop",
      .traits = kKindOfSlip,
      .hint = "Write down the values that the loop's variable takes. Which should it take?",
      .example = with_functions({"i++) {\n        sum", "i += 2) { //!\n        sum"}))
FAULT(kWrongLoopCondition, "wrong-loop-condition",
      .sentence = "One small change to this loop's condition {mends}.",
      .note = "the condition of a `while` loop",
      .traits = kKindOfSlip,
      .hint = "For which values should this loop go round again? Work out the condition by hand "
              "for the values above.",
      .lesson = "validation-loops",
      .example = with_functions({"answer > most) {", "answer >= most) { //!"}))
FAULT(kWrongCondition, "wrong-condition",
      .sentence = "One small change to this condition {mends}.",
      .replaces = {"call-after-end"},
      .note = "the condition of an `if`",
      .traits = kKindOfSlip,
      .hint = "For which values should this condition be true? Work it out by hand for the "
              "values above.",
      .example = all_in_main({"if (cost <= CREDIT) {", "if (cost > CREDIT) { //!"}))
FAULT(kWrongAssignment, "wrong-assignment",
      .sentence = "One small change to the value that `{variable}` is given here {mends}.",
      .note = "the value that a variable is given",
      .traits = kKindOfSlip,
      .hint = "Work this value out by hand for the example above. What should it be?",
      .example = all_in_main({
          "int cost = cost_of(count, price);", "int cost = 0;\n    cost = count + price; //!"}))
FAULT(kWrongInitializer, "wrong-initializer",
      .sentence = "One small change to the value that this member starts with {mends}.",
      .note = "a constructor's initializer",
      .traits = kKindOfSlip,
      .hint = "Which value should this member have in a new object?",
      .example = tested_by("Classes.TheLineIsFoundInAMethod"))
FAULT(kHiddenMember, "hidden-member",
      .sentence = "Here `{variable}` means the parameter or the local variable, and not the member "
                  "of the same name. One small change here {mends}.",
      .note = "a name that hides a member",
      .traits = kKindOfSlip,
      .hint = "Which of the two does this line need? How can it tell them apart?",
      .example = tested_by("Classes.TheLineIsFoundInAMethod"))
FAULT(kWrongConstant, "wrong-constant",
      .sentence = "One small change to the value of `{variable}` {mends}.",
      .note = "the value of a constant",
      .traits = kKindOfSlip,
      .hint = "Which number does the handout give for this?",
      .example = all_in_main({"CREDIT = 20;", "CREDIT = 21; //!"}))
FAULT(kWrongIndex, "wrong-index",
      .sentence = "One small change to this index {mends}.",
      .note = "an index",
      .traits = kKindOfSlip,
      .hint = "Which element does this pick for the example above, and which should it pick?",
      .lesson = "array-bounds",
      .example = with_functions({"sum += boxes[i];", "sum += boxes[0]; //!"}))
FAULT(kWrongCall, "wrong-call",
      .sentence = "One small change to this call of `{function}` {mends}.",
      .note = "what a call is given",
      .traits = kKindOfSlip,
      .hint = "Which function does this step need, and which values? Compare that with this call.",
      .example = with_functions({"total(boxes, size) == 0;", "total(boxes, size - 1) == 0; //!"}))
FAULT(kResultDropped, "result-dropped",
      .sentence = "This calls `{function}`, but throws away what it returns.",
      .note = "a result that is thrown away",
      .traits = kKindOfSlip,
      .hint = "The function hands back a value. Where is that needed?",
      .example = with_functions({
          "int size = ask_size(MOST);", "int size = 1;\n    ask_size(MOST); //!\n"}))
FAULT(kWrongReturn, "wrong-return",
      .sentence = "One small change to what this line returns {mends}.",
      .note = "what a function returns",
      .traits = kKindOfSlip,
      .hint = "Work this value out by hand for the example above. What should the caller get?",
      .example = with_functions({"return sum;", "return size; //!"}))
FAULT(kWrongPrinted, "wrong-printed",
      .sentence = "One small change to the value that is printed here {mends}.",
      .note = "which value is printed",
      .traits = kKindOfSlip,
      .hint = "Which value does the handout ask for at this place in the line?",
      .example = with_functions({"<< turns << \" turns.\" << endl;", "<< turns + 1 << \" turns.\" << endl; //!"}))
FAULT(kWrongFormat, "wrong-format",
      .sentence = "One small change to how this value is laid out {mends}.",
      .note = "a width or a precision",
      .traits = kKindOfSlip,
      .hint = "What sets the width of this value, and its decimals? Look at `setw`, `fixed` and "
              "`setprecision`. What does the expected line need?",
      .lesson = "manipulators",
      .example = with_functions({"setw(8) << label << number << \" items\" << endl;",
                                 "setw(9) << label << number << \" items\" << endl; //!"}))
FAULT(kWrongType, "wrong-type",
      .sentence = "One small change to the type of `{variable}` {mends}.",
      .special = {WHEN(!finding.facts.quote.empty(), "One small change to the type `{quote}` here {mends}."),
                  WHEN(finding.facts.variable.empty(), "One small change to this division {mends}.")},
      .note = "whole numbers and fractions",
      .traits = kKindOfSlip,
      .hint = "Which of the values here are whole numbers, and which can have a fraction? What "
              "becomes of each fraction?",
      .lesson = "integer-division",
      .example = tested_by("Causes.NameTheKindOfSlipAtItsLine"))
FAULT(kTypeTooSmall, "type-too-small",
      .sentence = "One small change to the type of `{variable}` {mends}.",
      .special = {WHEN(!finding.facts.quote.empty(), "One small change to the type `{quote}` here {mends}.")},
      .note = "the range of a type",
      .traits = kKindOfSlip,
      .hint = "Which values must be stored in what this line declares? Can its type hold them all?",
      .example = tested_by("Causes.NameTheKindOfSlipAtItsLine"))
FAULT(kArrayTooSmall, "array-too-small",
      .sentence = "One small change to the size of this array {mends}.",
      .note = "the size of an array",
      .traits = kKindOfSlip,
      .hint = "How many elements does the example above need? How many does this array have?",
      .lesson = "array-bounds",
      .example = tested_by("Blame.TheCallIsNamedThatCameBeforeTheOneThatShowsIt"))
FAULT(kArrayStartsUnset, "array-starts-unset",
      .sentence = "One small change to how `{variable}` is declared {mends}.",
      .note = "an array that is used before it is filled",
      .traits = kKindOfSlip,
      .hint = "What do this array's elements hold before anything is stored in them?",
      .example = with_functions({"    return sum;", "    int spare[2]; //!\n    return sum + spare[1];"}))
FAULT(kLeftoverLineEnd, "leftover-line-end",
      .sentence = "This `getline` begins with white space that an earlier read left behind, such as "
                  "the end of a line. One small change here {mends}.",
      .note = "`getline` after `>>`",
      .traits = kKindOfSlip,
      .hint = "After `cin >> number`, what is still waiting in the input?",
      .lesson = "getline",
      .example = with_functions({"cin >> count;", "string line;\n    getline(cin, line); //!\n    count = stoi(line);"}))
FAULT(kWrongStatement, "wrong-statement",
      .sentence = "One small change to this statement {mends}.",
      .note = "any other statement",
      .traits = kKindOfSlip,
      .hint = "Say in words what this statement does for the example above. What should it do?",
      .example = with_functions({"boxes[box] -= count;", "boxes[box] += count; //!"}))
FAULT(kRunsOnce, "runs-once",
      .sentence = "One small change to this `if` {mends}.",
      .note = "an `if` whose steps are needed again",
      .traits = kKindOfSlip,
      .hint = "Follow the example above by hand. How often is this condition tested, and what "
              "happens each time that it is true?",
      .lesson = "validation-loops",
      .example = with_functions({"while (answer < 1 || answer > most) {", "if (answer < 1 || answer > most) { //!"}))
FAULT(kWrongLoop, "wrong-loop",
      .sentence = "One small change to this loop {mends}.",
      .note = "the kind of a loop",
      .traits = kKindOfSlip,
      .hint = "Follow the example above by hand. When is the condition first tested, and how often "
              "should the steps inside run?",
      .example = with_functions({"boxes[box] -= count;", "while (boxes[box] >= count) { //!\n        boxes[box] -= count;\n    }"}))
FAULT(kWrongStructure, "wrong-structure",
      .sentence = "One small change to when the marked statement runs {mends}.",
      .note = "when a branch runs",
      .traits = kKindOfSlip,
      .hint = "Look at the `if` above it. Should this run when that condition is true, when it is "
              "false, or both?",
      .example = all_in_main({"    } else {", "    }\n    cout << \"Come back another day.\" << endl; //!\n    if (false) {"}))
FAULT(kWrongJump, "wrong-jump",
      .sentence = "One small change to this statement {mends}.",
      .note = "a `break`, `continue` or `return`",
      .traits = kKindOfSlip,
      .hint = "Which line runs next after this one, and which should?",
      .example = with_functions({"sum += boxes[i];", "return sum + boxes[i]; //!"}))
FAULT(kOverwritten, "overwritten",
      .sentence = "One small change to this statement {mends}.",
      .note = "an assignment that does harm",
      .traits = kKindOfSlip,
      .hint = "What does the variable hold just before this line? Is that value still needed?",
      .example = with_functions({"    return answer;", "    answer = 3; //!\n    return answer;"}))
FAULT(kExtraStatement, "extra-statement",
      .sentence = "One small change to this statement {mends}.",
      .replaces = {"extra-call"},
      .note = "any other statement that does harm",
      .traits = kKindOfSlip,
      .hint = "Which step of the handout is this statement for, and is this the place for that step?",
      .example = with_functions({"    cin >> box;", "    cin.get(); //!\n    cin >> box;"}))
FAULT(kMisplacedStatement, "misplaced-statement",
      .sentence = "One small change to where this statement stands {mends}.",
      .replaces = {"call-too-early", "deleted-too-early"},
      .note = "where a statement stands",
      .traits = kKindOfSlip,
      .hint = "When does this statement run, and how often? Look at the braces and the "
              "statements around it.",
      .example = with_functions({"boxes[i];\n    }\n    return sum;", "boxes[i];\n        return sum; //!\n    }"}))
FAULT(kMissingStatement, "missing-statement",
      .sentence = "Adding one short statement just after this one {mends}.",
      .special = {WHEN(finding.facts.needs_braces,
                       "Adding one short statement beside the marked one, with braces around the two, "
                       "{mends}."),
                  WHEN(finding.facts.belongs_before, "Adding one short statement just before this loop {mends}."),
                  WHEN(finding.facts.line > finding.at.line,
                       "The marked statement ends on line {line}. Adding one short statement just after "
                       "it {mends}.")},
      .note = "a step that is left out",
      .traits = kKindOfSlip,
      .hint = "Follow the example above by hand. Which step is missing there?",
      .example = with_functions({"for (int i = 0; i < size; i++) {\n        sum", "for (int i = 0; i < size;) {\n        sum", "sum += boxes[i];", "sum += boxes[i]; //!"}))

TOPIC("No small change mends it, but forcing one step does")

FAULT(kWrongBranch, "wrong-branch",
      .sentence = "This condition was {actual_value}. When the checker made it go the other way, "
                  "once, {went_right}.",
      .note = "the way that an `if` goes",
      .traits = kKindOfSlip,
      .example = all_in_main({"if (cost <= CREDIT) {", "if (cost % 7 * count == 99) { //!"}))
FAULT(kLoopEndsEarly, "loop-ends-early",
      .sentence = "When the checker made this loop go round once more, {went_right}.",
      .note = "a loop that stops too soon",
      .traits = kKindOfSlip,
      .example = tested_by("Causes.ForceOneStepWhereNoEditHelps"))
FAULT(kLoopGoesOn, "loop-goes-on",
      .sentence = "When the checker stopped this loop sooner, {went_right}.",
      .note = "a loop that goes on too long",
      .traits = kKindOfSlip,
      .example = tested_by("Causes.ForceOneStepWhereNoEditHelps"))
FAULT(kWrongValueMade, "wrong-value-made",
      .sentence = "At one point in the example above, the marked part gives {actual_value}. When the checker made it "
                  "{expected_value} instead, "
                  "{went_right}.",
      .note = "a value that is worked out wrongly",
      .traits = kKindOfSlip,
      .example = tested_by("Causes.ForceOneStepWhereNoEditHelps"))
