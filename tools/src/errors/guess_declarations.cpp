// Mistakes in declaring a function or a variable, and code that stands where only those may.
#include "base/pattern.h"
#include "errors/error_context.h"

namespace coursekit {
namespace {

void guess_top_level(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int first = context.statement.first;
  if (tokens.opener(first) >= 0) return;
  if (tokens.is(first, "{") && tokens.is(first - 1, ";") && tokens.is(first - 2, ")")) {
    const std::string& name = tokens[tokens.partner(first - 2) - 1];
    guesses.push_back({context.finding(Code::kSemicolonAfterHeader, first - 1, {.function = name}),
                       {context.replace(first - 1, "")}});
  }
  if (tokens.is_type(first) && tokens[first + 1] == "main" && tokens.is(first + 2, "{"))
    guesses.push_back({context.finding(Code::kMainNotInt, first + 1, {.fix = "()"})});
  const bool called = tokens.is_name(first) && tokens.is(first + 1, "(");
  const bool header = called && (tokens.is(tokens.partner(first + 1) + 1, "{") ||
                                 tokens.is_type(first + 2) || tokens.is(first + 2, "const"));
  if (header && tokens[first] == "main")
    guesses.push_back({context.finding(Code::kMainNotInt, first)});
  // `f();` is a call if there is an `f` to call, and otherwise a prototype.
  if (header || (called && tokens.is(first + 2, ")") && context.meaning(first) == nullptr))
    guesses.push_back(
        {context.finding(Code::kMissingReturnType, first, {.function = tokens[first]})});
  if (tokens.is(first, "cout cin if for while do switch return delete") ||
      (tokens.is(first, "std") && tokens.is(first + 2, "cout cin")) ||
      (context.meaning(first) != nullptr && tokens.is(first + 1, "( [ = += -= ++ --")))
    guesses.push_back({context.finding(Code::kOutsideFunction, first)});
}

void guess_function_header(const ErrorContext& context, const Declared& function,
                           Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const Declared* outer = context.function_around(function.at);
  if (outer != nullptr && function.body >= 0 && tokens.surplus("{", "}") == 0 &&
      context.says("function.definition is not allowed")) {
    guesses.push_back(
        {context.finding(Code::kFunctionInsideFunction, function.at,
                         {.function = function.name, .other_function = outer->name})});
  }
  if (context.says("main' must return"))
    guesses.push_back({context.finding(Code::kMainNotInt, function.at)});
  if (context.says("ambiguating new declaration|differ only in their return type"))
    guesses.push_back({context.finding(Code::kReturnTypeDiffers, function.at)});
  if (function.body >= 0 && context.says("^redefinition of") &&
      !context.says("parameter|default argument|different kind") &&
      contains(context.said, function.name) &&
      context.visible(function.name, function.at - 1) != nullptr)
    guesses.push_back(
        {context.finding(Code::kDefinedTwice, function.at, {.quote = function.name})});
  if (outer != nullptr) return;

  Guess untyped;
  for (const Declared& parameter : parameters_of(tokens, function)) {
    if (!parameter.type.base.empty() || parameter.at < 0) continue;
    if (untyped.edit.empty())
      untyped.finding =
          context.finding(Code::kParameterWithoutType, parameter.at, {.variable = parameter.name});
    const int start = tokens.is(parameter.at - 1, "& *") ? parameter.at - 1 : parameter.at;
    untyped.edit.push_back(context.insert_before(start, "int "));
  }
  if (!untyped.edit.empty()) guesses.push_back(untyped);
}

void guess_variable(const ErrorContext& context, const Declared& variable, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const auto add = [&](Code code, int line = 0) {
    guesses.push_back(
        {context.finding(code, variable.at, {.variable = variable.name, .line = line})});
  };
  const bool named = search(context.said, "'[^']*\\b" + literal_pattern(variable.name) + "\\b") ||
                     variable.at == context.here;
  if (!named) return;
  const Declared* earlier = context.visible(variable.name, variable.at - 1);
  if (earlier != nullptr && !earlier->function &&
      context.says("^redeclaration|^redefinition|conflicting declaration|shadows a parameter"))
    add(Code::kDeclaredTwice, tokens.line(earlier->at));
  if (context.says("uninitialized '?const|default initialization of an object of const"))
    add(Code::kConstWithoutValue);
  if (context.says("storage size of|array size missing|needs an explicit size") &&
      tokens.is(variable.at + 2, "]"))
    add(Code::kArrayWithoutSize);
}

// Whether the second token of `int my total` is ever used without the first.
bool stands_alone(const TokenList& tokens, int second) {
  for (int index = second + 1; index < tokens.size(); ++index) {
    if (tokens[index] == tokens[second] && tokens[index - 1] != tokens[second - 1] &&
        !tokens.is_type(index - 1))
      return true;
    if (tokens[index] == tokens[second] && tokens[index - 1] == tokens[second - 1]) return false;
  }
  return false;
}

// Only what follows tells, since `long int` and `bool operator==(` are right.
bool is_keyword_used_as_name(const TokenList& tokens, int name) {
  if (!tokens.is_keyword(name)) return false;
  if (tokens.is(name, "operator"))
    return tokens.is(name + 1, "= ; , )") && !tokens.is(name + 2, "(");
  if (tokens.is_type(name) || tokens.is(name, "const")) return tokens.is(name + 1, "=");
  return tokens.is(name + 1, "= ; , ) [ (");
}

void guess_name_after_type(const ErrorContext& context, int name, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  // clang++ reports misplaced brackets after a function's parameters.
  const bool is_far = context.here > name + 3 &&
                      !(tokens.is(name, "[") && context.says("^brackets are not allowed"));
  if (tokens.starts_line(name) || context.here < name - 1 || is_far) return;
  const auto add = [&](Code code, int length) {
    guesses.push_back(
        {context.finding(code, name, {.quote = context.text_of({name, name + length})})});
  };
  if (tokens.is(name, "[") && tokens.is(name + 1, "]") && tokens.is_name(name + 2))
    guesses.push_back(
        {context.finding(tokens.is(name + 3, "(") ? Code::kReturnsArray : Code::kBracketsAfterType,
                         name, {.variable = tokens[name + 2]})});
  if (is_keyword_used_as_name(tokens, name)) add(Code::kKeywordAsName, 1);
  if (tokens.is_number(name) && search(tokens[name], R"(^\d+[A-Za-z_])"))
    add(Code::kInvalidName, 1);
  if (!tokens.is_name(name) || tokens.starts_line(name + 1)) return;
  if (tokens.is(name + 1, "-") && tokens.is_name(name + 2)) add(Code::kInvalidName, 3);
  if (tokens.is_name(name + 1) && tokens.is(name + 2, "= ; (") && !stands_alone(tokens, name + 1))
    add(Code::kInvalidName, 2);
}

}  // namespace

void guess_declarations(const ErrorContext& context, Guesses& guesses) {
  guess_top_level(context, guesses);
  for (int index = context.statement.first; index < context.statement.stop; ++index) {
    if (context.tokens.is(index, "const") && !context.tokens.is_type(index - 1) &&
        !context.tokens.is(index - 1, "*") && context.tokens.is_name(index + 1) &&
        context.tokens.is(index + 2, "=") && context.here == index + 1)
      guesses.push_back({context.finding(Code::kMissingType, index + 1,
                                         {.variable = context.tokens[index + 1]})});
    if (context.tokens.is_type(index)) guess_name_after_type(context, index + 1, guesses);
  }
  // As in `int low, new;`
  if (context.tokens.is_type(context.statement.first) && context.tokens.is(context.here - 1, ",") &&
      context.says("^expected unqualified-id") && !context.tokens.is_type(context.here))
    guess_name_after_type(context, context.here, guesses);
  for (const Declared& declared : context.declarations) {
    if (declared.at < context.statement.first || declared.at >= context.statement.stop) continue;
    (declared.function ? guess_function_header : guess_variable)(context, declared, guesses);
  }
}

}  // namespace coursekit
