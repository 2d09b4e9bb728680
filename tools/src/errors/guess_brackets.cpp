// Braces, parentheses and square brackets that lack a partner.
#include "errors/error_context.h"

namespace coursekit {
namespace {

// How far in the statement that owns a brace starts, which is where its partner should stand.
int indent_of_block(const TokenList& tokens, int brace) {
  const bool after_head = !tokens.starts_line(brace) && tokens.is(brace - 1, ")");
  return tokens.indent(after_head && tokens.partner(brace - 1) >= 0 ? tokens.partner(brace - 1)
                                                                    : brace);
}

// The compiler notices much later. The first line that falls back out of a block shows the place.
void guess_unclosed_block(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int last = std::min(context.here + 1, tokens.size() - 1);
  for (int index = 0; index <= last; ++index) {
    const bool closes = tokens.is(index, "}");
    const int brace = closes ? tokens.partner(index) : tokens.opener(index);
    if (!tokens.starts_line(index) || !tokens.is(brace, "{") ||
        tokens.is(index, "case default public private"))
      continue;
    const int own = indent_of_block(tokens, brace);
    // An `else` cannot be in the block of its own `if`, however it is indented.
    const bool early_else = tokens.is(index, "else") && index >= context.here &&
                            tokens.is(tokens.partner(brace - 1) - 1, "if") &&
                            !tokens.is(index - 1, "}");
    if (!early_else && tokens.indent(index) >= (closes ? own : own + 1)) continue;
    const bool indents = !tokens.starts_line(brace + 1) || tokens.indent(brace + 1) > own ||
                         tokens.is(brace + 1, "case }");
    if (!indents) continue;
    guesses.push_back({context.finding(Code::kMissingBrace, brace, {.line = tokens.line(index)}),
                       {context.insert_before(index, "}")}});
    break;
  }
  if (!context.says(R"(expected '\}'|function.definition is not allowed)") ||
      tokens.is(context.here, "else"))
    return;
  for (int index = 0; index < context.here; ++index) {
    if (tokens.is(index, "{") && tokens.partner(index) < 0) {
      guesses.push_back({context.finding(Code::kMissingBrace, index)});
      return;
    }
  }
}

// The end of the head that a closing brace lines up with, if that head opens no block; or -1.
int head_without_brace(const TokenList& tokens, int closing) {
  int first = closing - 1;
  while (first >= 0 &&
         (!tokens.starts_line(first) || tokens.indent(first) > tokens.indent(closing)))
    --first;
  if (first < 0 || tokens.indent(first) != tokens.indent(closing)) return -1;
  int last = first;
  while (last < closing &&
         (!tokens.starts_line(last + 1) || tokens.is(tokens.opener(last + 1), "(")))
    ++last;
  return tokens.is(last, ") else do") ? last : -1;
}

void guess_unopened_block(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  int tried = 0;
  for (int index = 0; index < tokens.size() && tried < 2; ++index) {
    if (!tokens.is(index, "}")) continue;
    const int brace = tokens.partner(index);
    const bool too_deep =
        tokens.starts_line(index) && tokens.indent(index) > indent_of_block(tokens, brace);
    if (brace >= 0 && !too_deep) continue;
    const int head = head_without_brace(tokens, index);
    if ((head >= 0 ? head : index) > context.here) return;
    ++tried;
    if (head >= 0) {
      const int first = tokens.is(head, ")") ? tokens.partner(head) - 1 : head;
      const std::string text = tokens[first] + (first == head ? "" : "(...)");
      guesses.push_back({context.finding(Code::kMissingOpeningBrace, head, {.quote = text}),
                         {context.insert_after(head, "{")}});
    } else {
      guesses.push_back({context.finding(Code::kExtraBrace, index), {context.replace(index, "")}});
    }
  }
}

void guess_unpaired(const ErrorContext& context, const std::string& opening,
                    const std::string& closing, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int surplus = tokens.surplus(opening, closing);
  if (surplus == 0) return;
  const std::string& lone = surplus > 0 ? opening : closing;
  for (int index = context.statement.first; index < context.statement.stop; ++index) {
    if (tokens[index] != lone || tokens.partner(index) >= 0) continue;
    guesses.push_back(
        {surplus > 0
             ? context.finding(Code::kUnclosedBracket, index, {.quote = opening, .fix = closing})
             : context.finding(Code::kUnopenedBracket, index, {.quote = closing, .fix = opening})});
  }
}

}  // namespace

void guess_brackets(const ErrorContext& context, Guesses& guesses) {
  guess_unpaired(context, "[", "]", guesses);
  guess_unpaired(context, "(", ")", guesses);
  const int surplus = context.tokens.surplus("{", "}");
  if (surplus > 0) guess_unclosed_block(context, guesses);
  if (surplus < 0) guess_unopened_block(context, guesses);
}

}  // namespace coursekit
