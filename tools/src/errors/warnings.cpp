#include "errors/warnings.h"

#include "base/pattern.h"
#include "errors/shadows.h"
#include "errors/token_list.h"
#include "errors/uses.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

constexpr size_t kMostWarnings = 20;

constexpr std::array<std::string_view, 7> kNearlyAlwaysBugs{"-Warray-bounds",
                                                            "-Wconstant-logical-operand",
                                                            "-Wdivision-by-zero",
                                                            "-Wfor-loop-analysis",
                                                            "-Winfinite-recursion",
                                                            "-Wstring-compare",
                                                            "-Wtautological-overlap-compare"};

// A whole number of another size is most often printed rightly, and so is `&text` read.
bool is_harmful_format(const std::string& wanted, const std::string& given) {
  const auto is_decimal = [](const std::string& type) {
    return type == "double" || type == "float";
  };
  if (wanted.ends_with('*')) return wanted != "void *" && !contains(given, "(*)");
  return is_decimal(wanted) != is_decimal(given);
}

// Nothing for a warning that is only a matter of taste.
std::optional<Finding> finding_of(const Outline& outline, const ParserWarning& warning) {
  const Position at = outline.position_at(warning.at);
  if (warning.option == "-Wreturn-type" && contains(warning.text, "non-void"))
    return {{Code::kMayNotReturn, at}};
  if (const auto local = search(warning.text, "stack memory associated with .*'(.*)' returned"))
    return {{Code::kReturnsLocal, at, {.variable = (*local)[1]}}};
  if (contains(warning.text, "assignment as a condition"))
    return {{Code::kAssignmentAsCondition, at}};
  if (warning.option == "-Wunused-comparison") return {{Code::kUnusedComparison, at}};
  if (warning.option == "-Wempty-body") return {{Code::kEmptyBody, at}};
  if (warning.option == "-Wsizeof-array-argument") return {{Code::kSizeofParameter, at}};
  if (warning.option == "-Wstring-plus-int") return {{Code::kNumberAddedToText, at}};
  if (contains(warning.text, "multi-line // comment"))
    return {{Code::kCommentGoesOn, at, {.line = at.line + 1}}};
  if (const auto types = search(warning.text, "^format specifies type '(.*?)'.* has type '(.*?)'");
      types && is_harmful_format((*types)[1], (*types)[2]))
    return {{Code::kFormatDiffers, at, {.quote = (*types)[2], .type_name = (*types)[1]}}};
  if (has(kNearlyAlwaysBugs, warning.option))
    return {{Code::kCompilerWarning, at, {.said = warning.text}}};
  const auto variable = search(warning.text, "^variable '(.*?)'");
  if (!variable || !warning.option.ends_with("uninitialized")) return std::nullopt;
  if (const std::optional<int> read = unset_read(outline, warning, (*variable)[1]))
    return {{Code::kMaybeUnset, outline.position_at(*read), {.variable = (*variable)[1]}}};
  return std::nullopt;
}

bool orders(const Outline& outline, int index) {
  return outline.kind(index) == Kind::kBinary &&
         has(Strings{"<", "<=", ">", ">="}, outline.operator_of(index));
}

void add_chained_comparisons(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    if (!orders(outline, index)) continue;
    int left = index + 1;
    while (outline.kind(left) == Kind::kConversion && outline.node(left).after > left + 1) ++left;
    if (!orders(outline, left)) continue;
    found.push_back({Code::kChainedComparison,
                     outline.position_of(index),
                     {.quote = capped(outline.text_of(outline.node(index)), 60)}});
  }
}

