// Calls that do not fit the student's own functions.
#include "errors/error_context.h"
#include "errors/library.h"

namespace coursekit {
namespace {

// The parameters as they tell overloads apart.
std::string overload_key(const TokenList& tokens, const Declared& function, bool with_references) {
  std::string key;
  for (const Declared& parameter : parameters_of(tokens, function)) {
    const Type& type = parameter.type;
    const bool array = type.shape == Shape::kArray;
    const bool reference = type.reference && with_references;
    key += (type.constant && (array || reference) ? "const " : "") + type.base +
           (array ? "*" : "") + (reference ? "&" : "") + ",";
  }
  return key;
}

std::vector<const Declared*> functions_named(const ErrorContext& context, const std::string& name) {
  std::vector<const Declared*> found;
  for (const Declared& declared : context.declarations) {
    if (declared.function && declared.name == name) found.push_back(&declared);
  }
  return found;
}

void guess_prototype(const ErrorContext& context, const std::string& name, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const std::vector<const Declared*> all = functions_named(context, name);
  if (all.size() != 2 || all[0]->body >= 0 || all[1]->body < 0) return;
  const Declared& prototype = *all[0];
  const Declared& definition = *all[1];
  if (overload_key(tokens, prototype, true) == overload_key(tokens, definition, true)) return;
  const auto references = [&](const Declared& function) {
    return ranges::count(overload_key(tokens, function, true), '&');
  };
  const bool lacks_reference =
      overload_key(tokens, prototype, false) == overload_key(tokens, definition, false) &&
      references(prototype) < references(definition);
  const auto list_of = [&](const Declared& function) {
    return TokenRange{function.at + 1, tokens.partner(function.at + 1) + 1};
  };
  guesses.push_back(
      {context.finding(lacks_reference ? Code::kPrototypeLacksReference : Code::kPrototypeDisagrees,
                       prototype.at, {.function = name, .line = tokens.line(definition.at)}),
       {context.replace(list_of(prototype), context.text_of(list_of(definition)))}});
}

// A call that was copied from the function's header.
void guess_copied_header(const ErrorContext& context, int call, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  Guess typed{context.finding(Code::kTypesInCall, call, {.function = tokens[call]})};
  if (tokens.is_type(call - 1)) typed.edit.push_back(context.replace(call - 1, ""));
  int bracketed = -1;
  std::vector<Replacement> brackets;
  for (const TokenRange item : tokens.items(call + 1)) {
    int name = item.first;
    while (tokens.is_type(name) || tokens.is(name, "const") ||
           (name > item.first && tokens.is(name, "& *")))
      ++name;
    if (!tokens.is_value(name)) continue;
    if (name > item.first) typed.edit.push_back(context.replace(TokenRange{item.first, name}, ""));
    if (tokens.is(name + 1, "[") && tokens.is(name + 2, "]")) {
      if (bracketed < 0) bracketed = name;
      brackets.push_back(context.replace(TokenRange{name + 1, name + 3}, ""));
    }
  }
  if (!typed.edit.empty()) {
    append(typed.edit, brackets);
    guesses.push_back(typed);
    // The names may be the function's own too. Only a call can stand after an operator.
    if (!tokens.is_type(call - 1) &&
        context.says("^expected (primary-expression|'\\(' for|expression)"))
      guesses.push_back({typed.finding});
  } else if (bracketed >= 0) {
    guesses.push_back(
        {context.finding(Code::kBracketsInCall, bracketed, {.variable = tokens[bracketed]}),
         brackets});
  }
}

std::optional<Finding> argument_misfit(const ErrorContext& context, int call, TokenRange argument,
                                       const Type& wanted, int position) {
  const TokenList& tokens = context.tokens;
  const int first = argument.first;
  const Declared* variable = context.variable(first);
  const bool whole = variable != nullptr && argument.size() == 1;
  const bool array = variable != nullptr && variable->type.shape == Shape::kArray;
  const bool element =
      array && tokens.is(first + 1, "[") && tokens.partner(first + 1) == argument.stop - 1;
  const bool wants_array = wanted.shape == Shape::kArray;
  const bool may_change = !wanted.constant && (wants_array || wanted.reference);
  const auto misfit = [&](Code code) {
    return context.finding(code, first,
                           {.function = tokens[call],
                            .variable = variable != nullptr ? variable->name : "",
                            .position = position,
                            .type_name = wanted.base});
  };

  if (whole && array && !wants_array && !among(wanted.base, "string bool"))
    return misfit(Code::kArrayForValue);
  const bool simple = variable != nullptr && among(variable->type.base, "int double float bool");
  if (wants_array && simple && (element || (whole && !array)) &&
      !tokens.is(tokens.partner(variable->at + 1) + 1, "["))
    return misfit(Code::kValueForArray);
  if ((whole || element) && variable->type.constant && may_change) return misfit(Code::kDropsConst);
  if (!may_change || wants_array || !among(wanted.base, "int double float char bool string"))
    return std::nullopt;
  const bool literal = argument.size() == 1 && tokens.is_value(first) && !tokens.is_name(first);
  const bool sum = argument.size() == 3 && tokens.is(first + 1, "+ - * / %");
  const bool other_type =
      (whole || element) && variable->type.base != wanted.base && variable->type.base != "auto";
  if (literal || sum || other_type) return misfit(Code::kReferenceNeedsVariable);
  return std::nullopt;
}

void guess_arguments(const ErrorContext& context, int call, const Declared& function,
                     Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  for (const Declared* other : functions_named(context, function.name)) {
    const bool overloaded =
        overload_key(tokens, *other, true) != overload_key(tokens, function, true);
    if (other->at < call && overloaded) return;
  }
  const std::vector<Declared> parameters = parameters_of(tokens, function);
  const std::vector<TokenRange> arguments = tokens.items(call + 1);
  if (contains(context.said, function.name)) {
    const bool defaults =
        contains(context.text_of({function.at, tokens.partner(function.at + 1)}), "=");
    if (arguments.size() < parameters.size() && !defaults)
      guesses.push_back(
          {context.finding(Code::kTooFewArguments, call, {.function = function.name})});
    if (arguments.size() > parameters.size())
      guesses.push_back(
          {context.finding(Code::kTooManyArguments, call, {.function = function.name})});
  }
  if (context.here < call || context.here > tokens.partner(call + 1)) return;
  // g++ may object to an argument before it counts them.
  if (arguments.size() != parameters.size()) {
    guesses.push_back({context.finding(Code::kArgumentsDiffer, call, {.function = function.name})});
    return;
  }
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (const auto misfit = argument_misfit(context, call, arguments[index], parameters[index].type,
                                            static_cast<int>(index) + 1))
      guesses.push_back({*misfit});
  }
}

void guess_call(const ErrorContext& context, int call, const Declared& function, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  guess_copied_header(context, call, guesses);
  if (context.says(
          "too (few|many) arguments|no matching function|ambiguous|conver|bind|invalid init")) {
    guess_prototype(context, function.name, guesses);
    if (!context.says("ambiguous")) guess_arguments(context, call, function, guesses);
  }
  const bool own_statement =
      tokens.is(call - 1, "; { } ) : else do") || tokens.ends_value(call - 1);
  if (function.type.base == "void" && !function.pointer && !own_statement && context.says("void"))
    guesses.push_back({context.finding(Code::kVoidValueUsed, call, {.function = function.name})});
}

void guess_call_of_variable(const ErrorContext& context, int call, const Declared& variable,
                            Guesses& guesses) {
  if (!context.says(
          "cannot be used as a function|called object type|no match for call|call operator"))
    return;
  guesses.push_back(
      {functions_named(context, variable.name).empty()
           ? context.finding(Code::kNotAFunction, call, {.variable = variable.name})
           : context.finding(Code::kVariableHidesFunction, variable.at,
                             {.function = variable.name, .line = context.tokens.line(call)})});
}

}  // namespace

