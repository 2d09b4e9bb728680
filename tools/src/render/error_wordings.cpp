#include "render/wordings.h"

namespace coursekit {

const char* error_wording(const Finding& finding) {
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

    default: return nullptr;
  }
}

}  // namespace coursekit
