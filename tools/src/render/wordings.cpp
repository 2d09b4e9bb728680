#include "render/wordings.h"

namespace coursekit {
namespace {

const char* change_in_line(const Finding& finding) {
  if (std::get<LinePart>(finding.actual).text.empty())
    return "The line lacks {expected}{at_the_end}.";
  if (std::get<LinePart>(finding.expected).text.empty())
    return "There is {actual} too many{at_the_end}.";
  return "The line has {actual} where {expected} belongs.";
}

}  // namespace

const char* wording_of(const Finding& finding) {
  switch (finding.code) {
    case Code::kCurlyQuote:
      return "This line has a curly quote ({name}), as pasted from a PDF or a word processor. Type "
             "the quotes again, as straight ones.";
    case Code::kInvisibleCharacter:
      return "This line has a non-breaking space or another invisible character, as pasted from a "
             "PDF or a web page. Delete the line and type it again.";
    case Code::kLongDash:
      return "This line has a long dash ({name}), as pasted from a PDF. Type a minus sign instead.";
    case Code::kBracketsAfterType:
      return "In C++ the brackets go after the name, not after the type: `{name}[]`.";
    case Code::kWindowsHeader:
      return "`{name}` exists only on Windows, and your program is graded on Linux. Delete this "
             "line, and whatever needs it.";
    case Code::kUnknownHeader:
      return "There is no header `{name}`. Check its spelling. Your whole program must be one "
             "file.";
    case Code::kMissingSemicolon:
      return "A `;` is missing, on this line or at the end of the statement before it.";
    case Code::kMissingBrace:
      return "A closing brace is missing somewhere above. Check that each opening one has its "
             "partner.";
    case Code::kUnclosedQuote: return "A {name} opens some text here, and none closes it.";
    case Code::kReturnTypeDiffers:
      return "This definition returns another type than its prototype does. Make the two agree.";
    case Code::kTooFewArguments:
      return "This call has too few arguments. Compare it with the function's prototype, and the "
             "prototype with the definition.";
    case Code::kTooManyArguments:
      return "This call has too many arguments. Compare it with the function's prototype, and the "
             "prototype with the definition.";
    case Code::kChangesConst:
      return "This line changes something that is `const`. Either it should not be changed here, "
             "or it should not be `const`.";
    case Code::kDropsConst:
      return "This passes something `const` to a function that does not promise to leave it alone. "
             "If that function only reads it, make its parameter `const` too.";
    case Code::kArgumentsDiffer:
      return "The arguments here do not fit the prototype of `{name}`. Compare their number, types "
             "and `const`.";
    case Code::kDefinedTwice: return "`{name}` is defined twice. Delete or rename one.";
    case Code::kMissingInclude:
      return "`{name}` comes from a header. Add `#include <{other}>` at the top.";
    case Code::kMissingUsing:
      return "`{name}` needs `using namespace std;` after the #include lines.";
    case Code::kUsedBeforeDeclared:
      return "`{name}` is used before it is declared. Put its prototype above `main`.";
    case Code::kUndeclaredName:
      return "`{name}` is not declared at this point. Check its spelling and capitals, and that it "
             "is declared earlier, inside the same braces or outside them.";
    case Code::kCompileError:
      return "The compiler stopped here. Look at this line and the one before it.";
    case Code::kCompilerLimit:
      return "The compiler ran out of time, memory or space. Look for a huge array, a strange "
             "#include, or a template that never ends.";
    case Code::kNoSource: return "No C++ source file was handed in. Hand in {name}.";
    case Code::kUnreadableSource: return "The file cannot be read. {name}";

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
      return "{parameter} is an array that the function only reads, so it should be `const`.";
    case Code::kConstArray:
      return "{parameter} is `const`, but the function must change this array.";
    case Code::kReferenceToPointer:
      return "{parameter} is a reference to a pointer. An array is passed without `&`.";
    case Code::kReturnType: return "`{name}` returns {actual}, but should return {expected}.";
    case Code::kReturnsReference: return "`{name}` returns a reference, but should return a value.";

    case Code::kWrongResult: return "It returned {actual}, but a right one returns {expected}.";
    case Code::kWrongValueLeft:
      return "It left {name} as {actual}, but a right one leaves {name} as {expected}.";
    case Code::kChangedInput: return "It changes the array of {name}, which it should only read.";
    case Code::kFailedAssertion: return "{quotation}";

    case Code::kExtraRead:
      return finding.name.empty() ? "The program asked for more input than this game has."
                                  : "The program asked for more input than this test has.";
    case Code::kMissingRead: return "The program should read input here, but it does not.";
    case Code::kReadBeforePrompt: return "The program reads input before it has printed this.";
    case Code::kExtraEmptyLine: return "There is an empty line here that does not belong.";
    case Code::kMissingEmptyLine: return "An empty line is missing here.";
    case Code::kOutputStops: return "The output stops before this line.";
    case Code::kExtraText: return "This text does not belong here.";
    case Code::kWrongLine: return "This is not the line that belongs here.";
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
                 : "{your_code} {actual} outside an array.";
    case Code::kDeletedArray: return "{your_code} {actual} an array after it was deleted.";
    case Code::kDeadVariable: return "{your_code} {actual} a variable that no longer exists.";
    case Code::kDoubleDelete: return "{your_code} deletes an array that was already deleted.";
    case Code::kBadDelete: return "{your_code} deletes something that did not come from `new`.";
    case Code::kBadNewSize:
      return "{your_code} asks `new` for an array of a negative or impossible size.";
    case Code::kBadArraySize: return "{your_code} makes an array whose size is not positive.";
    case Code::kHugeAllocation:
      return "{your_code} asks for far too much memory. Is the size set before it is used?";
    case Code::kForeignMemory: return "{your_code} uses memory that is not its own ({name}).";
    case Code::kBadPointer:
      return "{your_code} uses a pointer that does not point at an array yet, or an index that was "
             "never set.";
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
    case Code::kException: return "{your_code} throws an exception that nothing catches ({name}).";
    case Code::kCallsUnwritten:
      return finding.name.empty()
                 ? "{your_code} uses something that is declared but not written yet."
                 : "{your_code} calls `{name}`, which is not written yet.";
    case Code::kCallsOtherPrototype:
      return "{your_code} calls `{name}` by a prototype that differs from its definition.";

    case Code::kHeaderPlaceholder: return "Replace the `??` with your own words.";
    case Code::kHeaderFieldMissing:
      return "The comment at the top needs a line `{name}:`, filled in.";
    case Code::kFunctionUncommented:
      return "`{name}` needs a comment in your own words that says what it does.";
    case Code::kParameterUncommented: return "Explain {names} by name in your comment on `{name}`.";
    case Code::kVariableUncommented:
      return "`{name}` needs a comment beside or above its declaration.";
    case Code::kNoComments:
      return "Below its opening lines the code has no comment of your own. Say what each part is "
             "for.";
    case Code::kDefinedBeforeMain:
      return "Move `{name}` below `main`, and leave its prototype above.";
    case Code::kPrototypeMissing:
      return "`{name}` needs a prototype above `main`, with the same types.";
    case Code::kGlobalVariable:
      return "`{name}` is global. Move it into the function that needs it, and pass it to any "
             "other.";
    case Code::kGlobalMacro:
      return "`#define {name}` is a global constant. Make it a `const` inside a function.";
    case Code::kParameterNotConst: return "`{name}` never changes {any_name}. Say so with `const`.";
    case Code::kOneLetterName: return "`{name}` says nothing of what it is. Give it a longer name.";
    case Code::kStarterLineRemoved: return "Put back the starter's `{name}`.";
    case Code::kStarterReturnRemoved:
      return "Put back the starter's `return 0;` at the end of `main`.";
    case Code::kRuleNeedsMain: return "There is no `main`, and this rule is about it.";
    case Code::kConstantMissing: return "`main` needs a `const` of its own that holds {expected}.";
    case Code::kArrayNotAllocated:
      return "`main` needs a pointer to an array that it allocates with `new`.";
    case Code::kArraySizeFixed:
      return "Allocate the array with the size that was read, and no more.";
    case Code::kArgumentNotLocal:
      return "What `main` passes to `{name}` should be a variable of `main`.";
    case Code::kArrayNotFreed:
      return "The array made here is never released. Use `delete[]` when the game is over.";
    case Code::kDeleteAfterReturn: return "This comes after the `return`, so it never runs.";
    case Code::kDeleteWithoutBrackets: return "An array needs `delete[]`, with the brackets.";
    case Code::kStepNotCalled: return "`{name}` should call `{other}` for that step.";
    case Code::kManipulatorUnused: return "`{name}` should lay out its columns with `{other}`.";
    case Code::kRunOfSpaces: return "This is a run of spaces. Let `setw` make the gap.";
    case Code::kNotIndented: return "Indent this line further than the line that opens its block.";
    case Code::kNotAligned: return "Line this up with the other statements of its block.";
    case Code::kBraceNotAligned: return "Line this `}}` up with the line that opens its block.";
    case Code::kBodyNotIndented:
      return "Indent this line further than the `if`, `else` or loop that it belongs to.";
    case Code::kLongBlock:
      return "`{name}` runs for {actual} lines without an empty one. Set its steps apart.";
    case Code::kNoEmptyLines: return "The file has no empty line. Put one between its parts.";
    case Code::kNamedConstantMissing:
      return "No named constant holds {expected}. Declare one with `const`, and use it.";
    case Code::kNamedConstantUnused:
      return "With this constant changed to {expected}, the game does not start from {expected}. "
             "Use the constant wherever you wrote {actual}.";

    case Code::kMayNotReturn:
      return "This function can reach its end without a `return`, so its result may be anything.";
    case Code::kAssignmentAsCondition:
      return "This condition uses `=`, which stores a value. To compare, use `==`.";
    case Code::kUnusedComparison:
      return "This statement compares, and does nothing with the answer. To store a value, use "
             "`=`.";
    case Code::kEmptyBody:
      return "The `;` here ends the `if` or loop, so the lines below are not part of it.";
    case Code::kMaybeUnset: return "`{name}` may be read before it is set. Give it a value first.";
    case Code::kChainedComparison:
      return "`{name}` does not test a range: the first comparison gives 0 or 1, and that is "
             "compared next. Join two comparisons with `&&`.";
    case Code::kSystemCall:
      return "`{name}` runs another program, which the grader's machine may not have. The checker "
             "skips it. Delete this call.";
    case Code::kNoMain: return "There is no `main` function, so nothing can start.";
    case Code::kNeverDefined:
      return "`{name}` has a prototype and is called, but is not written yet.";
    case Code::kPrototypeDiffers:
      return "The prototype of `{name}` differs from its definition on line {number}, so the "
             "program does not link. Make the names, types, `const` and `&` agree.";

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
  }
  return "";
}

}  // namespace coursekit
