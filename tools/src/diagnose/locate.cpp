#include "diagnose/locate.h"

#include "diagnose/endings.h"
#include "model/catalog.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// More letters than this after the place of a line break are the next message, and no stray word.
constexpr size_t kLongestTail = 12;

struct Literal {
  Position at;
  bool at_difference = false;  // or just before it
  bool holds_difference = false;
};

// Of the string literals in these functions, the one that lies nearest to the difference.
std::optional<Literal> nearest_literal(const Outline& outline,
                                       const std::vector<FunctionId>& functions,
                                       const Difference& difference) {
  std::optional<Literal> nearest;
  std::pair<size_t, size_t> best{std::string::npos, 0};  // its distance, then how short it is
  for (const FunctionId function : functions) {
    // The number comes from the student's own process.
    if (!function || function.number() >= std::ssize(outline.functions) ||
        !outline.functions[function].defined())
      continue;
    for (const int literal : outline.find(Kind::kString, outline.functions[function].definition)) {
      const std::string& quoted = outline.node(literal).name;
      const std::string text = replace_all(quoted.substr(1, quoted.size() - 2), "\\n", "");
      const size_t begin = text.size() < 2 ? std::string::npos : difference.actual.find(text);
      if (begin == std::string::npos) continue;
      const size_t at = difference.column - 1;
      const size_t end = begin + text.size();
      const std::pair rank{at < begin ? begin - at : at - std::min(at, end),
                           std::string::npos - text.size()};
      const bool is_followed = at == end && !difference.finding.facts.actual_text.text.empty();
      if (rank < best)
        nearest = {outline.position_of(literal), rank.first == 0, rank.first == 0 && !is_followed};
      best = std::min(best, rank);
    }
  }
  return nearest;
}

// In a traced run, the line that printed the first character that differs, or else that read or
// printed last before it. Otherwise 0.
int line_printing(const Diagnosis& diagnosis, const ComparedRun& run, const Deviation& deviation,
                  const Difference& difference) {
  const auto [same, other] = ranges::mismatch(difference.actual, difference.expected);
  Place place{deviation.actual.part, deviation.actual.offset + (same - difference.actual.begin())};
  const Code code = deviation.finding.value_or(difference.finding).code;
  const bool lacks_break =
      other != difference.expected.end() && *other == '\n' &&
      ((code == Code::kWrongLineBreak && difference.finding.facts.actual_text.text.empty()) ||
       message_key(std::string(same, difference.actual.end())).size() > kLongestTail);
  if (same != difference.actual.begin() &&
      (same == difference.actual.end() || *same == '\n' || lacks_break))
    --place.offset;
  if (has_trait(code, kUnwantedRead) && run.screen.waiting && place.part == run.screen.typed.size())
    return run.conditions.traced ? finding_of_ending(*run.reply, diagnosis.seen.lines).facts.line
                                 : 0;
  // A function that passes all its checks printed what it was told to.
  const auto is_flawless = [&](FunctionId function) {
    return run.stands_in_for(function) ||
           (diagnosis.passes(function) && !diagnosis.fault_of(function, Aspect::kOutput));
  };
  int line = 0;
  replay(*run.reply, run.used_cerr, [&](const Event& event, const Moment& now) {
    const bool shows = event.what == EventKind::kOutput || event.what == EventKind::kErrorOutput;
    const bool counts =
        event.what == EventKind::kRead
            ? deviation.size == 0 && now.place <= place
            : shows && (deviation.size > 0 ? now.place <= place : now.place < place);
    if (!counts) return;
    // The outermost is the one that is being judged.
    const auto helper = std::find_if(now.running.begin() + (now.running.empty() ? 0 : 1),
                                     now.running.end(), is_flawless);
    line = event.site == 0 ? 0
                           : diagnosis.line_at(helper == now.running.end()
                                                   ? event.site
                                                   : now.call_sites[helper - now.running.begin()]);
  });
  return line;
}