// `answer == 'y' || 'Y'`
void add_bare_alternatives(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    if (!has(Strings{"&&", "||"}, sign_of(outline, index))) continue;
    const std::vector<int> sides = operands_of(outline, index);
    const std::string_view right = outline.text_of(outline.node(sides.back()));
    const int left = sign_of(outline, sides.front()) == sign_of(outline, index)
                         ? operands_of(outline, sides.front()).back()
                         : sides.front();
    const bool compares = is_comparison(outline, left) ||
                          has(Strings{"operator==", "operator!="}, outline.node(left).name);
    if (compares && search(right, R"(^(?:[1-9]\d*|'[^\\]'|"[^"]*")$)"))
      found.push_back({Code::kBareAlternative,
                       outline.position_of(sides.back()),
                       {.quote = capped(right, 60)}});
  }
}

// `while ((c = getchar() != EOF))`
void add_stored_comparisons(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    if (sign_of(outline, index) != "=" ||
        top_of(outline, index) != condition_of(outline, parent_of(outline, index)))
      continue;
    const std::vector<int> sides = operands_of(outline, index);
    const std::string& type = outline.node(sides.front()).type.base;
    if (!is_comparison(outline, sides.back()) || type == "bool") continue;
    // An `int` may be meant as a flag, unless it is the result of a call that is compared.
    if (type == "char" || outline.kind(operands_of(outline, sides.back()).front()) == Kind::kCall)
      found.push_back({Code::kComparisonStored,
                       outline.position_of(index),
                       {.variable = capped(outline.text_of(outline.node(sides.front())), 60)}});
  }
}

// `total =+ 1`, with the space after the sign, where `x =-1` has none.
void add_reversed_assignments(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    if (outline.operator_of(index) != "=") continue;
    const int after_name = outline.node(index + 1).end;
    const auto sign = search(outline.text.substr(after_name, 12), R"(^ *=([-+]) )");
    if (sign)
      found.push_back(
          {Code::kReversedAssignment, outline.position_of(index), {.quote = (*sign)[1]}});
  }
}

// `total - one;`, where `-=` was meant.
void add_unused_sums(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    const int parent = outline.node(index).parent;
    const bool statement =
        outline.kind(parent) == Kind::kBlock ||
        (outline.kind(parent) == Kind::kIf && outline.text[outline.node(index).end] == ';');
    if (statement && has(Strings{"+", "-", "*", "/", "%"}, outline.operator_of(index)))
      found.push_back({Code::kUnusedValue,
                       outline.position_of(index),
                       {.quote = capped(outline.text_of(outline.node(index)), 60)}});
  }
}

// `for (int i = 0; i < size; i++) {}`. A loop that reads, or moves a variable that outlives it, has
// an effect.
void add_idle_loops(const Outline& outline, std::vector<Finding>& found) {
  for (const int loop : outline.find(Kind::kFor)) {
    const auto changes_more = [&](int node) {
      return is_assignment(outline, node) &&
             !lies_in(outline, declaration_of(outline, outline.bare(node + 1)), loop);
    };
    if (has_empty_body(outline, loop) && outline.find(Kind::kCall, loop).empty() &&
        !outline.find(Kind::kVariable, loop).empty() &&
        ranges::none_of(outline.find(Kind::kBinary, loop), changes_more) &&
        ranges::none_of(outline.find(Kind::kUnary, loop), changes_more))
      found.push_back({Code::kLoopDoesNothing, outline.position_of(loop)});
  }
}

// `cout << setw(10);` just before a loop that prints.
void add_widths_before_loops(const Outline& outline, std::vector<Finding>& found) {
  for (const int call : outline.find(Kind::kCall)) {
    const int print = outline.node(call).name == "setw" ? outline.enclosing(Kind::kCall, call) : -1;
    int statement = print;
    while (statement >= 0 && !is_statement(outline, statement))
      statement = outline.node(statement).parent;
    if (statement < 0 || outline.node(statement).end != outline.node(call).end) continue;
    const int next = outline.node(statement).after;
    if (next < outline.node(outline.node(statement).parent).after && is_loop(outline, next) &&
        has(outline.tokens_of(next), "<<") && !has(outline.tokens_of(next), "setw"))
      found.push_back({Code::kWidthBeforeLoop, outline.position_of(call)});
  }
}

