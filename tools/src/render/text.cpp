#include <fmt/format.h>

#include <utility>

#include "render/columns.h"
#include "render/formats.h"
#include "screen/difference.h"

namespace coursekit {
namespace {

constexpr size_t kLabelWidth = 12;
constexpr size_t kShortList = 4;  // of findings or calls, in the view that must fit one screen

// What a terminal with few rows gives up, in this order.
enum Brevity { kEverything, kOneStage, kNoContext, kBarest };

// The label on the first line, and the words wrapped beside it.
std::string field(std::string_view label, std::string_view words) {
  std::string text;
  for (const std::string& paragraph : lines_of(printable(words)))
    text += wrapped(padded(text.empty() ? "  " + std::string(label) : "", kLabelWidth - 1) + " ",
                    paragraph, kLabelWidth);
  return text;
}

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

std::string place(const std::string& file, int line) {
  return fmt::format("{}:{}", file, line);
}

std::string paint(const std::string& text, const char* code, TextStyle style) {
  return style.color ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
}

const char* color_of(Status status) {
  if (status == Status::kPass) return "32";
  return status == Status::kFail ? "31" : "2";
}

std::string stage_line(const Report& report, int stage, const Check* next, TextStyle style) {
  size_t count = 0;
  size_t passed = 0;
  size_t skipped = 0;
  bool failed = false;
  for (const Check& check : report.checks) {
    if (check.stage != stage) continue;
    ++count;
    passed += check.status == Status::kPass ? 1 : 0;
    skipped += check.status == Status::kSkipped ? 1 : 0;
    failed = failed || check.status == Status::kFail;
  }
  if (count == 0) return "";
  std::string state = paint(fmt::format("{} of {} checks pass", passed, count - skipped),
                            failed ? "31" : "33", style);
  if (passed == 0 && !failed) state = paint("not yet", "2", style);
  if (passed + skipped == count)
    state = passed == 0 ? paint("skipped", "2", style) : paint("done", "32", style);
  return fmt::format("{} {:>2}  {} {}\n", next != nullptr && next->stage == stage ? ">" : " ",
                     stage, padded(report.stages[stage - 1], 28), state);
}

std::string warning_text(const Remark& warning) {
  return field("warning", warning.line > 0
                              ? fmt::format("Line {}: {}", warning.line, warning.message)
                              : warning.message);
}

Status status_of(const Report& report, const ReportedFault& fault) {
  const Check* origin = report.find(fault.origin);
  return origin == nullptr ? Status::kFail : origin->status;
}

// Checks that were never judged, or that stop at the first fault, may show another after this one.
std::string worth_text(const Report& report, const ReportedFault& fault) {
  if (fault.points == 0)
    return report.score() == report.max_score() ? "optional: it costs no points"
                                                : "no points of its own";
  const bool sure = fault.costs.size() == 1 && status_of(report, fault) == Status::kFail &&
                    ranges::count_if(report.faults, [&](const ReportedFault& other) {
                      return other.costs_check(fault.origin);
                    }) == 1;
  // Beside other faults there is no upper bound, because one mend may remove two of them.
  const std::string_view hedge = report.faults.size() == 1 ? "up to " : "about ";
  return fmt::format("worth {}{}", sure ? "" : hedge, points_phrase(fault.points));
}

std::string next_step_text(const Report& report, const Check& step, TextStyle style,
                           Brevity brevity) {
  const ReportedFault& fault = report.faults.at(0);
  const size_t most = brevity == kBarest ? 1 : kShortList;
  Explanation brief = fault;
  if (brief.findings.size() > most) brief.findings.resize(most);
  if (brief.before.size() > 2) brief.before.erase(brief.before.begin());
  if (brevity >= kNoContext && !brief.before.empty())
    brief.before.erase(brief.before.begin(), brief.before.end() - (brevity == kBarest ? 0 : 1));
  if (brevity >= kNoContext && brief.calls.size() > (brevity == kBarest ? 1U : 2U))
    brief.calls.resize(brevity == kBarest ? 1 : 2);
  if (brevity == kBarest && !brief.quotation.lines.empty())
    brief.quotation = {brief.line,
                       {brief.quotation.lines.at(brief.line - brief.quotation.first_line)}};
  std::string text = fmt::format("{} ({})\n", paint("Next: " + step.id.text(), "1", style),
                                 worth_text(report, fault));
  if (fault.origin != step.id)
    text += field("cause", fmt::format("`{}` does not pass:", fault.origin.text()));
  text += details_text(brief, report.file, status_of(report, fault));
  if (fault.findings.size() > most) text += field("", "There are more: --all lists them.");
  return text;
}

// The commands that have more to say about it.
std::string further_help(const ReportedFault& fault) {
  const bool ran = !fault.called.empty() || !fault.typed.empty() || !fault.command.empty() ||
                   fault.screen_column > 0;
  if (!ran) return field("stuck?", "coursekit hint");
  return field("stuck?", fault.called.empty()
                             ? "coursekit hint, coursekit trace, or coursekit check --screens"
                             : "coursekit hint, or coursekit trace");
}

std::string all_well_text(const Report& report) {
  if (ranges::count(report.checks, Status::kSkipped, &Check::status) == std::ssize(report.checks))
    return "The checks that you chose do not apply to your program, so they were skipped.\nLeave "
           "out --stage and --only to see the others.\n";
  if (report.left_out == 0)
    return "Every check passes. Your TA judges the quality of names and comments.\n";
  return fmt::format(
      "The checks that you chose pass, but {} not.\nLeave out --stage and --only to see the next "
      "step.\n",
      report.left_out == 1 ? "1 other does" : fmt::format("{} others do", report.left_out));
}

// The warning nearest to the next step is the likeliest to be its cause.
std::string nearest_warning_text(const Report& report, const Check* step) {
  const auto distance = [&](const Remark& warning) {
    return step == nullptr ? 0 : std::abs(warning.line - step->line);
  };
  std::vector<Remark> unsaid = report.warnings;
  std::erase_if(unsaid, [&](const Remark& warning) {
    return step != nullptr && report.faults.at(0).line == warning.line &&
           contains(report.faults.at(0).message, warning.message);
  });
  if (unsaid.empty()) return "";
  Remark warning = ranges::min(unsaid, {}, distance);
  if (unsaid.size() > 1)
    warning.message += fmt::format(" (--all shows {} more.)", unsaid.size() - 1);
  return warning_text(warning);
}

std::string checks_text(const Report& report, TextStyle style) {
  std::string text;
  for (const Check& check : report.checks) {
    text += fmt::format(
        "{} {} {}/{}\n",
        paint(padded(std::string(name_of(check.status)), 7), color_of(check.status), style),
        padded(check.id.text(), 40), points_text(check.score), points_text(check.max_score));
    if (check.status != Status::kFail && check.status != Status::kMissing)
      text += field("note", check.message);
  }
  return text + "\n";
}

std::string faults_text(const Report& report, TextStyle style) {
  std::string text;
  for (size_t at = 0; at < report.faults.size(); ++at) {
    const ReportedFault& fault = report.faults[at];
    text += fmt::format(
        "{} ({})\n{}\n",
        paint(fmt::format("Fault {} of {}: {}", at + 1, report.faults.size(), fault.origin.text()),
              "1", style),
        fault.points > 0 ? "costs " + points_phrase(fault.points) : "no points of its own",
        fault_text(report, fault));
  }
  for (const Remark& warning : report.warnings) text += warning_text(warning);
  return report.warnings.empty() ? text : text + "\n";
}

std::string refusal_heading(const Report& report) {
  const Code code = report.faults.empty() ? Code::kCompileError
                                          : report.faults[0].code.value_or(Code::kCompileError);
  if (code == Code::kNoSource || code == Code::kUnreadableSource)
    return "there is no file that can be checked";
  return code == Code::kCompilerLimit ? "the file is too much for the compiler"
                                      : "the file does not compile";
}

std::string compile_error_text(const Report& report) {
  const CompileError& error = *report.compile_error;
  const Quotation quotation = report.faults.empty() ? Quotation{} : report.faults.front().quotation;
  return (error.line > 0 ? field("where", place(report.file, error.line)) : "") +
         quotation_text(quotation,
                        {error.line, report.faults.empty() ? 0 : report.faults.front().column}) +
         field("compiler", error.compiler_said) + field("problem", error.explanation);
}

std::string summary_text(const Report& report, TextStyle style, Brevity brevity) {
  const std::string score =
      paint(fmt::format("Score: {}{} of {}", report.lower_bound ? "at least " : "",
                        points_text(report.score()), points_text(report.max_score())),
            "1", style);
  if (report.compile_error)
    return fmt::format("{}\n\n{}\n{}", score, paint("Next: " + refusal_heading(report), "1", style),
                       compile_error_text(report));
  const Check* next = report.next_step();
  std::string text =
      style.everything ? checks_text(report, style) + faults_text(report, style) : "";
  for (int stage = 1; stage <= std::ssize(report.stages); ++stage) {
    if (brevity == kEverything || next == nullptr || next->stage == stage)
      text += stage_line(report, stage, next, style);
  }
  text += score;
  if (report.faults.size() > 1 && !style.everything)
    text += " (--all shows where the other points went)";
  if (report.hidden_points > 0)
    text += fmt::format("\nHidden tests, which run when your work is graded, are worth {} more.",
                        points_phrase(report.hidden_points));
  if (style.everything) return text + "\n";
  text += brevity >= kNoContext ? "\n" : "\n\n";
  text +=
      (next != nullptr ? next_step_text(report, *next, style, brevity) : all_well_text(report)) +
      nearest_warning_text(report, next);
  return next == nullptr || brevity == kBarest ? text : text + further_help(report.faults.front());
}

size_t rows_taken(const std::string& text) {
  size_t rows = 0;
  for (const std::string& line : lines_of(text))
    rows += 1 + (std::max<size_t>(display_width(line), 1) - 1) / kScreenWidth;
  return rows;
}

}  // namespace

std::string points_phrase(double points) {
  return points_text(points) + (points_text(points) == "1" ? " point" : " points");
}

std::string difference_text(const Explanation& difference) {
  Strings before;
  for (const std::string& line : difference.before) before.push_back(printable(line));
  std::string text = join(before, "").empty()
                         ? ""
                         : screen_lines(difference.screen_column > 0 ? "after" : "printed", before);
  if (difference.screen_column == 0)
    return text + field("expected", difference.expected) + field("actual", difference.actual);

  const auto shown = [](const std::string& line) {
    return line.empty() ? "(nothing)" : visible(line);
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
  const std::string note = fmt::format("column {} (· space, ↵ line end)", difference.screen_column);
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
    text += field("with", fmt::format("a right {} standing in for yours", listed(helpers)));
  text += field("typed", typing_text(words.typed)) + difference_text(words);
  for (const Remark& finding : words.findings)
    text +=
        field(finding.line > 0 ? fmt::format("line {}", finding.line) : "problem", finding.message);
  if (words.findings.empty())
    text += field(status == Status::kFail ? "problem" : "note", words.message);
  if (words.line > 0) text += field("where", place(file, words.line));
  text += quotation_text(words.quotation, {words.line, words.column});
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

std::string check_text(const Report& report, const Check& check) {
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

std::string to_text(const Report& report, TextStyle style) {
  for (const Brevity brevity : {kEverything, kOneStage, kNoContext}) {
    if (style.height == 0 || style.everything ||
        rows_taken(summary_text(report, {}, brevity)) <= style.height)
      return summary_text(report, style, brevity);
  }
  return summary_text(report, style, kBarest);
}

}  // namespace coursekit
