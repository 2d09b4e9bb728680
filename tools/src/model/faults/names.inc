// Compile errors in declarations, calls and names.
// model/catalog.h says what each part of a record means.

TOPIC("A compile error in a declaration")

FAULT(kBracketsAfterType, "brackets-after-type",
      .sentence = "In C++ the brackets go after the name, not after the type: `{variable}[]`.",
      .example = snippet("int[] more = {1}; //!"))
FAULT(kReturnsArray, "returns-array",
      .sentence = "A function cannot return an array. It can change an array that it is given, and "
                  "the caller then sees the change.",
      .example = snippet("", "int[] doubled(int row[]); //!"))
FAULT(kTwoFunctionsFit, "two-functions-fit",
      .sentence = "`{function}` is declared here and on line {line} with different parameters, and "
                  "a call fits both. Delete one of the two, or make them agree.",
      .example = snippet("reset(total);", "void reset(int& n);\nvoid reset(int n); //!"))
FAULT(kRangeOverParameter, "range-over-parameter",
      .sentence = "`{variable}` is only the address of an array, so this kind of `for` cannot know "
                  "its length. Count from 0 up to its size instead.",
      .example = snippet("", "void show(int row[]) {\nfor (int one : row) cout << one; //!\n}"))
FAULT(kReturnTypeDiffers, "return-type-differs",
      .sentence = "This definition returns another type than its prototype does. Make the two "
                  "agree.",
      .example = snippet("", "void draw();", "int draw() { return 1; } //!"))
FAULT(kMethodDiffers, "method-differs",
      .sentence = "The class declares no method with just this first line. Compare the two: the name, "
                  "the parameters, the return type, and any `const` after the parameters.",
      .example = snippet("", "class Box { int size() const; };", "int Box::size() { return 1; } //!"))
FAULT(kClassNameMissing, "class-name-missing",
      .sentence = "To define the method of `{type_name}`, write `{type_name}::{function}` here. "
                  "Otherwise this is a function of its own, which cannot see the class's members.",
      .example = snippet("", "class Box { int width; int size(); };", "int size() { return width; } //!"))
FAULT(kDefinedTwice, "defined-twice",
      .sentence = "`{quote}` is defined twice. Delete or rename one.",
      .special = {WHEN(finding.facts.line > 0, "`{quote}` is defined twice: here, and on line {line}. Delete or rename one.")},
      .example = snippet("", "int twice(int n) { return n + n; } //!"))
FAULT(kSemicolonAfterHeader, "semicolon-after-header",
      .sentence = "The `;` here cuts `{function}` off from its body. Delete it: only a prototype "
                  "ends with `;`.",
      .example = snippet("", "void draw(int rows); //!\n{\n    cout << rows;\n}"))
FAULT(kFunctionInsideFunction, "function-inside-function",
      .sentence = "`{function}` is defined inside `{other_function}`, and one function cannot be "
                  "inside another. Move it below the closing brace of `{other_function}`, and "
                  "have its prototype near the top of the file.",
      .example = snippet("int half(int n) //!\n{\n    return n / 2;\n}"))
FAULT(kOutsideFunction, "outside-function",
      .sentence = "This statement is outside every function. Move it into one, or look above for "
                  "a closing brace that comes too early.",
      .example = snippet("", "", "cout << 1; //!"))
FAULT(kKeywordAsName, "keyword-as-name",
      .sentence = "`{quote}` is a word of C++ itself, so it cannot be a name. Choose another.",
      .example = snippet("int new = 1; //!"))
FAULT(kInvalidName, "invalid-name",
      .sentence = "`{quote}` cannot be a name. A name has only letters, digits and `_`, and does "
                  "not start with a digit.",
      .example = snippet("int 2nd = 1; //!"))
FAULT(kDeclaredTwice, "declared-twice",
      .sentence = "`{variable}` is already declared on line {line}. To use that one, do not "
                  "declare it again here. For a new one, choose another name.",
      .example = snippet("int total = 2; //!"))
FAULT(kParameterWithoutType, "parameter-without-type",
      .sentence = "The parameter `{variable}` has no type. Each parameter needs its own.",
      .example = snippet("", "int add(int a, b) { return a + b; } //!"))
FAULT(kMissingReturnType, "missing-return-type",
      .sentence = "`{function}` needs a return type before its name. Use `void` if it returns "
                  "nothing.",
      .example = snippet("", "draw(int rows) { cout << rows; } //!"))
