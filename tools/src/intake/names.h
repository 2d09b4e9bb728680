// What a learning system's name for an entry says about whose it is.
#pragma once

#include <optional>
#include <string>

namespace coursekit {

enum class Layout { kMoodle, kBlackboard, kBrightspace, kAutograder, kCanvas, kPlain };

std::string name_of(Layout layout);

struct Label {
  std::string student;
  std::string id;
  std::string file;     // the student's own name for it; empty for a folder
  std::string attempt;  // later ones sort later; empty if the layout does not tell
  std::string upload;   // Canvas: likewise, for each file
  bool late = false;
  bool receipt = false;   // the system's own note, and nothing that the student handed in
  bool doubtful = false;  // the name could be read in another way
};

// `name` is one file's or folder's name. For Blackboard, student and id still begin with the
// assignment's title, since only the whole download shows where that ends.
std::optional<Label> read_label(Layout layout, const std::string& name);

// A file's name without the "-2", UUID or " (2)" of a second upload.
std::string without_copy_mark(const std::string& file);

}  // namespace coursekit
