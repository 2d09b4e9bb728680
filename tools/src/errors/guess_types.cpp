// Statements that are well formed, but use a value of the wrong type.
#include <array>

#include "base/pattern.h"
#include "errors/error_context.h"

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
    "no matching (function|constructor)|non-scalar|invalid initialization|could not bind";

void guess_quote_kinds(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const std::string& typed = tokens[token];
  if (typed.size() < 2 || tokens.is(token - 1, "<<")) return;
  const std::string inside = typed.substr(1, typed.size() - 2);
  const auto add = [&](Code code, const std::string& meant) {
    guesses.push_back({context.finding(code, token, {.quote = typed, .fix = meant})});
    // The same slip is often made several times in one condition.
    for (int index = token; index < context.statement.stop; ++index) {
      const std::string& other = tokens[index];
      if (other[0] != typed[0] || other.size() < 2 || tokens.is(index - 1, "<<")) continue;
      if (code == Code::kTextForCharacter && other.size() != typed.size()) continue;
      guesses.back().edit.push_back(
          context.replace(index, meant[0] + other.substr(1, other.size() - 2) + meant[0]));
    }
  };
  // A character would compile where a number belongs too, and have another value than it shows.
  const Declared* other =
      context.variable(tokens.is(token - 2, "]") ? tokens.partner(token - 2) - 1 : token - 2);
  const bool beside_number =
      other != nullptr && !tokens.is(token - 1, ",") && !among(other->type.base, "char string");
  const bool wants_character =
      other != nullptr || tokens.is(token - 1, "case") || tokens.is(token - 2, "setfill") ||
      (tokens.is(token - 1, ",") && tokens.is(tokens.opener(token) - 1, "string")) ||
      context.says("'char'");
  if (tokens.is_text(token) && search(inside, R"(^(?:[ -&(-\[\]-~]|\\.)$)") && wants_character &&
      !beside_number)
    add(Code::kTextForCharacter, "'" + inside + "'");
  if (tokens.is_character(token) && context.says(R"(string|const char ?\*|'printf')"))
    add(Code::kCharacterForText, '"' + inside + '"');
}

void guess_array_use(const ErrorContext& context, int token, const Declared& array,
                     Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  if (tokens.is(token + 1, ".") && tokens.is(token + 2, "size length") &&
      context.says("request for member|member reference base type"))
    guesses.push_back({context.finding(Code::kArrayHasNoMembers, token,
                                       {.variable = array.name, .quote = tokens[token + 2]})});
  if (tokens.is(token + 1, "[") && tokens.is(token + 2, "]") && token + 2 == context.here &&
      !tokens.is(token + 4, "{"))
    guesses.push_back({context.finding(Code::kArrayNeedsIndex, token, {.variable = array.name}),
                       {context.insert_after(token + 1, "0")}});
  const bool as_value = tokens.is(token - 1, ">> = += -= + - * / % == != < <= > >= return") ||
                        tokens.is(token + 1, "+= -= * / % == != < <= > >=");
  if (as_value && !tokens.is(token + 1, "[ .") && array.type.base != "char" &&
      context.says(kMismatch)) {
    guesses.push_back({context.finding(Code::kArrayNeedsIndex, token, {.variable = array.name}),
                       {context.insert_after(token, "[0]")}});
  }
}

bool adds_number_to_string(const ErrorContext& context) {
  const std::string text =
      R"('(?:const )?(?:[\w:]*::)?(?:basic_)?string(?:<char[^']*>)?'(?: .aka '[^']*'.)?)";
  const std::string number = "'(?:const )?(?:int|long|long int|float|double)'";
  return context.says(text + " and " + number) || context.says(number + " and " + text);
}

void guess_operands(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const bool invalid = context.says("invalid operands");
  if (tokens.is(token, "% %=") && invalid && token == context.here &&
      context.says("'(const )?(double|float)'"))
    guesses.push_back({context.finding(Code::kRemainderOfDecimal, token)});
  if (tokens.is(token, "+") && invalid && context.says(R"(const char ?[\[*])") &&
      token == context.here)
    guesses.push_back({context.finding(Code::kAddsQuotedText, token)});
  if (tokens.is(token, "+") && token == context.here && adds_number_to_string(context))
    guesses.push_back({context.finding(Code::kNumberForText, token)});
  if (tokens.is(token, "=") &&
      context.says("lvalue required as left operand|expression is not assignable"))
    guesses.push_back({context.finding(Code::kCannotAssign, token)});
  if (tokens.is(token, "^") && invalid && context.says("double|float"))
    guesses.push_back({context.finding(Code::kNoPowerOperator, token, {.quote = "^"})});
  if (tokens.is(token, "*") && tokens.is(token + 1, "*") && tokens.ends_value(token - 1) &&
      context.says(R"(unary '\*'|indirection requires pointer)"))
    guesses.push_back({context.finding(Code::kNoPowerOperator, token, {.quote = "**"})});
  const bool unsized = tokens.is(token - 3, "[") && context.declares(token - 4);
  const Declared* target = context.variable(unsized ? token - 4 : token - 2);
  if (tokens.is(token, "new") && tokens.is(token - 1, "=") && target != nullptr &&
      !target->pointer && target->type.base == tokens[token + 1] &&
      (context.says(kMismatch) || context.says("initializer|not assignable")))
    guesses.push_back(
        {context.finding(Code::kNewNeedsPointer, target->at,
                         {.variable = target->name, .type_name = target->type.base})});
}

