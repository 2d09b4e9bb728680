// Compares two screens as a person would. Play is a run's reads, the numbers that it shows, and
// which message stands where. Any other difference is a slip. handouts/reference.md has the whole
// rule.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "screen/difference.h"
#include "screen/messages.h"
#include "screen/wording.h"

namespace coursekit {

// One place where the actual screen differs from the expected one.
struct Deviation {
  std::string key;  // names the message at fault, so that one slip counts once
  Place expected;
  Place actual;
  size_t size = 0;  // of the actual text concerned
  bool empty_lines = false;
  std::optional<Finding> finding{};  // where the comparison knows better than the two lines show
  std::string own_words{};           // the key of the student's line, if it is in other words
};

struct Comparison {
  std::vector<Deviation> wrong;  // other numbers, messages or reads; at most one between two reads
  std::vector<Deviation> slips;  // wording and spacing
  std::set<std::string> shown;   // keys of the messages that came out exactly
};

struct Strictness {
  bool free_edges = false;   // empty lines at either end are not compared
  bool whole_game = false;   // a read after its last line is only a slip
  bool exact = false;        // every slip is wrong play
  bool until_wrong = false;  // what follows the first wrong play is not wanted
};

// `wording` is the program's own; see screen/wording.h.
Comparison compare_play(const Screen& expected, const Screen& actual, const Messages& messages,
                        Strictness strictness, const Wording& wording);

// Makes wrong play of the slips that pass the test.
void count_as_wrong(Comparison& comparison, const std::function<bool(Deviation&)>& test);

// The keys of all the messages in a text, or on a screen.
std::set<std::string> keys_in(std::string_view text);
std::set<std::string> keys_on(const Screen& screen);

}  // namespace coursekit
