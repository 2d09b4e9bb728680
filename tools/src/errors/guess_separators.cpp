// A `;` or `,` that is missing.
#include "errors/error_context.h"

namespace coursekit {
namespace {

// A `;` before code that does nothing would compile, and hide the real mistake.
bool starts_statement(const ErrorContext& context, int index) {
  const TokenList& tokens = context.tokens;
  if (index == tokens.size() || tokens.is(index, "} cout cin cerr std ++ --")) return true;
  if (tokens.is_keyword(index) || tokens.is_type(index))
    return !tokens.is(index, "true false and or");
  if (!tokens.is_name(index) && !tokens.is(index, "*")) return false;
  if (tokens.is_name(index + 1) || tokens.is(index, "vector")) return true;
  for (int next = index + 1; next < context.statement.stop; ++next) {
    if (tokens.is(next, "= += -= *= /= %= ++ --")) return true;
    if (tokens.is(next, "("))
      return tokens.is(tokens.partner(next) + 1, "; .") ||
             tokens.starts_line(tokens.partner(next) + 1);
  }
  return false;
}

bool may_end_statement(const TokenList& tokens, int index) {
  const int opening = tokens.partner(index);
  if (tokens.is(index, ")") && tokens.is(opening - 1, "while"))
    return tokens.is(opening - 2, "}") && tokens.is(tokens.partner(opening - 2) - 1, "do");
  if (tokens.is(index, ")") && tokens.is(opening - 1, "main")) return false;  // it needs a body
  if (tokens.is(index, "}"))
    return tokens.is(opening - 1, "= ]") || tokens.is(opening - 2, "struct class enum");
  return tokens.ends_value(index) || tokens.is(index, "++ -- break continue return");
}

// Its name, if this token ends the heading of a function that has no body anywhere in the file.
std::string function_without_body(const TokenList& tokens, int last) {
  const int name = tokens.partner(last) - 1;
  if (!tokens.is(last, ")") || tokens.opener(last) >= 0 || !tokens.is_type(name - 1)) return "";
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == tokens[name] && tokens.is(tokens.partner(at + 1) + 1, "{")) return "";
  }
  return tokens[name];
}

void guess_missing_semicolon(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  // The compiler may go a few tokens into the next statement, or stop a token short of it.
  for (int next = std::min(context.here + 1, tokens.size()); next >= context.statement.first;
       --next) {
    if (!may_end_statement(tokens, next - 1)) continue;
    const int opener = tokens.opener(next - 1);
    const bool in_for = tokens.is(opener - 1, "for") && tokens.is(opener, "(");
    if (tokens.is(opener, "( [") && !in_for) continue;
    const bool at_break = tokens.starts_line(next) || next == tokens.size() || tokens.is(next, "}");
    const bool fits =
        in_for ? next == context.here && (tokens.is_name(next) || tokens.is(next, "++ --"))
               : starts_statement(context, next) &&
                     (at_break || (next == context.here && !tokens.is_type(next - 2) &&
                                   !tokens.is(next + 1, "(")));
    if (!fits || (next > context.here && !context.says("expected"))) continue;
    Finding finding = context.finding(
        Code::kMissingSemicolon, next - 1,
        {.function = function_without_body(tokens, next - 1), .quote = tokens[next - 1]});
    finding.at = context.outline.position_at(tokens.end(next - 1));
    guesses.push_back({finding, {context.insert_after(next - 1, ";")}});
  }
}

void guess_missing_comma(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int next = context.here;
  const int opener = tokens.opener(next);
  const bool item = tokens.is_value(next) || tokens.is_type(next) || tokens.is(next, "const");
  const bool in_list = (tokens.is(opener, "(") && tokens.is_name(opener - 1)) ||
                       (tokens.is(opener, "{") && tokens.is(opener - 1, "="));
  const bool in_declaration =
      (tokens.is_type(next - 2) ||
       (tokens.is_type(context.statement.first) && !tokens.is(opener, "(") &&
        (tokens.is(next - 2, ",") || context.declares(next - 3)) &&
        context.meaning(next) == nullptr)) &&
      tokens.is_name(next) && !tokens.starts_line(next);
  if (tokens.ends_value(next - 1) && item && (in_list || in_declaration)) {
    guesses.push_back({context.finding(Code::kMissingComma, next, {.quote = tokens[next]}),
                       {context.insert_after(next - 1, ",")}});
  }
}

}  // namespace

void guess_separators(const ErrorContext& context, Guesses& guesses) {
  guess_missing_comma(context, guesses);
  guess_missing_semicolon(context, guesses);
}

}  // namespace coursekit
