#include "grade/likeness.h"

#include <re2/re2.h>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

// By tokens and not by the parser's tree, so that a file need not compile.
std::string fingerprint_of(std::string_view source) {
  static const RE2 next_token(
      R"re((?s)\s+|//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*|[\w\pL]+|\C))re");
  static const RE2 name(R"([_\pL].*)");
  static const Strings keywords = words_of(
      "auto bool break case catch char class const constexpr continue default delete do double "
      "else "
      "enum false float for goto if int long namespace new nullptr return short sizeof static "
      "struct "
      "switch throw true try unsigned using void while and or not cin cout endl");
  re2::StringPiece rest(source.data(), source.size());
  std::string tokens;
  for (std::string token; RE2::Consume(&rest, next_token, &token);) {
    if (!token.empty())
      tokens += (RE2::FullMatch(token, name) && !has(keywords, token) ? "_" : token) + " ";
  }
  return tokens.empty() ? "" : digest(tokens);
}

}  // namespace coursekit
