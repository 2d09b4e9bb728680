#include "render/values.h"

#include <fmt/format.h>

#include <cmath>
#include <ios>
#include <span>

#include "base/pattern.h"
#include "base/text.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

constexpr size_t kLongestText = 300;
constexpr size_t kMostUnsetShown = 20;  // at the end of an array

std::string number_text(Number number, const std::string& base) {
  if (base == "bool") return number != 0 ? "true" : "false";
  const bool whole = number == std::round(number) && std::abs(number) < 1e20L;
  if (base == "char" && whole && number >= ' ' && number <= '~')
    return fmt::format("'{}'", static_cast<char>(number));
  if (base == "char" && (number == 0 || number == '\n')) return number == 0 ? R"('\0')" : R"('\n')";
  if (whole) return fmt::format("{:.0f}", number);
  return base == "float" ? fmt::format("{}", static_cast<float>(number))
                         : fmt::format("{}", static_cast<double>(number));
}

std::string members_in_words(const Type& type) {
  Strings members;
  for (const Type& member : type.parts)
    members.push_back(member.is_struct() ? "(" + in_words(member) + ")" : in_words(member));
  return listed(members);
}

std::string type_name(const Type& type) {
  return "`" + (type.alias.empty() ? type.base : type.alias) + "`";
}

// After "an array of".
std::string in_plural(const Type& type) {
  if (type.is_class) return type_name(type);
  if (type.is_struct()) return "structs that each hold " + members_in_words(type);
  if (type.shape == Shape::kSingle || type.parts.empty()) return type_name(type);
  if (type.shape == Shape::kVector) return "`vector`s of " + in_plural(type.element());
  if (type.indirect) return "pointers to " + in_plural(type.element());
  return fmt::format("arrays of {} {}", type.length, in_plural(type.element()));
}

std::string in_quotes(const std::string& text) {
  std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + printable(capped(replace_all(escaped, "\n", "\\n"), kLongestText)) + '"';
}

bool is_unset(const Value& value, const Type& type) {
  return value.kind == Value::kNumber &&
         (value.number == kUnset ||
          (type.base == "char" && value.number == static_cast<char>(kUnset)));
}

// No part of it was given a value. A word stands for the elements that were left out.
bool is_blank(const Value& value, const Type& type) {
  if (value.parts.empty()) return is_unset(value, type) || value.kind == Value::kWord;
  return !type.is_struct() && !type.parts.empty() &&
         ranges::all_of(value.parts,
                        [&](const Value& part) { return is_blank(part, type.element()); });
}

std::string value_text(const Value& value, const Type& type, const std::string& unset) {
  if (value.kind == Value::kNothing) return "nothing";
  if (value.kind == Value::kWord || value.kind == Value::kObject ||
      (type.is_enum() && value.kind == Value::kText))
    return value.text;
  if (value.kind == Value::kNumber)
    return is_unset(value, type) ? unset : number_text(value.number, type.base);
  std::optional<std::string> text = c_string_in(value);
  if (text && type.is_char_array()) text->resize(std::min(text->find('\0'), text->size()));
  if (text && (value.kind == Value::kText || type.is_char_array())) return in_quotes(*text);
  Strings parts;
  for (const Value& part : value.parts) {
    const size_t at = type.is_struct() ? parts.size() : 0;
    const Type& inner = at < type.parts.size() ? type.parts[at] : type;
    // The spare room after a C string that has no end, or at the end of a long array.
    const std::span rest(&part, value.parts.data() + value.parts.size());
    const bool is_spare =
        type.is_char_array()
            ? is_unset(part, inner)
            : !type.is_struct() && rest.size() > kMostUnsetShown &&
                  ranges::all_of(rest, [&](const Value& one) { return is_blank(one, inner); });
    if (is_spare && !parts.empty() && (parts.back() == "?" || parts.back().starts_with("{?"))) {
      parts.emplace_back("…");
      break;
    }
    const std::string shown =
        part.kind == Value::kNothing
            ? "?"
            : value_text(part, inner, type.is_char_array() || type.is_class ? "?" : unset);
    parts.push_back(type.is_class ? inner.member + ": " + shown : shown);
  }
  return "{" + join(parts, ", ") + "}";
}

