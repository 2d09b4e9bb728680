#include "assignment/lessons.h"

#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

bool is_heading_of(const std::string& line, int stage) {
  const auto found = search(line, R"(^#+ Stages? (\d{1,3})(?: to (\d{1,3}))?\b)");
  return found && stage >= std::stoi((*found)[1]) &&
         stage <= std::stoi((*found)[(*found)[2].empty() ? 1 : 2]);
}

}  // namespace

std::vector<Lesson> read_lessons() {
  std::vector<Lesson> lessons;
  for (const fs::path& file : files_below(kit_folder() / "handouts/lessons")) {
    if (file.extension() != ".md") continue;
    Lesson lesson{file.stem(), read_text(file)};
    const auto part = [&](const std::string& pattern) {
      return search(lesson.markdown, pattern).value_or(Strings(2))[1];
    };
    lesson.example = part("(?s)```cpp\n(.*?)```");
    lesson.prints = part("(?s)```text\n(.*?)```");
    lesson.typing = part("<!-- typing: (.*) -->");
    if (lesson.example.empty() || lesson.prints.empty())
      fail("{}: a lesson needs a program in a `cpp` block, and what that prints in a `text` block.",
           file.string());
    for (const std::string& name : split(part("<!-- codes: (.*) -->"), ' ')) {
      const std::optional<Code> code = code_named(name);
      if (code) lesson.codes.push_back(*code);
      if (!code && !name.empty())
        fail("{}: there is no code `{}`. handouts/faults.md lists them all.", file.string(), name);
    }
    lessons.push_back(lesson);
  }
  return lessons;
}

std::string handout_part(const std::string& handout, const CheckId& check, int stage) {
  Strings lines = lines_of(handout);
  lines.erase(lines.begin(), ranges::find_if(lines, [&](const std::string& line) {
                return is_heading_of(line, stage);
              }));
  if (lines.empty()) return "";
  const auto is_heading = [](const std::string& line) { return search(line, "^#+ ").has_value(); };
  lines.erase(std::find_if(lines.begin() + 1, lines.end(), is_heading), lines.end());

  const std::string name = "`" + (check.is_of_function() ? check.name : check.text()) + "`";
  const auto begins_a_function = [](const std::string& line) { return line.starts_with("**`"); };
  const auto own = ranges::find_if(
      lines, [&](const std::string& line) { return line.starts_with("**" + name); });
  if (own != lines.end())
    return lines.front() + "\n\n" +
           join({own, std::find_if(own + 1, lines.end(), begins_a_function)}, "\n");
  // Of a table that has a row for it, only that row.
  const auto is_its_row = [&](const std::string& line) {
    return line.starts_with('|') && has(words_of(line), check.name);
  };
  if (ranges::any_of(lines, is_its_row))
    std::erase_if(
        lines, [&](const std::string& line) { return line.starts_with('|') && !is_its_row(line); });
  return join(lines, "\n");
}

}  // namespace coursekit
