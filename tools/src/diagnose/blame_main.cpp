// Sets the calls that `main` made in a game beside those of the solution's `main`. That shows a
// call that is not made, or one that is given a wrong value. Why it is so is left to the
// experiments.
//
// Right programs differ in how often they call a query, and in when they do a step that prints
// nothing. So the calls are compared only up to the first place where the two screens differ.
#include "diagnose/blame_main.h"

#include "diagnose/main_calls.h"
#include "diagnose/trial_call.h"
#include "match/evidence.h"
#include "match/match.h"
#include "match/signature.h"
#include "model/catalog.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

bool is_written_to(const RoleParameter& parameter) {
  return is_output(parameter.type) ||
         (parameter.type.shape == Shape::kArray && !parameter.type.constant);
}

// Of those before a call in the same list, or of all for null.
std::ptrdiff_t count_calls(const MainCalls& calls, RoleId role, const MainCall* before) {
  return ranges::count_if(calls, [&](const MainCall& call) {
    return call.role == role && (before == nullptr || &call < before);
  });
}

class TracedGame {
 public:
  TracedGame(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
             const Deviation& wrong)
      : diagnosis_(diagnosis),
        outline_(diagnosis.outline),
        roles_(diagnosis.assignment.manifest.roles),
        run_(run),
        wrong_(wrong),
        own_(calls_of_student(diagnosis, run)),
        whole_solution_(solution != nullptr ? calls_of_solution(*solution) : MainCalls{}),
        right_(whole_solution_) {
    std::erase_if(
        own_, [&](const MainCall& call) { return call.start > wrong.actual || call.line == 0; });
    std::erase_if(right_, [&](const MainCall& call) {
      return call.start > wrong.expected || !function_for(call.role) ||
             (diagnosis.assignment.manifest.functions_optional && !is_called(call.role));
    });
  }

  // The student's call that was running where the screens differ, if any.
  const MainCall* actual() const { return running_at(own_, wrong_.actual); }

  // Its line, if it only prints, and the solution is not in the same step there. Otherwise 0.
  int line_of_stray_call() const {
    const MainCall* own = actual();
    const MainCall* expected = running_at(right_, wrong_.expected);
    const bool is_stray = own != nullptr && !role_reads(diagnosis_.assignment, own->role) &&
                          (expected == nullptr || expected->role != own->role);
    return is_stray ? own->line : 0;
  }

  std::vector<Finding> findings() const {
    const MainCall* expected = running_at(right_, wrong_.expected);
    if (expected != nullptr && !is_called(expected->role))
      return {missing_call(expected->role, actual())};
    for (const MainCall& own : own_) {
      const MainCall* right = partner_of(own);
      if (right == nullptr || differences(own, *right).empty()) continue;
      const std::vector<size_t> positions = differences(own, *right);
      const std::string& first = roles_[own.role].parameters[positions.front()].name;
      if (const RoleId step = step_left_out(
              &own, right, [&](const RoleParameter& one) { return one.name == first; }))
        return {missing_call(step, &own)};
      std::vector<Finding> found;
      for (const size_t at : positions) found.push_back(last_wrong_argument(own, at));
      return found;
    }
    if (const RoleId step = step_left_out(actual(), expected, [](const RoleParameter& one) {
          return one.type.shape == Shape::kArray;
        }))
      return {missing_call(step, actual())};
    if (expected != nullptr && is_left_out(*expected))
      return {missing_call(expected->role, actual())};
    return {};
  }

 private:
  FunctionId function_for(RoleId role) const {
    const auto called = ranges::find(own_, role, &MainCall::role);
    return called != own_.end() ? called->function : diagnosis_.seen.matches[role].function();
  }

  // Anywhere in `main`, or in its helpers that play no role.
  bool is_called(RoleId role) const {
    return ranges::any_of(with_own_helpers(outline_, diagnosis_.seen.matches, outline_.main),
                          [&](FunctionId caller) {
                            return has(outline_.functions[caller].calls, function_for(role));
                          });
  }

  bool prints_or_reads(RoleId role) const {
    return !keys_of(diagnosis_.assignment, role).empty() || role_reads(diagnosis_.assignment, role);
  }

  bool is_query(RoleId role) const {
    return !prints_or_reads(role) && ranges::none_of(roles_[role].parameters, is_written_to);
  }

  const MainCall* running_at(const MainCalls& calls, Place place) const {
    const auto found = ranges::find_if(calls, [&](const MainCall& call) {
      return call.end > place && (prints_or_reads(call.role) || call.end.part == SIZE_MAX);
    });
    return found == calls.end() ? nullptr : &*found;
  }

  // The positions of the single values that the two calls were given, where they differ.
  std::vector<size_t> differences(const MainCall& one, const MainCall& other) const {
    std::vector<size_t> positions;
    for (size_t at = 0; at < std::min(one.arguments.size(), other.arguments.size()); ++at) {
      const bool single = roles_[one.role].parameters[at].type.shape == Shape::kSingle;
      if (single && one.arguments[at] != Value{} && other.arguments[at] != Value{} &&
          one.arguments[at] != other.arguments[at])
        positions.push_back(at);
    }
    return positions;
  }

  // The solution's call that this one stands for; null if it fits any call between the same two
  // reads. A query is paired only with one from there.
  const MainCall* partner_of(const MainCall& own) const {
    const auto fits = [&](const MainCall& right) {
      return right.role == own.role && right.start.part == own.start.part &&
             differences(own, right).empty();
    };
    if (ranges::any_of(whole_solution_, fits)) return nullptr;
    std::ptrdiff_t turn = is_query(own.role) ? 0 : count_calls(own_, own.role, &own);
    for (const MainCall& right : right_) {
      if (right.role == own.role && (!is_query(own.role) || right.start.part == own.start.part) &&
          turn-- == 0)
        return &right;
    }
    return nullptr;
  }