void add_system_calls(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kCall)) {
    const Node& call = outline.node(index);
    if (call.name != "system" || call.identity >= 0) continue;
    found.push_back({Code::kSystemCall,
                     outline.position_of(index),
                     {.quote = capped(outline.text_of(call), 60)}});
  }
}

void add_reopened_streams(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kCall)) {
    const Node& call = outline.node(index);
    if (call.name != "freopen" || call.identity >= 0) continue;
    for (const int name : outline.find(Kind::kName, index)) {
      const std::string& stream = outline.node(name).name;
      if (stream == "stdin" || stream == "stdout")
        found.push_back({Code::kReopensStream, outline.position_of(index), {.quote = stream}});
    }
  }
}

// As a statement, as a condition or as something to print. Elsewhere it may be passed on.
void add_uncalled_functions(const Outline& outline, const TokenList& tokens,
                            std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kName)) {
    const Node& name = outline.node(index);
    const int token = tokens.from(name.at);
    const bool statement = tokens.is(token - 1, "; { } ) : else") && tokens.is(token + 1, ";") &&
                           !tokens.is(token - 2, "void") &&
                           outline.kind(outline.node(index).parent) != Kind::kConversion;
    const bool tested = tokens.is(token - 1, "! && ||") ||
                        (tokens.is(token - 1, "(") && tokens.is(token - 2, "if while"));
    if (tokens[token] != name.name || tokens.is(token + 1, "( <")) continue;
    const auto function = ranges::find_if(outline.functions, [&](const Function& own) {
      return outline.node(own.defined() ? own.definition : own.prototypes.front()).identity ==
             name.identity;
    });
    if (function == outline.functions.end()) continue;
    // A function that returns a stream is a manipulator, like `endl`.
    const bool printed = tokens.is(token - 1, "<<") && !function->returns.reference;
    if (statement || tested || printed)
      found.push_back(
          {Code::kFunctionNotCalled, outline.position_of(index), {.function = name.name}});
  }
}

// `void show(int row[]);` among statements. It declares nothing new, and nothing after it uses it.
void add_prototypes_for_calls(const Outline& outline, std::vector<Finding>& found) {
  for (const Function& function : outline.functions) {
    for (const int prototype : function.prototypes) {
      const int block = outline.enclosing(Kind::kBlock, prototype);
      const bool is_known = function.prototypes.front() < prototype ||
                            (function.defined() && function.definition < prototype);
      if (block < 0 || !is_known) continue;
      if (ranges::none_of(mentions_of(outline, prototype), [&](int name) {
            return name > prototype && lies_in(outline, name, block);
          }))
        found.push_back({Code::kDeclaredNotCalled,
                         outline.position_of(prototype),
                         {.function = function.name}});
    }
  }
}

void add_long_characters(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kLiteral)) {
    const std::string_view text = outline.text_of(outline.node(index));
    if (!text.starts_with('\'') ||
        search(text, R"(^'(?:[^\\]|\\(?:[0-7]{1,3}|[xuU][[:xdigit:]]+|.))'$)"))
      continue;
    found.push_back(
        {Code::kMultiCharacterQuote, outline.position_of(index), {.quote = capped(text, 60)}});
  }
}

// Whether a pointer is indexed past its first element, here or in a function that it is passed to.
bool used_as_array(const Outline& outline, const TokenList& tokens, int pointer, int depth) {
  return ranges::any_of(mentions_of(outline, pointer), [&](int mention) {
    const int token = tokens.from(outline.node(mention).at);
    if (tokens.is(token + 1, "[")) return !tokens.is(token + 2, "0") || !tokens.is(token + 3, "]");
    if (tokens.is(token - 1, "]") && tokens.is(token - 3, "delete")) return true;
    if (tokens.is(token + 1, "+") && tokens.is(token - 1, "(")) return true;
    const int call = outline.enclosing(Kind::kCall, mention);
    if (call < 0 || depth == 0) return false;
    const std::vector<int> parts = outline.children(call);
    const FunctionId callee = outline.definition_named(outline.node(call).name);
    if (!callee) return false;
    const std::vector<int>& parameters = outline.functions[callee].parameters;
    for (size_t at = 1; at < parts.size() && at <= parameters.size(); ++at) {
      if (outline.bare(parts[at]) == mention)
        return used_as_array(outline, tokens, parameters[at - 1], depth - 1);
    }
    return false;
  });
}

