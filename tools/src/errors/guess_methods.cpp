// Mistakes in the first line of a method that is defined outside its class.
#include "errors/error_context.h"

namespace coursekit {
namespace {

// The name of the class whose braces lie directly around the token, or -1.
int class_around(const TokenList& tokens, int index) {
  const int brace = tokens.opener(index);
  return tokens.is(brace, "{") && tokens.is(brace - 2, "class struct") ? brace - 1 : -1;
}

}  // namespace

void guess_methods(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  if (context.says("^no declaration matches|^out-of-line definition of .* does not match"))
    guesses.push_back({context.finding(Code::kMethodDiffers, context.here)});
  const Declared* function = context.function_around(context.here);
  if (function == nullptr || tokens.opener(function->at) >= 0 || tokens.is_member(function->at))
    return;
  for (int index = 0; index < function->at; ++index) {
    const int owner = class_around(tokens, index);
    if (owner < 0 || tokens[index] != function->name || !tokens.is(index + 1, "(")) continue;
    guesses.push_back({context.finding(Code::kClassNameMissing, function->at,
                                       {.function = function->name, .type_name = tokens[owner]}),
                       {context.insert_before(function->at, tokens[owner] + "::")}});
  }
}

}  // namespace coursekit
