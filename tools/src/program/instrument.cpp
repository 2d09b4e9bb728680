#include "program/instrument.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "injected/setting.h"
#include "model/conversion.h"
#include "parse/unset.h"
#include "program/elements.h"

namespace coursekit {
namespace {

// The text, with its leading comma, that passes one parameter to coursekit_enter. A number that is
// only read goes as a long double, and any other value as an address. The text is empty for a type
// that the kit cannot read.
std::string handed_over(const Type& type, const std::string& name) {
  if (is_read_number(type)) return name.empty() ? ", 0.0L" : ", 1.0L * " + name;
  if (!is_plain(type)) return "";
  if (name.empty()) return ", nullptr";
  return decays(type) ? ", " + name : ", __builtin_addressof(" + name + ")";
}

// How it returns what the solution's function did; empty if it cannot.
std::string return_statement(const Function& function) {
  const Type& type = function.returns;
  if (!function.callable || type.reference) return "";
  if (type.is_void()) return "return;";
  if (!is_plain(type)) return "";
  return fmt::format("return reinterpret_cast<coursekit_type<{}>&&>(*coursekit_result());",
                     type.spelling);
}

// g++ would start a `bool` as false. This is neither true nor false, so the sanitizer stops
// whatever reads it.
void spoil_unset_flags(const Outline& outline, std::map<int, std::string>& additions) {
  for (const int variable : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(variable);
    if (node.type.spelling != "bool" || node.after > variable + 1 ||
        outline.kind(node.parent) != Kind::kDeclaration)
      continue;
    const Node& statement = outline.node(node.parent);
    const FunctionId function = outline.function_at(outline.line_of(variable));
    if (outline.kind(statement.parent) == Kind::kBlock &&
        outline.text_of(statement).starts_with("bool") &&
        outline.text_of(statement).ends_with(';') && function &&
        takes_additions(outline, outline.functions[function]))
      additions[statement.end] += fmt::format(" __builtin_memset(&{}, 0xFE, 1);", node.name);
  }
}

void befriend_adapter(const Outline& outline, std::map<int, std::string>& additions) {
  for (const Function& function : outline.functions) {
    const Node& declaration = outline.node(function.declaration());
    if (function.callable && declaration.is_private)
      additions[outline.node(declaration.parent).end - 1] = " friend struct ::coursekit_friend; ";
  }
}

// Each `cout << ... << endl` gets UBSan's tests of an object's class and of its address, and those
// are the costliest to compile. The first cannot fail in a function whose only such objects are the
// library's own. The others cannot where it makes no address: its references were tested where they
// were bound.
std::string without_needless_tests(const Outline& outline, const Function& function) {
  const Node& definition = outline.node(function.definition);
  if (function.is_member()) return "";  // its `*this` may be any object, or none
  // An attribute may not come before every way of beginning a definition.
  if (!search(outline.text_of(definition), R"(^(void|bool|char|int|long|float|double|string)\s)"))
    return "";
  const auto has_any = [&](bool Node::*trait) {
    const auto nodes = outline.tree.nodes.begin();
    return ranges::any_of(nodes + function.definition, nodes + definition.after, trait);
  };
  if (has_any(&Node::own_object)) return "";
  return has_any(&Node::address) ? R"(__attribute__((__no_sanitize__("vptr"))) )"
                                 : R"(__attribute__((__no_sanitize__("vptr", "null"))) )";
}

}  // namespace

bool takes_additions(const Outline& outline, const Function& function) {
  const int begin = outline.node(function.definition).begin;
  const int brace = outline.node(function.body).begin;
  return outline.text[brace] == '{' && !outline.lines_left_alone.contains(outline.line_at(brace)) &&
         !has(outline.tokens_between(begin, brace), "constexpr");
}

std::string entry_note(const Outline& outline, FunctionId id, int number) {
  const Function& function = outline.functions[id];
  std::string arguments;
  for (size_t at = 0; at < function.parameters.size(); ++at) {
    const Node& node = outline.node(function.parameters[at]);
    arguments += handed_over(node.type, function.defined() || node.name == kThis
                                            ? node.name
                                            : fmt::format("coursekit_{}", at));
  }
  const std::string returns = return_statement(function);
  // The variable is there only to be cleaned up. Any use of it would be checked, at a cost.
  return fmt::format(
      " __attribute__((__cleanup__(coursekit_leave), __uninitialized__))"
      " coursekit_byte coursekit_scope; if (coursekit_enter({}, __builtin_return_address(0){})) {{ "
      "{} }}",
      number, arguments, returns);
}

std::string instrumented(const Outline& outline, const std::map<int, std::string>& more) {
  std::map<int, std::string> additions;
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (!function.defined() || !takes_additions(outline, function)) continue;
    additions[outline.node(function.definition).begin] = without_needless_tests(outline, function);
    additions[outline.node(function.body).begin + 1] = entry_note(outline, id, id.number());
    // The value is assigned in a separate statement, because C++ lets a `case` jump past a
    // declaration only if it has no initializer.
    for (const int variable : maybe_unset_variables(outline, function.body)) {
      additions[outline.node(outline.node(variable).parent).end] +=
          fmt::format(" {} = coursekit_unset({});", outline.node(variable).name, variable);
    }
  }
  spoil_unset_flags(outline, additions);
  befriend_adapter(outline, additions);
  for (const auto& [at, addition] : more) additions[at] += addition;
  check_elements(outline, additions);
  std::erase_if(additions, [&](const auto& addition) {
    return outline.lines_left_alone.contains(outline.line_at(addition.first));
  });
  return with_additions(outline.text, additions);
}

std::string with_additions(const std::string& text, const std::map<int, std::string>& additions) {
  std::string result;
  int copied = 0;
  for (const auto& [at, addition] : additions) {
    result.append(text, copied, at - copied).append(addition);
    copied = at;
  }
  return result.append(text, copied);
}

bool can_stand_in(const Role& role, const Outline& outline, const Binding& binding) {
  const Function& function = outline.functions[binding.function];
  const bool same_result = role.returns.is_void() ? function.returns.is_void()
                                                  : can_hold(function.returns, role.returns);
  if (return_statement(function).empty() || !same_result ||
      function.parameters.size() != role.parameters.size() ||
      (function.defined() && !takes_additions(outline, function)))
    return false;
  return ranges::equal(function.parameters, binding.order, [&](int parameter, int position) {
    const Type& own = outline.node(parameter).type;
    const Type& wanted = role.parameters[position].type;
    if ((function.defined() && outline.node(parameter).name.empty()) || !is_plain(own))
      return false;
    if (wanted.is_stream()) return same_type(own, wanted);
    const bool is_output = wanted.reference && !wanted.constant;
    if (is_output && wanted.shape == Shape::kSingle && decays(own) && !own.constant)
      return binding.callable && can_hold(own.element(), wanted);
    const bool is_filled = wanted.shape == Shape::kArray && !wanted.constant;
    return can_hold(own, wanted) && (!is_output || own.reference) &&
           (!(is_output || is_filled) || (!own.constant && (own.reference || own.indirect)));
  });
}

}  // namespace coursekit