FAULT(kMainNotInt, "main-not-int",
      .sentence = "`main` must return `int`. Write `int main()`.",
      .special = {WHEN(!finding.facts.fix.empty(), "`main` needs `()` after its name. Write `int main()`.")},
      .example = whole_program("void main() { //!\n}\n"))
FAULT(kConstWithoutValue, "const-without-value",
      .sentence = "`{variable}` is `const`, so it must get its value here, where it is declared.",
      .example = snippet("const int most; //!"))
FAULT(kArrayWithoutSize, "array-without-size",
      .sentence = "The array `{variable}` needs a size between its brackets.",
      .example = snippet("int more[]; //!"))
FAULT(kMissingType, "missing-type",
      .sentence = "`{variable}` needs a type before its name here, such as `int`.",
      .example = snippet("for (i = 0; i < 3; i++) total++; //!"))

TOPIC("A compile error in a call")

FAULT(kTooFewArguments, "too-few-arguments",
      .sentence = "This call has too few arguments. Compare it with the parameters that the "
                  "function takes.",
      .example = snippet("clear_all(marks); //!"))
FAULT(kTooManyArguments, "too-many-arguments",
      .sentence = "This call has too many arguments. Compare it with the parameters that the "
                  "function takes.",
      .example = snippet("bump(total, 1); //!"))
FAULT(kDropsConst, "drops-const",
      .sentence = "This passes something `const` to a function that does not promise to leave it "
                  "alone. If that function only reads it, make its parameter `const` too.",
      .lesson = "const",
      .example = snippet("const int fixed_marks[1] = {1};\nclear_all(fixed_marks, 1); //!"))
FAULT(kArgumentsDiffer, "arguments-differ",
      .sentence = "The arguments here do not fit the prototype of `{function}`. Compare their "
                  "number, types and `const`.",
      .example = snippet("getline(word); //!"))
FAULT(kVariableHidesFunction, "variable-hides-function",
      .sentence = "This variable has the same name as the function `{function}`, so line {line} "
                  "cannot call the function. Rename the variable.",
      .example = snippet("int twice = 0; //!\ntotal = twice(1);"))
FAULT(kNotAFunction, "not-a-function",
      .sentence = "`{variable}` is a variable, so it cannot be called with parentheses. An "
                  "array's element takes `[ ]`, and multiplying takes `*`.",
      .example = snippet("total = marks(1); //!"))
FAULT(kTypesInCall, "types-in-call",
      .sentence = "A call takes only values, without their types. Delete the types in this call "
                  "of `{function}`.",
      .example = snippet("total = twice(int score); //!"))
FAULT(kBracketsInCall, "brackets-in-call",
      .sentence = "To pass the whole array, write only its name: `{variable}`, without `[]`.",
      .example = snippet("clear_all(marks[], 3); //!"))
FAULT(kPrototypeLacksReference, "prototype-lacks-reference",
      .sentence = "This prototype of `{function}` lacks an `&` that its definition on line "
                  "{line} has. Add it here.",
      .example = snippet(
          "",
          "void ask(int n); //!",
          "void ask(int& n) { cin >> n; }\nvoid play() { int n; ask(n); }"))
FAULT(kPrototypeDisagrees, "prototype-disagrees",
      .sentence = "This prototype of `{function}` has other parameters than its definition on "
                  "line {line}. Make the number, types, `const` and `&` agree.",
      .example = snippet(
          "draw(1, 2);", "void draw(int rows); //!", "void draw(int rows, int columns) {}"))
FAULT(kVoidValueUsed, "void-value-used",
      .sentence = "`{function}` is `void`, so it gives no value to use. Call it in a statement "
                  "of its own, unless it was meant to return a value.",
      .example = snippet("total = bump(score); //!"))
FAULT(kReferenceNeedsVariable, "reference-needs-variable",
      .sentence = "`{function}` takes argument {position} by reference, so that must be a "
                  "variable of type `{type_name}`.",
      .example = snippet("bump(3); //!"))
FAULT(kArrayForValue, "array-for-value",
      .sentence = "`{variable}` is a whole array, but `{function}` takes one value there. Pass "
                  "one element, or make the parameter an array.",
      .example = snippet("total = twice(marks); //!"))
FAULT(kValueForArray, "value-for-array",
      .sentence = "`{function}` takes an array or a pointer as argument {position}, but this call "
                  "gives it one value. Pass an array by its name alone, or a variable's address "
                  "with `&`.",
      .example = snippet("clear_all(marks[3], 3); //!"))
FAULT(kCallWithoutParentheses, "call-without-parentheses",
      .sentence = "`{function}` is a function. To call it, put parentheses after its name, with "
                  "any arguments inside.",
      .example = snippet("total = twice; //!"))

