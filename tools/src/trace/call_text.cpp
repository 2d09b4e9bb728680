#include "trace/call_text.h"

#include <cmath>

#include "base/error.h"
#include "base/pattern.h"
#include "render/values.h"

namespace coursekit {
namespace {

// At the commas that are outside any quotes and braces.
std::optional<Strings> split_arguments(std::string rest) {
  Strings parts;
  while (!trim(rest).empty()) {
    const auto found = search(rest, R"((?s)^\s*("[^"]*"|'.'|\{[^{}]*\}|[^,{}"]+?)\s*(?:,(.*))?$)");
    if (!found) return std::nullopt;
    parts.push_back((*found)[1]);
    rest = (*found)[2];
  }
  return parts;
}

Number read_element(const std::string& text, const Node& parameter) {
  if (text == "?") return kUnset;
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  if (search(text, "^'[ -~]'$")) return text[1];
  const bool decimal = parameter.type.base == "float" || contains(parameter.type.base, "double");
  const bool fits = search(text, decimal ? R"(^[-+]?\d{1,18}(\.\d*)?$)" : R"(^[-+]?\d{1,18}$)") &&
                    (parameter.type.base != "int" || std::abs(std::stold(text)) <= INT32_MAX);
  if (!fits)
    fail(
        "--call: `{}` is no value for `{}`, which holds `{}`. Write a number, or ? for one that is "
        "not set.",
        text, parameter.name, parameter.type.base);
  return std::stold(text);
}

}  // namespace

WrittenCall read_call(const std::string& text) {
  const auto parts = search(text, R"((?s)^\s*(\w+)\s*(?:\((.*)\))?\s*;?\s*$)");
  const auto arguments = parts ? split_arguments((*parts)[2]) : std::nullopt;
  if (!arguments)
    fail(
        "--call cannot read `{}`. Write it in single quotes, as in --call 'total({{3, 0, 8}}, 3)'.",
        text);
  return {(*parts)[1], *arguments};
}

Value read_argument(const std::string& text, const Node& parameter) {
  const Type& type = parameter.type;
  if (type.is_text()) {
    if (!text.starts_with('"'))
      fail("--call: `{}` takes text. Put `{}` in double quotes.", parameter.name, text);
    return {{}, text.substr(1, text.size() - 2)};
  }
  if (type.shape == Shape::kSingle) return {{read_element(text, parameter)}, ""};
  const auto elements =
      text.starts_with('{') ? split_arguments(text.substr(1, text.size() - 2)) : std::nullopt;
  if (!elements)
    fail("--call: `{}` is {}. Write its elements in braces, as in {{3, 0, 8}}.", parameter.name,
         in_words(type));
  Value value;
  for (const std::string& element : *elements)
    value.numbers.push_back(read_element(element, parameter));
  return value;
}

}  // namespace coursekit
