// Which file a student means, and which assignment.
#include <set>

#include "base/error.h"
#include "base/source.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

// The longest assignment name inside the file's name, if no other is there beside it.
std::string assignment_in(const fs::path& file) {
  Strings names = assignment_names();
  const std::string stem = lower(file.stem().string());
  std::erase_if(names, [&](const std::string& name) { return !contains(stem, lower(name)); });
  const auto longest = ranges::find_if(names, [&](const std::string& name) {
    return ranges::all_of(names, [&](const std::string& other) { return contains(name, other); });
  });
  return longest == names.end() ? "" : *longest;
}

fs::path file_here(const std::string& assignment) {
  Strings exact;
  Strings likely;
  for (const fs::path& entry : entries_of(".")) {
    const std::string name = assignment_in(entry);
    if (kind_of_file(entry.filename()) != FileKind::kSource || (assignment.empty() && name.empty()))
      continue;
    if (!assignment.empty() && !name.empty() && name != assignment) continue;
    (lower(entry.stem().string()) == lower(name) ? exact : likely).push_back(entry.filename());
  }
  const Strings& found = exact.empty() ? likely : exact;
  if (found.empty())
    fail(
        "there is no assignment's file in this folder. Go to the folder that has it, name the "
        "file, or begin with `coursekit start`.");
  if (found.size() > 1) fail("this folder holds {}. Name the one to check.", listed(found));
  return found.front();
}

std::string assignment_for(const WorkOptions& options, const fs::path& file) {
  std::string name = options.assignment.empty() ? assignment_in(file) : options.assignment;
  if (!name.empty()) return name;
  // A program's other files may have any names.
  std::set<std::string> beside;
  for (const fs::path& other : code_in(file.parent_path())) {
    if (has(assignment_names(), other.stem().string())) beside.insert(other.stem());
  }
  if (beside.size() == 1 && read_program_files(file, has_several_files(*beside.begin())).size() > 1)
    return *beside.begin();
  read_source(file);  // that it is missing would be the better thing to say
  fail("{}: its name does not tell the assignment. Add --assignment {}.", file.string(),
       listed(assignment_names(), "or --assignment"));
}

}  // namespace

WorkOptions settled(const WorkOptions& options) {
  if (!options.assignment.empty()) files_of(options.assignment);
  if (options.file.empty() && !options.assignment.empty()) require_one_program(options.assignment);
  const fs::path file = options.file.empty() ? file_here(options.assignment) : options.file;
  return {file, assignment_for(options, file)};
}

void require_one_program(const std::string& assignment) {
  const Strings parts = parts_of(assignment);
  if (!parts.empty())
    fail("{} is several programs, and this command takes one. Name {} instead.", assignment,
         listed(parts, "or"));
}

StudentWork find_work(const WorkOptions& options, HiddenTests hidden) {
  const auto [file, assignment] = settled(options);
  require_one_program(assignment);
  return {file, load_assignment(assignment, hidden)};
}

}  // namespace coursekit
