// Statements that are well formed, but use a value of the wrong type.
#include <array>

#include "base/pattern.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

struct ErrorSign {
  Code code;
  const char* pattern;
  std::string Facts::*fact = nullptr;  // the one that the pattern's group gives
};

// Errors that have only one meaning, in the words of g++ and then of clang++.
constexpr std::array kErrorSigns{
    ErrorSign{Code::kChangesConst, "read-only|const-qualified type"},
    ErrorSign{Code::kRemainderOfDecimal, "'(?:const )?(?:double|float)'.* to binary 'operator%'"},
    ErrorSign{
        Code::kIndexNotInteger,
        R"(\[(?:const )?(?:double|float)\]' for array subscript|size of array .*non-integ|new-declarator must have integral|array subscript is not an integer|array size expression must have integral)"},
    ErrorSign{
        Code::kNotAnArray,
        R"(invalid types '(?:const )?\w+\[\w+\]' for array subscript|subscripted value is not an array)"},
    ErrorSign{Code::kWholeArrayAssigned,
              "invalid array assignment|assigning to an array from|incompatible types in "
              "assignment of .*\\]'$|array type .* is not assignable"},
    ErrorSign{Code::kTooManyValues, "too many initializers|excess elements in array"},
    ErrorSign{Code::kDropsConst, R"(from 'const (\w+)\*' to '\w+\*'|discards qualifiers)"},
    ErrorSign{Code::kTooFewArguments, "too few arguments"},
    ErrorSign{Code::kTooManyArguments, "too many arguments"},
    ErrorSign{Code::kArgumentsDiffer, R"(no matching function for call to '(\w+)[('])",
              &Facts::function},
    ErrorSign{Code::kDefinedTwice, R"(^redefinition of '(?:struct |class )?(\w+)'$)",
              &Facts::quote},
};

constexpr const char* kMismatch =
    "conver|compar|invalid operands|no match for 'operator|incompatible|cannot initialize|"
    "no matching function|non-scalar|invalid initialization|could not bind";

void read_quote_kinds(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const std::string& typed = words[word];
  if (typed.size() < 2 || words.is(word - 1, "<<")) return;
  const std::string inside = typed.substr(1, typed.size() - 2);
  const auto add = [&](Code code, const std::string& meant) {
    readings.push_back({scene.finding(code, word, {.quote = typed, .fix = meant})});
    // The same slip is often made several times in one condition.
    for (int index = word; index < scene.statement.stop; ++index) {
      const std::string& other = words[index];
      if (other[0] != typed[0] || other.size() < 2 || words.is(index - 1, "<<")) continue;
      if (code == Code::kTextForCharacter && other.size() != typed.size()) continue;
      readings.back().edit.push_back(
          scene.replace(index, meant[0] + other.substr(1, other.size() - 2) + meant[0]));
    }
  };
  // A character would compile where a number belongs too, and have another value than it shows.
  const Declared* other =
      scene.variable(words.is(word - 2, "]") ? words.partner(word - 2) - 1 : word - 2);
  const bool beside_number = other != nullptr && !among(other->type.base, "char string");
  const bool wants_character = other != nullptr || words.is(word - 1, "case") ||
                               words.is(word - 2, "setfill") || scene.says("'char'");
  if (words.is_text(word) && search(inside, R"(^(?:[ -&(-\[\]-~]|\\.)$)") && wants_character &&
      !beside_number)
    add(Code::kTextForCharacter, "'" + inside + "'");
  if (words.is_character(word) && scene.says("string"))
    add(Code::kCharacterForText, '"' + inside + '"');
}

void read_array_use(const Scene& scene, int word, const Declared& array, Readings& readings) {
  const SourceWords& words = scene.words;
  if (words.is(word + 1, ".") && words.is(word + 2, "size length") &&
      scene.says("request for member|member reference base type"))
    readings.push_back({scene.finding(Code::kArrayHasNoMembers, word,
                                      {.variable = array.name, .quote = words[word + 2]})});
  if (words.is(word + 1, "[") && words.is(word + 2, "]") && word + 2 == scene.here &&
      !words.is(word + 4, "{"))
    readings.push_back({scene.finding(Code::kArrayNeedsIndex, word, {.variable = array.name}),
                        {scene.insert_after(word + 1, "0")}});
  const bool as_value = words.is(word - 1, ">> = += -= + - * / % == != < <= > >= return") ||
                        words.is(word + 1, "+= -= * / % == != < <= > >=");
  if (as_value && !words.is(word + 1, "[ .") && array.type.base != "char" &&
      scene.says(kMismatch)) {
    readings.push_back({scene.finding(Code::kArrayNeedsIndex, word, {.variable = array.name}),
                        {scene.insert_after(word, "[0]")}});
  }
}

