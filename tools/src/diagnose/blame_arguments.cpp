// Calls in `main` that are given the wrong value, or an array that will not do.
#include <fmt/format.h>

#include "diagnose/traced_game.h"
#include "match/signature.h"

namespace coursekit {
namespace {

// The solution's call that this one stands for, if any. A query is paired only with one that
// comes between the same two reads.
const MainCall* partner_of(const TracedGame& game, const MainCall& own) {
  std::vector<const MainCall*> alike;
  for (const MainCall& right : game.solution_calls) {
    if (right.role == own.role && (!game.is_query(own.role) || right.start.part == own.start.part))
      alike.push_back(&right);
  }
  const auto fits = [&](const MainCall* right) {
    return right->start.part == own.start.part && game.differences(own, *right).empty();
  };
  const auto turn = game.is_query(own.role) ? 0 : count_calls(game.student_calls, own.role, &own);
  const auto fits_later = [&](const MainCall& right) {
    return right.role == own.role && fits(&right);
  };
  return turn >= std::ssize(alike) || ranges::any_of(game.whole_solution, fits_later) ? nullptr
                                                                                      : alike[turn];
}

// Where the student's function has one of the role's parameters, from 0.
size_t place_in_call(const TracedGame& game, const MainCall& own, size_t position) {
  const std::vector<int>& order = game.diagnosis.seen.matches[own.role].binding.order;
  return order.empty() ? position : ranges::find(order, static_cast<int>(position)) - order.begin();
}

// The expression that the call passes for one of the role's parameters, or -1.
int argument_node(const TracedGame& game, const MainCall& own, size_t position) {
  const size_t at = place_in_call(game, own, position);
  for (const int call : game.code.calls_of(own.function)) {
    const std::vector<int> parts = game.outline.children(call);  // the function's name comes first
    if (game.code.spans_line(call, own.line) && at + 1 < parts.size())
      return game.outline.bare(parts[at + 1]);
  }
  return -1;
}

// The identity of the variable that the call passes there; -1 for any other expression.
int variable_passed(const TracedGame& game, const MainCall& call, size_t position) {
  const int node = argument_node(game, call, position);
  return game.outline.kind(node) == Kind::kName ? game.outline.node(node).identity : -1;
}

Finding argument_finding(const TracedGame& game, const MainCall& own, const MainCall& right,
                         size_t at) {
  const RoleParameter& parameter = game.roles[own.role].parameters[at];
  Finding finding = game.at_call(Code::kWrongArgument, own);
  finding.facts.parameter_words = parameter.words.empty()
                                      ? fmt::format("argument {}", place_in_call(game, own, at) + 1)
                                      : parameter.words;
  finding.facts.parameter = parameter.name;
  finding.facts.expected_value = TypedValue{parameter.type, right.arguments[at]};
  finding.facts.actual_value = TypedValue{parameter.type, own.arguments[at]};
  // If the latest call with a parameter of this name got the same variable with the same value,
  // then that variable has missed a change.
  const int variable = variable_passed(game, own, at);
  for (const MainCall& earlier : game.student_calls) {
    if (&earlier == &own || variable < 0) break;
    const std::vector<RoleParameter>& others = game.roles[earlier.role].parameters;
    const size_t same = ranges::find(others, parameter.name, &RoleParameter::name) - others.begin();
    if (same >= earlier.arguments.size() || earlier.arguments[same] == Value{}) continue;
    const bool is_stale = earlier.arguments[same] == own.arguments[at] &&
                          variable_passed(game, earlier, same) == variable;
    finding.facts.line = is_stale ? earlier.line : 0;
  }
  return finding;
}

// Two variables are the wrong way round here. If one call filled both, the swap may as well be
// there.
std::optional<Finding> filled_in_other_order(const TracedGame& game, const MainCall& own,
                                             const std::vector<size_t>& positions) {
  for (const MainCall* earlier = &own; earlier != game.student_calls.data();) {
    --earlier;
    const std::vector<RoleParameter>& parameters = game.roles[earlier->role].parameters;
    std::vector<int> filled;
    for (size_t at = 0; at < parameters.size(); ++at) {
      if (is_output(parameters[at].type)) filled.push_back(variable_passed(game, *earlier, at));
    }
    std::erase(filled, -1);
    if (ranges::all_of(positions,
                       [&](size_t at) { return has(filled, variable_passed(game, own, at)); })) {
      return {{Code::kSwappedInOneOfTwo,
               game.outline.start_of_line(own.line),
               {.function = game.name_for(earlier->role), .line = earlier->line}}};
    }
  }
  return std::nullopt;
}

}  // namespace

Findings wrong_argument(const TracedGame& game) {
  for (const MainCall& own : game.student_calls) {
    const MainCall* right = partner_of(game, own);
    const std::vector<size_t> positions =
        right != nullptr ? game.differences(own, *right) : std::vector<size_t>{};
    if (positions.empty()) continue;
    const std::string& first = game.roles[own.role].parameters[positions.front()].name;
    if (auto step = step_out_of_count(
            game, [&](const RoleParameter& one) { return one.name == first; }, &own, right))
      return {*step};
    Findings findings;
    for (const size_t at : positions) findings.push_back(argument_finding(game, own, *right, at));
    if (Finding& only = findings.front();
        findings.size() == 1 && only.facts.line > 0 && only.facts.line != own.line)
      only.code = Code::kStaleArgument;
    const bool swapped = positions.size() == 2 &&
                         own.arguments[positions[0]] == right->arguments[positions[1]] &&
                         own.arguments[positions[1]] == right->arguments[positions[0]];
    if (const auto other = swapped ? filled_in_other_order(game, own, positions) : std::nullopt)
      findings.push_back(*other);
    Strings names;
    for (const int name : game.outline.on_line(Kind::kName, own.line))
      names.push_back(game.outline.node(name).name);
    if (auto hidden = game.warning_about(Code::kShadowedVariable, [&](const Finding& one) {
          return has(names, one.facts.variable);
        }))
      findings.insert(findings.begin(), *hidden);
    return findings;
  }
  return {};
}

Findings wrong_array(const TracedGame& game, const Finding& symptom) {
  std::vector<int> deletes = game.code.find(Kind::kDelete);
  // Of several, the one after the loop has not run yet.
  if (deletes.size() > 1)
    std::erase_if(deletes,
                  [&](int node) { return game.code.loop_around(game.outline.line_of(node)) < 0; });
  if (symptom.code == Code::kDeletedArray && !game.student_calls.empty() && deletes.size() == 1 &&
      !symptom.facts.other_function.empty()) {
    return {{Code::kDeletedTooEarly,
             game.outline.position_of(deletes.front()),
             {.function = symptom.facts.other_function, .line = symptom.facts.line}}};
  }
  const std::vector<int> allocations = game.code.find(Kind::kNew);
  const Access& access = symptom.facts.access;
  if (symptom.code == Code::kOutsideArray && access.element && allocations.size() == 1 &&
      game.expected != nullptr) {
    for (const Value& array : game.expected->arguments) {
      if (std::ssize(array.parts) <= access.size) continue;
      if (auto single =
              game.warning_about(Code::kNewWithParentheses, [](const Finding&) { return true; }))
        return {*single};
      return {{Code::kArrayTooSmall,
               game.outline.position_of(allocations.front()),
               {.expected_number = std::ssize(array.parts), .actual_number = access.size}}};
    }
  }
  const auto is_array = [](const RoleParameter& one) { return one.type.shape == Shape::kArray; };
  if (auto step = step_out_of_count(game, is_array, game.actual, game.expected)) return {*step};
  return {};
}

}  // namespace coursekit
