#include "render/wordings.h"

namespace coursekit {

const char* rule_wording(const Finding& finding) {
  switch (finding.code) {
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
    case Code::kCommentIsCode:
      return finding.name.empty()
                 ? "Commented-out code is no comment. Say in your own words what each part is for."
                 : "Commented-out code is no comment. Say in your own words what `{name}` is for.";
    case Code::kCommentNotShared:
      return "`{name}` shares a comment that is not about it. Name it there, or give it a comment "
             "of its own.";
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
    case Code::kConstantNotPassed:
      return finding.other.empty()
                 ? "`main` never passes `{name}` on. Give it to the function that needs it."
                 : "Pass your constant `{name}` to `{other}`, in place of the number {expected}.";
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
    case Code::kTestedTwoWays:
      return "This test uses `{name}`, and another uses `{other}`. Call `{other}` for both.";
    case Code::kManipulatorUnused: return "`{name}` should lay out its columns with `{other}`.";
    case Code::kRunOfSpaces: return "This is a run of spaces. Let `setw` make the gap.";
    case Code::kPaddedByHand: return "This pads a column by hand. Let `setw` make the spaces.";
    case Code::kColumnWithoutWidth:
      return "`{name}` is printed without a width. Put `setw` just before it.";
    case Code::kNotIndented: return "Indent this line further than the line that opens its block.";
    case Code::kNotAligned:
      return finding.number > 0
                 ? "Line this up with line {number}, which is indented like the rest of your file."
                 : "Line this up with the other statements of its block.";
    case Code::kBraceNotAligned: return "Line this `}}` up with the line that opens its block.";
    case Code::kBodyNotIndented:
      return "Indent this line further than the `if`, `else` or loop that it belongs to.";
    case Code::kLongBlock:
      return "`{name}` runs for {actual} lines without an empty one. Set its steps apart.";
    case Code::kNoEmptyLines: return "The file has no empty line. Put one between its parts.";
    case Code::kNamedConstantMissing:
      return "No named constant holds {expected}. Declare one with `const`, and use it.";
    case Code::kNamedConstantUnused:
      return "With the constant of line {number} changed to {expected}, not all of the game "
             "follows it. "
             "Use the constant wherever you wrote {actual}.";

    default: return nullptr;
  }
}

}  // namespace coursekit
