// Which comments belong to which declaration, and which of them the student wrote.
#pragma once

#include <string>
#include <vector>

#include "parse/outline.h"

namespace coursekit {

class Commentary {
 public:
  // Indices of the outline's tokens.
  using Comments = std::vector<size_t>;

  Commentary(const Outline& outline, const std::string& starter);

  // On lines of their own, with no code between them and the offset.
  Comments above(int offset) const;
  // Between the two offsets, and on the rest of the line after the second.
  Comments within_and_beside(int begin, int end) const;
  // Just under the line of the offset, and set apart from what follows by an empty line.
  Comments below(int offset) const;
  // Before the first declaration, even among the #include lines.
  Comments at_top() const;
  Comments all() const;

  std::string text(const Comments& comments) const;
  // Without the starter's lines, and empty unless some words remain.
  std::string own_text(const Comments& comments) const;

 private:
  const Token& token(size_t index) const { return outline_.tree.tokens[index]; }
  bool starts_its_line(size_t index) const;

  const Outline& outline_;
  std::vector<std::string> own_;  // for each token
};

}  // namespace coursekit
