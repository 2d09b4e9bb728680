#include "diagnose/blame_print.h"

#include "diagnose/main_code.h"
#include "diagnose/main_variables.h"
#include "errors/shadows.h"

namespace coursekit {
namespace {

constexpr size_t kTellingLetters = 8;

// The node of the literal that has most of a message, or -1.
int literal_of(const Outline& outline, const MainCode& code, const std::string& key,
               int only_line = 0) {
  int best = -1;
  size_t most = kTellingLetters - 1;
  for (const int literal : code.find(Kind::kString)) {
    if (only_line > 0 && outline.line_of(literal) != only_line) continue;
    for (const std::string& line :
         split(replace_all(outline.node(literal).name, "\\n", "\n"), '\n')) {
      const std::string letters = message_key(line);
      if (letters.size() <= most || !key.starts_with(letters)) continue;
      best = literal;
      most = letters.size();
    }
  }
  return best;
}

std::optional<Finding> blame_number(const Diagnosis& diagnosis, const ComparedRun& run,
                                    const Deviation& wrong, const Finding& seen) {
  const Event* printing = nullptr;
  replay(*run.reply, false, [&](const Event& event, const Moment& now) {
    if (event.what == EventKind::kOutput && now.place <= wrong.actual) printing = &event;
  });
  const auto number = [](const LinePart& part) { return std::strtold(part.text.c_str(), nullptr); };
  const MainVariables variables(diagnosis, *run.reply, printing);
  const Outline& outline = diagnosis.outline;
  const MainCode code(diagnosis);
  // One statement may print several messages, so only what follows this one's own text counts.
  const int literal = literal_of(outline, code, wrong.key, seen.at.line);
  for (const int name : code.find(Kind::kName)) {
    if (name < literal || outline.node(name).identity < 0 || outline.line_of(name) != seen.at.line)
      continue;
    for (const Finding& shadow : harmful_shadows(outline)) {
      if (shadow.facts.variable == outline.node(name).name &&
          outline.function_at(shadow.at.line) == outline.main)
        return shadow;
    }
    return variables.blame_assignment(name, number(seen.facts.actual_text),
                                      number(seen.facts.expected_text));
  }
  return std::nullopt;
}

// The first `if` or loop on the way from the last output or read that has one of the two messages
// in a part without the other.
std::optional<Finding> blame_condition(const Diagnosis& diagnosis, const ComparedRun& run,
                                       const Deviation& wrong, const Finding& seen) {
  const Outline& outline = diagnosis.outline;
  const MainCode code(diagnosis);
  const int wanted = literal_of(outline, code, wrong.key);
  int last = 0;
  replay(*run.reply, false, [&](const Event& event, const Moment& now) {
    if ((event.what == EventKind::kOutput || event.what == EventKind::kRead) &&
        now.place < wrong.actual)
      last = diagnosis.line_at(event.site);
  });
  const std::vector<int> literals = code.find(Kind::kString);
  const auto shown = ranges::find_if(
      literals, [&](int node) { return wrong.size > 0 && outline.line_of(node) == seen.at.line; });
  if (last == 0 || (wanted < 0 && !wrong.key.empty()) ||
      (wanted >= 0 && outline.line_of(wanted) == seen.at.line && wrong.size > 0))
    return std::nullopt;

  std::vector<Finding> guards;
  if (const int guard = shown == literals.end()
                            ? -1
                            : code.guard_of(*shown, wanted >= 0 ? outline.line_of(wanted) : last);
      guard >= 0)
    guards.push_back({Code::kWrongCondition, code.condition_of(guard), {.line = seen.at.line}});
  if (const int guard =
          wanted < 0 ? -1 : code.guard_of(wanted, wrong.size > 0 ? seen.at.line : last);
      guard >= 0) {
    const bool just_ran = outline.kind(guard) == Kind::kIf && code.spans_line(guard, last) &&
                          outline.line_of(wanted) < last && wrong.size > 0 &&
                          !code.spans_line(guard, seen.at.line);
    guards.push_back(
        {just_ran ? Code::kRunsOnce : Code::kWrongCondition, code.condition_of(guard)});
  }
  if (guards.empty()) return std::nullopt;
  return ranges::min(guards, {}, [&](const Finding& guard) {
    return std::pair(guard.code != Code::kRunsOnce, guard.at.line);
  });
}

}  // namespace

std::optional<Finding> blame_own_print(const Diagnosis& diagnosis, const ComparedRun& run,
                                       const Deviation& wrong, const Finding& seen) {
  if (seen.code == Code::kWrongNumber) return blame_number(diagnosis, run, wrong, seen);
  if (seen.code == Code::kOppositeMeaning || seen.code == Code::kSameWordsTwice)
    return std::nullopt;
  return blame_condition(diagnosis, run, wrong, seen);
}

}  // namespace coursekit
