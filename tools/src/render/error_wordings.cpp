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
      return "The library has no header `{name}`, so check its spelling. A header of your own "
             "cannot be used, because your whole program must be one file.";
    case Code::kMissingSemicolon: return "A `;` is missing after `{name}`.";
    case Code::kMissingBrace:
      return finding.number > 0 ? "The brace that opens here is never closed. Going by your "
                                  "indentation, its closing brace belongs before line {number}."
                                : "A closing brace is missing. Check the block that opens here, "
                                  "and each one inside it.";
    case Code::kUnclosedQuote:
      return "The quotes on this line do not pair up: one {name} has no partner. Text must open "
             "and close on the same line.";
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
    case Code::kMathSymbol: return "C++ does not have the symbol {name}. Type `{other}` instead.";
    case Code::kUnclosedComment:
      return "The comment that starts here with `/*` never ends. Close it with `*/`.";
    case Code::kHashComment: return "In C++, `#` does not start a comment. Write `//` instead.";
    case Code::kMisspelledHeader:
      return "There is no header `{name}`. The library's is `<{other}>`.";
    case Code::kMalformedInclude:
      return "This line is not a proper #include. Write `#include <{name}>`.";
    case Code::kMalformedDefine:
      return "A #define takes no `=` and no `;`, because they become part of `{name}` wherever it "
             "is used. Delete them here.";
    case Code::kMalformedUsing: return "This line must be exactly `using namespace std;`.";
    case Code::kWrongSymbol: return "This line has `{name}` where `{other}` belongs.";
    case Code::kCommasInFor: return "A `for` has three parts, with `;` between them and not `,`.";
    case Code::kSemicolonAfterHeader:
      return "The `;` here cuts `{name}` off from its body. Delete it: only a prototype ends with "
             "`;`.";
    case Code::kMissingOpeningBrace: return "An opening brace is missing after `{name}`.";
    case Code::kExtraBrace:
      return "This closing brace has no opening one. Either it is one too many, or an opening "
             "brace is missing above.";
    case Code::kUnclosedBracket: return "A `{name}` on this line has no `{other}` to close it.";
    case Code::kUnopenedBracket: return "A `{name}` on this line has no `{other}` to open it.";
    case Code::kConditionNeedsParentheses:
      return "The whole condition of this `{name}` must be inside one pair of parentheses.";
    case Code::kElseWithCondition:
      return "`else` takes no condition. Write `else if` to test one, or delete the condition.";
    case Code::kSemicolonEndsIf:
      return "The `;` here ends the `if`, so the `else` on line {number} belongs to nothing. "
             "Delete this `;`.";
    case Code::kIfNeedsBraces:
      return "Without braces, this `if` controls only one statement, so the `else` on line "
             "{number} belongs to nothing. Put braces around its statements.";
    case Code::kElseWithoutIf:
      return "This `else` does not come straight after the statement or braces of an `if`. Check "
             "the braces above it.";
    case Code::kFunctionInsideFunction:
      return "`{name}` is defined inside `{other}`, and one function cannot be inside another. "
             "Move it below the closing brace of `{other}`.";
    case Code::kOutsideFunction:
      return "This statement is outside every function. Move it into one, or look above for a "
             "closing brace that comes too early.";
    case Code::kMissingArrows:
      return "A `{other}` is missing before `{name}`. Each item needs its own.";
    case Code::kWrongArrows: return "`{name}` takes `{other}` before each item.";
    case Code::kStrayArrows:
      return "Nothing follows the last `{name}` here. Delete it, or add the item that is missing.";
    case Code::kReadsIntoText:
      return "`cin` can read only into variables, and `{name}` is not one. Print it with `cout` "
             "instead.";
    case Code::kPrintNeedsParentheses:
      return "`<<` is applied before `{name}`. Put parentheses around the expression that you "
             "print.";
    case Code::kAssignmentInCondition:
      return "This condition uses `=`, which stores a value. To compare, use `==`.";
    case Code::kIncompleteComparison:
      return "`{name}` needs a value on its left. Name the variable again after `{other}`.";
    case Code::kMissingOperator:
      return "Nothing joins `{name}` and `{other}`. If you mean to multiply, write `*` between "
             "them.";
    case Code::kMissingComma:
      return "Something is missing before `{name}`. If it is the next item of the list, put a `,` "
             "before it.";
    case Code::kCannotAssign:
      return "The left side of `=` must be a variable, which receives the value of the right side.";
    case Code::kTextWithoutQuotes:
      return "`{name}` is not declared. If it is text to print, put it in double quotes.";
    case Code::kQuoteInsideText:
      return "A `\"` inside text ends the text. To print one, write `\\\"`.";
    case Code::kDeclarationInCase:
      return "`{name}` is declared in a `case`, and a later `case` would skip that. Put braces "
             "around the statements of this `case`.";
    case Code::kDuplicateCase: return "This `switch` already has a `case` with this value.";
    case Code::kSwitchNeedsInteger:
      return "`switch` works only on whole numbers and single characters. Use `if` and `else if` "
             "here.";
    case Code::kOutsideLoop:
      return finding.name == "break"
                 ? "This `break` is not inside a loop or a `switch`. Check the braces, and look "
                   "for a `;` straight after the head of the loop."
                 : "This `continue` is not inside a loop. Check the braces, and look for a `;` "
                   "straight after the head of the loop.";
    case Code::kMisspelledName:
      return "`{name}` is not declared, but `{other}` is. Check the spelling and the capitals.";
    case Code::kMisspelledKeyword:
      return "`{name}` is not declared. If you mean `{other}`, write it exactly so.";
    case Code::kOutOfScope:
      return "The `{name}` of line {number} exists only inside its own braces or loop, and this "
             "line is outside them. Move this line inside, or declare `{name}` before they begin.";
    case Code::kOtherFunctionsVariable:
      return "`{name}` is not declared in this function. The `{name}` on line {number} belongs to "
             "`{other}`. Pass it as a parameter, or declare one here.";
    case Code::kDeclaredLater:
      return "`{name}` is used here, but is not declared until line {number}. Declare it before "
             "its first use.";
    case Code::kUndeclaredLibraryName:
      return "You have not declared `{name}` here, so the compiler took it for the library's own "
             "`{name}`. Declare yours before line {number}, where you first use it.";
    case Code::kAmbiguousLibraryName:
      return "The library has a `{name}` too, and on line {number} it clashes with yours. Rename "
             "yours.";
    case Code::kKeywordAsName:
      return "`{name}` is a word of C++ itself, so it cannot be a name. Choose another.";
    case Code::kInvalidName:
      return "`{name}` cannot be a name. A name has only letters, digits and `_`, and does not "
             "start with a digit.";
    case Code::kDeclaredTwice:
      return "`{name}` is already declared on line {number}. To use that one, leave out the type "
             "here. For a new one, choose another name.";
    case Code::kVariableHidesFunction:
      return "This variable has the same name as the function `{name}`, so line {number} cannot "
             "call the function. Rename the variable.";
    case Code::kNotAFunction:
      return "`{name}` is a variable, so it cannot be called with parentheses. An array's element "
             "takes `[ ]`, and multiplying takes `*`.";
    case Code::kTypesInCall:
      return "A call takes only values, without their types. Delete the types in this call of "
             "`{name}`.";
    case Code::kBracketsInCall:
      return "To pass the whole array, write only its name: `{name}`, without `[]`.";
    case Code::kParameterWithoutType:
      return "The parameter `{name}` has no type. Each parameter needs its own.";
    case Code::kMissingReturnType:
      return "`{name}` needs a return type before its name. Use `void` if it returns nothing.";
    case Code::kPrototypeLacksReference:
      return "This prototype of `{name}` lacks an `&` that its definition on line {number} has. "
             "Add it here.";
    case Code::kPrototypeDisagrees:
      return "This prototype of `{name}` has other parameters than its definition on line "
             "{number}. Make the number, types, `const` and `&` agree.";
    case Code::kVoidValueUsed:
      return "`{name}` is `void`, so it gives no value to use. Call it in a statement of its own, "
             "or make it return a value.";
    case Code::kVoidReturnsValue:
      return "`{name}` is `void`, so it cannot return a value. Change its return type, or leave "
             "out the value.";
    case Code::kReturnWithoutValue:
      return "`{name}` must return a value, and this `return` has none.";
    case Code::kMainNotInt: return "`main` must return `int`. Write `int main()`.";
    case Code::kReferenceNeedsVariable:
      return "`{name}` takes argument {number} by reference, so that must be a variable of type "
             "`{other}`.";
    case Code::kArrayForValue:
      return "`{other}` is a whole array, but `{name}` takes one value there. Pass one element, or "
             "make the parameter an array.";
    case Code::kValueForArray:
      return "`{name}` takes a whole array as argument {number}, but this call gives it one value. "
             "Pass the array's name alone.";
    case Code::kCallWithoutParentheses:
      return "`{name}` is a function. To call it, put parentheses after its name, with any "
             "arguments inside.";
    case Code::kConstWithoutValue:
      return "`{name}` is `const`, so it must get its value here, where it is declared.";
    case Code::kRemainderOfDecimal:
      return "`%` works only on whole numbers, and one side here is a `double` or a `float`.";
    case Code::kIndexNotInteger:
      return "What goes between an array's brackets must be a whole number, such as an `int`.";
    case Code::kNotAnArray:
      return "This line uses `[ ]` on something that is not an array. Check how it is declared.";
    case Code::kWholeArrayAssigned:
      return "An array cannot be given a value all at once after it is declared. Set one element "
             "at a time.";
    case Code::kArrayNeedsIndex:
      return "`{name}` is an array or a pointer, and this line needs one value. Say which element, "
             "as in `{name}[i]`.";
    case Code::kArrayWithoutSize: return "The array `{name}` needs a size between its brackets.";
    case Code::kTooManyValues: return "This list has more values than there is room for.";
    case Code::kArrayHasNoMembers:
      return "`{name}` is a plain array, so it has no `.{other}`. Keep its size in a variable of "
             "its own.";
    case Code::kNewNeedsPointer:
      return "`new` gives a pointer, so `{name}` must be one. Declare it as `{other}* {name}`.";
    case Code::kTextForCharacter:
      return "{name} is text, and a single character belongs here. Use single quotes: {other}.";
    case Code::kCharacterForText:
      return "{name} is in single quotes, and a string needs double ones: {other}.";
    case Code::kTextForNumber:
      return "This line uses text where a number or a single character belongs. Check the types, "
             "and the quotes.";
    case Code::kNumberForText:
      return "This line uses a number where a string belongs. `to_string` turns a number into a "
             "string.";
    case Code::kAddsQuotedText:
      return "`+` cannot join quoted text to this. With `cout`, put `<<` between the items. "
             "Otherwise make the first one a `string`, and pass each number through `to_string`.";
    case Code::kSemicolonSplitsChain:
      return "The `;` here ends the statement, so the `{name}` after it has nothing on its left. "
             "Delete this `;`.";
    case Code::kForNeedsThreeParts:
      return "A `for` has three parts, so exactly two `;` belong inside its parentheses.";
    case Code::kDoWithoutWhile:
      return "The braces of a `do` loop must be followed by `while (condition);`.";
    case Code::kMissingCondition:
      return "This `{name}` has no condition. It needs one, in parentheses.";
    case Code::kMissingType: return "`{name}` needs a type before its name here, such as `int`.";
    case Code::kNoPowerOperator:
      return "`{name}` does not raise to a power in C++. Multiply, or use `pow` from `<cmath>`.";
    case Code::kCompileError:
      return finding.at.line > 0
                 ? "The compiler stopped here. Look at this line and the one before it."
                 : "The compiler stopped, but names no line of your file. Look for what its "
                   "message mentions, also in any `#define`.";
    case Code::kCompilerLimit:
      return "The compiler ran out of time, memory or space. Look for a huge array, a strange "
             "#include, or a template that never ends.";
    case Code::kNoSource: return "No C++ source file was handed in. Hand in {name}.";
    case Code::kUnreadableSource: return "The file cannot be read. {name}";

    case Code::kMayNotReturn:
      return "This function can reach its end without a `return`, so its result may be anything.";
    case Code::kReturnsLocal:
      return "This returns a reference or a pointer to `{name}`, which no longer exists once its "
             "function has returned.";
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
    case Code::kReversedAssignment:
      return "`={name}` only stores a value, with a sign in front. Did you mean `{name}=`?";
    case Code::kSystemCall:
      return "`{name}` runs another program, which the grader's machine may not have. The checker "
             "skips it. Delete this call.";
    case Code::kShadowedVariable:
      return "This declares a new `{name}`, which hides the one on line {number}, so that one is "
             "not changed here. If you mean the same variable, do not declare it again.";
    case Code::kFunctionNotCalled:
      return "This names `{name}` but does not call it. A call needs parentheses after the name, "
             "with any arguments inside.";
    case Code::kUnusedValue:
      return "`{name}` works out a value but stores it nowhere, so it changes nothing.";
    case Code::kMultiCharacterQuote:
      return "Single quotes hold one character, so {name} becomes a number. Put text in double "
             "quotes.";
    case Code::kNewWithParentheses:
      return "`{name}` makes one value, not an array. For an array, use square brackets: "
             "`{other}`.";
    case Code::kReopensStream:
      return "`freopen` connects `{name}` to a file, but your program must use the keyboard and "
             "the screen. Remove this call.";
    case Code::kNoMain: return "There is no `main` function, so nothing can start.";
    case Code::kNeverDefined:
      return "`{name}` has a prototype and is called, but is not written yet.";
    case Code::kPrototypeDiffers:
      return finding.other == finding.name
                 ? "The prototype of `{name}` differs from its definition on line {number}, so the "
                   "program does not link. Make the types, `const` and `&` agree."
                 : "The prototype is spelled `{name}`, but the definition on line {number} is "
                   "spelled `{other}`, so the program does not link.";

    default: return nullptr;
  }
}

}  // namespace coursekit
