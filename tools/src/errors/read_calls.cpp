// Calls that do not fit the student's own functions.
#include "errors/scene.h"

namespace coursekit {
namespace {

// The parameters as they tell overloads apart.
std::string overload_key(const SourceWords& words, const Declared& function, bool with_references) {
  std::string key;
  for (const Declared& parameter : parameters_of(words, function)) {
    const Type& type = parameter.type;
    const bool array = type.shape == Shape::kArray;
    const bool reference = type.reference && with_references;
    key += (type.constant && (array || reference) ? "const " : "") + type.base +
           (array ? "*" : "") + (reference ? "&" : "") + ",";
  }
  return key;
}

std::vector<const Declared*> functions_named(const Scene& scene, const std::string& name) {
  std::vector<const Declared*> found;
  for (const Declared& declared : scene.declarations) {
    if (declared.function && declared.name == name) found.push_back(&declared);
  }
  return found;
}

void read_prototype(const Scene& scene, const std::string& name, Readings& readings) {
  const SourceWords& words = scene.words;
  const std::vector<const Declared*> all = functions_named(scene, name);
  if (all.size() != 2 || all[0]->body >= 0 || all[1]->body < 0) return;
  const Declared& prototype = *all[0];
  const Declared& definition = *all[1];
  if (overload_key(words, prototype, true) == overload_key(words, definition, true)) return;
  const auto references = [&](const Declared& function) {
    return ranges::count(overload_key(words, function, true), '&');
  };
  const bool lacks_reference =
      overload_key(words, prototype, false) == overload_key(words, definition, false) &&
      references(prototype) < references(definition);
  const auto list_of = [&](const Declared& function) {
    return Stretch{function.at + 1, words.partner(function.at + 1) + 1};
  };
  readings.push_back(
      {scene.finding(lacks_reference ? Code::kPrototypeLacksReference : Code::kPrototypeDisagrees,
                     prototype.at, {.function = name, .line = words.line(definition.at)}),
       {scene.replace(list_of(prototype), scene.text_of(list_of(definition)))}});
}

// A call that was copied from the function's header.
void read_copied_header(const Scene& scene, int call, Readings& readings) {
  const SourceWords& words = scene.words;
  Reading typed{scene.finding(Code::kTypesInCall, call, {.function = words[call]})};
  if (words.is_type(call - 1)) typed.edit.push_back(scene.replace(call - 1, ""));
  int bracketed = -1;
  std::vector<Replacement> brackets;
  for (const Stretch item : words.items(call + 1)) {
    int name = item.first;
    while (words.is_type(name) || words.is(name, "const") ||
           (name > item.first && words.is(name, "& *")))
      ++name;
    if (!words.is_value(name)) continue;
    if (name > item.first) typed.edit.push_back(scene.replace(Stretch{item.first, name}, ""));
    if (words.is(name + 1, "[") && words.is(name + 2, "]")) {
      if (bracketed < 0) bracketed = name;
      brackets.push_back(scene.replace(Stretch{name + 1, name + 3}, ""));
    }
  }
  if (!typed.edit.empty()) {
    append(typed.edit, brackets);
    readings.push_back(typed);
    // The names may be the function's own too. Only a call can stand after an operator.
    if (!words.is_type(call - 1) &&
        scene.says("^expected (primary-expression|'\\(' for|expression)"))
      readings.push_back({typed.finding});
  } else if (bracketed >= 0) {
    readings.push_back(
        {scene.finding(Code::kBracketsInCall, bracketed, {.variable = words[bracketed]}),
         brackets});
  }
}

std::optional<Finding> argument_misfit(const Scene& scene, int call, Stretch argument,
                                       const Type& wanted, int position) {
  const SourceWords& words = scene.words;
  const int first = argument.first;
  const Declared* variable = scene.variable(first);
  const bool whole = variable != nullptr && argument.size() == 1;
  const bool array = variable != nullptr && variable->type.shape == Shape::kArray;
  const bool element =
      array && words.is(first + 1, "[") && words.partner(first + 1) == argument.stop - 1;
  const bool wants_array = wanted.shape == Shape::kArray;
  const bool may_change = !wanted.constant && (wants_array || wanted.reference);
  const auto misfit = [&](Code code) {
    return scene.finding(code, first,
                         {.function = words[call],
                          .variable = variable != nullptr ? variable->name : "",
                          .position = position,
                          .type_name = wanted.base});
  };

  if (whole && array && !wants_array && !among(wanted.base, "string bool"))
    return misfit(Code::kArrayForValue);
  const bool simple = variable != nullptr && among(variable->type.base, "int double float bool");
  if (wants_array && simple && (element || (whole && !array)) &&
      !words.is(words.partner(variable->at + 1) + 1, "["))
    return misfit(Code::kValueForArray);
  if ((whole || element) && variable->type.constant && may_change) return misfit(Code::kDropsConst);
  if (!may_change || wants_array || !among(wanted.base, "int double float char bool string"))
    return std::nullopt;
  const bool literal = argument.size() == 1 && words.is_value(first) && !words.is_name(first);
  const bool sum = argument.size() == 3 && words.is(first + 1, "+ - * / %");
  const bool other_type =
      (whole || element) && variable->type.base != wanted.base && variable->type.base != "auto";
  if (literal || sum || other_type) return misfit(Code::kReferenceNeedsVariable);
  return std::nullopt;
}

void read_arguments(const Scene& scene, int call, const Declared& function, Readings& readings) {
  const SourceWords& words = scene.words;
  for (const Declared* other : functions_named(scene, function.name)) {
    const bool overloaded =
        overload_key(words, *other, true) != overload_key(words, function, true);
    if (other->at < call && overloaded) return;
  }
  const std::vector<Declared> parameters = parameters_of(words, function);
  const std::vector<Stretch> arguments = words.items(call + 1);
  if (contains(scene.said, function.name)) {
    const bool defaults =
        contains(scene.text_of({function.at, words.partner(function.at + 1)}), "=");
    if (arguments.size() < parameters.size() && !defaults)
      readings.push_back(
          {scene.finding(Code::kTooFewArguments, call, {.function = function.name})});
    if (arguments.size() > parameters.size())
      readings.push_back(
          {scene.finding(Code::kTooManyArguments, call, {.function = function.name})});
  }
  if (scene.here < call || scene.here > words.partner(call + 1)) return;
  // g++ may object to an argument before it counts them.
  if (arguments.size() != parameters.size()) {
    readings.push_back({scene.finding(Code::kArgumentsDiffer, call, {.function = function.name})});
    return;
  }
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (const auto misfit = argument_misfit(scene, call, arguments[index], parameters[index].type,
                                            static_cast<int>(index) + 1))
      readings.push_back({*misfit});
  }
}

void read_call(const Scene& scene, int call, const Declared& function, Readings& readings) {
  const SourceWords& words = scene.words;
  read_copied_header(scene, call, readings);
  if (scene.says(
          "too (few|many) arguments|no matching function|ambiguous|conver|bind|invalid init")) {
    read_prototype(scene, function.name, readings);
    if (!scene.says("ambiguous")) read_arguments(scene, call, function, readings);
  }
  const bool own_statement = words.is(call - 1, "; { } ) : else do") || words.ends_value(call - 1);
  if (function.type.base == "void" && !function.pointer && !own_statement && scene.says("void"))
    readings.push_back({scene.finding(Code::kVoidValueUsed, call, {.function = function.name})});
}

void read_call_of_variable(const Scene& scene, int call, const Declared& variable,
                           Readings& readings) {
  if (!scene.says(
          "cannot be used as a function|called object type|no match for call|call operator"))
    return;
  readings.push_back(
      {functions_named(scene, variable.name).empty()
           ? scene.finding(Code::kNotAFunction, call, {.variable = variable.name})
           : scene.finding(Code::kVariableHidesFunction, variable.at,
                           {.function = variable.name, .line = scene.words.line(call)})});
}

}  // namespace