void guess_function_calls(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  if (context.function_around(context.here) == nullptr) return;
  for (int index = context.statement.first; index < context.statement.stop; ++index) {
    const bool called = tokens.is(index + 1, "(") && tokens.partner(index + 1) >= 0;
    const Declared* declared = context.meaning(index);
    const bool is_librarys = tokens.is(index - 1, ".")
                                 ? tokens.is(index, "size length empty")
                                 : declared == nullptr && !header_of(tokens[index]).empty() &&
                                       context.says(R"(\(\*\)\(\)|'\w+ \((void)?\))");
    if (is_librarys && !called) {
      guesses.push_back(
          {context.finding(Code::kCallWithoutParentheses, index, {.function = tokens[index]}),
           {context.insert_after(index, "()")}});
    }
    if (declared == nullptr) continue;
    if (declared->at == index) {
      // `void draw(pegs);` declares nothing that the student meant.
      if (called && declared->body < 0 &&
          (declared->type.base == "void" || tokens.is(index - 2, "= << return")))
        guess_copied_header(context, index, guesses);
    } else if (called) {
      (declared->function ? guess_call : guess_call_of_variable)(context, index, *declared,
                                                                 guesses);
    } else if (declared->function && context.says(R"(\(\*\)|'\w+ ?\([^']*\)'|function)") &&
               !(tokens.is(index - 1, ",") && tokens.is(index + 1, ", )"))) {
      guesses.push_back(
          {context.finding(Code::kCallWithoutParentheses, index, {.function = declared->name})});
    }
  }
}

}  // namespace coursekit
