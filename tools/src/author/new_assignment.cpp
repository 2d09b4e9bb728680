#include "author/new_assignment.h"

#include "assignment/assignment.h"
#include "author/contents.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "base/source_files.h"

namespace coursekit {
namespace {

constexpr const char* kSmallest = "smallest";  // one of the examples

fs::path course_with(const std::string& assignment) {
  Strings known;
  for (const fs::path& course : {course_folder(), kit_folder() / "tests/examples"}) {
    for (const fs::path& folder : entries_of(course / "solutions")) {
      if (!fs::exists(course / "tests" / folder.filename() / "manifest.yaml")) continue;
      if (folder.filename() == assignment) return course;
      known.push_back(folder.filename());
    }
  }
  if (known.empty()) fail("this copy of the kit has no solutions. Run `new` in the repository.");
  fail("there is no assignment or example `{}`. {}", assignment, suggestion(assignment, known));
}

// Only where the word surely means the assignment, since it may be an ordinary noun as well.
std::string renamed(std::string text, const std::string& from, const std::string& to) {
  for (const char* suffix : {".cpp", ".h", ".html", ".md", "_solution", "_test"})
    replace_matches(text, R"(\b)" + literal_pattern(from + suffix) + R"(\b)", to + suffix, true);
  for (const std::string lead :
       {"kit start ", "kit play ", "kit list ", "kit verify ", "--assignment ", "-o ", "./"})
    replace_matches(text, literal_pattern(lead + from) + R"(\b)", lead + to, true);
  return text;
}

Contents copied_files(const std::string& from, const std::string& to) {
  const fs::path course = course_with(from);
  const auto text_of = [&](const fs::path& file) {
    return renamed(read_text(course / file), from, to);
  };
  Contents files{{"handouts/" + to + ".md", text_of("handouts/" + from + ".md")}};
  for (const fs::path folder : {"starter", "solutions"}) {
    for (const fs::path& file : code_in(course / folder / from))
      files[folder / to / renamed(file.filename(), from, to)] = text_of(file);
  }
  for (const fs::path& file : files_below(course / "tests" / from)) {
    const std::string path = file.lexically_relative(course / "tests" / from);
    if (!path.starts_with("earlier-starters/"))
      files["tests/" + to + "/" + path] =
          path.starts_with("data/") ? read_file(file) : text_of(file);
  }
  return files;
}

bool is_recorded(const std::string& path) {
  return search(path, "^tests/[^/]+/(calls|transcripts|generated|hidden)/").has_value();
}

// Outside the handout's generated parts.
std::string mentions_in(const std::string& text, const std::string& word) {
  constexpr size_t kMostLines = 8;
  Strings numbers;
  bool generated = false;
  const Strings lines = lines_of(text);
  for (size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].starts_with("<!-- ")) generated = lines[at].starts_with("<!-- generated");
    if (!generated && contains(lower(lines[at]), word)) numbers.push_back(std::to_string(at + 1));
  }
  const size_t count = numbers.size();
  if (count > kMostLines) {
    numbers.resize(kMostLines);
    numbers.push_back(fmt::format("{} more", count - kMostLines));
  }
  return count == 0 ? "" : fmt::format("{} {}", count == 1 ? "line" : "lines", listed(numbers));
}

std::string left_to_edit(const Contents& files, const std::string& from, const std::string& to) {
  std::string text = fmt::format(
      "\nLeft to edit by hand:\n  tests/{0}/manifest.yaml: `title`, and `folder` if it has one\n"
      "  handouts/{0}.md: its title and its prose, which name that folder too\n",
      to);
  for (const auto& [path, content] : files) {
    const std::string places = is_recorded(path) ? "" : mentions_in(content, lower(from));
    if (!places.empty()) text += fmt::format("  {}: `{}` is still in {}\n", path, from, places);
  }
  return text;
}

}  // namespace

std::string new_assignment(const std::string& name, const std::string& from) {
  if (!search(name, "^[a-z][a-z0-9_]{0,39}$"))
    fail("`{}` cannot name an assignment. Use small letters, digits and _, as in `lab5`.", name);
  const Contents files = copied_files(from.empty() ? kSmallest : from, name);
  for (const std::string& path :
       {"tests/" + name, "starter/" + name, "solutions/" + name, "handouts/" + name + ".md"}) {
    if (fs::exists(fs::symlink_status(course_folder() / path)))
      fail("{} is there already, so nothing was written. Choose another name.", path);
  }
  std::string text;
  for (const auto& [path, content] : files) {
    write_file(course_folder() / path, content);
    if (!is_recorded(path)) text += fmt::format("Made {}\n", path);
  }
  if (!from.empty()) text += left_to_edit(files, from, name);
  return text + fmt::format("\nAfter each change, run: coursekit verify {} --update\n", name);
}

}  // namespace coursekit
