// A report in each of its forms. Whatever bytes a student printed, each form stays valid.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "render/report.h"

namespace coursekit {

struct TextStyle {
  bool color = false;
  bool everything = false;  // every check and fault, and not only the next step
  size_t height = 0;        // the rows that it should fit, by leaving out what matters least
};

// For a terminal of 80 columns.
std::string to_text(const Report& report, TextStyle style);
// What went wrong, without a heading or any colour.
std::string details_text(const Explanation& words, const std::string& file,
                         Status status = Status::kFail);
// Just its expected and actual, after the screen that leads up to them.
std::string difference_text(const Explanation& words);
// The details of a fault, and the checks that it costs.
std::string fault_text(const Report& report, const ReportedFault& fault);
// Why a check lost its points: its own symptom, and each fault behind it.
std::string check_text(const Report& report, const Check& check);
// What to say beside any result that Report::may_be_low.
std::string lower_bound_text(const Report& report);
// The lines around a place, with the place marked, or all of the line from there to `end_column`.
std::string quotation_text(const Quotation& quotation, Position at, int end_column = 0);
// A line for each of the first so many.
Strings calls_text(const std::vector<CallAtCrash>& calls, size_t most);
// Side by side, with the lines that differ marked.
std::string screens_text(const std::string& expected, const std::string& actual);

// A fault as one remark that needs nothing around it.
std::string remark_for(const ReportedFault& fault);
// FILE:LINE:COLUMN: error|warning: text. The next step comes first.
std::string to_editor_lines(const Report& report);
// What a save changed, as one sentence.
std::string change_between(const Report& before, const Report& after);

// Wrapped at 80 columns, and without its comments and most of its marks.
std::string markdown_text(const std::string& markdown);

// A handout as a page that prints well.
std::string handout_page(const std::string& markdown, const std::string& title);

// "3 points", "1 point".
std::string points_phrase(double points);

std::string to_json(const Report& report);
// In place of a report, after a fault of the grader's. It has no score.
std::string error_json(const std::string& assignment, const std::string& problem);
// Nothing unless the text is a whole report of this format.
std::optional<Report> report_from_json(std::string_view text);
// VS Code's default build task, which runs `command check file` and fills its list of problems.
std::string editor_task(const std::string& command, const std::string& file);

std::string to_junit(const Report& report);
// For a fault of the grader's: one test, with an error.
std::string junit_fault(const std::string& problem);

std::string to_gradescope(const Report& report, const std::string& hidden_visibility);
// For a fault of the grader's. Gradescope requires a score or tests, so it has one test, which is
// worth nothing and says that this is no grade.
std::string gradescope_fault(const std::string& problem);

}  // namespace coursekit