bool adds_number_to_string(const Scene& scene) {
  const std::string text =
      R"('(?:const )?(?:[\w:]*::)?(?:basic_)?string(?:<char[^']*>)?'(?: .aka '[^']*'.)?)";
  const std::string number = "'(?:const )?(?:int|long|long int|float|double)'";
  return scene.says(text + " and " + number) || scene.says(number + " and " + text);
}

void read_operands(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const bool invalid = scene.says("invalid operands");
  if (words.is(word, "% %=") && invalid && word == scene.here &&
      scene.says("'(const )?(double|float)'"))
    readings.push_back({scene.finding(Code::kRemainderOfDecimal, word)});
  if (words.is(word, "+") && invalid && scene.says(R"(const char ?[\[*])") && word == scene.here)
    readings.push_back({scene.finding(Code::kAddsQuotedText, word)});
  if (words.is(word, "+") && word == scene.here && adds_number_to_string(scene))
    readings.push_back({scene.finding(Code::kNumberForText, word)});
  if (words.is(word, "=") &&
      scene.says("lvalue required as left operand|expression is not assignable"))
    readings.push_back({scene.finding(Code::kCannotAssign, word)});
  if (words.is(word, "^") && invalid && scene.says("double|float"))
    readings.push_back({scene.finding(Code::kNoPowerOperator, word, {.quote = "^"})});
  if (words.is(word, "*") && words.is(word + 1, "*") && words.ends_value(word - 1) &&
      scene.says(R"(unary '\*'|indirection requires pointer)"))
    readings.push_back({scene.finding(Code::kNoPowerOperator, word, {.quote = "**"})});
  const bool unsized = words.is(word - 3, "[") && scene.declares(word - 4);
  const Declared* target = scene.variable(unsized ? word - 4 : word - 2);
  if (words.is(word, "new") && words.is(word - 1, "=") && target != nullptr && !target->pointer &&
      target->type.base == words[word + 1] &&
      (scene.says(kMismatch) || scene.says("initializer|not assignable")))
    readings.push_back({scene.finding(Code::kNewNeedsPointer, target->at,
                                      {.variable = target->name, .type_name = target->type.base})});
}

void read_text_and_numbers(const Scene& scene, Readings& readings) {
  const std::string text =
      R"('(?:const char ?(?:\*|\[\d+\])|(?:const )?(?:std::(?:__cxx11::)?)?string)'(?: [({]aka [^)}]*[)}])?)";
  const std::string number = "'(?:const )?(?:int|double|float|char|long)'";
  const auto converts = [&](const std::string& from, const std::string& to) {
    return scene.says("(?:from|convert) " + from + " to (?:non-scalar type )?" + to) ||
           scene.says("(?:of type|assigning to) " + to +
                      " (?:with an .value of|from incompatible) type " + from) ||
           scene.says("returned value of type " + from + " to function return type " + to);
  };
  const bool compares = scene.says("comparison between pointer and integer") &&
                        (scene.words.is_text(scene.here - 1) ||
                         scene.words.is_text(scene.here + 1) || scene.words.is_text(scene.here));
  if (converts(text, number) || compares) readings.push_back({{Code::kTextForNumber, scene.place}});
  if (converts("'(?:const )?(?:int|double)'", R"('(?:std::(?:__cxx11::)?)?string')"))
    readings.push_back({{Code::kNumberForText, scene.place}});
}

}  // namespace

void read_types(const Scene& scene, Readings& readings) {
  for (int index = scene.statement.first; index < scene.statement.stop; ++index) {
    read_operands(scene, index, readings);
    if (scene.says(kMismatch) || scene.says("constant expression"))
      read_quote_kinds(scene, index, readings);
    const Declared* variable = scene.variable(index);
    if (variable != nullptr && variable->at != index && variable->type.shape == Shape::kArray)
      read_array_use(scene, index, *variable, readings);
  }
  read_text_and_numbers(scene, readings);
  for (const ErrorSign& sign : kErrorSigns) {
    const auto found = search(scene.said, sign.pattern);
    if (!found) continue;
    readings.push_back({{sign.code, scene.place}});
    if (sign.fact != nullptr) readings.back().finding.facts.*sign.fact = found->back();
  }
  // Where clang++ finds no matching function, g++ objects to the argument itself.
  const int opener = scene.words.opener(scene.here);
  const Declared* callee = scene.meaning(opener - 1);
  if (callee != nullptr && callee->function && scene.words.is(scene.here - 1, "( ,") &&
      scene.says("^(invalid conversion|cannot convert|could not convert)"))
    readings.push_back({{Code::kArgumentsDiffer, scene.place, {.function = callee->name}}});
}

}  // namespace coursekit
