// The rules about what is declared, where, and how.
#include "base/pattern.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

std::vector<int> uses_of(const Outline& outline, int declaration, int within) {
  std::vector<int> uses = outline.find(Kind::kName, within);
  std::erase_if(uses, [&](int use) {
    return outline.node(use).identity != outline.node(declaration).identity;
  });
  return uses;
}

// The expression that `index` is an operand of, seen through whatever keeps it assignable.
int user_of(const Outline& outline, int index) {
  int user = outline.node(index).parent;
  while (outline.kind(user) == Kind::kParentheses || outline.kind(user) == Kind::kChoice)
    user = outline.node(user).parent;
  return user;
}

// Reading a value, or binding it to a const reference, is an implicit conversion. Any other use
// may change it.
bool only_reads(const Outline& outline, int use) {
  return outline.kind(user_of(outline, use)) == Kind::kConversion;
}

bool only_reads_elements(const Outline& outline, int use) {
  int user = user_of(outline, use);
  for (; outline.kind(user) == Kind::kConversion; user = user_of(outline, user)) {
    if (outline.node(user).type.constant) return true;
  }
  return outline.kind(user) == Kind::kSubscript && only_reads(outline, user);
}

bool could_be_const(const Outline& outline, const Function& function, int parameter) {
  const Type& type = outline.node(parameter).type;
  if (type.constant || outline.node(parameter).name.empty() || !(type.number || type.is_text()))
    return false;
  return ranges::none_of(uses_of(outline, parameter, function.body), [&](int use) {
    return type.shape == Shape::kArray ? !only_reads_elements(outline, use)
                                       : !only_reads(outline, use);
  });
}

// Arrays and outputs of a specified function are its signature's business.
bool is_signatures_business(const RuleInput& input, FunctionId function, size_t position) {
  const RoleId index = role_of(input.matches, function);
  if (!index) return false;
  const Role& role = input.assignment.manifest.roles[index];
  const std::vector<int>& own = input.outline.functions[function].parameters;
  if (own.size() != role.parameters.size()) return true;
  const Type& wanted = role.parameters[input.matches[index].binding.order[position]].type;
  const Type& type = input.outline.node(own[position]).type;
  return wanted.reference || wanted.shape != Shape::kSingle || type.reference ||
         type.shape != Shape::kSingle;
}

bool is_stepped_in_loop(const Outline& outline, int variable) {
  return ranges::any_of(uses_of(outline, variable, -1), [&](int use) {
    const bool in_loop =
        outline.enclosing(Kind::kWhile, use) >= 0 || outline.enclosing(Kind::kDo, use) >= 0;
    const int user = user_of(outline, use);
    return in_loop && user >= 0 && has(Strings{"++", "--", "+="}, outline.operator_of(user));
  });
}

}  // namespace

bool is_for_counter(const Outline& outline, int variable) {
  const int statement = outline.node(variable).parent;
  if (outline.kind(statement) == Kind::kFor) return true;
  if (outline.kind(statement) != Kind::kDeclaration) return false;
  if (outline.kind(outline.node(statement).parent) == Kind::kFor) return true;
  return ranges::any_of(outline.find(Kind::kFor, outline.node(statement).parent), [&](int loop) {
    return outline.node(loop).after > loop + 2 && outline.kind(loop + 1) == Kind::kBinary &&
           outline.operator_of(loop + 1) == "=" &&
           outline.node(loop + 2).identity == outline.node(variable).identity;
  });
}

bool is_global(const Outline& outline, int node) {
  return outline.enclosing(Kind::kFunction, node) < 0 &&
         outline.enclosing(Kind::kTemplate, node) < 0 && outline.enclosing(Kind::kMethod, node) < 0;
}

RuleResult check_prototypes(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  const int main = outline.functions[outline.main].definition;
  for (const Function& function : outline.functions) {
    if (!function.defined() || !function.callable) continue;
    const Position at = outline.position_of(function.definition);
    if (function.definition < main) {
      result.add({Code::kDefinedBeforeMain, at, {.function = function.name}});
    } else if (function.prototypes.empty() || function.prototypes.front() > main) {
      result.add({Code::kPrototypeMissing, at, {.function = function.name}});
    }
  }
  return result;
}

RuleResult check_no_globals(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  std::vector<int> names = outline.find(Kind::kVariable);
  for (const int index : outline.find(Kind::kEnumerator)) {
    // A named enum is a type. An unnamed one is only a way to write constants.
    const Strings tokens = outline.tokens_of(outline.node(index).parent);
    if (tokens.size() > 1 && (tokens[1] == "{" || tokens[1] == ":")) names.push_back(index);
  }
  for (const int index : names) {
    if (!is_global(outline, index)) continue;
    result.add({Code::kGlobalVariable,
                outline.position_of(index),
                {.variable = outline.node(index).name}});
  }
  for (const Macro& macro : outline.constant_macros()) {
    const Token& name = outline.tree.tokens[macro.name];
    result.add({Code::kGlobalMacro,
                outline.position_at(name.begin),
                {.variable = std::string(outline.text_of(name))}});
  }
  return result;
}

RuleResult check_const_parameters(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  for (const FunctionId index : outline.functions.ids()) {
    const Function& function = outline.functions[index];
    if (!function.defined() || !function.callable || outline.is_stub(function)) continue;
    Strings names;
    for (size_t at = 0; at < function.parameters.size(); ++at) {
      if (is_signatures_business(input, index, at) ||
          !could_be_const(outline, function, function.parameters[at]))
        continue;
      names.push_back(outline.node(function.parameters[at]).name);
    }
    if (names.empty()) continue;
    result.add({Code::kParameterNotConst,
                outline.position_of(index),
                {.function = function.name, .names = names}});
  }
  return result;
}

RuleResult check_names(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  for (const Kind kind : {Kind::kFunction, Kind::kParameter, Kind::kVariable}) {
    for (const int index : outline.find(kind)) {
      const std::string& name = outline.node(index).name;
      if (name.size() != 1) continue;
      if (kind == Kind::kVariable &&
          (is_for_counter(outline, index) || is_stepped_in_loop(outline, index)))
        continue;
      result.add({Code::kOneLetterName, outline.position_of(index), {.quote = name}});
    }
  }
  return result;
}

RuleResult check_template_kept(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const std::string code =
      join(outline.tokens_between(0, static_cast<int>(outline.text.size())), "");
  RuleResult result;
  for (const std::string& line : lines_of(input.assignment.starter)) {
    const bool given = line.starts_with("#include") || line.starts_with("using ");
    if (given && !contains(code, replace_all(line, " ", "")))
      result.add({Code::kStarterLineRemoved, {1}, {.fix = line}});
  }
  if (!outline.main) return {{{Code::kStarterLineRemoved, {}, {.fix = "main"}}}};
  const int main = outline.functions[outline.main].definition;
  const auto returns_zero = [&](int statement) {
    return outline.node(statement).after > statement + 1 &&
           outline.tokens_of(outline.bare(statement + 1)) == Strings{"0"};
  };
  if (ranges::none_of(outline.find(Kind::kReturn, main), returns_zero)) {
    result.add({Code::kStarterReturnRemoved, outline.position_at(outline.node(main).end - 1)});
  }
  return result;
}

}  // namespace coursekit
