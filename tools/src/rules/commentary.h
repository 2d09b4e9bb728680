// Which comments belong to which declaration, and which of them the student wrote.
#pragma once

#include <string>
#include <vector>

#include "parse/outline.h"

namespace coursekit {

// One line of a comment, or what is left of it once commented-out code is taken away. Prose may
// mention code or end in a semicolon, so a line in doubt is kept.
std::string without_code(const std::string& line);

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
  // After the `{` at the offset, and before any code.
  Comments first_inside(int brace) const;
  // Before the first declaration, even among the #include lines.
  Comments at_top() const;
  Comments all() const;

  std::string text(const Comments& comments) const;
  // Without commented-out code, and empty unless some words remain.
  std::string prose(const Comments& comments) const;
  // Without the starter's lines either.
  std::string own_text(const Comments& comments) const;
  // There is commented-out code, and no word of the student's own.
  bool is_only_code(const Comments& comments) const;

 private:
  const Token& token(size_t index) const { return outline_.tree.tokens[index]; }
  bool starts_its_line(size_t index) const;

  const Outline& outline_;
  // For each token.
  std::vector<std::string> own_;
  std::vector<std::string> prose_;
  std::vector<bool> has_code_;
};

}  // namespace coursekit
