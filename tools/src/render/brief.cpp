// A report in single lines: for a margin, an editor's list of problems, and each save.
#include <fmt/format.h>

#include "render/formats.h"
#include "screen/screen.h"

namespace coursekit {
namespace {

std::string quoted_line(const std::string& line) {
  std::string text = line;
  if (text.ends_with('\n')) text.pop_back();
  if (text.empty()) return line.empty() ? "nothing" : "an empty line";
  return "`" + capped(text, 200) + "`";
}

std::string subject(const CheckId& id) {
  return id.is_of_games() ? "the games" : "`" + (id.is_of_function() ? id.name : id.text()) + "`";
}

// The functions, "the games" and the rules of which a check passes in one report and not in the
// other.
Strings newly(const Report& passing, const Report& failing) {
  Strings subjects;
  for (const Check& check : failing.checks) {
    const Check* other = passing.find(check.id);
    if (check.needs_work() && other != nullptr && other->status == Status::kPass &&
        !has(subjects, subject(check.id)))
      subjects.push_back(subject(check.id));
  }
  return subjects;
}

std::string clause(const char* verb, Strings subjects) {
  if (subjects.size() > 3)
    subjects = {subjects[0], subjects[1], fmt::format("{} more", subjects.size() - 2)};
  return subjects.empty() ? "" : fmt::format("; this {} {}", verb, listed(subjects));
}

}  // namespace

std::string remark_for(const ReportedFault& fault) {
  if (!fault.findings.empty()) return fault.findings.front().message;
  const std::string typing =
      fault.typed.empty() ? ""
                          : fmt::format(", with `{}` typed,", capped(typing_text(fault.typed), 60));
  const std::string run = !fault.called.empty()   ? fmt::format("The call `{}`", fault.called)
                          : fault.command.empty() ? "The game"
                                                  : fmt::format("The run `{}`", fault.command);
  if (fault.screen_column > 0)
    return fmt::format("{}{} shows {} instead of {}. {}", run, typing, quoted_line(fault.actual),
                       quoted_line(fault.expected), fault.message);
  return fault.called.empty() && fault.command.empty() && typing.empty()
             ? fault.message
             : fmt::format("{}{} goes wrong. {}", run, typing, fault.message);
}

std::string to_editor_lines(const Report& report) {
  std::string text;
  const auto add = [&](SourceLine at, int column, const char* severity, const std::string& words) {
    at.number = std::max(at.number, 1);
    text += replace_all(printable(fmt::format("{}:{}: {}: {}", at.path_from(report.file),
                                              std::max(column, 1), severity, trim(words))),
                        "\n", " ") +
            "\n";
  };
  for (const ReportedFault& fault : report.faults) {
    const Check* origin = report.find(fault.origin);
    const bool next = &fault == &report.faults.front();
    // What is not written yet is no problem until its turn comes.
    if (!next && origin != nullptr && origin->status != Status::kFail) continue;
    const std::string label = fmt::format(" [{}]", fault.origin.text());
    const std::string said = report.compile_error ? " " + report.compile_error->compiler_said : "";
    if (fault.findings.empty())
      add(fault.place(), fault.column, "error",
          remark_for(fault) + (fault.code == Code::kCompileError ? said : "") + label);
    for (const Remark& finding : fault.findings)
      add(finding.place(), 0, "error", finding.message + label);
  }
  for (const Remark& warning : report.warnings) add(warning.place(), 0, "warning", warning.message);
  return text;
}

std::string change_between(const Report& before, const Report& after) {
  if (after.compile_error) return "This save does not compile.";
  const double gain = after.score() - before.score();
  std::string text = std::abs(gain) < 0.005
                         ? "the same score"
                         : (gain > 0 ? "+" : "-") + points_phrase(std::abs(gain));
  if (before.compile_error) return "This save compiles.";
  Strings mended;
  Strings helped;
  for (const std::string& better : newly(after, before)) {
    const bool needs_more = ranges::any_of(after.checks, [&](const Check& check) {
      return check.needs_work() && subject(check.id) == better;
    });
    (needs_more ? helped : mended).push_back(better);
  }
  // What broke comes first, since a narrow terminal cuts the end off.
  text +=
      clause("broke", newly(before, after)) + clause("mended", mended) + clause("helped", helped);
  return "This save: " + text + ".";
}

}  // namespace coursekit