// The variable or parameter that receives a `new`, or -1.
int receiver_of(const Outline& outline, int allocation) {
  const int parent = outline.node(allocation).parent;
  if (outline.kind(parent) == Kind::kVariable) return parent;
  if (outline.kind(parent) != Kind::kBinary || outline.kind(parent + 1) != Kind::kName) return -1;
  for (int index = 0; index < parent; ++index) {
    const bool declares =
        outline.kind(index) == Kind::kVariable || outline.kind(index) == Kind::kParameter;
    if (declares && outline.node(index).identity == outline.node(parent + 1).identity) return index;
  }
  return -1;
}

void add_single_allocations(const Outline& outline, const TokenList& tokens,
                            std::vector<Finding>& found) {
  constexpr int kCallsToFollow = 3;
  for (const int index : outline.find(Kind::kNew)) {
    const std::string_view text = outline.text_of(outline.node(index));
    const auto parts = search(
        text, R"(^(new\s+(?:unsigned|long|short|int|double|float|char|bool|\s)+?)\s*\((.+)\)$)");
    const int pointer = receiver_of(outline, index);
    if (!parts || pointer < 0 || !used_as_array(outline, tokens, pointer, kCallsToFollow)) continue;
    found.push_back(
        {Code::kNewWithParentheses,
         outline.position_of(index),
         {.quote = capped(text, 60), .fix = capped((*parts)[1] + "[" + (*parts)[2] + "]", 60)}});
  }
}

}  // namespace

std::vector<Finding> link_errors(const Outline& outline) {
  std::vector<Finding> found;
  if (!outline.main) found.push_back({Code::kNoMain});
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (function.defined() || outline.callers_of(id).empty()) continue;
    const FunctionId twin = outline.functions.id_where([&](const Function& other) {
      return other.defined() && other.prototypes.empty() &&
             similarity(lower(other.name), lower(function.name)) > 0.85;
    });
    found.push_back({twin ? Code::kPrototypeDiffers : Code::kNeverDefined,
                     outline.position_of(id),
                     {.function = function.name,
                      .other_function = twin ? outline.functions[twin].name : "",
                      .line = twin ? outline.position_of(twin).line : 0}});
  }
  return found;
}

std::vector<Finding> likely_bugs(const Outline& outline) {
  std::vector<Finding> found;
  add_stored_comparisons(outline, found);
  for (const ParserWarning& warning : outline.tree.warnings) {
    const auto finding = finding_of(outline, warning);
    // There the `=` is meant, and `==` would be bad advice.
    const auto explains_it = [&](const Finding& known) {
      return known.code == Code::kComparisonStored && known.at.line == finding->at.line &&
             finding->code == Code::kAssignmentAsCondition;
    };
    if (finding && ranges::none_of(found, explains_it)) found.push_back(*finding);
  }
  add_chained_comparisons(outline, found);
  add_bare_alternatives(outline, found);
  add_reversed_assignments(outline, found);
  add_unused_sums(outline, found);
  add_idle_loops(outline, found);
  add_widths_before_loops(outline, found);
  add_system_calls(outline, found);
  add_reopened_streams(outline, found);
  const TokenList tokens(outline);
  add_uncalled_functions(outline, tokens, found);
  add_prototypes_for_calls(outline, found);
  add_long_characters(outline, found);
  add_single_allocations(outline, tokens, found);
  append(found, harmful_shadows(outline));
  ranges::stable_sort(found, {}, [](const Finding& finding) { return finding.at.line; });
  found.resize(std::min(found.size(), kMostWarnings));
  return found;
}

}  // namespace coursekit
