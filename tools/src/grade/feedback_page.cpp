// The values of tools/pages/feedback.html.
#include "grade/remarks.h"
#include "render/formats.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kMostPassedOver = 30;

PageValue annotated(const Work& work) {
  const std::multimap<SourceLine, LineRemark> remarks = remarks_on(work);
  PageList items;
  size_t all = 0;
  for (const SourceFile& file : work.source) {
    SourceLine line{0, file.name};
    for (const std::string& text : lines_of(file.content)) {
      if (++all > kMostLinesShown) break;
      ++line.number;
      PageList here;
      for (auto [at, end] = remarks.equal_range(line); at != end; ++at) {
        const LineRemark& remark = at->second;
        here.emplace_back(PageValues{
            {"html", with_code(remark.text)},
            {"from_ta", remark.from_ta},
            {"fault", remark.fault > 0 ? PageValue(std::to_string(remark.fault)) : false}});
      }
      items.emplace_back(PageValues{
          {"file", line.number == 1 && !file.name.empty() ? PageValue(file.name) : false},
          {"anchor", line.text()},
          {"number", std::to_string(line.number)},
          {"text", text},
          {"marked", !here.empty()},
          {"remarks", here}});
    }
  }
  return section_of(items, {{"cut", all > kMostLinesShown}});
}

// The call and the screen keep their columns. The sentences are set as text.
PageValues fault_values(const Report& report, const ReportedFault& fault) {
  Explanation example = fault;
  example.message = example.hint = "";
  example.findings = {};
  example.stand_ins = {};
  const std::string shown = report.compile_error
                                ? report.compile_error->compiler_said + "\n" +
                                      quotation_text(fault.quotation, {fault.line, fault.column})
                                : details_text(example, report.file);
  PageList sentences;
  const auto say = [&](const std::string& text, const SourceLine& line = {}) {
    sentences.emplace_back(PageValues{{"html", with_code(text)}, {"at", line_link(line)}});
  };
  if (fault.findings.empty()) say(fault.message);
  for (const Remark& finding : fault.findings) say(finding.message, finding.place());
  if (!fault.stand_ins.empty())
    say("In this run the solution's `" + join(fault.stand_ins, "` and `") +
        "` ran in place of yours.");
  if (!fault.hint.empty()) say("Hint: " + fault.hint);
  PageList checks;
  for (const Cost& cost : report.compile_error ? std::vector<Cost>{} : fault.costs)
    checks.emplace_back(cost.check.text());
  const bool has_own_name =
      !fault.function.empty() && fault.function != fault.origin.name && fault.findings.empty();
  return {{"function", has_own_name ? PageValue(fault.function) : false},
          {"id", fault.origin.text()},
          {"cost", points_phrase(fault.points)},
          {"line", line_link(fault.place())},
          {"example", shown.empty() ? false : PageValue(shown)},
          {"sentences", sentences},
          {"costs", section_of(checks)}};
}

PageValue faults(const Report& report) {
  PageList items;
  for (const ReportedFault& fault : report.faults) {
    PageValues values = fault_values(report, fault);
    values.emplace("number", std::to_string(items.size() + 1));
    items.emplace_back(values);
  }
  return section_of(items, {{"lost", points_phrase(report.max_score() - report.score())}});
}

// Warnings that have no line to stand under.
PageList notes_on(const Report& report) {
  PageList notes;
  for (const Remark& warning : report.warnings) {
    if (warning.line == 0) notes.emplace_back(with_code(warning.message));
  }
  return notes;
}

PageValue every_check(const Report& report, const Row& row) {
  if (report.compile_error) return false;
  PageList items;
  for (const Check& check : report.checks) {
    const bool judged = check.status == Status::kPass || check.status == Status::kFail;
    const auto set = ranges::find(row.marks, check.id.text(),
                                  [](const WeighedMark& one) { return one.mark.check; });
    items.emplace_back(
        PageValues{{"id", check.id.text()},
                   {"status", std::string(name_of(check.status))},
                   {"earned", points_text(check.score + (set == row.marks.end() ? 0 : set->worth))},
                   {"overridden", set != row.marks.end()},
                   {"at_stake", points_text(check.max_score)},
                   {"remark", with_code(judged ? check.title : check.message)}});
  }
  return section_of(items);
}

PageValue marks_by_hand(const Row& row) {
  PageList items;
  for (const WeighedMark& one : row.marks)
    items.emplace_back(
        PageValues{{"worth", signed_points(one.worth)},
                   {"html", with_code(one.text)},
                   {"line", line_link(one.stale ? SourceLine{} : one.mark.place())}});
  return section_of(items, {{"checked_score", points_text(row.checked_score)},
                            {"points", signed_points(row.adjustment())}});
}

PageValue patch_of(const Work& work) {
  PageList items;
  for (const ChangedLine& change : lines_changed(work))
    items.emplace_back(
        PageValues{{"number", change.line.text()}, {"added", change.added}, {"text", change.text}});
  return section_of(items);
}

PageValue what_was_graded(const Row& row, Layout layout) {
  const Handin* handin = row.person.handin;
  if (handin == nullptr) return false;
  PageList others;
  for (const Unused& unused : handin->unused) {
    if (others.size() < kMostPassedOver && kind_of_file(unused.entry) != FileKind::kJunk)
      others.emplace_back(PageValues{{"path", unused.entry}, {"reason", with_code(unused.reason)}});
  }
  // Canvas has no date in a name, and its upload's number is in the file's.
  const bool dated = layout != Layout::kCanvas && !handin->label.attempt.empty();
  return PageValues{{"entry", handin->entry.empty() ? false : PageValue(handin->entry)},
                    {"attempt", dated ? PageValue(handin->label.attempt) : false},
                    {"remarks", join(row.notes, " ")},
                    {"others", section_of(others)}};
}

}  // namespace

PageValue line_link(const SourceLine& line) {
  return line.number > 0 ? PageValue(PageValues{{"anchor", line.text()}, {"words", line.words()}})
                         : false;
}

std::string feedback_page(const Work& work, const ClassResult& result) {
  const Row& row = work.row;
  const std::string& title = result.manifest->title;
  PageValues values{{"title", title},
                    {"edition", result.manifest->edition},
                    {"student", row.person.student},
                    {"late", row.is_late()},
                    {"several", work.source.size() > 1},
                    {"partial", result.only.empty() ? false : PageValue(listed(result.only))},
                    {"failed", row.outcome == Outcome::kError},
                    {"absent", row.outcome == Outcome::kNotHandedIn},
                    {"score", row.has_score() ? PageValue(row.score_text()) : false},
                    {"max_score", points_text(work.report != nullptr ? work.report->max_score()
                                                                     : result.max_score)},
                    {"graded", what_was_graded(row, result.record->layout)},
                    {"marks", marks_by_hand(row)},
                    {"patch", patch_of(work)},
                    {"source", annotated(work)}};
  if (work.report != nullptr)
    values.insert({{"notes", notes_on(*work.report)},
                   {"faults", faults(*work.report)},
                   {"checks", every_check(*work.report, row)}});
  return html_page("feedback", title + ": " + row.person.student, values);
}

}  // namespace coursekit
