#include "render/wordings.h"

#include <stdexcept>

#include "base/pattern.h"

namespace coursekit {
namespace {

const char* change_in_line(const Finding& finding) {
  if (std::get<LinePart>(finding.actual).text.empty())
    return "The line lacks {expected}{at_the_end}.";
  if (std::get<LinePart>(finding.expected).text.empty())
    return "There is {actual} too many{at_the_end}.";
  return "The line has {actual} where {expected} belongs.";
}

// `what` is the exception's own text, which from the library tells a beginner little.
const char* uncaught_exception(const std::string& what) {
  if (search(what, "^sto(i|l|ll|ul|ull|f|d|ld)$"))
    return "{your_code} gives `{name}` text that does not begin with a number, or whose number is "
           "out of range. That throws an exception, which nothing catches.";
  if (search(what, R"(^basic_string::\w+: __(n|pos) )"))
    return "{your_code} uses a position outside a string. That throws an exception, which nothing "
           "catches ({name}).";
  if (what.starts_with("vector::_M_range_check"))
    return "{your_code} asks `at` for an element that the vector does not have. That throws an "
           "exception, which nothing catches ({name}).";
  return "{your_code} throws an exception that nothing catches ({name}).";
}

}  // namespace

const char* wording_of(const Finding& finding) {
  switch (finding.code) {
    case Code::kFunctionMissing:
      return finding.at.line > 0
                 ? "`{name}` is not written yet. Write it under its marker, as stage {number} of "
                   "the handout describes. It takes: {plain_names}."
                 : "`{name}` is not written yet. If you have written it, put the line `{other}` "
                   "above it.";
    case Code::kFunctionAmbiguous:
      return "The checker cannot tell whether {any_name} is meant as `{name}`. Put the line "
             "`{other}` above the function that is.";
    case Code::kBodyMissing: return "The body of `{name}` is not written yet.";
    case Code::kOptionalBodyMissing:
      return "The body of `{name}` is not written yet. If you do not want this function, delete "
             "it.";
    case Code::kMainMissing: return "`main` is not written yet, so there is no game to play.";

    case Code::kTemplateFunction: return "`{name}` should be an ordinary function, not a template.";
    case Code::kParameterCount:
      return "`{name}` takes {actual} parameter{s}, but should take {expected}: {plain_names}.";
    case Code::kParameterOrder:
      return "`{name}` uses its parameters in another order than the one asked for: {plain_names}.";
    case Code::kParameterType: return "{parameter} is {actual}, but should be {expected}.";
    case Code::kPointerForReference:
      return "{parameter} is a pointer or an array. It should be one value, passed by reference.";
    case Code::kPassedByValue:
      return "{parameter} is passed by value, so the caller never sees its new value.";
    case Code::kNeedlessReference:
      return "{parameter} is passed by reference, so the function could change the caller's "
             "variable. It only needs to read it.";
    case Code::kConstReference:
      return "{parameter} is `const`, but the function must change it for the caller.";
    case Code::kCopiedParameter:
      return "{parameter} is copied on every call. It should be a `const` reference.";
    case Code::kArrayNotConst:
      return std::get<Type>(finding.expected).is_pointer()
                 ? "The function only reads what {parameter} points at, so that should be `const`."
                 : "{parameter} is an array that the function only reads, so it should be `const`.";
    case Code::kConstArray:
      return std::get<Type>(finding.expected).is_pointer()
                 ? "{parameter} points at a `const`, but the function must change that."
                 : "{parameter} is `const`, but the function must change this array.";
    case Code::kReferenceToPointer:
      return "{parameter} is a reference to a pointer. An array is passed without `&`.";
    case Code::kReturnType: return "`{name}` returns {actual}, but should return {expected}.";
    case Code::kReturnsReference: return "`{name}` returns a reference, but should return a value.";

    case Code::kWrongResult: return "It returned {actual}, but a right one returns {expected}.";
    case Code::kWrongValueLeft:
      return finding.other.empty()
                 ? "It left {name} as {actual}, but a right one leaves {name} as {expected}."
                 : "It left {other} as {actual}, but a right one leaves it as {expected}.";
    case Code::kChangedInput:
      return finding.other.empty() ? "It changes the array of {name}, which it should only read."
                                   : "It changes {other}, which it should only read.";
    case Code::kFailedAssertion: return "{quotation}";

    case Code::kStartsUnset:
      return "`{name}` is used before it is given a value, so it may start as anything. Here it "
             "started as {actual}.";
    case Code::kExtraRead:
      return finding.name.empty() ? "The program asked for more input than this game has."
                                  : "The program asked for more input than this test has.";
    case Code::kMissingRead: return "The program should read input here, but it does not.";
    case Code::kReadBeforePrompt: return "The program reads input before it has printed this.";
    case Code::kExtraEmptyLine: return "There is an empty line here that does not belong.";
    case Code::kMissingEmptyLine: return "An empty line is missing here.";
    case Code::kOutputStops: return "The output stops where the expected line should come.";
    case Code::kExtraText: return "This text does not belong here.";
    case Code::kWrongLine: return "The output has another line in place of the expected one.";
    case Code::kMissingEndSpace:
    case Code::kExtraEndSpace:
    case Code::kWrongSpacing:
    case Code::kWrongLineBreak:
    case Code::kWrongNumber:
    case Code::kWrongText: return change_in_line(finding);
    case Code::kWrongCapitals:
      return "The line has {actual} where {expected} belongs: look at the capitals.";
    case Code::kSeveralDifferences:
      return "The line has {actual} where {expected} belongs, and differs further on too.";
    case Code::kPrintsToCerr:
      return "`{name}` goes to `cerr`. Everything must go to `cout`, warnings too.";

    case Code::kExtraLine:
      return finding.at.line > 0 && finding.number > 0 ? "Line {number} prints a line too many."
                                                       : "This line is one too many.";
    case Code::kReadAfterEnd:
      return "The game is over, but the program waits for more input. It should end here, with no "
             "pause or question.";
    case Code::kOppositeMeaning:
      return "The line says {actual} where {expected} belongs, which means the opposite.";
    case Code::kSameWordsTwice:
      return "These words stand for another message too, so a player cannot tell which is meant.";
    case Code::kLookalikeCharacter:
      return "The line has {actual}, the character {name}, where {expected} belongs. It may have "
             "been pasted in: type it again.";
    case Code::kSlashN:
      return "The line has `/n` where it should end. A line break is written with a backslash, as "
             "`\\n`.";
    case Code::kOwnWords:
      return "Your program prints none of the handout's messages, so the checker cannot follow all "
             "of its play. Use the handout's messages, word for word.";
    case Code::kExits:
      return "{your_code} ends the whole program, as `exit` does, instead of returning.";
    case Code::kEndlessLoop:
      return "{your_code} was still running when its time was up: an endless loop.";
    case Code::kEndlessOutput:
      return "{your_code} keeps printing, as in an endless loop. It was stopped after {expected} "
             "KB.";
    case Code::kEndlessWait: return "{your_code} was still waiting when its time was up.";
    case Code::kEndlessRecursion:
      return "{your_code} is in a function that keeps calling itself, {actual} calls deep: endless "
             "recursion.";
    case Code::kOutOfMemory: return "{your_code} uses more than {expected} MB of memory.";
    case Code::kOutsideArray:
      return std::get<Access>(finding.actual).element
                 ? "{your_code} {actual}, which is outside the array."
                 : "{your_code} {actual} outside an array, or outside a single variable.";
    case Code::kDeletedArray: return "{your_code} {actual} memory after it was deleted.";
    case Code::kDeadVariable: return "{your_code} {actual} a variable that no longer exists.";
    case Code::kDoubleDelete: return "{your_code} deletes memory that was already deleted.";
    case Code::kBadDelete:
      return "{your_code} deletes an address that `new` did not give, or uses the wrong one of "
             "`delete` and `delete[]`.";
    case Code::kBadNewSize:
      return "{your_code} asks `new` for an array of a negative or impossible size.";
    case Code::kBadArraySize: return "{your_code} makes an array whose size is not positive.";
    case Code::kHugeAllocation:
      return "{your_code} asks for far too much memory. Is the size set before it is used?";
    case Code::kForeignMemory: return "{your_code} uses memory that is not its own ({name}).";
    case Code::kBadPointer:
      return "{your_code} uses a pointer that is `nullptr` or points at nothing yet, or an index "
             "that was never set.";
    case Code::kDivisionByZero: return "{your_code} divides by zero.";
    case Code::kMissingReturn:
      return "{your_code} starts a function that reached its end without a `return`.";
    case Code::kOverflow:
      return "{your_code} makes a number too large for its type. Is there an endless loop, or a "
             "variable that was never set?";
    case Code::kUnsetVariable: return "{your_code} reads a variable before it is set.";
    case Code::kUndefinedBehavior:
      return "{your_code} does something that C++ leaves undefined: {name}.";
    case Code::kAborts: return "{your_code} aborts the program, as a failed `assert` does.";
    case Code::kSegmentationFault:
      return "{your_code} crashes, by using memory that is not its own. Look for an index far "
             "outside its array, or a pointer that was never set.";
    case Code::kCrash: return "{your_code} crashes ({name}).";
    case Code::kException: return uncaught_exception(finding.name);
    case Code::kCallsUnwritten:
      return finding.name.empty()
                 ? "{your_code} uses something that is declared but not written yet."
                 : "{your_code} calls `{name}`, but no function of exactly that name is written "
                   "yet.";
    case Code::kUndefinedVariable:
      return "{your_code} uses `{name}`, which is declared but never defined. A variable that is "
             "`extern`, or `static` in a struct or class, also needs a definition of its own.";
    case Code::kCallsOtherPrototype:
      return "{your_code} calls `{name}` by a prototype that differs from its definition.";

    case Code::kRedirects:
      return "{your_code} uses `freopen` to take the keyboard or the screen away. Remove that "
             "call.";
    case Code::kOpensFile:
      return "Your program tries to open the file `{name}`. It is given no files, here or when it "
             "is graded, so leave that out.";
    case Code::kOpensOtherFile:
      return "Your program tries to open the file `{name}`, but the only files that this "
             "assignment has are {names}. Check the spelling, and leave out any folder.";
    case Code::kWritesGivenFile:
      return "Your program opens `{name}` for writing, which would change or empty it. It should "
             "only read that file.";
    case Code::kFileNotWritten:
      return "The program should have written the file `{name}`, but it never opened it for "
             "writing.";
    case Code::kExtraFile:
      return "The program opens the file `{name}` for writing, which it should not do here.";
    case Code::kOtherFileWritten:
      return "The program should have written the file `{name}` here, and wrote `{other}`.";
    case Code::kOutsideContainer:
      return "{your_code} asks a `{name}` for an element that it does not have. Is the index less "
             "than its `size()`?";
    case Code::kClosesOutput:
      return "Your program closes `stdout`, so it prints nothing from then on. Remove the "
             "`fclose`.";

    case Code::kWrongArgument:
      return "This call passes {actual} to `{name}` as {other}, where {expected} belongs.";
    case Code::kStaleArgument:
      return "This call passes {actual} to `{name}` as {other}, the same value that line "
             "{number} used. By "
             "now that should have changed to {expected}.";
    case Code::kSwappedInOneOfTwo:
      return "`{name}` filled both variables at line {number}, so their order is wrong either "
             "there or here.";
    case Code::kResultDropped:
      return "This calls `{name}`, but throws away what it returns. Store that in a variable.";
    case Code::kWrongAssignment:
      return "This makes `{name}` {actual}. Line {number} then uses it, where {expected} belongs.";
    case Code::kOverwritten:
      return "This makes `{name}` {actual}, and so overwrites the {expected} that line {number} "
             "rightly gave it. Should both lines run?";
    case Code::kWrongCondition:
      return finding.number > 0
                 ? "This condition lets line {number} run, which should not happen now."
                 : "This condition keeps the expected line from being printed.";
    case Code::kRunsOnce:
      return "This `if` runs only once, but its steps are needed again. Should it be a loop?";
    case Code::kMissingCall:
      return finding.number == 0 ? "`main` never calls `{name}`."
                                 : "A call of `{name}` should come after this line, and does not.";
    case Code::kExtraCall: return "This call of `{name}` is one too many here.";
    case Code::kCallAfterEnd:
      return "The game is over, but this call of `{name}` still runs. A condition should keep it "
             "from running now.";
    case Code::kCallTooEarly:
      return finding.other.empty()
                 ? "This call of `{name}` comes too early."
                 : "This call of `{name}` comes too early: `{other}` belongs before it.";
    case Code::kWrongBranch:
      return "`{name}` should be called now, but this condition keeps it from running.";
    case Code::kLoopEndsEarly:
      return "This loop ends, or never starts, although the game should go on.";
    case Code::kLoopGoesOn: return "This loop goes on, although it should have ended by now.";
    case Code::kArrayTooSmall:
      return "This makes an array of {actual}, but the game needs one of {expected}.";
    case Code::kDeletedTooEarly:
      return "This deletes the array, but `{name}` still needs it at line {number}.";

    case Code::kLowerBound:
      return "The right helpers that stand in for faulty ones cannot run on this machine, so a "
             "function may lose points for its helper's fault. This score is a lower bound, and "
             "not a grade. Tell your TA.";
    case Code::kSharedHelper:
      return "{names} all go wrong, and all use `{name}` (line {number}), so look there first.";
    case Code::kOwnDesign: return "Your program does this in a way of its own.";
    case Code::kNotNeeded: return "Your program has no such function, and needs none.";
    case Code::kWaitsForCheck: return "It cannot be judged until `{name}` passes.";
    case Code::kWaitsForSignature: return "It cannot be called until its signature is right.";
    case Code::kTextUnseen: return "Not all of its text can be seen until `{name}` passes.";
    case Code::kGameWaits: return "The game does not get this far until `{name}` passes.";
    case Code::kRuleHeldBack:
      return "This rule holds, and counts once some function or game works.";
    case Code::kCaseNotRun:
      return "This case was not run, because an earlier one ran out of time or memory.";
    default: break;
  }
  for (const auto part : {error_wording, rule_wording}) {
    if (const char* wording = part(finding)) return wording;
  }
  throw std::logic_error("the code " + name_of(finding.code) + " has no sentence");
}

}  // namespace coursekit
