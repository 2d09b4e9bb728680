#include "grade/remarks.h"

#include <fmt/format.h>

#include <dtl/dtl.hpp>

#include "render/formats.h"

namespace coursekit {
namespace {

// On one line, and with nothing that could end the comment or carry it on to the next.
std::string as_comment(const std::string& text) {
  const std::string line = trim(replace_all(replace_all(printable(text), "\n", " "), "*/", "* /"));
  return "// " + line + (line.ends_with('\\') ? " ." : "");
}

Strings first_lines(const std::string& text) {
  Strings lines = lines_of(text);
  lines.resize(std::min(lines.size(), kMostLinesShown));
  return lines;
}

void add_changes(const std::string& file, const std::string& old_text, const std::string& new_text,
                 std::vector<ChangedLine>& changed) {
  dtl::Diff<std::string> diff(first_lines(old_text), first_lines(new_text));
  diff.compose();
  int before = 0;
  int after = 0;
  for (const auto& [text, edit] : diff.getSes().getSequence()) {
    if (edit.type != dtl::SES_ADD) ++before;
    if (edit.type != dtl::SES_DELETE) ++after;
    if (edit.type != dtl::SES_COMMON)
      changed.push_back(
          {{edit.type == dtl::SES_ADD ? after : before, file}, edit.type == dtl::SES_ADD, text});
  }
}

}  // namespace

std::multimap<SourceLine, LineRemark> remarks_on(const Work& work) {
  std::multimap<SourceLine, LineRemark> remarks;
  for (const WeighedMark& one : work.row.marks) {
    if (one.mark.line > 0 && !one.stale)
      remarks.emplace(
          one.mark.place(),
          LineRemark{one.worth == 0 ? one.text
                                    : fmt::format("{} ({})", one.text, signed_points(one.worth)),
                     0, true});
  }
  if (work.report == nullptr) return remarks;
  size_t number = 0;
  for (const ReportedFault& fault : work.report->faults) {
    ++number;
    if (fault.findings.empty())
      remarks.emplace(fault.place(), LineRemark{remark_for(fault), number});
    for (const Remark& finding : fault.findings)
      remarks.emplace(finding.place(), LineRemark{finding.message, number});
  }
  for (const Remark& warning : work.report->warnings) {
    const auto says_it = [&](const ReportedFault& fault) {
      return fault.place() == warning.place() && fault.code == warning.code;
    };
    if (ranges::none_of(work.report->faults, says_it))
      remarks.emplace(warning.place(), LineRemark{"Warning: " + warning.message});
  }
  return remarks;
}

std::vector<ChangedLine> lines_changed(const Work& work) {
  std::vector<ChangedLine> changed;
  if (work.source == work.original) return changed;
  std::map<std::string, std::pair<std::string, std::string>> texts;
  for (const SourceFile& file : work.original) texts[file.name].first = file.content;
  for (const SourceFile& file : work.source) texts[file.name].second = file.content;
  for (const auto& [name, both] : texts) add_changes(name, both.first, both.second, changed);
  return changed;
}

Strings summary_of(const Work& work, const ClassResult& result) {
  const Row& row = work.row;
  Strings lines{fmt::format("Score: {} of {}. Tests: edition {}.", row.score_text(),
                            points_text(result.max_score), result.manifest->edition)};
  if (row.person.handin == nullptr) lines.emplace_back("Nothing was handed in.");
  if (row.person.handin != nullptr && !row.person.handin->entry.empty())
    lines.push_back(fmt::format("The {} graded: {}",
                                work.original.size() > 1 ? "files that were" : "file that was",
                                row.person.handin->entry));
  for (const ChangedLine& change : lines_changed(work))
    lines.push_back(fmt::format("Before grading, your TA {} line {}: {}",
                                change.added ? "wrote" : "took out", change.line.words(),
                                trim(change.text)));
  for (const ReportedFault& fault :
       work.report != nullptr ? work.report->faults : std::vector<ReportedFault>{}) {
    const std::string place = fault.line > 0 ? fmt::format(", line {}", fault.place().words()) : "";
    lines.push_back(trim(fmt::format("{} ({}{}): {} {}", signed_points(-fault.points),
                                     fault.origin.text(), place, remark_for(fault), fault.hint)));
  }
  for (const WeighedMark& one : row.marks) {
    const std::string place =
        one.mark.line > 0 && !one.stale ? fmt::format(", line {}", one.mark.place().words()) : "";
    lines.push_back(
        trim(fmt::format("{} (your TA{}): {}", signed_points(one.worth), place, one.text)));
  }
  return lines;
}

std::string annotated_source(const Work& work, const SourceFile& file, const ClassResult& result) {
  std::multimap<SourceLine, LineRemark> remarks = remarks_on(work);
  remarks.emplace(SourceLine{1, file.name},
                  LineRemark{"Your score and feedback are at the end of this file."});
  std::string text;
  int number = 0;
  for (const std::string& line : lines_of(file.content)) {
    text += line;
    for (auto [at, end] = remarks.equal_range({++number, file.name});
         at != end && !line.ends_with('\\'); ++at)
      text += "  " + as_comment((at->second.from_ta ? "<<< Your TA: " : "<<< ") + at->second.text);
    text += "\n";
  }
  text += "\n" + as_comment("Feedback on " + result.manifest->title) + "\n";
  for (const std::string& line : summary_of(work, result)) text += "//\n" + as_comment(line) + "\n";
  return text;
}

}  // namespace coursekit