// The name of the one kind of white space that the text is made of; null for any other text.
const char* blank_filling(std::string_view text) {
  for (const auto& [character, name] :
       {std::pair{' ', "space"}, {'\t', "tab"}, {'\r', "carriage return"}, {'\n', "line break"}}) {
    if (text.find_first_not_of(character) == std::string_view::npos) return name;
  }
  return nullptr;
}

bool is_constructor(const Example& example) {
  const Strings names = split(example.function, ':');
  return names.size() > 1 && names.front() == names.back();
}

// "total({3, 4}, 2)", "Box box(3, 4)" or "box.area()".
std::string one_call(const Example& example) {
  Strings arguments;
  for (const TypedValue& argument : example.arguments) {
    arguments.push_back(argument.type.is_output_stream()  ? "out"
                        : argument.type.is_input_stream() ? "a stream of " + in_words(argument, "?")
                                                          : in_words(argument, "?"));
  }
  const Strings names = split(example.function, ':');
  if (names.size() == 1) return fmt::format("{}({})", example.function, join(arguments, ", "));
  const Value& object = example.arguments.at(0).value;
  const std::string name = object.kind == Value::kObject
                               ? object.text
                               : lower(names.front().substr(0, 1)) + names.front().substr(1);
  const std::string list = join({arguments.begin() + 1, arguments.end()}, ", ");
  if (is_constructor(example))
    return fmt::format("{} {}{}", names.front(), name, list.empty() ? "" : "(" + list + ")");
  return fmt::format("{}.{}({}){}", name, names.back(), list,
                     object.kind == Value::kObject
                         ? ""
                         : fmt::format(", where {} is {}", name, arguments.front()));
}

}  // namespace

std::string in_words(const Type& type) {
  if (type.is_void()) return "nothing (`void`)";
  if (type.is_enum()) return "an enum of " + counted(type.enumerators.size(), "value");
  if (type.is_struct() && !type.is_class) return "a struct that holds " + members_in_words(type);
  if (type.shape == Shape::kSingle)
    return fmt::format("{} {}", search(type_name(type), "(?i)^`[aeiou]") ? "an" : "a",
                       type_name(type));
  if (type.parts.empty()) return "an array of " + type_name(type);
  const Type& element = type.element();
  if (type.shape == Shape::kVector) return "a `vector` of " + in_plural(element);
  if (type.is_pointer()) return "a pointer to " + in_words(element);
  if (!type.indirect && type.length > 0)
    return fmt::format("an array of {} {}", type.length, in_plural(element));
  if (element.shape == Shape::kArray && !element.indirect)
    return fmt::format("a two-dimensional array of {} with {}", in_plural(element.element()),
                       counted(element.length, "column"));
  return "an array of " + in_plural(element);
}

std::string in_words(const TypedValue& value, const std::string& unset) {
  const std::string text = value_text(value.value, value.type, unset);
  return value.pointed_at && value.value.kind != Value::kNothing ? "a pointer to " + text : text;
}

bool is_plural(const LinePart& part) {
  return part.text.size() > 1 && blank_filling(part.text) != nullptr;
}

std::string in_words(const LinePart& part) {
  const std::string& text = part.text;
  if (const char* name = blank_filling(text))
    return text.size() == 1 ? fmt::format("a {}", name) : counted(text.size(), name);
  std::string shown = replace_all(replace_all(text, "\n", "↵"), "\t", "→");
  // Spaces that could not be counted are marked as they are in the two lines.
  if (text.starts_with(' ') || text.ends_with(' ') || contains(text, "  "))
    shown = replace_all(shown, " ", "·");
  return fmt::format("`{}`", capped(shown, kLongestText));
}

std::string call_text(const Example& example) {
  if (example.function.empty()) return "";
  std::string text;
  for (const Example& earlier : example.earlier) {
    text += (earlier.made == Value{} || is_constructor(earlier)
                 ? ""
                 : earlier.made.parts.at(0).text + " " + earlier.made.text + " = ") +
            one_call(earlier) +
            (earlier.typed.empty() ? "" : " /* typing " + join(earlier.typed, " ") + " */") + "; ";
  }
  return text + one_call(example) + (example.times > 1 ? ", and then again" : "");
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
