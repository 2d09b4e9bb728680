#include "grade/flags.h"

#include <fmt/format.h>

namespace coursekit {
namespace {

using Flags = std::vector<Flag>;

// Where the checker itself says that it is unsure, or gave 0 without running anything.
Flags flags_of_verdict(const Report& report, Outcome outcome) {
  if (ranges::count(report.faults, Code::kCompilerLimit, &ReportedFault::code) > 0 &&
      report.compile_error)
    return {{FlagKind::kCompilerLimit}};
  if (report.compile_error) {
    const CompileError& error = *report.compile_error;
    if (outcome != Outcome::kDoesNotCompile) return {{FlagKind::kNoProgram, {error.explanation}}};
    const std::string said = error.explanation.empty() ? error.compiler_said : error.explanation;
    return {{FlagKind::kDoesNotCompile,
             {error.line > 0 ? fmt::format("Line {}: {}", error.place().words(), said) : said}}};
  }
  const auto has_fault = [&](Code code) {
    return ranges::count(report.faults, code, &ReportedFault::code) > 0;
  };
  Flags flags;
  for (const ReportedFault* fault : report.refusals())
    flags.push_back({FlagKind::kPartNotRun,
                     {fault->origin.part,
                      (fault->line > 0 ? fmt::format("Line {}: ", fault->place().words()) : "") +
                          fault->message}});
  if (has_fault(Code::kCompilerLimit)) flags.push_back({FlagKind::kCompilerLimit});
  if (has_fault(Code::kFunctionAmbiguous)) flags.push_back({FlagKind::kAmbiguousFunctions});
  if (has_fault(Code::kOwnWords) ||
      ranges::count(report.warnings, Code::kOwnWords, &Remark::code) > 0)
    flags.push_back({FlagKind::kOwnWords});
  if (const auto unlinked = ranges::find(report.checks, Code::kDoesNotLink, &Check::code);
      unlinked != report.checks.end())
    flags.push_back({FlagKind::kDoesNotLink, {unlinked->message}});
  for (const Remark& warning : report.warnings) {
    if (warning.code == Code::kFailsUnseenInput)
      flags.push_back({FlagKind::kFailsUnseenInput, {warning.place().words(), warning.message}});
  }
  if (report.lower_bound) flags.push_back({FlagKind::kLowerBound});
  for (const RolePlayer& player : report.functions) {
    if (player.guessed)
      flags.push_back({FlagKind::kGuessedFunction, {player.function, player.role}});
  }
  return flags;
}

// A replacement that may be the older file waits for a person if it costs the student points.
Flags lasting_flags(const Row& row) {
  Flags flags = row.person.handin->lasting_flags;
  for (Flag& flag : flags) {
    if (flag.kind == FlagKind::kUndatedReplacement && flag.facts.at(3) == row.person.handin->file &&
        row.outcome != Outcome::kError &&
        row.checked_score < read_grade(flag.facts.at(2)).value_or(0) - 0.006)
      flag.kind = FlagKind::kWorseReplacement;
  }
  return flags;
}

Flags flags_of_roster(const Row& row, const ClassResult& result) {
  Flags flags;
  const std::string grade = exported_grade(row, result);
  if (row.has_score() && has(Strings{"ex", "exempt", "n/a"}, lower(grade)))
    flags.push_back({FlagKind::kExcused, {grade}});
  const RosterRow* roster_row = row.person.roster_row;
  if (roster_row == nullptr || !row.has_score()) return flags;
  if (roster_row->draft) flags.push_back({FlagKind::kDraft, {roster_row->status}});
  if (roster_row->unusual_status && !roster_row->draft && !roster_row->late)
    flags.push_back({FlagKind::kUnusualStatus, {roster_row->status}});
  if (roster_row->locked) flags.push_back({FlagKind::kLocked});
  return flags;
}

// Adds those that are not settled. A flag that has no keys of its own gets one from `subject`, and
// so is a new task whenever that changes.
void add_flags(Row& row, Flags flags, const std::string& subject, const ClassRecord& record) {
  for (Flag& flag : flags) {
    // Whether a replacement is the worse file may change, and it is still the same task.
    const FlagKind kind =
        flag.kind == FlagKind::kWorseReplacement ? FlagKind::kUndatedReplacement : flag.kind;
    if (flag.keys.empty())
      flag.keys = {fmt::format("{}/{}", name_of(kind),
                               digest(subject + "\n" + join(flag.facts, "\n")).substr(0, 12))};
    const Hold hold = hold_of(flag);
    const bool settled =
        hold != Hold::kUntilFixed && ranges::all_of(flag.keys, [&](const std::string& key) {
          return record.settled.contains(key);
        });
    if (row.held.empty() && hold != Hold::kNever && (!settled || hold == Hold::kAlways))
      row.held = problem_of(flag);
    if (!settled) row.flags.push_back(flag);
  }
}

}  // namespace

std::string exported_grade(const Row& row, const ClassResult& result) {
  const RosterRow* roster_row = row.person.roster_row;
  return roster_row == nullptr
             ? ""
             : cell_at(result.roster->table.rows[roster_row->row], result.roster_column.at);
}

void flag_row(Row& row, const Report* report, const Flags& of_marks, const ClassResult& result) {
  const Person& person = row.person;
  const Handin* handin = person.handin;
  const auto add = [&](const Flags& flags, const std::string& subject) {
    add_flags(row, flags, subject, *result.record);
  };
  // A group's members share the flags of its work, so that one TA settles them for all.
  const std::string work = handin != nullptr ? handin->owner : person.owner;
  add(person.flags, work);
  if (handin != nullptr) {
    add(lasting_flags(row), work);
    add(handin->flags, work + handin->file);
    if (!handin->patch.file.empty() && !handin->is_patched())
      add({{FlagKind::kPatchOfOldFile}}, work + handin->file + handin->patch.file);
  }
  if (report != nullptr) add(flags_of_verdict(*report, row.outcome), work + person.version());
  if (!row.failure.empty()) add({{FlagKind::kGraderFailed, {row.failure}}}, work);
  if (row.exceeds(result.max_score))
    add({{FlagKind::kAboveMaximum, {row.score_text(), points_text(result.max_score)}}},
        person.owner);
  add(of_marks, work);
  add(flags_of_roster(row, result), person.owner + person.version());
}

}  // namespace coursekit
