#include "diagnose/traced_game.h"

#include "match/evidence.h"
#include "match/signature.h"

namespace coursekit {

TracedGame::TracedGame(const Diagnosis& so_far, const ComparedRun& traced, const Reply* solution,
                       const Deviation& parting)
    : diagnosis(so_far),
      outline(so_far.outline),
      roles(so_far.assignment.manifest.roles),
      code(so_far),
      run(traced),
      wrong(parting),
      student_calls(calls_of_student(so_far, traced)),
      whole_solution(solution != nullptr ? calls_of_solution(*solution) : MainCalls{}),
      solution_calls(whole_solution) {
  for (const RoleId role : roles.ids()) {
    if (keys_of(diagnosis.assignment, role).empty() && !role_reads(diagnosis.assignment, role))
      silent.insert(role);
  }
  const bool optional = diagnosis.assignment.manifest.functions_optional;
  std::erase_if(student_calls,
                [&](const MainCall& call) { return call.start > wrong.actual || call.line == 0; });
  std::erase_if(solution_calls, [&](const MainCall& call) {
    const FunctionId function = function_for(call.role);
    return call.start > wrong.expected || !function ||
           (optional && code.calls_of(function).empty());
  });
  const auto running_at = [&](const MainCalls& calls, Place place) {
    const auto found = ranges::find_if(calls, [&](const MainCall& call) {
      return call.end > place && (prints_or_reads(call.role) || call.end.part == SIZE_MAX);
    });
    return found == calls.end() ? nullptr : &*found;
  };
  actual = running_at(student_calls, wrong.actual);
  expected = running_at(solution_calls, wrong.expected);
}

FunctionId TracedGame::function_for(RoleId role) const {
  const auto called = ranges::find(student_calls, role, &MainCall::role);
  return called != student_calls.end() ? called->function : diagnosis.seen.matches[role].function();
}

const std::string& TracedGame::name_for(RoleId role) const {
  return outline.functions[function_for(role)].name;
}

Finding TracedGame::at_call(Code what, const MainCall& call) const {
  return {what, outline.start_of_line(call.line), {.function = name_for(call.role)}};
}

bool TracedGame::goes_on() const {
  return run.expected->waiting || wrong.expected.part < run.expected->typed.size();
}

bool TracedGame::is_query(RoleId role) const {
  return !prints_or_reads(role) && ranges::none_of(roles[role].parameters, is_written_to);
}

int TracedGame::line_before(const MainCall* call, bool with_queries) const {
  int line = outline.position_of(outline.main).line;
  for (const MainCall& earlier : student_calls) {
    if (&earlier == call) break;
    if (with_queries || !is_query(earlier.role)) line = earlier.line;
  }
  return line;
}

std::optional<Finding> TracedGame::warning_about(
    Code what, const std::function<bool(const Finding&)>& test) const {
  for (const Finding& warning : diagnosis.warnings) {
    if (warning.code == what && outline.function_at(warning.at.line) == outline.main &&
        test(warning))
      return warning;
  }
  return std::nullopt;
}

std::vector<size_t> TracedGame::differences(const MainCall& one, const MainCall& other) const {
  std::vector<size_t> positions;
  for (size_t at = 0; at < std::min(one.arguments.size(), other.arguments.size()); ++at) {
    const bool single = roles[one.role].parameters[at].type.shape == Shape::kSingle;
    if (single && one.arguments[at] != Value{} && other.arguments[at] != Value{} &&
        one.arguments[at] != other.arguments[at])
      positions.push_back(at);
  }
  return positions;
}

bool is_written_to(const RoleParameter& parameter) {
  return is_output(parameter.type) ||
         (parameter.type.shape == Shape::kArray && !parameter.type.constant);
}

std::ptrdiff_t count_calls(const MainCalls& calls, RoleId role, const MainCall* before) {
  return ranges::count_if(calls, [&](const MainCall& call) {
    return call.role == role && (before == nullptr || &call < before);
  });
}

}  // namespace coursekit
