#include "observe/generated_calls.h"

#include "model/conversion.h"
#include "observe/batches.h"
#include "program/instrument.h"

namespace coursekit {
namespace {

Request batch_for(const Bench& bench, std::span<const GeneratedTest> tests) {
  std::vector<Request> calls;
  for (const GeneratedTest& test : tests) calls.push_back(request_for(bench, test));
  return batch_of(calls);
}

// What the solution leaves unset, a student's function may set. Text ends at its '\0'.
Value as_judged(Value seen, const Value& wanted, const Type& type) {
  if (wanted.kind == Value::kNumber && wanted.number == kUnset) return wanted;
  if (type.base == "bool" && seen.kind == Value::kNumber) seen.number = seen.number != 0 ? 1 : 0;
  for (size_t at = 0; at < std::min(seen.parts.size(), wanted.parts.size()) && !type.parts.empty();
       ++at)
    seen.parts[at] =
        as_judged(seen.parts[at], wanted.parts[at], type.parts.at(type.is_struct() ? at : 0));
  return seen;
}

// It is the quick test that nearly every call passes.
bool is_just_right(const Bench& bench, const GeneratedTest& test, const Reply& reply) {
  return screen_of(reply) == test.recording.screen &&
         changed_input(reply, bench.callee()).empty() && !first_mismatch(bench, test, reply);
}

}  // namespace

std::optional<Mismatch> first_mismatch(const Bench& bench, const GeneratedTest& test,
                                       const Reply& reply) {
  if (ranges::all_of(test.outcome, [](const Value& one) { return one.kind == Value::kNothing; }))
    return std::nullopt;
  const Role& role = bench.role();
  const CallOutcome outcome = outcome_of(reply, order_of(role, test), bench.callee());
  for (size_t at = 0; at < test.outcome.size(); ++at) {
    const Value& wanted = test.outcome[at];
    if (wanted.kind == Value::kNothing) continue;
    const Type& type = at == 0 ? role.returns : role.parameters.at(at - 1).type;
    const Value seen =
        as_judged(at == 0 ? outcome.result : outcome.arguments.at(at - 1), wanted, type);
    if (!same_value(seen, wanted, type, bench.assignment.manifest.tolerance))
      return Mismatch{at == 0 ? std::nullopt : std::optional(at - 1), wanted, seen,
                      at == 0 && type.base == "bool"};
  }
  return std::nullopt;
}

CallOrder order_of(const Role& role, const GeneratedTest& test) {
  return {role.id, test.arguments, test.recording.screen.typed};
}

Request request_for(const Bench& bench, const GeneratedTest& test) {
  return request_for(order_of(bench.role(), test), bench.callee(), bench.format, bench.conditions);
}

GeneratedTest as_test(const Bench& bench, const CallOrder& order, const Reply& reply) {
  const CallOutcome outcome = outcome_of(reply, order, bench.callee());
  GeneratedTest test{{"", screen_of(reply), {}}, order.arguments, {outcome.result}};
  for (const RoleParameter& parameter : bench.role().parameters) {
    const Type& type = parameter.type;
    const Value& left = outcome.arguments[test.outcome.size() - 1];
    const std::optional<std::string> text = type.is_char_array() ? c_string_in(left) : std::nullopt;
    const bool is_output = !type.constant && (type.reference || type.shape == Shape::kArray);
    test.outcome.push_back(!is_output ? Value{} : text ? Value::of_text(*text) : left);
  }
  return test;
}

Trial judge_generated(const Bench& bench, const GeneratedTest& test,
                      const std::shared_ptr<const Reply>& reply) {
  TrialCall call{order_of(bench.role(), test),
                 bench.format,
                 &test.recording,
                 compare_run(reply, test.recording.screen, bench.assignment.messages,
                             strictness_of(bench.role()), bench.wording),
                 changed_input(*reply, bench.callee()),
                 bench.id};
  call.run.conditions = bench.conditions;
  Trial trial{"", {std::move(call)}};
  if (const std::optional<Mismatch> mismatch = first_mismatch(bench, test, *reply))
    trial.failed_assertions.push_back({0, mismatch, ""});
  return trial;
}

std::vector<Reply> call_together(const Bench& bench, std::span<const GeneratedTest> tests,
                                 bool once) {
  const Request batch = batch_for(bench, tests);
  return replies_in(once ? *bench.program.call_once(batch, Sharing::kShared)
                         : *bench.program.call(batch, Sharing::kShared));
}

void call_generated_ahead(const Bench& bench) {
  const std::vector<GeneratedTest>& tests = bench.assignment.generated_calls[bench.id];
  if (bench.program.can_call_ahead() && !tests.empty() && !bench.hides_objects &&
      !bench.program.outline().is_stub(bench.callee().function()))
    bench.program.call_ahead({batch_for(bench, tests)}, Sharing::kShared);
}

std::optional<Bench> with_solution(const Bench& bench) {
  if (bench.hides_objects || !can_stand_in(bench.role(), bench.program.outline(), bench.binding) ||
      !bench.program.load_stand_ins(bench.assignment.stand_ins))
    return std::nullopt;
  Bench solution = bench;
  solution.conditions = {{{bench.binding.function, bench.id, bench.binding.order}}};
  return solution;
}

std::optional<GeneratedTest> solutions_call(const Bench& solution, const CallOrder& order) {
  const auto reply = solution.program.call_once(
      request_for(order, solution.callee(), solution.format, solution.conditions),
      Sharing::kShared);
  if (reply->ending != Ending::kReturned) return std::nullopt;
  return as_test(solution, order, *reply);
}

std::vector<GeneratedTest> answered_by(const Bench& solution,
                                       std::span<const GeneratedTest> calls) {
  std::vector<GeneratedTest> tests;
  for (size_t at = 0; at < calls.size(); ++at) {  // a batch ends at a call that wants more answers
    for (const Reply& reply : call_together(solution, calls.subspan(at), true))
      tests.push_back(as_test(solution, order_of(solution.role(), calls[at++]), reply));
  }
  return tests;
}

std::optional<Trial> first_failing_test(const Bench& bench, std::span<const GeneratedTest> tests) {
  std::vector<Reply> replies =
      tests.empty() ? std::vector<Reply>{} : call_together(bench, tests, true);
  for (size_t at = 0; at < tests.size() && at <= replies.size(); ++at) {
    if (at < replies.size() &&
        (is_just_right(bench, tests[at], replies[at]) ||
         judge_generated(bench, tests[at], std::make_shared<const Reply>(std::move(replies[at])))
             .behaves()))
      continue;
    const auto test = std::make_shared<const GeneratedTest>(tests[at]);
    Trial alone = judge_generated(bench, *test, bench.program.call_once(request_for(bench, *test)));
    alone.generated = test;
    if (!alone.behaves()) return alone;
  }
  return std::nullopt;
}

// The calls that share a process only say which to look at. One counts against the function only
// when it has been made in a process of its own.
Trial try_generated_calls(const Bench& bench, const std::string& suite) {
  const std::span<const GeneratedTest> tests = bench.assignment.generated_calls[bench.id];
  if (tests.empty())
    fail_unrecorded(bench.assignment.manifest, "the generated calls of " + bench.role().id);
  Trial slips{suite + "." + kGeneratedCase};
  std::set<std::string> keys;
  const auto is_news = [&](const Trial& trial) {
    return !trial.behaves() ||
           ranges::any_of(trial.calls.front().run.comparison.slips,
                          [&](const Deviation& slip) { return !keys.contains(slip.key); });
  };
  std::vector<Reply> replies;
  for (size_t at = 0, first = 0; at < tests.size(); ++at) {
    // A batch ends at a call that does not return. That call is made alone, and the next begins
    // another.
    if (at == 0 || at > first + replies.size()) {
      first = at;
      replies = call_together(bench, tests.subspan(at), false);
    }
    const GeneratedTest& test = tests[at];
    if (at - first < replies.size()) {
      Reply& reply = replies[at - first];
      if (is_just_right(bench, test, reply) ||
          !is_news(judge_generated(bench, test, std::make_shared<const Reply>(std::move(reply)))))
        continue;
    }
    Trial alone = judge_generated(
        bench, test, bench.program.call(request_for(bench, test), bench.sharing_of_failures()));
    if (!alone.behaves()) {
      alone.generated = std::make_shared<const GeneratedTest>(test);
      alone.test = slips.test;
      return alone;
    }
    if (!is_news(alone)) continue;
    for (const Deviation& slip : alone.calls.front().run.comparison.slips) keys.insert(slip.key);
    append(slips.calls, alone.calls);
  }
  return slips;
}

}  // namespace coursekit
