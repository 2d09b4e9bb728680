// Mistakes in a statement that prints with `cout` or reads with `cin`.
#include "errors/error_context.h"
#include "errors/library.h"

namespace coursekit {
namespace {

struct Chain {
  int stream = 0;
  std::string arrows;
  std::vector<int> links;  // the tokens after the stream that are in no brackets of their own
};

Chain chain_from(const ErrorContext& context, int stream) {
  const TokenList& tokens = context.tokens;
  Chain chain{stream, tokens.is(stream, "cin") ? ">>" : "<<", {}};
  const int opener = tokens.opener(stream);
  for (int index = stream + 1; index < context.statement.stop; ++index) {
    if (tokens.is(index, "cout cin cerr") || index == tokens.partner(opener)) break;
    if (tokens.opener(index) == opener) chain.links.push_back(index);
  }
  return chain;
}

bool is_unknown_name(const ErrorContext& context, int index) {
  const TokenList& tokens = context.tokens;
  return tokens.is_name(index) && context.meaning(index) == nullptr && !tokens.is_member(index) &&
         !tokens.is(index + 1, "( ::") && header_of(tokens[index]).empty();
}

// On a new line, the token may as well start a statement, after a `;` that is missing.
bool continues_chain(const ErrorContext& context, const Chain& chain, int index) {
  const TokenList& tokens = context.tokens;
  if (tokens.is(index + 1, "= += -= *= /= ++ --")) return false;
  if (tokens.is(index, "std") && tokens.is(index + 2, "cout cin")) return false;
  if (!tokens.starts_line(index) || !tokens.is_name(index) || tokens.is(index, "endl")) return true;
  const int after = tokens.is(index + 1, "( [") ? tokens.partner(index + 1) + 1 : index + 1;
  if (tokens[after] == chain.arrows) return true;
  return tokens.is(after, ";") &&
         (!tokens.is(index + 1, "(") || tokens.indent(index) > tokens.indent(chain.stream));
}

void guess_quoting(const ErrorContext& context, const Chain& chain, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  for (const int index : chain.links) {
    if (!is_unknown_name(context, index) || std::abs(index - context.here) > 1) continue;
    int next = index + 1;
    while (tokens.is_name(next) || tokens.is_keyword(next) || tokens.is(next, "! ? . ,")) ++next;
    if (tokens.is_text(index - 1) && tokens.end(index - 1) == tokens.begin(index) &&
        tokens.is_text(next) && tokens.end(next - 1) == tokens.begin(next))
      guesses.push_back({context.finding(Code::kQuoteInsideText, index - 1)});
    const bool phrase =
        tokens.is_name(index + 1) || tokens.is_keyword(index + 1) || tokens.is(index + 1, "! :");
    if (tokens.is(index - 1, "<<") && phrase && !tokens.starts_line(index + 1))
      guesses.push_back(
          {context.finding(Code::kTextWithoutQuotes, index, {.quote = tokens[index]})});
  }
}

void guess_arrows(const ErrorContext& context, const Chain& chain, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const std::string& arrows = chain.arrows;
  Guess turned;
  Guess mistyped;
  Guess missing;
  const auto add = [](Guess& guess, const Finding& finding, const Replacement& part) {
    if (guess.edit.empty()) guess.finding = finding;
    guess.edit.push_back(part);
  };
  for (const int index : chain.links) {
    const bool beside_item = index == chain.stream + 1 || tokens.is_text(index - 1) ||
                             tokens.is_text(index + 1) || tokens.is(index + 1, "endl");
    const bool single = tokens.is(index, "< >") && !tokens.is(index - 1, "< > << >>") &&
                        !tokens.is(index + 1, "< >");
    if (tokens.is(index, "<< >>") && tokens[index] != arrows) {
      add(turned,
          context.finding(Code::kWrongArrows, index,
                          {.quote = tokens[chain.stream], .fix = arrows}),
          context.replace(index, arrows));
    } else if ((single && (beside_item || arrows == ">>")) ||
               (tokens.is(index, ",") && !tokens.is(index + 1, "cout cin")) ||
               (tokens.is(index, "=") && index == chain.stream + 1)) {
      add(mistyped,
          context.finding(Code::kWrongSymbol, index, {.quote = tokens[index], .fix = arrows}),
          context.replace(index, arrows));
    } else if (tokens.ends_value(index - 1) && tokens.is_value(index) &&
               !(tokens.is_text(index - 1) && tokens.is_text(index))) {
      if (!continues_chain(context, chain, index)) break;
      add(missing,
          context.finding(Code::kMissingArrows, index, {.quote = tokens[index], .fix = arrows}),
          context.insert_before(index, " " + arrows + " "));
    } else if (tokens[index] == arrows && tokens.is(index + 1, ";")) {
      guesses.push_back({context.finding(Code::kStrayArrows, index, {.quote = arrows}),
                         {context.replace(index, "")}});
    }
  }
  for (const Guess& guess : {turned, mistyped, missing}) {
    if (!guess.edit.empty()) guesses.push_back(guess);
  }
}

// A chain that is ended too soon, or that runs on into the next one.
void guess_line_break(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const int here = context.here;
  if (tokens.is(here, "<< >>") && tokens.is(here - 1, ";")) {
    guesses.push_back(
        {context.finding(Code::kSemicolonSplitsChain, here - 1, {.quote = tokens[here]}),
         {context.replace(here - 1, "")}});
  }
  if (tokens.is(here, "<< >>") && tokens.is(here + 1, "cout cin") && tokens.starts_line(here + 1)) {
    guesses.push_back(
        {context.finding(Code::kWrongSymbol, here, {.quote = tokens[here], .fix = ";"}),
         {context.replace(here, ";")}});
  }
}

void guess_printed_comparison(const ErrorContext& context, const Chain& chain, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  int start = -1;
  int comparison = -1;
  for (const int index : chain.links) {
    if (tokens.is(index, "== != < <= > >= && ||") && !tokens.is_text(index - 1)) comparison = index;
    if (!tokens.is(index, "<< ;")) continue;
    if (start >= 0 && comparison > start) {
      guesses.push_back(
          {context.finding(Code::kPrintNeedsParentheses, comparison, {.quote = tokens[comparison]}),
           {context.insert_after(start, "("), context.insert_before(index, ")")}});
      return;
    }
    start = index;
  }
}

}  // namespace

void guess_streams(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  guess_line_break(context, guesses);
  // Where a `;` is missing, the stream at the error starts the next statement.
  int stream = context.here;
  while (stream >= context.statement.first && !tokens.is(stream, "cout cin cerr")) --stream;
  if (stream < context.statement.first || tokens.is(stream + 1, ". , )")) return;
  const Chain chain = chain_from(context, stream);
  if (chain.arrows == "<<") guess_quoting(context, chain, guesses);
  if (tokens.is(stream, "cin") && tokens.is(stream + 1, "<<") && tokens.is_text(stream + 2)) {
    guesses.push_back({context.finding(Code::kWrongSymbol, stream, {.quote = "cin", .fix = "cout"}),
                       {context.replace(stream, "cout")}});
  }
  guess_arrows(context, chain, guesses);
  if (!context.says("operator|operands|overloaded")) return;
  if (chain.arrows == "<<") {
    guess_printed_comparison(context, chain, guesses);
    return;
  }
  for (const int index : chain.links) {
    const int item = tokens.is(index + 1, "std") ? index + 3 : index + 1;
    const Declared* target = context.variable(item);
    if (tokens.is(index, ">>") && target != nullptr && target->type.constant)
      guesses.push_back({context.finding(Code::kChangesConst, item)});
    if (tokens.is(index, ">>") && (tokens.is(item, "endl") || tokens.is_text(item)))
      guesses.push_back({context.finding(Code::kReadsIntoText, item, {.quote = tokens[item]})});
  }
}

}  // namespace coursekit
