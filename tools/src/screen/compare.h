// Compares two screens as a person would: is the play the same, and where is only the text off?
#pragma once

#include <set>
#include <string>
#include <vector>

#include "screen/difference.h"
#include "screen/messages.h"

namespace coursekit {

struct Deviation {
  std::string key;  // names the message at fault, so that one slip counts once
  Place expected;
  Place actual;
  size_t size = 0;  // of the actual text concerned
  bool empty_lines = false;
};

struct Comparison {
  std::vector<Deviation> wrong;  // other numbers, messages or reads; at most one between two reads
  std::vector<Deviation> slips;  // wording and spacing
  std::set<std::string> shown;   // keys of the messages that came out exactly
};

enum class Edges { kExact, kIgnoreEmptyLines };

Comparison compare_play(const Screen& expected, const Screen& actual, const Messages& messages,
                        Edges edges);

// The keys of all the messages on a screen.
std::set<std::string> keys_on(const Screen& screen);

}  // namespace coursekit
