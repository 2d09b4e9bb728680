// Which step of a trace a symptom is about, and which steps a reader can do without.
#include "model/catalog.h"
#include "trace/trace.h"

namespace coursekit {
namespace {

constexpr size_t kFirstRounds = 2;  // of a long loop, those that are shown before the last
constexpr size_t kFewestFolded = 3;

template <class Test>
std::optional<size_t> last_step(const Trace& trace, size_t upto, Test test) {
  for (size_t at = upto + 1; at-- > 0;) {
    if (test(trace.steps[at])) return at;
  }
  return std::nullopt;
}

// The one at which a user, or the test, sees that something is wrong.
size_t step_that_shows(const Trace& trace, const Symptom& symptom) {
  const size_t last = trace.steps.size() - 1;
  const Difference& difference = symptom.difference;
  if (difference.column == 0) return last;
  const size_t same =
      ranges::mismatch(difference.actual, difference.expected).in1 - difference.actual.begin();
  const Place place{symptom.rerun.typed, symptom.rerun.printed + same};
  const auto found =
      ranges::find_if(trace.steps, [&](const Step& step) { return step.end > place; });
  return std::min<size_t>(found - trace.steps.begin(), last);
}

// A wrong value that is handed back went wrong where it was last changed, even if only its copy
// was.
std::optional<size_t> last_change_of_parameter(const Trace& trace, const Finding& finding) {
  return last_step(trace, trace.steps.size() - 1, [&](const Step& step) {
    return step.kind != Step::kCall && step.frames.size() == 2 &&
           has(step.changed, finding.facts.variable);
  });
}

size_t step_to_blame(const Trace& trace, const Finding& finding, size_t shows) {
  if (has_trait(finding.code, kOfParameter))
    return last_change_of_parameter(trace, finding).value_or(shows);
  // A function's head stands for all of it, and so is no step to blame.
  return last_step(trace, shows,
                   [&](const Step& step) {
                     return step.kind != Step::kCall && step.line == finding.at.line;
                   })
      .value_or(shows);
}

void fold_rounds(Trace& trace, const std::vector<size_t>& tests) {
  size_t from = kFirstRounds;
  const auto fold_up_to = [&](size_t to) {
    if (to >= from + kFewestFolded) trace.folds.push_back({tests[from], tests[to], to - from});
  };
  for (size_t round = kFirstRounds; round + 2 < tests.size(); ++round) {
    if (trace.wrong < tests[round] || trace.wrong >= tests[round + 1]) continue;
    fold_up_to(round);
    from = round + 1;
  }
  if (tests.size() >= 2) fold_up_to(tests.size() - 2);
}

void fold_loops(Trace& trace, const Outline& outline) {
  std::map<std::pair<int, int>, std::vector<size_t>> running;  // by call and loop: its tests so far
  for (size_t at = 0; at < trace.shown; ++at) {
    const Step& step = trace.steps[at];
    if (step.kind != Step::kLine) continue;
    const int call = step.frame().serial;
    for (auto loop = running.lower_bound({call, 0});
         loop != running.end() && loop->first.first == call;) {
      const Node& node = outline.node(loop->first.second);
      const bool left = step.offset < node.begin || step.offset >= node.end;
      if (left) fold_rounds(trace, loop->second);
      loop = left ? running.erase(loop) : std::next(loop);
    }
    if (step.loop >= 0) running[{call, step.loop}].push_back(at);
  }
  for (const auto& [loop, tests] : running) fold_rounds(trace, tests);
}

void fold_right_calls(Trace& trace, const Strings& right) {
  const size_t outermost = trace.steps.front().frames.size();
  for (size_t at = 0; at < trace.shown; ++at) {
    const Step& call = trace.steps[at];
    if (call.kind != Step::kCall || call.frames.size() == outermost ||
        !has(right, call.frame().function))
      continue;
    const size_t depth = call.frames.size();
    const auto is_inside = [&](const Step& step) {
      return step.frames.size() >= depth && step.frames[depth - 1]->serial == call.frame().serial;
    };
    size_t end = at + 1;
    while (end < trace.shown && is_inside(trace.steps[end])) ++end;
    // Its crash is still to be seen.
    if (trace.steps[end - 1].kind == Step::kCrash) --end;
    if (end > at + 1 && !(trace.wrong > at && trace.wrong < end))
      trace.folds.push_back({at + 1, end});
  }
}

}  // namespace

void prepare_for_reading(Trace& trace, const Outline& outline, const Symptom* symptom,
                         const Strings& right) {
  if (trace.steps.empty()) return;
  if (trace.steps.back().kind == Step::kCrash) trace.wrong = trace.steps.size() - 1;
  // What goes wrong past the limit has no step.
  const bool beyond =
      trace.cut && !trace.wrong && symptom != nullptr &&
      (symptom->difference.column == 0 ||
       trace.steps.back().end <= Place{symptom->rerun.typed, symptom->rerun.printed});
  if (symptom != nullptr && !beyond) {
    const size_t shows = step_that_shows(trace, *symptom);
    const Finding& head = symptom->findings.front();
    trace.wrong = trace.cut && shows + 1 == trace.steps.size() && !head.facts.found_by
                      ? shows
                      : step_to_blame(trace, head, shows);
    trace.at_cause = head.facts.found_by && trace.steps[*trace.wrong].line == head.at.line;
    if (symptom->example.function.empty()) trace.shown = shows + 1;
  }
  fold_loops(trace, outline);
  fold_right_calls(trace, right);
  ranges::sort(trace.folds, {},
               [](const Fold& fold) { return std::pair(fold.from, SIZE_MAX - fold.to); });
}

}  // namespace coursekit
