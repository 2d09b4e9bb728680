// Mistakes in declaring a function or a variable, and code that stands where only those may.
#include "base/pattern.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

void read_top_level(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  const int first = scene.statement.first;
  if (words.opener(first) >= 0) return;
  if (words.is(first, "{") && words.is(first - 1, ";") && words.is(first - 2, ")")) {
    const std::string& name = words[words.partner(first - 2) - 1];
    readings.push_back({scene.finding(Code::kSemicolonAfterHeader, first - 1, {.function = name}),
                        {scene.replace(first - 1, "")}});
  }
  const bool called = words.is_name(first) && words.is(first + 1, "(");
  const bool header = called && (words.is(words.partner(first + 1) + 1, "{") ||
                                 words.is_type(first + 2) || words.is(first + 2, "const"));
  if (header && words[first] == "main")
    readings.push_back({scene.finding(Code::kMainNotInt, first)});
  // `f();` is a call if there is an `f` to call, and otherwise a prototype.
  if (header || (called && words.is(first + 2, ")") && scene.meaning(first) == nullptr))
    readings.push_back(
        {scene.finding(Code::kMissingReturnType, first, {.function = words[first]})});
  if (words.is(first, "cout cin if for while do switch return delete") ||
      (words.is(first, "std") && words.is(first + 2, "cout cin")) ||
      (scene.meaning(first) != nullptr && words.is(first + 1, "( [ = += -= ++ --")))
    readings.push_back({scene.finding(Code::kOutsideFunction, first)});
}

void read_function_header(const Scene& scene, const Declared& function, Readings& readings) {
  const SourceWords& words = scene.words;
  const Declared* outer = scene.function_around(function.at);
  if (outer != nullptr && function.body >= 0 && words.surplus("{", "}") == 0 &&
      scene.says("function.definition is not allowed")) {
    readings.push_back({scene.finding(Code::kFunctionInsideFunction, function.at,
                                      {.function = function.name, .other_function = outer->name})});
  }
  if (scene.says("main' must return"))
    readings.push_back({scene.finding(Code::kMainNotInt, function.at)});
  if (scene.says("ambiguating new declaration|differ only in their return type"))
    readings.push_back({scene.finding(Code::kReturnTypeDiffers, function.at)});
  if (function.body >= 0 && scene.says("^redefinition of") &&
      !scene.says("parameter|default argument|different kind") &&
      contains(scene.said, function.name) &&
      scene.visible(function.name, function.at - 1) != nullptr)
    readings.push_back({scene.finding(Code::kDefinedTwice, function.at, {.quote = function.name})});
  if (outer != nullptr) return;

  Reading untyped;
  for (const Declared& parameter : parameters_of(words, function)) {
    if (!parameter.type.base.empty() || parameter.at < 0) continue;
    if (untyped.edit.empty())
      untyped.finding =
          scene.finding(Code::kParameterWithoutType, parameter.at, {.variable = parameter.name});
    const int start = words.is(parameter.at - 1, "& *") ? parameter.at - 1 : parameter.at;
    untyped.edit.push_back(scene.insert_before(start, "int "));
  }
  if (!untyped.edit.empty()) readings.push_back(untyped);
}

void read_variable(const Scene& scene, const Declared& variable, Readings& readings) {
  const SourceWords& words = scene.words;
  const auto add = [&](Code code, int line = 0) {
    readings.push_back(
        {scene.finding(code, variable.at, {.variable = variable.name, .line = line})});
  };
  const bool named = search(scene.said, "'[^']*\\b" + literal_pattern(variable.name) + "\\b") ||
                     variable.at == scene.here;
  if (!named) return;
  const Declared* earlier = scene.visible(variable.name, variable.at - 1);
  if (earlier != nullptr && !earlier->function &&
      scene.says("^redeclaration|^redefinition|conflicting declaration|shadows a parameter"))
    add(Code::kDeclaredTwice, words.line(earlier->at));
  if (scene.says("uninitialized '?const|default initialization of an object of const"))
    add(Code::kConstWithoutValue);
  if (scene.says("storage size of|array size missing|needs an explicit size") &&
      words.is(variable.at + 2, "]"))
    add(Code::kArrayWithoutSize);
}

// Whether the second word of `int my total` is ever used without the first.
bool stands_alone(const SourceWords& words, int second) {
  for (int index = second + 1; index < words.size(); ++index) {
    if (words[index] == words[second] && words[index - 1] != words[second - 1] &&
        !words.is_type(index - 1))
      return true;
    if (words[index] == words[second] && words[index - 1] == words[second - 1]) return false;
  }
  return false;
}

void read_name_after_type(const Scene& scene, int name, Readings& readings) {
  const SourceWords& words = scene.words;
  if (words.starts_line(name) || scene.here < name - 1 || scene.here > name + 3) return;
  const auto add = [&](Code code, int length) {
    readings.push_back(
        {scene.finding(code, name, {.quote = scene.text_of({name, name + length})})});
  };
  if (words.is(name, "[") && words.is(name + 1, "]") && words.is_name(name + 2))
    readings.push_back(
        {scene.finding(Code::kBracketsAfterType, name, {.variable = words[name + 2]})});
  const bool modifier = words.is_type(name) || words.is(name, "const operator");
  if (words.is_keyword(name) && words.is(name + 1, modifier ? "=" : "= ; , ) [ ("))
    add(Code::kKeywordAsName, 1);
  if (words.is_number(name) && search(words[name], R"(^\d+[A-Za-z_])")) add(Code::kInvalidName, 1);
  if (!words.is_name(name) || words.starts_line(name + 1)) return;
  if (words.is(name + 1, "-") && words.is_name(name + 2)) add(Code::kInvalidName, 3);
  if (words.is_name(name + 1) && words.is(name + 2, "= ; (") && !stands_alone(words, name + 1))
    add(Code::kInvalidName, 2);
}

}  // namespace

void read_declarations(const Scene& scene, Readings& readings) {
  read_top_level(scene, readings);
  for (int index = scene.statement.first; index < scene.statement.stop; ++index) {
    if (scene.words.is(index, "const") && !scene.words.is_type(index - 1) &&
        !scene.words.is(index - 1, "*") && scene.words.is_name(index + 1) &&
        scene.words.is(index + 2, "=") && scene.here == index + 1)
      readings.push_back(
          {scene.finding(Code::kMissingType, index + 1, {.variable = scene.words[index + 1]})});
    if (scene.words.is_type(index)) read_name_after_type(scene, index + 1, readings);
  }
  for (const Declared& declared : scene.declarations) {
    if (declared.at < scene.statement.first || declared.at >= scene.statement.stop) continue;
    (declared.function ? read_function_header : read_variable)(scene, declared, readings);
  }
}

}  // namespace coursekit