void guess_text_and_numbers(const ErrorContext& context, Guesses& guesses) {
  const std::string text =
      R"('(?:const char ?(?:\*|\[\d+\])|(?:const )?(?:std::(?:__cxx11::)?)?string)'(?: [({]aka [^)}]*[)}])?)";
  const std::string number = "'(?:const )?(?:int|double|float|char|long)'";
  const auto converts = [&](const std::string& from, const std::string& to) {
    return context.says("(?:from|convert) " + from + " to (?:non-scalar type )?" + to) ||
           context.says("(?:of type|assigning to) " + to +
                        " (?:with an .value of|from incompatible) type " + from) ||
           context.says("returned value of type " + from + " to function return type " + to);
  };
  const bool compares =
      context.says("comparison between pointer and integer") &&
      (context.tokens.is_text(context.here - 1) || context.tokens.is_text(context.here + 1) ||
       context.tokens.is_text(context.here));
  if (converts(text, number) || compares)
    guesses.push_back({{Code::kTextForNumber, context.place}});
  if (converts("'(?:const )?(?:int|double)'", R"('(?:std::(?:__cxx11::)?)?string')"))
    guesses.push_back({{Code::kNumberForText, context.place}});
}

// The one to look at is a prototype that the definition does not agree with, or else the later.
void guess_second_prototype(const ErrorContext& context, Guesses& guesses) {
  const auto call = search(context.said, R"(call (?:of overloaded|to) '(\w+).* is ambiguous)");
  std::vector<Declared> earlier = context.declarations;
  std::erase_if(earlier, [&](const Declared& one) {
    return !call || !one.function || one.name != (*call)[1] || one.at > context.here;
  });
  if (earlier.size() != 2) return;
  const auto types_of = [&](const Declared& function) {
    std::vector<std::pair<std::string, bool>> types;
    for (const Declared& parameter : parameters_of(context.tokens, function))
      types.emplace_back(parameter.type.base, parameter.type.reference);
    return types;
  };
  if (ranges::any_of(context.declarations, [&](const Declared& one) {
        return one.body >= 0 && one.name == earlier[1].name &&
               types_of(one) == types_of(earlier[1]);
      }))
    std::swap(earlier[0], earlier[1]);
  guesses.push_back(
      {context.finding(Code::kTwoFunctionsFit, earlier[1].at,
                       {.function = earlier[1].name, .line = context.tokens.line(earlier[0].at)})});
}

}  // namespace

void guess_types(const ErrorContext& context, Guesses& guesses) {
  for (int index = context.statement.first; index < context.statement.stop; ++index) {
    guess_operands(context, index, guesses);
    if (context.says(kMismatch) || context.says("constant expression"))
      guess_quote_kinds(context, index, guesses);
    const Declared* variable = context.variable(index);
    if (variable != nullptr && variable->at != index && variable->type.shape == Shape::kArray) {
      if (context.tokens.is(index - 1, ":") && context.says("'begin'|range expression"))
        guesses.push_back(
            {context.finding(Code::kRangeOverParameter, index, {.variable = variable->name})});
      guess_array_use(context, index, *variable, guesses);
    }
  }
  guess_second_prototype(context, guesses);
  guess_text_and_numbers(context, guesses);
  for (const ErrorSign& sign : kErrorSigns) {
    const auto found = search(context.said, sign.pattern);
    if (!found) continue;
    guesses.push_back({{sign.code, context.place}});
    if (sign.fact != nullptr) guesses.back().finding.facts.*sign.fact = found->back();
  }
  // Where clang++ finds no matching function, g++ objects to the argument itself.
  const int opener = context.tokens.opener(context.here);
  const Declared* callee = context.meaning(opener - 1);
  if (callee != nullptr && callee->function && context.tokens.is(context.here - 1, "( ,") &&
      context.says("^(invalid conversion|cannot convert|could not convert)"))
    guesses.push_back({{Code::kArgumentsDiffer, context.place, {.function = callee->name}}});
}

}  // namespace coursekit
