#include "assignment/read_inputs.h"

#include <fmt/format.h>

#include "assignment/inputs.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

[[noreturn]] void refuse_expression(const YamlEntry& entry, const char* example) {
  entry.refuse(
      fmt::format("`{}` cannot be worked out. Write it as in `{}`, and name only the inputs that "
                  "stand above it.",
                  entry.text(), example));
}

// Where words are allowed, only what looks like a range must be one.
Strings read_items(const YamlEntry& entry, const Variables& known, bool words_allowed) {
  Strings items;
  for (const YamlEntry& item : entry.items()) {
    const std::string text = item.text();
    if (!is_range(text, known) && (!words_allowed || contains(text, "..")))
      refuse_expression(item, "1..size - 1");
    items.push_back(text);
  }
  if (items.empty()) entry.refuse("this lists no value. Write a range, such as `1..20`.");
  return items;
}

// `type` is null for a variable that is no parameter.
Domain read_domain(const std::string& name, const YamlEntry& entry, const Type* type,
                   const Variables& known) {
  Domain domain{name};
  const bool is_word =
      type != nullptr && (type->is_text() || type->is_enum() || type->is_stream() ||
                          (type->is_char_array() && !entry.is_map()));
  const bool is_list = type == nullptr ? entry.is_map() : !is_word && type->shape != Shape::kSingle;
  if (is_list && !entry.is_map())
    entry.refuse(
        fmt::format("`{}` has elements. Write it as in `{{length: size, each: 0..10}}`.", name));
  if (is_list) {
    entry.allow({"length", "each"});
    domain.length = entry["length"].text();
    if (!is_range(*domain.length, known)) refuse_expression(entry["length"], "size");
    if (type != nullptr) type = &type->element();
    if (!entry.has_key("each")) return domain;  // the function is to fill it
  }
  if (type != nullptr && !is_word && !type->is_number() && !type->is_text())
    entry.refuse(
        fmt::format("`{}` cannot be generated. Only numbers, text and enums can, and structs and "
                    "objects of those, and arrays or vectors of numbers or text. "
                    "Test this function in cases.cpp alone.",
                    name));
  const YamlEntry values = is_list ? entry["each"] : entry;
  domain.is_text = is_word || (type != nullptr && (type->is_text() || type->base == "char"));
  if (domain.is_text) {
    for (const YamlEntry& item : values.items()) {
      if (type->is_enum() && !fits(Value::of_text(item.text()), *type))
        item.refuse(fmt::format("`{}` has no value `{}`. Name one that `enums` lists.", type->base,
                                item.text()));
      domain.items.push_back(item.text());
    }
  } else {
    domain.items = read_items(values, known, false);
  }
  return domain;
}

}  // namespace

Domain read_typing(const YamlEntry& entry, const Variables& known) {
  Domain domain{"typing", read_items(entry, known, true)};
  for (const std::string& item : domain.items) {
    if (has(item, '\n') || item == kEndOfInput || item.size() > 200)
      entry.refuse(
          "a generated answer is one short line. Type anything else in a listed run or case.");
  }
  return domain;
}

Inputs read_inputs(const YamlEntry& entry, const Role& role) {
  if (!entry.is_map()) entry.refuse("say what each parameter may be, as in `{size: 1..20}`.");
  Inputs inputs;
  Variables known;
  const std::vector<RoleParameter> parameters = inputs_of(role);
  for (const std::string& name : entry.keys()) {
    if (name == "where" || name == "typing") continue;
    const auto parameter = ranges::find(parameters, name, &RoleParameter::name);
    const Domain& domain = inputs.variables.emplace_back(read_domain(
        name, entry[name], parameter == parameters.end() ? nullptr : &parameter->type, known));
    known[name] = domain.length    ? Value::of_list({})
                  : domain.is_text ? Value::of_text("")
                                   : Value::of_number(0);
  }
  for (const RoleParameter& parameter : parameters) {
    const bool is_output = parameter.type.reference && !parameter.type.constant &&
                           (parameter.type.is_number() || parameter.type.is_enum());
    if (!known.contains(parameter.name) && !is_output)
      entry.refuse(fmt::format("`inputs` does not say what `{0}` may be. Add it, as in `{0}: {1}`.",
                               parameter.name, parameter.type.is_text() ? "[yes, no]" : "1..20"));
  }
  for (const YamlEntry& condition : entry.list("where")) {
    if (!evaluate(condition.text(), known)) refuse_expression(condition, "sum(scores) > 0");
    inputs.conditions.push_back(condition.text());
  }
  if (entry.has_key("typing")) inputs.typing = read_typing(entry["typing"], known);
  return inputs;
}

}  // namespace coursekit
