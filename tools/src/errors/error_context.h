// The compiler's first error with the code around it, and guesses at the mistake behind it.
#pragma once

#include <string>
#include <vector>

#include "errors/declarations.h"
#include "errors/token_list.h"

namespace coursekit {

// Of the bytes from `begin` to just before `end`.
struct Replacement {
  int begin = 0;
  int end = 0;
  std::string with{};
};

// What the mistake may be. With an edit, it counts only if that edit mends the error. A guess
// without an edit is taken at once, so make one only where it is certain.
struct Guess {
  Finding finding;
  std::vector<Replacement> edit{};
};

using Guesses = std::vector<Guess>;

// Members and parameters that are `int` are indices of tokens, unless they say otherwise.
struct ErrorContext {
  ErrorContext(const Outline& file, std::string error, int error_offset);

  const Outline& outline;
  std::string said;  // in the words of g++ or of clang++
  int offset;
  Position place;
  TokenList tokens;
  std::vector<Declared> declarations;
  int here;  // the token at the error, or the next if that is between two
  TokenRange statement;

  // The offset at which the error's own file begins.
  int top_of_file() const;
  bool says(const std::string& pattern) const;
  // The first token of the statement that is in the list, or -1.
  int find(std::string_view list) const;
  // What a name means at a token, if the file declares it there.
  const Declared* visible(const std::string& name, int index) const;
  const Declared* meaning(int index) const;
  // Null if the token is not the name of a variable or parameter.
  const Declared* variable(int index) const;
  // The outermost function whose parameters or body hold the token.
  const Declared* function_around(int index) const;
  // Whether the token is the name in a declaration.
  bool declares(int index) const;
  std::string text_of(TokenRange range) const;

  Finding finding(Code code, int index, Facts facts = {}) const;
  Replacement insert_before(int index, const std::string& text) const;
  Replacement insert_after(int index, const std::string& text) const;
  Replacement replace(int index, const std::string& text) const;
  Replacement replace(TokenRange range, const std::string& text) const;
};

// Each adds its guesses, the likeliest first.
void guess_files(const ErrorContext& context, Guesses& guesses);
void guess_characters(const ErrorContext& context, Guesses& guesses);
void guess_directives(const ErrorContext& context, Guesses& guesses);
void guess_brackets(const ErrorContext& context, Guesses& guesses);
void guess_methods(const ErrorContext& context, Guesses& guesses);
void guess_control(const ErrorContext& context, Guesses& guesses);
void guess_declarations(const ErrorContext& context, Guesses& guesses);
void guess_streams(const ErrorContext& context, Guesses& guesses);
void guess_operators(const ErrorContext& context, Guesses& guesses);
void guess_function_calls(const ErrorContext& context, Guesses& guesses);
void guess_separators(const ErrorContext& context, Guesses& guesses);
void guess_names(const ErrorContext& context, Guesses& guesses);
void guess_types(const ErrorContext& context, Guesses& guesses);

// Why something is defined twice in a program of several files, if that is the first error in this
// output of the compiler's or the linker's.
std::optional<Finding> mistake_among_files(const std::string& output, const Outline& outline);

}  // namespace coursekit
