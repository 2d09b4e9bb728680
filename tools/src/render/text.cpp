// The whole screen of `check`: the stages, the score and the next step.
#include <fmt/format.h>

#include "model/catalog.h"
#include "render/columns.h"
#include "render/details.h"
#include "render/formats.h"

namespace coursekit {
namespace {

// What a terminal with few rows gives up, in this order.
enum Brevity { kEverything, kOneStage, kNoContext, kBarest };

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
  // Under --only, other checks of the stage may fail.
  if (passed + skipped == count && (passed == 0 || !report.has_part_of_a_stage))
    state = passed == 0 ? paint("skipped", "2", style) : paint("done", "32", style);
  return fmt::format("{} {:>2}  {} {}\n", next != nullptr && next->stage == stage ? ">" : " ",
                     stage, padded(report.stages[stage - 1], 28), state);
}

std::string warning_text(const Remark& warning) {
  return field("warning", warning.line > 0
                              ? fmt::format("Line {}: {}", warning.place().words(), warning.message)
                              : warning.message);
}

// What mending it gains now. A check that another fault also holds back gains nothing yet. Nor do
// the games or the rules while anything else is still to be written.
std::string worth_text(const Report& report, const ReportedFault& fault) {
  if (fault.points == 0)
    return report.score() == report.max_score()
               ? "optional: it costs no points"
               : "no points of its own, but other checks may need it";
  const auto any_other = [&](const auto& test) {
    return ranges::any_of(
        report.faults, [&](const ReportedFault& other) { return &other != &fault && test(other); });
  };
  const bool more_to_write = any_other([](const ReportedFault& other) {
    return has_trait(other.code, kUnwritten) && other.points > 0;
  });
  const bool more_goes_wrong = any_other([](const ReportedFault& other) {
    return other.origin.aspect == Aspect::kBehavior || other.origin.aspect == Aspect::kGame;
  });
  // Unless an edit has mended them all, the other games may be wrong for other reasons too.
  const bool is_unproved = fault.origin.aspect == Aspect::kGame && fault.found_by != FoundBy::kEdit;
  double gain = 0;
  bool counts_games = false;
  bool leaves_some_out = false;
  for (const Cost& cost : fault.costs) {
    const bool is_own = cost.check == fault.origin ||
                        (cost.check.is_of_function() && cost.check.name == fault.origin.name);
    const bool is_shared =
        any_other([&](const ReportedFault& other) { return other.costs_check(cost.check); });
    // Each slip in the text costs a share of its own, until there is nothing left to lose.
    const bool is_text = cost.check.aspect == Aspect::kExactText;
    const bool is_held_back =
        is_shared && (is_text ? report.find(cost.check)->score == 0 : !is_own);
    // A game that waits for another was never tried with this fault mended, nor was its text seen.
    const bool is_untried = cost.check.is_of_games() && more_goes_wrong &&
                            (is_text ? fault.origin.aspect != Aspect::kOutput
                                     : report.find(cost.check)->status == Status::kBlocked);
    if (is_held_back || (!is_own && (more_to_write || is_unproved || is_untried))) {
      leaves_some_out = true;
      continue;
    }
    gain += cost.points;
    counts_games = counts_games || (!is_own && cost.check.is_of_games());
  }
  if (gain == 0) return "what it earns may depend on other steps too";
  const std::string points = points_phrase(gain);
  if (is_unproved && fault.costs.size() > 1)
    return "worth about " + points +
           (report.faults.size() == 1 && fault.points > gain
                ? ", and perhaps up to " + points_text(fault.points)
                : ", and perhaps more");
  if (fault.costs.size() == 1 && !fault.origin.runs_program() &&
      status_of(report, fault) == Status::kFail)
    return "worth " + points;
  // A run stops at its first mistake, so another may show after this one. And a check that is put
  // down to another fault may pass once this one is mended.
  const bool may_gain_more = leaves_some_out || any_other([&](const ReportedFault& other) {
                               return other.function == fault.function ||
                                      (counts_games && other.origin.aspect != Aspect::kRule);
                             });
  if (may_gain_more && report.score() + gain < report.max_score())
    return "worth about " + points + ", and perhaps more";
  return (counts_games || report.faults.size() == 1 ? "worth up to " : "worth about ") + points;
}

// A style rule that the code so far breaks is cheapest to learn before the rest is written.
std::string habit_text(const Report& report, const Check* next) {
  const ReportedFault* habit = nullptr;
  for (const ReportedFault& fault : report.faults) {
    if (fault.origin.aspect == Aspect::kRule && !fault.function.empty() &&
        fault.function != "main" && !fault.findings.empty() &&
        (habit == nullptr || fault.findings.size() > habit->findings.size()))
      habit = &fault;
  }
  const auto is_unwritten = [](const ReportedFault& fault) {
    return has_trait(fault.code, kUnwritten);
  };
  if (habit == nullptr || next == nullptr || next->id.aspect == Aspect::kRule ||
      ranges::none_of(report.faults, is_unwritten))
    return "";
  return field("habit", fmt::format("Line {}: {} This costs {} in `{}`.", habit->place().words(),
                                    habit->findings.front().message,
                                    points_phrase(report.find(habit->origin)->max_score),
                                    habit->origin.text()));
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
    text += field("cause", fmt::format("The checker puts this down to what it found in `{}`:",
                                       fault.origin.text()));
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
    return "Every check passes. Your TA may also judge your names and comments.\n";
  return fmt::format(
      "The checks that you chose pass, but {} not.\nLeave out --stage and --only to see the next "
      "step.\n",
      report.left_out == 1 ? "1 other does" : fmt::format("{} others do", report.left_out));
}

// The warning nearest to the next step is the likeliest to be its cause.
std::string nearest_warning_text(const Report& report, const Check* step) {
  const auto distance = [&](const Remark& warning) {
    return step == nullptr
               ? std::pair(false, 0)
               : std::pair(warning.file != step->file, std::abs(warning.line - step->line));
  };
  std::vector<Remark> unsaid = report.warnings;
  std::erase_if(unsaid, [&](const Remark& warning) {
    if (warning.explains_lower_bound()) return true;  // it is always shown, with the score
    return step != nullptr && report.faults.at(0).place() == warning.place() &&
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
  std::string text =
      report.faults.empty()
          ? ""
          : wrapped("",
                    "Here are the faults that were found so far, each with its share of the points "
                    "that were lost. A test stops at its first fault, so a share may include the "
                    "points of mistakes behind it. One mistake may also show as two faults.",
                    0) +
                "\n";
  for (size_t at = 0; at < report.faults.size(); ++at) {
    const ReportedFault& fault = report.faults[at];
    text += fmt::format(
        "{} ({})\n{}\n",
        paint(fmt::format("Fault {} of {}: {}", at + 1, report.faults.size(), fault.origin.text()),
              "1", style),
        fault.points > 0 ? "its share: " + points_phrase(fault.points) : "no points of its own",
        fault_text(report, fault));
  }
  for (const Remark& warning : report.warnings) text += warning_text(warning);
  return report.warnings.empty() ? text : text + "\n";
}

std::string refusal_heading(const Report& report) {
  const Code code = report.faults.empty() ? Code::kCompileError
                                          : report.faults[0].code.value_or(Code::kCompileError);
  if (has_trait(code, kNoProgram)) return "there is no file that can be checked";
  return code == Code::kCompilerLimit ? "the file is too much for the compiler"
                                      : "the file does not compile";
}

std::string summary_text(const Report& report, TextStyle style, Brevity brevity) {
  const std::string score =
      paint(fmt::format("Score: {}{} of {}", report.lower_bound ? "at least " : "",
                        points_text(report.score()), points_text(report.max_score())),
            "1", style);
  const std::string edition =
      brevity < kNoContext ? "\n" + paint("Tests: edition " + report.edition, "2", style) : "";
  if (report.compile_error)
    return fmt::format("{}\n\n{}\n{}", score + edition,
                       paint("Next: " + refusal_heading(report), "1", style),
                       compile_error_text(report));
  const Check* next = report.next_step();
  std::string text =
      style.everything ? checks_text(report, style) + faults_text(report, style) : "";
  for (int stage = 1; stage <= std::ssize(report.stages); ++stage) {
    if (brevity == kEverything || next == nullptr || next->stage == stage)
      text += stage_line(report, stage, next, style);
  }
  text += score;
  if (report.faults.size() > 1 && !style.everything) text += " (--all shows where the points went)";
  if (report.hidden_points > 0)
    text += fmt::format("\nHidden tests, which run when your work is graded, are worth {} more.",
                        points_phrase(report.hidden_points));
  text += edition;
  if (style.everything) return text + "\n";
  text += "\n" + lower_bound_text(report);
  if (brevity < kNoContext) text += "\n";
  text +=
      (next != nullptr ? next_step_text(report, *next, style, brevity) : all_well_text(report)) +
      nearest_warning_text(report, next);
  if (brevity < kNoContext) text += habit_text(report, next);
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

std::string to_text(const Report& report, TextStyle style) {
  for (const Brevity brevity : {kEverything, kOneStage, kNoContext}) {
    if (style.height == 0 || style.everything ||
        rows_taken(summary_text(report, {}, brevity)) <= style.height)
      return summary_text(report, style, brevity);
  }
  return summary_text(report, style, kBarest);
}

}  // namespace coursekit
