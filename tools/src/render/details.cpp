#include "render/details.h"

#include <fmt/format.h>

#include "render/columns.h"
#include "render/formats.h"
#include "render/sentences.h"
#include "screen/difference.h"

namespace coursekit {
namespace {

constexpr size_t kLabelWidth = 12;
constexpr size_t kLongestLineBefore = 400;  // in columns, of which an escaped byte takes four

// Screen text is never wrapped, so it takes the whole width under its label.
std::string screen_lines(std::string_view label, const Strings& lines) {
  const bool fits = ranges::none_of(lines, [](const std::string& line) {
    return display_width(line) > kScreenWidth - kLabelWidth;
  });
  std::string text = fits ? "" : fmt::format("  {}\n", label);
  for (const std::string& line : lines) {
    const std::string start =
        fits ? padded(text.empty() ? "  " + std::string(label) : "", kLabelWidth) : "  ";
    text += (line.empty() && !text.empty() ? "" : start + line) + "\n";
  }
  return text;
}

// Nothing was found but the line that printed the wrong text, and that line may be right.
bool only_shows_there(const Explanation& words) {
  return words.found_by == FoundBy::kSymptom && words.screen_column > 0 && !words.actual.empty() &&
         words.code != Code::kMissingLine && words.code != Code::kMissingEmptyLine;
}

}  // namespace

std::string field(std::string_view label, std::string_view words) {
  std::string text;
  for (const std::string& paragraph : lines_of(printable(words)))
    text += wrapped(padded(text.empty() ? "  " + std::string(label) : "", kLabelWidth - 1) + " ",
                    paragraph, kLabelWidth);
  return text;
}

Status status_of(const Report& report, const ReportedFault& fault) {
  const Check* origin = report.find(fault.origin);
  return origin == nullptr ? Status::kFail : origin->status;
}

std::string compile_error_text(const Report& report) {
  const CompileError& error = *report.compile_error;
  const Quotation quotation = report.faults.empty() ? Quotation{} : report.faults.front().quotation;
  return (error.line > 0 ? field("where", error.place().path_from(report.file)) : "") +
         quotation_text(quotation,
                        {error.line, report.faults.empty() ? 0 : report.faults.front().column}) +
         field("compiler", error.compiler_said) + field("problem", error.explanation);
}

std::string difference_text(const Explanation& difference) {
  Strings before;
  for (const std::string& line : difference.before)
    before.push_back(shortened(printable(line), kLongestLineBefore));
  // An empty line would be overlooked, and the program seem to have printed nothing there.
  if (difference.screen_column > 0 && difference.actual.empty() && !before.empty() &&
      before.back().empty())
    before.back() = visible("\n");
  std::string text = join(before, "").empty()
                         ? ""
                         : screen_lines(difference.screen_column > 0 ? "after" : "printed", before);
  if (difference.screen_column == 0)
    return text + field("expected", difference.expected) + field("actual", difference.actual);

  const auto shown = [&](const std::string& line) {
    return !line.empty() ? visible(line) : before.empty() ? "(nothing)" : "(nothing more)";
  };
  std::string expected = shown(difference.expected);
  std::string actual = shown(difference.actual);
  // The marks for white space may be wider than what they stand for.
  std::string_view rest = difference.actual;
  for (size_t column = 1; column < difference.screen_column && !rest.empty(); ++column)
    rest.remove_prefix(std::max<size_t>(character_size(rest), 1));
  size_t column =
      display_width(visible(difference.actual.substr(0, difference.actual.size() - rest.size())));
  // A line that wrapped would part from the caret, so both lose the start that they share.
  constexpr size_t kRoom = kScreenWidth - 2;
  if (const size_t widest = std::max(display_width(expected), display_width(actual));
      widest > kRoom && column > kRoom / 4) {
    const size_t skipped = std::min(column - kRoom / 4, widest - kRoom) + 1;
    column -= display_width(actual) - display_width(from_column(actual, skipped)) - 1;
    expected = "…" + std::string(from_column(expected, skipped));
    actual = "…" + std::string(from_column(actual, skipped));
  }
  actual = shortened(actual, kRoom);
  // Both lines start in one column, so that the caret serves both.
  const bool fits =
      std::max(display_width(expected), display_width(actual)) <= kScreenWidth - kLabelWidth;
  const size_t margin = fits ? kLabelWidth : 2;
  const auto labelled = [&](const std::string& label, const std::string& line) {
    return (fits ? padded("  " + label, margin) : "  " + label + "\n  ") + line + "\n";
  };
  // After a prompt, it is plain that the value was typed.
  const bool only_reads =
      difference.expected.starts_with("«") || difference.actual.starts_with("«");
  const std::string note =
      fmt::format("column {} ({}· space, {}↵ line end)", difference.screen_column,
                  only_reads ? "«» typed, " : "",
                  has(difference.expected + difference.actual, '\t') ? "→ tab, " : "");
  const size_t caret = margin + column;
  const size_t size = display_width(note) + 1;
  return text + labelled("expected", expected) + labelled("actual", actual) +
         (caret + size < kScreenWidth || caret < size ? padded("", caret) + "^ " + note
                                                      : padded("", caret - size) + note + " ^") +
         "\n";
}

std::string details_text(const Explanation& words, const std::string& file, Status status) {
  std::string text = field("called", words.called) + field("run as", words.command);
  if (!words.cout.empty())
    text +=
        field("with", fmt::format("cout << {}, which your earlier output left set", words.cout));
  Strings helpers;
  for (const std::string& name : words.stand_ins) helpers.push_back("`" + name + "`");
  if (!helpers.empty())
    text +=
        field("with", fmt::format("the solution's {} running in place of yours", listed(helpers)));
  text += field("typed", typing_text(words.typed)) + difference_text(words);
  for (const Remark& finding : words.findings)
    text += finding.file.empty()
                ? field(finding.line > 0 ? fmt::format("line {}", finding.line) : "problem",
                        finding.message)
                : field("problem", finding.place().text() + ": " + finding.message);
  if (words.findings.empty())
    text += field(status == Status::kFail ? "problem" : "note", words.message);
  if (words.line > 0)
    text += field(only_shows_there(words) ? "shows at" : "where", words.place().path_from(file));
  text += quotation_text(words.quotation, {words.line, words.column}, words.end_column);
  return text + field("calls", join(calls_text(words.calls, kShortList), "\n")) +
         field("hint", words.hint);
}

std::string fault_text(const Report& report, const ReportedFault& fault) {
  if (report.compile_error) return compile_error_text(report);
  Strings checks;
  for (const Cost& cost : fault.costs) checks.push_back(cost.check.text());
  return details_text(fault, report.file, status_of(report, fault)) +
         field("checks", join(checks, ", "));
}

std::string lower_bound_text(const Report& report) {
  const auto reason = ranges::find_if(report.warnings, &Remark::explains_lower_bound);
  return reason == report.warnings.end() ? "" : field("warning", reason->message);
}

static std::string loss_text(const Report& report, const Check& check) {
  if (report.compile_error)
    return field("note", check.message) +
           field("problem", report.compile_error->compiler_said.empty()
                                ? ""
                                : report.compile_error->explanation);
  std::string text;
  bool explained = false;
  for (const ReportedFault& fault : report.faults) {
    const auto cost = ranges::find(fault.costs, check.id, &Cost::check);
    if (cost == fault.costs.end()) continue;
    explained = explained || fault.origin == check.id;
    if (fault.origin != check.id || !text.empty())
      text += fmt::format(
          "{}{} here comes from a fault that `{}` shows:\n", text.empty() ? "" : "\n",
          cost->points > 0 ? "The loss of " + points_phrase(cost->points) : "The failure",
          fault.origin.text());
    text += details_text(fault, report.file, status_of(report, fault));
  }
  if (explained) return text;
  Explanation own = check;
  if (text.empty()) return details_text(own, report.file, check.status);
  own.line = 0;  // the place and the hint are the fault's to give
  own.hint.clear();
  return details_text(own, report.file, check.status) + "\n" + text;
}

std::string check_text(const Report& report, const Check& check) {
  return (report.may_be_low(check) ? lower_bound_text(report) : "") + loss_text(report, check);
}

}  // namespace coursekit