TOPIC("A compile error among several files")

FAULT(kNoIncludeGuard, "no-include-guard",
      .sentence = "`{file}` is included twice, once perhaps through another header, so `{quote}` is "
                  "defined twice. Give it an include guard: put `#pragma once` on its first line.",
      .example = tested_by("SeveralFiles.MistakesAmongThemAreExplained"))
FAULT(kIncludedSource, "included-source",
      .sentence = "`g++ *.cpp` compiles `{file}` already, so this #include defines all of it twice. "
                  "Include only headers.",
      .example = tested_by("SeveralFiles.MistakesAmongThemAreExplained"))
FAULT(kDefinedInHeader, "defined-in-header",
      .sentence = "`{quote}` is defined in `{file}`, and so again in each file that includes it. Move "
                  "its definition into a .cpp file.",
      .example = tested_by("SeveralFiles.MistakesAmongThemAreExplained"))
FAULT(kDeclaredInOtherFile, "declared-in-other-file",
      .sentence = "`{quote}` is declared only in `{file}`, and each .cpp file is compiled alone. "
                  "Declare it in a header that both files include.",
      .special = {WHEN(!finding.facts.file.ends_with(".cpp"),
                       "`{quote}` is declared in `{file}`. Add `#include \"{file}\"` at the top of this file.")},
      .example = tested_by("SeveralFiles.MistakesAmongThemAreExplained"))

TOPIC("A compile error in a name")

FAULT(kMissingInclude, "missing-include",
      .sentence = "`{quote}` comes from a header. Add `#include <{file}>` at the top.",
      .example = snippet("cout << setw(2) << sqrt(price); //!"))
FAULT(kMissingUsing, "missing-using",
      .sentence = "`{quote}` needs `using namespace std;` after the #include lines.",
      .example = whole_program("#include <string>\nint main() {\n    string word; //!\n}\n"))
FAULT(kUsedBeforeDeclared, "used-before-declared",
      .sentence = "`{function}` is used before it is declared. Put its prototype near the top of the file.",
      .example = snippet("draw(1); //!", "", "void draw(int rows) {}"))
FAULT(kUndeclaredName, "undeclared-name",
      .sentence = "`{quote}` is not declared at this point. Check its spelling and capitals, and "
                  "that it is declared earlier, inside the same braces or outside them.",
      .example = snippet("unheard = 1; //!"))
FAULT(kTextWithoutQuotes, "text-without-quotes",
      .sentence = "`{quote}` is not declared. If it is text to print, put it in double quotes.",
      .example = snippet("cout << Hello world; //!"))
FAULT(kMisspelledName, "misspelled-name",
      .sentence = "`{quote}` is not declared, but `{fix}` is. Check the spelling and the "
                  "capitals.",
      .example = snippet("totl = 1; //!"))
FAULT(kMisspelledKeyword, "misspelled-keyword",
      .sentence = "`{quote}` is not declared. If you mean `{fix}`, write it exactly so.",
      .example = snippet("cout << total << end1; //!"))
FAULT(kOutOfScope, "out-of-scope",
      .sentence = "The `{variable}` of line {line} exists only inside its own braces or loop, "
                  "and this line is outside them. Move this line inside, or declare `{variable}` "
                  "before they begin.",
      .example = snippet("for (int i = 0; i < 3; i++) { total++; }\ntotal = i; //!"))
FAULT(kOtherFunctionsVariable, "other-functions-variable",
      .sentence = "`{variable}` is not declared in this function. The `{variable}` on line "
                  "{line} belongs to `{function}`. Pass it as a parameter, or declare one here.",
      .example = snippet("", "", "void show() { cout << price; } //!"))
FAULT(kDeclaredLater, "declared-later",
      .sentence = "`{variable}` is used here, but is not declared until line {line}. Declare it "
                  "before its first use.",
      .example = snippet("extra = 1; //!\nint extra;"))
FAULT(kUndeclaredLibraryName, "undeclared-library-name",
      .sentence = "You have not declared `{variable}` here, so the compiler took it for the "
                  "library's own `{variable}`. Declare yours before line {line}, where you first "
                  "use it.",
      .example = snippet("size = twice(1); //!"))
FAULT(kAmbiguousLibraryName, "ambiguous-library-name",
      .sentence = "The library has a `{quote}` too, and on line {line} it clashes with yours. "
                  "Rename yours.",
      .example = snippet("left = 1;", "int left = 23; //!"))
