#include "grade/flags.h"

#include <fmt/format.h>

namespace coursekit {

Strings doubts_about(const Report& report) {
  if (report.compile_error) {
    const CompileError& error = *report.compile_error;
    return {error.line > 0 ? fmt::format("Line {}: {}", error.line, error.compiler_said)
                           : error.explanation};
  }
  const auto has_fault = [&](Code code) {
    return ranges::count(report.faults, code, &ReportedFault::code) > 0;
  };
  Strings doubts;
  if (has_fault(Code::kFunctionAmbiguous))
    doubts.emplace_back("The checker could not tell which function is which.");
  if (has_fault(Code::kOwnWords) ||
      ranges::count(report.warnings, Code::kOwnWords, &Remark::code) > 0)
    doubts.emplace_back("The program is in its own words, so its play could not all be followed.");
  if (report.lower_bound)
    doubts.emplace_back("The score is a lower bound: stand-ins cannot run here.");
  for (const RolePlayer& player : report.functions) {
    if (player.guessed)
      doubts.push_back(fmt::format("The checker guessed that `{}` is meant as `{}`.",
                                   player.function, player.role));
  }
  return doubts;
}

std::string exported_grade(const Row& row, const ClassResult& result) {
  const Seat* seat = row.person.seat;
  return seat == nullptr ? ""
                         : cell_at(result.roster->table.rows[seat->row], result.roster_column.at);
}

void flag_score(Row& row, const ClassResult& result) {
  const Handin* handin = row.person.handin;
  if (handin != nullptr && !handin->patch.file.empty() && !handin->is_patched())
    row.flags.emplace_back(
        "Your mended copy is of a file that has since been replaced, so it was not used.");
  if (row.exceeds(result.max_score))
    row.flags.push_back(fmt::format("With your marks the score is {}, above the maximum of {}.",
                                    row.score_text(), points_text(result.max_score)));
  if (ranges::any_of(row.marks, &WeighedMark::stale)) {
    row.flags.emplace_back(
        "Your marks were given for another file than the one now graded. Confirm them in the "
        "marking view, or change them in the sheet.");
    row.held = "its marks were given for another file";
  }
  if (row.person.in_doubt) row.held = "it is not known whose it is";
  const std::string grade = exported_grade(row, result);
  if (row.has_score() && has(Strings{"ex", "exempt", "n/a"}, lower(grade))) {
    row.flags.push_back(
        fmt::format("The roster has `{}` for this student, which a score would replace.", grade));
    row.held = fmt::format("the roster has `{}`", grade);
  }
}

}  // namespace coursekit
