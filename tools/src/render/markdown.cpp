// A handout's Markdown for a terminal.
#include "base/pattern.h"
#include "render/columns.h"
#include "render/formats.h"

namespace coursekit {

std::string markdown_text(const std::string& markdown) {
  std::string text;
  std::string paragraph;
  const auto end_paragraph = [&] {
    if (!paragraph.empty())
      text += wrapped("", replace_all(paragraph, "**", ""),
                      search(paragraph, R"(^(-|\d+\.) )") ? 2 : 0);
    paragraph.clear();
  };
  bool fenced = false;
  for (const std::string& line : lines_of(printable(markdown))) {
    if (line.starts_with("```")) {
      end_paragraph();
      fenced = !fenced;
    } else if (fenced) {
      text += line.empty() ? "\n" : "    " + line + "\n";
    } else if (trim(line).empty()) {
      end_paragraph();
      if (!text.ends_with("\n\n")) text += "\n";
    } else if (!line.starts_with("<!--") && !search(line, R"(^[-| :]+$)")) {
      if (search(line, R"(^(#+|-|\d+\.|\|) )")) end_paragraph();
      std::string words = line;
      replace_matches(words, R"(^#+ |^\| (\d+ \| )?| \|$)", "", true);
      paragraph += (paragraph.empty() ? "" : " ") + trim(replace_all(words, " | ", ": "));
    }
  }
  end_paragraph();
  return trim(text) + "\n";
}

}  // namespace coursekit
