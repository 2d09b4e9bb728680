// Mistakes in the shape of an `if`, a loop, a `switch` or a `return`.
#include "errors/error_context.h"

namespace coursekit {
namespace {

void guess_lone_else(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  // g++ may place the error at the end of the token before.
  const int lone = tokens.is(context.here, "else") ? context.here : context.here + 1;
  if (!tokens.is(lone, "else") || !tokens.is(lone - 1, "; { }") ||
      !context.says(R"('else'|expected expression)"))
    return;
  const int line = tokens.line(lone);
  int head = lone - 1;
  while (head > tokens.opener(lone) &&
         (!tokens.is(head, "if else") || tokens.opener(head) != tokens.opener(lone)))
    --head;
  if (tokens.is(head, "if") && tokens.partner(head + 1) >= 0) {
    const int body = tokens.partner(head + 1) + 1;
    const int stray = tokens.is(body, "{") ? tokens.partner(body) + 1 : body;
    if (tokens.is(stray, ";")) {
      guesses.push_back({context.finding(Code::kSemicolonEndsIf, stray, {.line = line}),
                         {context.replace(stray, "")}});
    }
    if (!tokens.is(body, "{ ;")) {
      guesses.push_back({context.finding(Code::kIfNeedsBraces, head, {.line = line}),
                         {context.insert_before(body, "{"), context.insert_before(lone, "}")}});
    }
  }
  guesses.push_back({context.finding(Code::kElseWithoutIf, lone)});
}

void guess_else_condition(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int closing = tokens.is(token + 1, "(") ? tokens.partner(token + 1) : -1;
  const int last = context.statement.stop - 1;
  const bool in_parentheses =
      closing >= 0 && (tokens.is(closing + 1, "{") || tokens.is_name(closing + 1) ||
                       tokens.is_keyword(closing + 1));
  const bool bare =
      tokens.is_name(token + 1) && tokens.is(token + 2, "== != < <= > >=") && tokens.is(last, "{");
  if (in_parentheses || bare) guesses.push_back({context.finding(Code::kElseWithCondition, token)});
}

void guess_condition(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int closing = tokens.is(token + 1, "(") ? tokens.partner(token + 1) : -1;
  if (tokens.is_value(token + 1) || tokens.is(token + 1, "! not") ||
      (closing >= 0 && tokens.is(closing + 1, "&& || and or == != < <= > >=")))
    guesses.push_back(
        {context.finding(Code::kConditionNeedsParentheses, token, {.quote = tokens[token]})});

  if (tokens.is(token + 1, "{") || closing == token + 2)
    guesses.push_back({context.finding(Code::kMissingCondition, token, {.quote = tokens[token]})});
  if (tokens.is(token, "while") && tokens.is(token + 1, "(") && tokens.partner(token + 1) < 0)
    guesses.push_back({context.finding(Code::kWrongSymbol, token, {.quote = "while", .fix = "for"}),
                       {context.replace(token, "for")}});

  if (!context.says("assign|lvalue|conver|read-only|overloaded '='|operator=")) return;
  Guess guess;
  for (int index = token + 2; index < closing; ++index) {
    if (!tokens.is(index, "=") || context.declares(index - 1)) continue;
    // Parentheses of its own, as in `(c = next()) != 0`, show that an assignment is meant.
    if (tokens.is(tokens.partner(tokens.opener(index)) + 1, "== != < <= > >=")) continue;
    if (guess.edit.empty()) guess.finding = context.finding(Code::kAssignmentInCondition, index);
    guess.edit.push_back(context.replace(index, "=="));
  }
  if (!guess.edit.empty()) guesses.push_back(guess);
}

void guess_for_head(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  Guess guess{context.finding(Code::kCommasInFor, token)};
  int dividers = 0;
  for (int index = token + 2; index < tokens.partner(token + 1); ++index) {
    if (tokens.opener(index) != token + 1 || !tokens.is(index, ", ;")) continue;
    ++dividers;
    if (tokens.is(index, ",")) guess.edit.push_back(context.replace(index, ";"));
  }
  if (dividers == 2 && !guess.edit.empty()) guesses.push_back(guess);
  const int semicolons = dividers - static_cast<int>(guess.edit.size());
  if (semicolons > 0 && semicolons != 2 && tokens.is(context.here, ") ;") &&
      context.here <= tokens.partner(token + 1))
    guesses.push_back({context.finding(Code::kForNeedsThreeParts, token)});
}

void guess_switch(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  if (context.says("duplicate case value"))
    guesses.push_back({{Code::kDuplicateCase, context.place}});
  if (context.says("switch quantity not an integer|statement requires expression of integer type"))
    guesses.push_back({{Code::kSwitchNeedsInteger, context.place}});
  if (!context.says("jump to case label|cannot jump from switch")) return;
  const int block = tokens.opener(context.here);
  for (const Declared& declared : context.declarations) {
    const bool set =
        tokens.is(declared.at + 1, "= ( {") || among(declared.type.base, "string vector");
    if (set && declared.at < context.here && tokens.opener(declared.at) == block)
      guesses.push_back(
          {context.finding(Code::kDeclarationInCase, declared.at, {.variable = declared.name})});
  }
}

void guess_jumps(const ErrorContext& context, Guesses& guesses) {
  if (context.says("^'?break'? statement not"))
    guesses.push_back({{Code::kOutsideLoop, context.place, {.quote = "break"}}});
  if (context.says("^'?continue'? statement not"))
    guesses.push_back({{Code::kOutsideLoop, context.place, {.quote = "continue"}}});
  const Declared* function = context.function_around(context.here);
  if (function == nullptr) return;
  if (context.says("return-statement with a value|should not return a value") &&
      function->type.base == "void")
    guesses.push_back({{Code::kVoidReturnsValue, context.place, {.function = function->name}}});
  if (context.says("return-statement with no value|should return a value"))
    guesses.push_back({{Code::kReturnWithoutValue, context.place, {.function = function->name}}});
}

}  // namespace

void guess_control(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  guess_lone_else(context, guesses);
  for (int index = context.statement.first; index <= context.here; ++index) {
    if (tokens.is(index, "else")) guess_else_condition(context, index, guesses);
    if (tokens.is(index, "if while switch")) guess_condition(context, index, guesses);
    if (tokens.is(index, "for")) guess_for_head(context, index, guesses);
  }
  if (context.says("^expected 'while'") && tokens.is(context.here - 1, "}") &&
      !tokens.is(context.here, "While"))
    guesses.push_back({context.finding(Code::kDoWithoutWhile, context.here - 1)});
  guess_switch(context, guesses);
  guess_jumps(context, guesses);
}

}  // namespace coursekit
