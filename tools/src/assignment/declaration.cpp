#include "assignment/declaration.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

// Each spelling, with the compiler's own name for it.
const std::map<std::string, std::string> kNumbers{{"bool", "bool"},
                                                  {"char", "char"},
                                                  {"short", "short"},
                                                  {"int", "int"},
                                                  {"long", "long"},
                                                  {"long int", "long"},
                                                  {"long long", "long long"},
                                                  {"unsigned", "unsigned int"},
                                                  {"unsigned char", "unsigned char"},
                                                  {"unsigned short", "unsigned short"},
                                                  {"unsigned int", "unsigned int"},
                                                  {"unsigned long", "unsigned long"},
                                                  {"unsigned long long", "unsigned long long"},
                                                  {"size_t", "unsigned long"},
                                                  {"float", "float"},
                                                  {"double", "double"},
                                                  {"long double", "long double"}};

class DeclarationReader {
 public:
  DeclarationReader(const YamlEntry& entry, const Structs& structs)
      : entry_(entry), structs_(structs) {
    const std::string text = replace_all(entry.text(), "std::", "");
    std::string_view rest = text;
    while (const auto token = search(rest, R"(^\s*(\w+|\S))")) {
      tokens_.push_back((*token)[1]);
      rest.remove_prefix((*token)[0].size());
    }
  }

  Declaration read() {
    Declaration declared{"", with_lengths(read_type())};
    const bool reference = take("&");
    if (search(next(), "^[A-Za-z_]")) declared.name = tokens_[at_++];
    declared.type = with_lengths(declared.type);
    if (!next().empty())
      entry_.refuse(
          "write a parameter as C++ does, like `int& peg`, `const int pegs[]` or `const "
          "vector<string>& names`.");
    declared.type.reference = reference;
    declared.type.spelling = entry_.text();
    return declared;
  }

 private:
  std::string next() const { return at_ < tokens_.size() ? tokens_[at_] : ""; }

  bool take(std::string_view token) {
    const bool found = next() == token;
    at_ += found ? 1 : 0;
    return found;
  }

  Type read_type() {
    const bool constant = take("const");
    Type type = read_named();
    type.constant = take("const") || constant;
    while (take("*")) {
      type = many(Shape::kArray, type);
      type.indirect = true;
      take("const");
    }
    return type;
  }

  Type read_named() {
    std::string name = next();
    ++at_;
    while (kNumbers.contains(name + " " + next())) name += " " + tokens_[at_++];
    if (kNumbers.contains(name))
      return {.base = kNumbers.at(name), .number = true, .alias = name == "size_t" ? name : ""};
    if (has(Strings{"string", "void", "istream", "ostream", "ifstream", "ofstream"}, name))
      return {.base = name};
    if (structs_.contains(name)) return structs_.at(name);
    if (name != "vector" || !take("<")) refuse_name(name);
    Type vector = many(Shape::kVector, read_type());
    if (!take(">")) entry_.refuse("write a vector like `vector<int>`.");
    if (vector.base == "bool")
      entry_.refuse("a `vector<bool>` cannot be tested. Use `vector<int>`, or an array of `bool`.");
    return vector;
  }

  [[noreturn]] void refuse_name(const std::string& name) const {
    if (name.ends_with("stream") || name == "FILE")
      entry_.refuse(
          "only an `istream&`, `ostream&`, `ifstream&` or `ofstream&` can be tested. Use one of "
          "those, "
          "or leave the function out of `functions` and test it through a game.");
    if (has(Strings{"map", "set", "array", "pair", "list", "stack", "queue", "unordered_map"},
            name))
      entry_.refuse(fmt::format(
          "a function that takes or returns a `{}` cannot be tested by itself. Use a vector or a "
          "struct, or leave it out of `functions` and test it through a game.",
          name));
    Strings names{"string", "vector", "void"};
    for (const auto& [spelling, base] : kNumbers) names.push_back(spelling);
    for (const auto& [own, type] : structs_) names.push_back(own);
    entry_.refuse(
        fmt::format("unknown type `{}`. {} List it under `enums`, `structs` or `classes`, after "
                    "the types that it holds. "
                    "A struct that points to its own kind can only be tested through a game.",
                    name, suggestion(name, names)));
  }

  // In `int grid[3][4]` the last length is the innermost.
  Type with_lengths(const Type& element) {
    if (!take("[")) return element;
    const std::string length = search(next(), R"(^[1-9]\d{0,4}$)") ? tokens_[at_++] : "0";
    if (!take("]")) entry_.refuse("write an array's length as a number, as in `int grid[][4]`.");
    const Type inner = with_lengths(element);
    if (inner.shape == Shape::kArray && !inner.indirect && inner.length == 0)
      entry_.refuse("only an array's first length may be left out, as in `int grid[][4]`.");
    Type array = many(Shape::kArray, inner);
    array.length = std::stoi(length);
    return array;
  }

  const YamlEntry& entry_;
  const Structs& structs_;
  Strings tokens_;
  size_t at_ = 0;
};

}  // namespace

Declaration read_parameter(const YamlEntry& entry, const Structs& structs) {
  Declaration declared = DeclarationReader(entry, structs).read();
  Type& type = declared.type;
  if (type.shape == Shape::kArray && !type.reference) type.indirect = true;
  if (type.base.ends_with("stream") && !type.is_stream())
    entry.refuse("a stream cannot be copied. Pass it by reference, as in `ostream& out`.");
  if (type.is_pointer() && type.element().is_class)
    entry.refuse("a pointer to an object cannot be tested. Pass the object by reference.");
  const bool lists_objects = type.shape != Shape::kSingle && type.element().is_class;
  if (!can_be_passed(type) && !lists_objects && !type.is_void())
    entry.refuse("a value of this type cannot be made or compared, so it cannot be tested.");
  return declared;
}

Type read_class(const std::string& name, const YamlEntry& members, const Structs& earlier) {
  Type type{.base = name, .is_class = true};
  for (const YamlEntry& entry : members.items()) {
    if (contains(entry.text(), "("))
      entry.refuse(
          "list only data members here. A class goes under `classes`, and each of its methods "
          "under `functions`.");
    const Declaration member = DeclarationReader(entry, earlier).read();
    if (member.name.empty() || member.type.reference || !is_plain(member.type))
      entry.refuse("write a member like `double x` or `char name[20]`.");
    type.parts.push_back(member.type);
    type.parts.back().member = member.name;
  }
  return type;
}

Type read_enum(const std::string& name, const YamlEntry& values, const Structs& /*earlier*/) {
  Type type{.base = name};
  for (const YamlEntry& value : values.items()) {
    if (!search(value.text(), R"(^[A-Za-z_]\w*$)"))
      value.refuse("list just the names, as in `[RED, GREEN]`.");
    type.enumerators.push_back({value.text(), std::ssize(type.enumerators)});
  }
  if (!type.is_enum()) values.refuse("list this enum's values, as in `[RED, GREEN]`.");
  return type;
}

Type read_struct(const std::string& name, const YamlEntry& members, const Structs& earlier) {
  Type type = read_class(name, members, earlier);
  type.is_class = false;
  if (type.parts.empty())
    members.refuse("list this struct's members, as in `[double x, double y]`.");
  return type;
}

}  // namespace coursekit