void read_function_calls(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  if (scene.function_around(scene.here) == nullptr) return;
  for (int index = scene.statement.first; index < scene.statement.stop; ++index) {
    const bool called = words.is(index + 1, "(") && words.partner(index + 1) >= 0;
    if (words.is(index - 1, ".") && words.is(index, "size length empty") && !called) {
      readings.push_back(
          {scene.finding(Code::kCallWithoutParentheses, index, {.function = words[index]}),
           {scene.insert_after(index, "()")}});
    }
    const Declared* declared = scene.meaning(index);
    if (declared == nullptr) continue;
    if (declared->at == index) {
      // `void draw(pegs);` declares nothing that the student meant.
      if (called && declared->body < 0 &&
          (declared->type.base == "void" || words.is(index - 2, "= << return")))
        read_copied_header(scene, index, readings);
    } else if (called) {
      (declared->function ? read_call : read_call_of_variable)(scene, index, *declared, readings);
    } else if (declared->function && scene.says(R"(\(\*\)|'\w+ ?\([^']*\)'|function)") &&
               !(words.is(index - 1, ",") && words.is(index + 1, ", )"))) {
      readings.push_back(
          {scene.finding(Code::kCallWithoutParentheses, index, {.function = declared->name})});
    }
  }
}

}  // namespace coursekit
