#include <fmt/core.h>

#include "render/formats.h"

namespace coursekit {
namespace {

constexpr size_t kWidth = 80;
constexpr size_t kLabelWidth = 12;
constexpr size_t kShortList = 4;  // of findings, in the view that must fit one screen

std::string padded(std::string text, size_t width) {
  return text.append(width - std::min(width, display_width(text)), ' ');
}

// The label on the first line, and the words wrapped beside it.
std::string field(std::string_view label, std::string_view words) {
  std::string text;
  for (const std::string& paragraph : lines_of(printable(words))) {
    std::string line = padded(text.empty() ? "  " + std::string(label) : "", kLabelWidth - 1);
    for (const std::string& word : split(paragraph, ' ')) {
      if (display_width(line) >= kLabelWidth &&
          display_width(line) + display_width(word) >= kWidth) {
        text += std::exchange(line, padded("", kLabelWidth - 1)) + "\n";
      }
      line += " " + word;
    }
    text += line + "\n";
  }
  return text;
}

// Screen text is never shortened or wrapped, so it takes the whole width under its label.
std::string screen_lines(std::string_view label, const Strings& lines) {
  const bool fits = ranges::none_of(
      lines, [](const std::string& line) { return display_width(line) > kWidth - kLabelWidth; });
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

std::string warning_text(const Finding& warning) {
  return field("warning", warning.line > 0
                              ? fmt::format("Line {}: {}", warning.line, warning.message)
                              : warning.message);
}

std::string next_step_text(const Report& report, const Check& step, TextStyle style) {
  Check brief = step;
  if (step.findings.size() > kShortList) {
    brief.findings.resize(kShortList);
    brief.findings.back().message += " (--all lists more.)";
  }
  if (brief.difference.before.size() > 2)
    brief.difference.before.erase(brief.difference.before.begin());
  std::string text =
      paint("Next: " + step.id, "1", style) + "\n" + details_text(brief, report.file);
  if (step.findings.size() > kShortList) text += field("", "There are more: --all lists them.");
  return text;
}

// The warning nearest to the next step is the likeliest to be its cause.
std::string nearest_warning_text(const Report& report, const Check* step) {
  const auto distance = [&](const Finding& warning) {
    return step == nullptr ? 0 : std::abs(warning.line - step->line);
  };
  const auto nearest = ranges::min_element(
      report.warnings,
      [&](const Finding& a, const Finding& b) { return distance(a) < distance(b); });
  if (nearest == report.warnings.end()) return "";
  Finding warning = *nearest;
  if (report.warnings.size() > 1)
    warning.message += fmt::format(" (--all shows {} more.)", report.warnings.size() - 1);
  return warning_text(warning);
}

std::string everything_text(const Report& report, TextStyle style) {
  std::string text;
  for (const Check& check : report.checks) {
    text += fmt::format(
        "{} {} {}/{}\n",
        paint(padded(std::string(name_of(check.status)), 7), color_of(check.status), style),
        padded(check.id, 40), points_text(check.score), points_text(check.max_score));
    const bool said_already = check.status == Status::kMissing && check.id.ends_with(".output");
    if (!check.message.empty() && !said_already) text += details_text(check, report.file);
  }
  for (const Finding& warning : report.warnings) text += warning_text(warning);
  return text;
}

}  // namespace

std::string difference_text(const Difference& difference) {
  Strings before;
  for (const std::string& line : difference.before) before.push_back(printable(line));
  std::string text = join(before, "").empty()
                         ? ""
                         : screen_lines(difference.column > 0 ? "after" : "printed", before);
  if (difference.column == 0)
    return text + field("expected", difference.expected) + field("actual", difference.actual);

  const auto shown = [](const std::string& line) {
    return line.empty() ? "(nothing)" : visible(line);
  };
  const std::string expected = shown(difference.expected);
  const std::string actual = shown(difference.actual);
  // Both lines start in one column, so that the caret serves both.
  const bool fits =
      std::max(display_width(expected), display_width(actual)) <= kWidth - kLabelWidth;
  const size_t margin = fits ? kLabelWidth : 2;
  const auto labelled = [&](const std::string& label, const std::string& line) {
    return (fits ? padded("  " + label, margin) : "  " + label + "\n  ") + line + "\n";
  };
  const std::string note = fmt::format("column {} (· space, ↵ line end)", difference.column);
  std::string_view rest = actual;
  for (size_t column = 1; column < difference.column; ++column)
    rest.remove_prefix(character_size(rest));
  const size_t caret = margin + display_width(actual) - display_width(rest);
  const size_t size = display_width(note) + 1;
  return text + labelled("expected", expected) + labelled("actual", actual) +
         (caret + size < kWidth || caret < size ? padded("", caret) + "^ " + note
                                                : padded("", caret - size) + note + " ^") +
         "\n";
}

std::string details_text(const Check& check, const std::string& file) {
  std::string text;
  if (!check.called.empty()) text += field("called", check.called);
  if (!check.typed.empty()) text += field("typed", join(check.typed, " "));
  text += difference_text(check.difference);
  for (const Finding& finding : check.findings) {
    text +=
        field(finding.line > 0 ? fmt::format("line {}", finding.line) : "problem", finding.message);
  }
  if (check.findings.empty())
    text += field(check.status == Status::kFail ? "problem" : "note", check.message);
  if (check.line > 0) text += field("where", place(file, check.line));
  return text + field("hint", check.hint);
}

std::string compile_error_text(const Report& report) {
  if (!report.compile_error) return "";
  const CompileError& error = *report.compile_error;
  return (error.line > 0 ? field("where", place(report.file, error.line)) : "") +
         field("compiler", error.compiler_said) + field("problem", error.explanation);
}

std::string to_text(const Report& report, TextStyle style) {
  const std::string score = paint(
      fmt::format("Score: {} of {}", points_text(report.score()), points_text(report.max_score())),
      "1", style);
  if (report.compile_error) {
    return fmt::format("{}\n\n{}\n{}", score, paint("Next: the file does not compile", "1", style),
                       compile_error_text(report));
  }
  const Check* next = report.next_step();
  std::string text = style.everything ? everything_text(report, style) + "\n" : "";
  for (int stage = 1; stage <= std::ssize(report.stages); ++stage)
    text += stage_line(report, stage, next, style);
  text += score + "\n";
  if (style.everything) return text;
  text += "\n";
  text += next != nullptr
              ? next_step_text(report, *next, style)
              : "Every check passes. Your TA judges the quality of names and comments.\n";
  return text + nearest_warning_text(report, next);
}

}  // namespace coursekit
