// What a learning system's name for an entry says about whose it is.
#pragma once

#include <optional>
#include <string>

#include "base/text.h"

namespace coursekit {

// The last three are of no system: each entry is a student's, each folder is a section, or all is
// one student's.
enum class Layout {
  kMoodle,
  kBlackboard,
  kBrightspace,
  kCanvas,
  kAutograder,
  kPlain,
  kSections,
  kSingle
};

// As --layout and a grade folder spell them.
inline const Strings kLayoutNames{"moodle",     "blackboard", "brightspace", "canvas",
                                  "autograder", "plain",      "sections",    "single"};

// For a sentence.
std::string name_of(Layout layout);

struct Label {
  std::string student{};
  std::string id{};
  std::string other_id{};     // what the name offers besides, for a roster to settle
  std::string system_name{};  // the learning system's part of the name, which feedback must keep
  std::string section{};      // of a student in plain folders, if the folders tell it
  std::string file{};         // the student's own name for it; empty for a folder
  std::string attempt{};      // later ones sort later; empty if the layout does not tell
  bool late = false;
  bool receipt = false;  // the system's own note, and nothing that the student handed in
};

// `name` is one file's or folder's name. For Blackboard, student and id still begin with the
// assignment's title, since only the whole class shows where that ends. For Canvas, the attempt is
// the id of that one file.
std::optional<Label> read_label(Layout layout, const std::string& name);

// A file's name without the "-2", UUID or " (2)" of a second upload.
std::string without_copy_mark(const std::string& file);

// Safe as a file's name, and short enough for one.
std::string slug_of(const std::string& student, const std::string& id);

}  // namespace coursekit
