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
// "3 points", "1 point".
std::string points_phrase(double points);

std::string to_json(const Report& report);
// In place of a report, after a fault of the grader's. It has no score.
std::string error_json(const std::string& assignment, const std::string& problem);
// Nothing unless the text is a whole report of this format.
std::optional<Report> report_from_json(std::string_view text);

std::string to_junit(const Report& report);

std::string to_gradescope(const Report& report);
// For a fault of the grader's. It holds no score, so that Gradescope shows a failed run and no
// zero.
std::string gradescope_fault(const std::string& problem);

}  // namespace coursekit
