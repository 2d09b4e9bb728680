#include "render/values.h"

#include <fmt/core.h>

#include <cmath>
#include <ios>

#include "base/text.h"

namespace coursekit {
namespace {

constexpr size_t kLongestText = 300;

std::string number_text(Number number, const std::string& base) {
  if (base == "bool") return number != 0 ? "true" : "false";
  const bool whole = number == std::round(number) && std::abs(number) < 1e20L;
  if (base == "char" && whole && number >= ' ' && number <= '~')
    return fmt::format("'{}'", static_cast<char>(number));
  if (whole) return fmt::format("{:.0f}", number);
  return base == "float" ? fmt::format("{}", static_cast<float>(number))
                         : fmt::format("{}", static_cast<double>(number));
}

}  // namespace

std::string in_words(const Type& type) {
  if (type.base == "void" && type.shape == Shape::kSingle) return "nothing (`void`)";
  if (type.shape == Shape::kArray) return fmt::format("an array of `{}`", type.base);
  if (type.shape == Shape::kVector) return "a `vector`";
  return fmt::format("{} `{}`", contains("aeiou", type.base.substr(0, 1)) ? "an" : "a", type.base);
}

std::string in_words(const TypedValue& value, const std::string& unset) {
  if (value.type.is_text())
    return '"' + capped(replace_all(value.value.text, "\n", "\\n"), kLongestText) + '"';
  Strings numbers;
  for (const Number number : value.value.numbers)
    numbers.push_back(number == kUnset ? unset : number_text(number, value.type.base));
  if (value.type.shape != Shape::kSingle) return "{" + join(numbers, ", ") + "}";
  return numbers.empty() ? "nothing" : numbers.front();
}

std::string in_words(const LinePart& part) {
  const std::string& text = part.text;
  for (const auto& [character, name] :
       {std::pair{' ', "space"}, {'\t', "tab"}, {'\r', "carriage return"}, {'\n', "line break"}}) {
    if (text.find_first_not_of(character) != std::string_view::npos) continue;
    return text.size() == 1 ? fmt::format("a {}", name) : counted(text.size(), name);
  }
  return fmt::format("`{}`", capped(replace_all(text, "\n", "↵"), kLongestText));
}

std::string call_text(const Example& example) {
  if (example.function.empty()) return "";
  Strings arguments;
  for (const TypedValue& argument : example.arguments) arguments.push_back(in_words(argument, "?"));
  return fmt::format("{}({}){}", example.function, join(arguments, ", "),
                     example.times > 1 ? ", and then again" : "");
}

std::string format_text(const CoutFormat& format) {
  Strings settings;
  for (const auto& [flag, name] : {std::pair{std::ios::fixed, "fixed"},
                                   {std::ios::scientific, "scientific"},
                                   {std::ios::showpoint, "showpoint"},
                                   {std::ios::left, "left"},
                                   {std::ios::right, "right"},
                                   {std::ios::internal, "internal"}}) {
    if ((format.flags & flag) != 0) settings.emplace_back(name);
  }
  if (format.precision != CoutFormat{}.precision)
    settings.push_back(fmt::format("setprecision({})", format.precision));
  if (format.fill != CoutFormat{}.fill)
    settings.push_back(fmt::format("setfill('{}')", format.fill));
  return join(settings, " << ");
}

}  // namespace coursekit
