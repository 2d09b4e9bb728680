// The values of tools/pages/feedback.html.
#include <map>

#include "grade/outputs.h"
#include "render/formats.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kMostLines = 5000;

std::multimap<int, std::string> remarks_of(const Report& report) {
  std::multimap<int, std::string> remarks;
  for (const ReportedFault& fault : report.faults) {
    const std::string label = report.compile_error ? "" : fault.origin.text() + ": ";
    if (fault.findings.empty()) remarks.emplace(fault.line, label + fault.message);
    for (const Remark& finding : fault.findings)
      remarks.emplace(finding.line, label + finding.message);
  }
  for (const Remark& warning : report.warnings)
    remarks.emplace(warning.line, "warning: " + warning.message);
  return remarks;
}

PageValue annotated(const Report& report, const std::string& source) {
  const std::multimap<int, std::string> remarks = remarks_of(report);
  const Strings lines = lines_of(source);
  PageList items;
  for (int line = 1; static_cast<size_t>(line) <= std::min(lines.size(), kMostLines); ++line) {
    PageList here;
    for (auto [at, end] = remarks.equal_range(line); at != end; ++at) here.emplace_back(at->second);
    items.emplace_back(PageValues{{"number", std::to_string(line)},
                                  {"text", lines[line - 1]},
                                  {"marked", !here.empty()},
                                  {"remarks", here}});
  }
  return section_of(items, {{"cut", lines.size() > kMostLines}});
}

PageValue faults(const Report& report) {
  PageList items;
  for (const ReportedFault& fault : report.faults) {
    items.emplace_back(
        PageValues{{"id", fault.origin.text()},
                   {"cost", points_phrase(fault.points)},
                   {"line", fault.line > 0 ? PageValue(std::to_string(fault.line)) : false},
                   {"details", fault_text(report, fault)}});
  }
  return section_of(items, {{"lost", points_phrase(report.max_score() - report.score())}});
}

// Warnings that have no line to stand under.
PageList notes_on(const Report& report) {
  PageList notes;
  for (const Remark& warning : report.warnings) {
    if (warning.line == 0) notes.emplace_back(warning.message);
  }
  return notes;
}

PageValue every_check(const Report& report) {
  if (report.compile_error) return false;
  PageList items;
  for (const Check& check : report.checks) {
    const bool judged = check.status == Status::kPass || check.status == Status::kFail;
    items.emplace_back(PageValues{{"id", check.id.text()},
                                  {"status", std::string(name_of(check.status))},
                                  {"earned", points_text(check.score)},
                                  {"at_stake", points_text(check.max_score)},
                                  {"remark", judged ? check.title : check.message}});
  }
  return section_of(items);
}

PageValue adjustment_of(const Row& row) {
  const Adjustment& adjustment = row.adjustment;
  if (adjustment.points == 0 && adjustment.note.empty()) return false;
  return PageValues{{"checked_score", points_text(row.checked_score)},
                    {"points", (adjustment.points > 0 ? "+" : "") + points_text(adjustment.points)},
                    {"note", adjustment.note}};
}

}  // namespace

std::string feedback_page(const Row& row, const Report& report, const std::string& source) {
  return html_page("feedback", report.title + ": " + row.student,
                   {{"title", report.title},
                    {"student", row.student},
                    {"late", row.late},
                    {"graded", row.outcome != Outcome::kError},
                    {"score", row.score_text()},
                    {"max_score", points_text(report.max_score())},
                    {"adjustment", adjustment_of(row)},
                    {"notes", notes_on(report)},
                    {"faults", faults(report)},
                    {"checks", every_check(report)},
                    {"source", annotated(report, source)}});
}

}  // namespace coursekit
