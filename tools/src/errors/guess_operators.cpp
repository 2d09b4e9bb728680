// Operators that are mistyped or missing.
#include <array>

#include "base/pattern.h"
#include "errors/error_context.h"

namespace coursekit {
namespace {

// Two tokens, and the one that they were meant to be.
constexpr std::array<std::array<std::string_view, 3>, 18> kSplitOperators{{
    {"=", "<", "<="},
    {"=", ">", ">="},
    {"<", "=", "<="},
    {">", "=", ">="},
    {"=", "=", "=="},
    {"!", "=", "!="},
    {"<", ">", "!="},
    {"==", "=", "=="},
    {"!=", "=", "!="},
    {"<", "<", "<<"},
    {">", ">", ">>"},
    {"<<", "<", "<<"},
    {">>", ">", ">>"},
    {"+", "=", "+="},
    {"-", "=", "-="},
    {"*", "=", "*="},
    {"&", "&", "&&"},
    {"|", "|", "||"},
}};

void guess_symbol_at(const ErrorContext& context, int index, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const auto add = [&](int length, const std::string& meant) {
    const TokenRange typed{index, index + length};
    guesses.push_back({context.finding(Code::kWrongSymbol, index,
                                       {.quote = context.text_of(typed), .fix = meant}),
                       {context.replace(typed, meant)}});
  };
  for (const auto& [first, second, meant] : kSplitOperators) {
    if (tokens[index] == first && tokens[index + 1] == second) add(2, std::string(meant));
  }
  if (tokens.is(index, "AND OR") && tokens.ends_value(index - 1))
    add(1, tokens[index] == "OR" ? "||" : "&&");
  if (tokens.is(index, ":") && tokens.is(index - 1, "std")) add(1, "::");
  if (tokens.is(index, ";") && (tokens.is(index - 2, "case") || tokens.is(index - 1, "default")))
    add(1, ":");
  if (tokens.is(index, "==") && context.declares(index - 1)) add(1, "=");
  if (tokens.is(index, "\\ /") && tokens.is(index - 1, "<<") && tokens.is(index + 1, "n"))
    add(2, R"("\n")");
  if (tokens.is(index, "delete") && tokens.is(index + 2, "[") && tokens.is(index + 3, "]"))
    add(4, "delete[] " + tokens[index + 1]);
  const bool parameter = tokens.is_type(index - 1) && tokens.is(tokens.opener(index), "(");
  if (parameter && tokens.is_name(index) && tokens.is(index + 1, "&")) add(2, "&" + tokens[index]);
  if (parameter && tokens.is(index, "&") && tokens.is(index + 2, "[") && tokens.is(index + 3, "]"))
    add(4, tokens[index + 1] + "[]");
  const bool ends_line = tokens.starts_line(index + 1) && !tokens.is(tokens.opener(index), "( [");
  // After a comma, a line that is indented further goes on with the same statement.
  if (tokens.is(index, ": . ,") && ends_line && tokens.ends_value(index - 1) &&
      context.find("case default ?") < 0 &&
      tokens.indent(index + 1) <= tokens.indent(context.statement.first))
    add(1, ";");
  if (tokens.is(index, "&& ||") && tokens.is(index + 1, "== != < <= > >=")) {
    guesses.push_back(
        {context.finding(Code::kIncompleteComparison, index + 1,
                         {.quote = tokens[index + 1], .other_quote = tokens[index]})});
  }
}

// `(int a; int b)`
void guess_semicolons_in_list(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int first = context.statement.stop - 1;
  if (!tokens.is(first, ";") || !tokens.is(tokens.opener(first - 1), "(") ||
      !tokens.is_name(tokens.opener(first - 1) - 1) || tokens.starts_line(first + 1))
    return;
  Guess guess{context.finding(Code::kWrongSymbol, first, {.quote = ";", .fix = ","})};
  for (int index = first; tokens.line(index) == tokens.line(first) && index < tokens.size();
       ++index) {
    if (tokens.is(index, ")")) break;
    if (tokens.is(index, ";")) guess.edit.push_back(context.replace(index, ","));
  }
  guesses.push_back(guess);
}

void guess_missing_times(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  if (const auto parts = search(tokens[context.here], R"(^([\d.]+)([A-Za-z_]\w*)$)");
      parts && context.visible((*parts)[2], context.here) != nullptr) {
    guesses.push_back({context.finding(Code::kMissingOperator, context.here,
                                       {.quote = (*parts)[1], .other_quote = (*parts)[2]}),
                       {context.replace(context.here, (*parts)[1] + "*" + (*parts)[2])}});
  }
  if (!context.says("cannot be used as a function|called object type")) return;
  for (int index = context.statement.first + 1; index < context.statement.stop; ++index) {
    if (!tokens.is(index, "(") || !tokens.ends_value(index - 1) || tokens.is_name(index - 1) ||
        tokens.starts_line(index) || tokens.is_text(index - 1))
      continue;
    guesses.push_back({context.finding(Code::kMissingOperator, index,
                                       {.quote = tokens[index - 1], .other_quote = "("}),
                       {context.insert_before(index, "*")}});
    return;
  }
}

}  // namespace

void guess_operators(const ErrorContext& context, Guesses& guesses) {
  // After a `,` or `:` that should be a `;`, the compiler goes on into the next line.
  const int first = std::max(context.statement.first, context.here - 3);
  for (int index = first; index <= context.here + 1; ++index)
    guess_symbol_at(context, index, guesses);
  guess_semicolons_in_list(context, guesses);
  guess_missing_times(context, guesses);
}

}  // namespace coursekit