// A limit stops a run at any line of its loop, even inside a right function that the loop calls.
void trace_to_loop(const Diagnosis& diagnosis, const ComparedRun& run, Finding& finding) {
  const Outline& outline = diagnosis.outline;
  const auto function_at = [&](uint64_t address) {
    return outline.function_at(diagnosis.line_at(address));
  };
  const auto& stack = run.reply->stack;
  for (auto frame = stack.begin(); frame != stack.end(); ++frame) {
    const int line = diagnosis.line_at(*frame);
    // A helper of the student's own is as right as the specified function that it works for.
    const auto owner = std::find_if(frame, stack.end(), [&](uint64_t address) {
      return static_cast<bool>(role_of(diagnosis.seen.matches, function_at(address)));
    });
    if (line == 0 || run.stands_in_for(function_at(*frame)) ||
        (owner != stack.end() && diagnosis.passes(function_at(*owner))))
      continue;
    const std::vector<int> loops = loops_around_line(outline, line);
    finding.facts.line = loops.empty() ? line : outline.line_of(loops.back());
    for (const int loop : outline.on_line(Kind::kWhile, finding.facts.line)) {
      if (has_empty_body(outline, loop)) finding.code = Code::kEmptyLoop;
    }
    return;
  }
}

// A crash inside a right function is the doing of whoever called it.
void trace_to_caller(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId tested,
                     Finding& finding) {
  const Moment end = replay(*run.reply, false, [](const Event&, const Moment&) {});
  const auto is_right = [&](FunctionId function) {
    return function != tested && (diagnosis.passes(function) || run.stands_in_for(function));
  };
  const auto innermost_faulty =
      std::find_if(end.running.rbegin(), end.running.rend(), [&](FunctionId function) {
        return role_of(diagnosis.seen.matches, function) && !is_right(function);
      });
  const auto right = std::find_if(innermost_faulty.base(), end.running.end(), is_right);
  const int line = right == end.running.end()
                       ? 0
                       : diagnosis.line_at(end.call_sites[right - end.running.begin()]);
  if (line == 0) return;
  finding.facts.line = line;
  // A limit may as well have been reached by a loop around the call.
  if (!ran_out(*run.reply) && run.reply->ending != Ending::kFlooded)
    finding.facts.other_function = diagnosis.outline.functions[*right].name;
}

}  // namespace

void locate_ending(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId function,
                   Finding& finding) {
  const Outline& outline = diagnosis.outline;
  if (run.reply->ending != Ending::kNotWritten) trace_to_caller(diagnosis, run, function, finding);
  if (run.reply->ending == Ending::kLooped) trace_to_loop(diagnosis, run, finding);
  finding.at = finding.facts.line > 0 ? outline.start_of_line(finding.facts.line)
                                      : outline.position_of(function);
}

void locate_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                      const Deviation& deviation, const Difference& difference, FunctionId function,
                      Finding& finding) {
  const std::vector<FunctionId> printers = printers_of(run, deviation);
  const Outline& outline = diagnosis.outline;
  const auto literal = nearest_literal(
      outline, deviation.size > 0 && !printers.empty() ? printers : std::vector{function},
      difference);
  finding.at = literal ? literal->at : outline.position_of(function);
  // Text that is only near the difference tells its line, but may be right itself.
  if (literal && !literal->holds_difference) finding.at = outline.start_of_line(literal->at.line);
  // Where a function's text is missing, the line that printed last has no part in it.
  // A file's text is only seen at the end, so no line is known for it.
  const bool of_a_file = !difference.file.empty() || !file_named_in(difference.actual).empty() ||
                         !file_named_in(difference.expected).empty();
  const bool has_a_line = deviation.size > 0 || has_trait(finding.code, kUnwantedRead);
  if ((has_a_line || function == outline.main) && !of_a_file)
    finding.facts.line = line_printing(diagnosis, run, deviation, difference);
  finding.facts.is_last_step = !has_a_line && finding.facts.line > 0;
  // A helper of the student's own that has no text on that line prints what it was handed.
  const FunctionId printer = outline.function_at(finding.facts.line);
  const bool handed =
      printer && printer != outline.main && !role_of(diagnosis.seen.matches, printer) && literal &&
      literal->at_difference && outline.on_line(Kind::kString, finding.facts.line).empty();
  if (finding.facts.line > 0 && finding.facts.line != finding.at.line && !handed)
    finding.at = outline.start_of_line(finding.facts.line);
  if (handed) finding.facts.line = finding.at.line;
}

}  // namespace coursekit