  // A function that neither prints nor reads, writes to a parameter that `matters`, and has been
  // called less often before `own` than the solution called it before `right`.
  template <class Test>
  RoleId step_left_out(const MainCall* own, const MainCall* right, Test matters) const {
    for (const RoleId role : roles_.ids()) {
      const auto changes_it = [&](const RoleParameter& one) {
        return is_written_to(one) && matters(one);
      };
      if (function_for(role) && !prints_or_reads(role) &&
          ranges::any_of(roles_[role].parameters, changes_it) &&
          count_calls(own_, role, own) < count_calls(right_, role, right))
        return role;
    }
    return {};
  }

  // The student's program has made fewer such calls, and has gone on to another one or ended.
  bool is_left_out(const MainCall& expected) const {
    const bool has_ended =
        wrong_.size == 0 && !run_.screen.waiting && wrong_.actual.part == run_.screen.typed.size();
    const bool crashed_there =
        game_crashed(*run_.reply) && (actual() == nullptr || actual()->end.part == SIZE_MAX);
    return !crashed_there && (actual() != nullptr || has_ended) &&
           count_calls(own_, expected.role, nullptr) <=
               count_calls(right_, expected.role, &expected);
  }

  // It is put after the last call before `next` that prints, reads or changes something. If there
  // is none, it is put before `next`.
  Finding missing_call(RoleId role, const MainCall* next) const {
    int line = outline_.position_of(outline_.main).line;
    bool follows_a_call = false;
    for (const MainCall& earlier : own_) {
      if (&earlier == next) break;
      if (is_query(earlier.role)) continue;
      line = earlier.line;
      follows_a_call = true;
    }
    const bool comes_first = !follows_a_call && next != nullptr && is_called(role);
    return {Code::kMissingCall,
            outline_.start_of_line(comes_first ? next->line : line),
            {.function = outline_.functions[function_for(role)].name,
             .never_called = !is_called(role),
             .belongs_before = comes_first}};
  }

  // Of the times that this line passes a wrong value there, the last is the one on the screen.
  Finding last_wrong_argument(const MainCall& first, size_t at) const {
    const MainCall& last = *std::find_if(own_.rbegin(), own_.rend(), [&](const MainCall& own) {
      const MainCall* right = partner_of(own);
      return own.line == first.line && own.role == first.role && right != nullptr &&
             has(differences(own, *right), at);
    });
    return wrong_argument(last, *partner_of(last), at);
  }

  Finding wrong_argument(const MainCall& own, const MainCall& right, size_t at) const {
    const RoleParameter& parameter = roles_[own.role].parameters[at];
    const std::vector<int>& order = diagnosis_.seen.matches[own.role].binding.order;
    const size_t place =
        order.empty() ? at : ranges::find(order, static_cast<int>(at)) - order.begin();
    const std::vector<int>& declared = outline_.functions[own.function].parameters;
    const std::string name = place < declared.size() ? outline_.node(declared[place]).name : "";
    const std::string named =
        name.empty() ? fmt::format("argument {}", place + 1) : "`" + name + "`";
    return {Code::kWrongArgument,
            outline_.start_of_line(own.line),
            {.function = outline_.functions[own.function].name,
             .parameter = parameter.name,
             .parameter_words =
                 parameter.words.empty() ? named : fmt::format("{} ({})", named, parameter.words),
             .was_earlier = own.end.part < wrong_.actual.part,
             .expected_value = TypedValue{parameter.type, right.arguments[at]},
             .actual_value = TypedValue{parameter.type, own.arguments[at]}}};
  }

  const Diagnosis& diagnosis_;
  const Outline& outline_;
  const PerRole<Role>& roles_;
  const ComparedRun& run_;
  const Deviation& wrong_;    // the first place where the screens differ
  MainCalls own_;             // the student's, up to that place
  MainCalls whole_solution_;  // all of the solution's
  MainCalls right_;           // those up to that place, of functions that the student has
};

}  // namespace

Symptom blame_main(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
                   Symptom symptom) {
  // Its cause is named already.
  if (symptom.findings.size() > 1) return symptom;
  const Deviation at_the_end{"", end_of(*run.expected), end_of(run.screen)};
  Finding& seen = symptom.findings.front();
  const Deviation* wrong = run.first_wrong();
  const TracedGame game(diagnosis, run, solution, wrong != nullptr ? *wrong : at_the_end);
  std::vector<Finding> found;
  if (seen.code != Code::kExtraLine) found = game.findings();
  // A line that is only partly wrong is one that the handout has.
  const int printing_line = has_trait(seen.code, kWholeLine) ? seen.facts.line : 0;
  if (const auto trial = trial_call(diagnosis, printing_line, game.line_of_stray_call())) {
    // A step that `main` lacks altogether is still to be written once the trial is gone.
    std::erase_if(found, [](const Finding& one) { return !one.facts.never_called; });
    found.push_back(*trial);
  }
  const FunctionId function = diagnosis.outline.function_at(seen.at.line);
  if (found.empty() && game.actual() != nullptr &&
      (diagnosis.passes(function) || run.stands_in_for(function)))
    seen.at = diagnosis.outline.start_of_line(game.actual()->line);
  if (found.empty()) return symptom;
  // A difference in the screen shows itself, but a crash must be told.
  if (symptom.difference.column == 0) found.push_back(seen);
  if (seen.code == Code::kEmptyLoop && found.front().facts.never_called) found.front().at = seen.at;
  symptom.shows_at = seen.at.line;
  symptom.findings = found;
  return symptom;
}

}  // namespace coursekit
