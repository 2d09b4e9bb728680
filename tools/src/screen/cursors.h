// A place in the expected output and one in the actual, between the same two reads, and what the
// lines there can be taken for. Nothing here moves on, or records a difference.
#pragma once

#include "screen/compare_part.h"
#include "screen/line_breaks.h"
#include "screen/own_words.h"

namespace coursekit {

constexpr size_t kMostExtraLines = 60;  // between two reads; more is not a slip
constexpr int kLongestRemark = 6;       // lines; looking further ahead would make a flood slow

struct Cursors {
  Cursors(const Screens& screens, size_t part);

  // The line reverses the expected one, and is not simply another message.
  bool is_opposite() const;
  // The line would be a remark but for its numbers, as a debugging line is: what is expected
  // follows it.
  bool is_stray_number() const;
  bool is_prompt(const Cursor& cursor) const;
  // The solution answers with just an empty line, and the program with words that it worked out.
  bool replaces_empty_answer() const;
  // `line` is a part of the actual text.
  bool is_remark(std::string_view line) const;
  // A greeting that is the same in every game shows nothing of the play, apart from its numbers.
  bool may_be_left_out(std::string_view wanted) const;
  // Whether the expected line comes exactly, after nothing but remarks.
  bool comes_after_remarks() const;
  // How many bytes of the actual text stand for the expected line, or 0 if none do. They may be one
  // line, the start of two lines that were joined, or two lines that should be one.
  size_t size_that_says(std::string_view wanted) const;
  // A stray rule of dashes is no row, unless it goes on from a picture.
  bool is_at_drawing() const;
  // A remark may name the numbers of the lines beside it. One that greets the user, or asks for an
  // answer, may name any that are known.
  bool has_no_extra_number(std::string_view line) const;
  bool says(std::string_view line, std::string_view wanted) const;
  // Whether the numbers of a line that was recorded only once are all somewhere in the actual text.
  bool keeps_numbers_of(std::string_view wanted) const;

  Cursor want;
  Cursor got;
  const Messages& messages;
  const Wording& wording;
  OwnWords own;
  bool solution_reads;  // at the end of this part
  bool reads;           // both programs do
  bool opening;         // it is the greeting and the first prompt
  bool in_own_words = false;
  std::vector<Numeral> last_numbers;  // of the last expected line that had any
  size_t extra_lines = 0;
  bool after_drawing = false;  // the last expected line was a row of one
};

}  // namespace coursekit
