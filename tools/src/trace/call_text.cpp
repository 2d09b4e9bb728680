#include "trace/call_text.h"

#include <cmath>

#include "base/error.h"
#include "base/pattern.h"
#include "model/conversion.h"
#include "render/values.h"

namespace coursekit {
namespace {

// At the commas that are outside any quotes and braces.
std::optional<Strings> split_arguments(std::string_view rest) {
  if (trim(rest).empty()) return Strings{};
  Strings parts(1);
  int depth = 0;
  while (const auto token = search(rest, R"((?s)^(?:"(?:\\.|[^"\\])*"|'\\?.'|[^"]))")) {
    const std::string& text = (*token)[0];
    depth += text == "{" ? 1 : text == "}" ? -1 : 0;
    if (depth < 0) return std::nullopt;
    if (text == "," && depth == 0) {
      parts.emplace_back();
    } else {
      parts.back() += text;
    }
    rest.remove_prefix(text.size());
  }
  for (std::string& part : parts) part = trim(part);
  if (depth != 0 || !rest.empty() || has(parts, "")) return std::nullopt;
  return parts;
}

std::string unescaped(std::string_view quoted) {
  std::string text;
  for (size_t at = 1; at + 1 < quoted.size(); ++at) {
    const bool escape = quoted[at] == '\\';
    const char c = quoted[escape ? ++at : at];
    text += !escape ? c : c == 'n' ? '\n' : c == 't' ? '\t' : c == '0' ? '\0' : c;
  }
  return text;
}

Number read_number(const std::string& text, const Type& type, const std::string& name) {
  if (text == "?") return kUnset;
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  if (search(text, R"(^'\\?[ -~]'$)")) return unescaped(text)[0];
  const bool fits = search(text, type.is_decimal() ? R"(^[-+]?\d{1,18}(\.\d*)?(e[-+]?\d{1,2})?$)"
                                                   : R"(^[-+]?\d{1,19}$)") &&
                    (type.base != "int" || std::abs(std::stold(text)) <= INT32_MAX) &&
                    (!type.base.starts_with("unsigned") || !text.starts_with('-'));
  if (!fits)
    fail(
        "--call: `{}` is no value for `{}`, which holds `{}`. Write a number, or ? for one that is "
        "not set.",
        text, name, type.base);
  return std::stold(text);
}

Value read_value(const std::string& text, const Type& type, const std::string& name) {
  if (type.indirect && text == "nullptr") return Value::null();
  if (type.is_enum()) {
    if (!fits(Value::of_text(text), type))
      fail("--call: `{}` is no value of `{}`. Write the name of one.", text, type.base);
    return Value::of_text(text);
  }
  if (type.is_class && !type.is_struct())
    fail("--call: an object of `{}` cannot be written here. Trace one of its tests with --only.",
         type.base);
  if (text.starts_with('"') && (type.is_stream() || type.is_text() || type.is_char_array()))
    return Value::of_text(unescaped(text));
  if (type.is_text() || type.is_stream())
    fail("--call: `{}` takes text. Put `{}` in double quotes.", name, text);
  if (type.is_number()) return Value::of_number(read_number(text, type, name));
  const auto parts = text.starts_with('{') && text.ends_with('}')
                         ? split_arguments(text.substr(1, text.size() - 2))
                         : std::nullopt;
  if (!parts)
    fail("--call: `{}` is {}. Write its {} in braces, as in {{3, 0, 8}}.", name, in_words(type),
         type.is_struct() ? "members" : "elements");
  if (type.is_struct() ? parts->size() != type.parts.size()
                       : !type.indirect && type.length > 0 && parts->size() > type.length)
    fail("--call: `{}` does not fit {}, as `{}` needs.", text, in_words(type), name);
  Value list = Value::of_list({});
  for (const std::string& part : *parts)
    list.parts.push_back(
        read_value(part, type.parts[type.is_struct() ? list.parts.size() : 0], name));
  return list;
}

}  // namespace

WrittenCall read_call(const std::string& text) {
  const auto parts = search(text, R"((?s)^\s*(\w+(?:::\w+)?)\s*(?:\((.*)\))?\s*;?\s*$)");
  const auto arguments = parts ? split_arguments((*parts)[2]) : std::nullopt;
  if (!arguments && search(text, R"(\w\.\w+\()"))
    fail("--call takes one call of a function. To follow a method's test, use --only and its id.");
  if (!arguments)
    fail(
        "--call cannot read `{}`. Write it in single quotes, as in --call 'total({{3, 0, 8}}, 3)'.",
        text);
  return {(*parts)[1], *arguments};
}

Value read_argument(const std::string& text, const Node& parameter) {
  const Type& type = parameter.type;
  Value value = read_value(text, type, parameter.name);
  // The function may make its text longer.
  constexpr size_t kSpareRoom = 256;
  if (value.kind == Value::kText && type.is_char_array() && !type.is_text())
    value.text.resize(
        std::max<size_t>(value.text.size() + 1, type.length > 0 ? type.length : kSpareRoom) - 1);
  return value;
}

}  // namespace coursekit
