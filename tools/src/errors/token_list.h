// A file as a row of tokens with their brackets paired, which holds even where it does not parse.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parse/outline.h"

namespace coursekit {

// Whether the token is in a list that is separated by spaces.
bool among(std::string_view token, std::string_view list);

// The tokens from `first` to just before `stop`.
struct TokenRange {
  int first = 0;
  int stop = 0;

  int size() const { return stop - first; }
};

// Comments and preprocessor lines are left out. Any index is safe: one out of range is an empty
// token at the end of the file.
class TokenList {
 public:
  explicit TokenList(const Outline& outline);

  int size() const { return static_cast<int>(tokens_.size()); }
  const std::string& operator[](int index) const { return at(index).text; }
  bool is(int index, std::string_view list) const { return among(at(index).text, list); }
  int begin(int index) const { return at(index).begin; }
  int end(int index) const { return at(index).end; }
  int line(int index) const { return at(index).line; }
  bool starts_line(int index) const { return index == 0 || line(index - 1) != line(index); }
  // In columns, of the line that the token is on.
  int indent(int index) const { return at(index).indent; }
  // The other bracket of a pair, or -1.
  int partner(int index) const { return at(index).partner; }
  // The innermost opening bracket around the token, or -1. A bracket is not around itself.
  int opener(int index) const { return at(index).opener; }
  // The first token that ends after the offset.
  int from(int offset) const;
  // How many more the file has of one bracket than of the other.
  int surplus(std::string_view opening, std::string_view closing) const;

  bool is_keyword(int index) const;
  bool is_type(int index) const;
  bool is_name(int index) const;
  bool is_number(int index) const;
  bool is_text(int index) const { return at(index).text.starts_with('"'); }
  bool is_character(int index) const { return at(index).text.starts_with('\''); }
  bool is_value(int index) const;
  // The parenthesis that closes the head of an `if`, a loop or a `switch` ends no value.
  bool ends_value(int index) const;
  bool is_member(int index) const { return is(index - 1, ". -> ::"); }

  // From after a `;` or a block's brace, up to and with the next. So it takes in the head of an
  // `if` or a loop, and runs on where a `;` is missing.
  TokenRange statement_at(int index) const;
  // The last token of the statement that starts here, with any blocks and `else` that it has.
  int end_of_statement(int index) const;
  // What the commas divide between a pair of brackets.
  std::vector<TokenRange> items(int opening) const;

 private:
  struct Entry {
    std::string text{};
    int begin = 0;
    int end = 0;
    int line = 0;
    int indent = 0;
    int partner = -1;
    int opener = -1;
  };

  const Entry& at(int index) const {
    return index < 0 || index >= size() ? beyond_ : tokens_[index];
  }
  void pair_brackets();
  bool opens_values(int index) const;
  bool divides_statements(int index) const;

  std::vector<Entry> tokens_;
  Entry beyond_;
};

}  // namespace coursekit
