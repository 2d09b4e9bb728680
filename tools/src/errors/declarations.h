// What a file declares, read from its tokens, since the parser drops whatever it cannot make out.
#pragma once

#include <string>
#include <vector>

#include "errors/token_list.h"

namespace coursekit {

// A variable, a parameter or a function. Members that are `int` are indices of tokens.
struct Declared {
  std::string name{};
  int at = -1;        // its name; -1 for a parameter that has none
  int scope_end = 0;  // the last token that can see it
  Type type{};        // what a function returns; an array or pointer has Shape::kArray
  bool pointer = false;
  bool function = false;
  int body = -1;  // a function's opening brace
};

// In the file's order. It knows the library's simple types, vectors and the file's own records.
std::vector<Declared> declarations_in(const TokenList& tokens);

// A parameter that has no type has an empty `base`.
std::vector<Declared> parameters_of(const TokenList& tokens, const Declared& function);

}  // namespace coursekit
