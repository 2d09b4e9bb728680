// Which of a student's marks count, and where a person must choose. The answer depends only on
// which marks the record has, and not on the order in which they came.
#pragma once

#include <vector>

#include "record/people.h"
#include "record/sheet_versions.h"

namespace coursekit {

struct CountedMark {
  Mark mark;
  Strings ids{};       // its own, and those of the same mark in other sheets
  bool stale = false;  // it was given for another file, and nobody has said that it still holds
};

struct Tally {
  std::vector<CountedMark> marks{};  // a member's own come after their group's
  std::vector<Flag> flags{};
};

// Those that nothing has replaced, removals too. Marks from sheets come before those from the view.
std::vector<Mark> current_marks(const std::vector<Mark>& marks);

Tally tally_of(const Person& person, const ClassRecord& record, const LikelyVersions& versions);

// The key that a sheet settles to say that the mark holds for this version of the file too.
// pages/marks.js makes the same.
std::string still_holds_key(const Mark& mark, const std::string& version);

}  // namespace coursekit
