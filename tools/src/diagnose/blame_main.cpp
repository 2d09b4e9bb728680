// Right programs differ in how often they ask a question, and in when they do a step that prints
// nothing. So the two runs' calls are compared only up to the place where the screens part, and
// only for what could explain that.
#include "diagnose/blame_main.h"

#include "diagnose/blame_print.h"
#include "diagnose/main_calls.h"
#include "diagnose/main_code.h"
#include "diagnose/main_variables.h"
#include "errors/warnings.h"
#include "match/evidence.h"
#include "match/signature.h"

namespace coursekit {
namespace {

using Findings = std::vector<Finding>;

bool is_written_to(const RoleParameter& parameter) {
  return is_output(parameter.type) ||
         (parameter.type.shape == Shape::kArray && !parameter.type.constant);
}

std::ptrdiff_t count_calls(const MainCalls& calls, RoleId role, const MainCall* before) {
  return ranges::count_if(calls, [&](const MainCall& call) {
    return call.role == role && (before == nullptr || &call < before);
  });
}

class MainBlame {
 public:
  MainBlame(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
            const Deviation& wrong)
      : diagnosis_(diagnosis),
        outline_(diagnosis.outline),
        roles_(diagnosis.assignment.manifest.roles),
        code_(diagnosis),
        run_(run),
        wrong_(wrong),
        own_(calls_of_student(diagnosis, run)),
        all_right_(solution != nullptr ? calls_of_solution(*solution) : MainCalls{}),
        right_(all_right_) {
    const bool optional = diagnosis.assignment.manifest.functions_optional;
    std::erase_if(
        own_, [&](const MainCall& call) { return call.start > wrong.actual || call.line == 0; });
    std::erase_if(right_, [&](const MainCall& call) {
      const FunctionId function = function_for(call.role);
      return call.start > wrong.expected || !function ||
             (optional && code_.calls_of(function).empty());
    });
    seen_ = speaker_at(own_, wrong.actual);
    wanted_ = speaker_at(right_, wrong.expected);
  }

  Findings find(const Finding& symptom) const {
    if (wanted_ != nullptr && code_.calls_of(function_for(wanted_->role)).empty())
      return {missing_call(wanted_->role, seen_)};
    if (Findings found = wrong_argument(); !found.empty()) return found;
    if (Findings found = wrong_array(symptom); !found.empty()) return found;
    if (Findings found = wrong_turn(symptom); !found.empty()) return found;
    if (seen_ != nullptr || game_crashed(*run_.reply)) return {};
    const std::optional<Finding> found = blame_own_print(diagnosis_, run_, wrong_, symptom);
    return found ? Findings{*found} : Findings{};
  }

  // The line of the call that was running, or 0.
  int calling_line() const { return seen_ != nullptr ? seen_->line : 0; }

 private:
  FunctionId function_for(RoleId role) const {
    const auto called = ranges::find(own_, role, &MainCall::role);
    return called != own_.end() ? called->function : diagnosis_.seen.matches[role].function();
  }
  const std::string& name_for(RoleId role) const {
    return outline_.functions[function_for(role)].name;
  }
  Finding at_call(Code code, const MainCall& call) const {
    return {code, outline_.start_of_line(call.line), name_for(call.role)};
  }

  bool goes_on() const {
    return run_.expected->waiting || wrong_.expected.part < run_.expected->typed.size();
  }
  bool speaks(RoleId role) const {
    return !keys_of(diagnosis_.assignment, role).empty() || role_reads(diagnosis_.assignment, role);
  }
  bool only_answers(RoleId role) const {
    return !speaks(role) && ranges::none_of(roles_[role].parameters, is_written_to);
  }

  const MainCall* speaker_at(const MainCalls& calls, Place place) const {
    const auto found = ranges::find_if(calls, [&](const MainCall& call) {
      return call.end > place && (speaks(call.role) || call.end.part == SIZE_MAX);
    });
    return found == calls.end() ? nullptr : &*found;
  }

  // The line of the last call before this one, or of the last of all.
  int line_before(const MainCall* call, bool with_questions) const {
    int line = outline_.position_of(outline_.main).line;
    for (const MainCall& earlier : own_) {
      if (&earlier == call) break;
      if (with_questions || !only_answers(earlier.role)) line = earlier.line;
    }
    return line;
  }

  std::optional<Finding> warning_about(Code code,
                                       const std::function<bool(const Finding&)>& test) const {
    for (const Finding& warning : likely_bugs(outline_)) {
      if (warning.code == code && outline_.function_at(warning.at.line) == outline_.main &&
          test(warning))
        return warning;
    }
    return std::nullopt;
  }

  // The role should have been called before `next`, or before the program stopped.
  Finding missing_call(RoleId role, const MainCall* next) const {
    const std::string& name = name_for(role);
    if (auto named = warning_about(Code::kFunctionNotCalled,
                                   [&](const Finding& one) { return one.name == name; }))
      return *named;
    std::vector<int> calls = code_.calls_of(function_for(role));
    const int last = line_before(next, true);
    const int loop = code_.loop_around(last);
    // In the order in which they could have come next.
    ranges::stable_sort(calls, {}, [&](int call) { return outline_.line_of(call) <= last; });
    for (const int call : calls) {
      const int line = outline_.line_of(call);
      if (line <= last && (loop < 0 || !code_.holds(loop, line))) continue;
      int guard = code_.guard_of(call, last);
      if (guard < 0 && line <= last) guard = loop;
      const bool branch = outline_.kind(guard) == Kind::kIf;
      // What let the next call run has kept nothing from running.
      const bool passed =
          next != nullptr && guard >= 0 &&
          (branch ? code_.guard_of(call, next->line) < 0 : code_.holds(guard, next->line));
      const bool not_reached = next != nullptr && guard >= 0 && last < next->line &&
                               next->line < code_.condition_of(guard).line;
      if (guard >= 0 && !passed && !not_reached && (speaks(role) || branch))
        return {branch ? Code::kWrongBranch : Code::kLoopEndsEarly, code_.condition_of(guard),
                name};
      if (next != nullptr && last < next->line && next->line < line &&
          code_.guard_of(call, next->line) < 0)
        return {Code::kCallTooEarly, outline_.start_of_line(next->line), name_for(next->role),
                name};
      if (guard < 0) break;  // nothing but a jump can have passed over it
    }
    if (const int once =
            calls.empty() || next != nullptr || loop >= 0 ? -1 : code_.outermost_if(calls.back());
        once >= 0 && code_.holds(once, last) && count_calls(own_, role, nullptr) > 0 &&
        speaks(role) && goes_on())
      return {Code::kRunsOnce, code_.condition_of(once)};
    return {.code = Code::kMissingCall,
            .at = outline_.start_of_line(line_before(next, speaks(role))),
            .name = name,
            .number = static_cast<int>(calls.size())};
  }

  // A silent step that changes this parameter was done less or more often than it should have been.
  std::optional<Finding> step_out_of_count(const std::function<bool(const RoleParameter&)>& changes,
                                           const MainCall* own, const MainCall* right) const {
    for (const RoleId role : roles_.ids()) {
      const auto changes_it = [&](const RoleParameter& one) {
        return is_written_to(one) && changes(one);
      };
      if (!function_for(role) || speaks(role) ||
          ranges::none_of(roles_[role].parameters, changes_it))
        continue;
      const std::ptrdiff_t surplus =
          count_calls(own_, role, own) - count_calls(right_, role, right);
      if (surplus < 0) return missing_call(role, own);
      if (surplus == 0 || own == nullptr || right == nullptr || own->role != right->role) continue;
      const MainCall* last = own;
      while (last->role != role) --last;
      return at_call(
          code_.calls_of(last->function).size() > 1 ? Code::kExtraCall : Code::kCallTooEarly,
          *last);
    }
    return std::nullopt;
  }

  // The positions of the single values that the two calls were given, where they differ.
  std::vector<size_t> differences(const MainCall& own, const MainCall& right) const {
    std::vector<size_t> positions;
    for (size_t at = 0; at < std::min(own.arguments.size(), right.arguments.size()); ++at) {
      const bool single = roles_[own.role].parameters[at].type.shape == Shape::kSingle;
      if (single && own.arguments[at] != Value{} && right.arguments[at] != Value{} &&
          own.arguments[at] != right.arguments[at])
        positions.push_back(at);
    }
    return positions;
  }

  // The solution's call that this one stands for, if any. Questions are paired between the same
  // reads.
  const MainCall* partner_of(const MainCall& own) const {
    std::vector<const MainCall*> alike;
    for (const MainCall& right : right_) {
      if (right.role == own.role && (!only_answers(own.role) || right.start.part == own.start.part))
        alike.push_back(&right);
    }
    const auto fits = [&](const MainCall* right) {
      return right->start.part == own.start.part && differences(own, *right).empty();
    };
    const auto turn = only_answers(own.role) ? 0 : count_calls(own_, own.role, &own);
    const auto fits_later = [&](const MainCall& right) {
      return right.role == own.role && fits(&right);
    };
    return turn >= std::ssize(alike) || ranges::any_of(all_right_, fits_later) ? nullptr
                                                                               : alike[turn];
  }

  Finding argument_finding(const MainCall& own, const MainCall& right, size_t at) const {
    const RoleParameter& parameter = roles_[own.role].parameters[at];
    Finding finding = at_call(Code::kWrongArgument, own);
    finding.other = replace_all(parameter.name, "_", " ");
    finding.expected = TypedValue{parameter.type, right.arguments[at]};
    finding.actual = TypedValue{parameter.type, own.arguments[at]};
    // The latest call that was given something of the same name.
    for (const MainCall& earlier : own_) {
      if (&earlier == &own) break;
      const std::vector<RoleParameter>& others = roles_[earlier.role].parameters;
      const size_t same =
          ranges::find(others, parameter.name, &RoleParameter::name) - others.begin();
      if (same < earlier.arguments.size() && earlier.arguments[same] != Value{})
        finding.number = earlier.arguments[same] == own.arguments[at] ? earlier.line : 0;
    }
    return finding;
  }

  // The expression that the call passes for one of the role's parameters, or -1.
  int argument_node(const MainCall& own, size_t position) const {
    const std::vector<int>& order = diagnosis_.seen.matches[own.role].binding.order;
    const size_t at = ranges::find(order, static_cast<int>(position)) - order.begin();
    for (const int call : code_.calls_of(own.function)) {
      const std::vector<int> parts = outline_.children(call);  // the function's name comes first
      if (code_.holds(call, own.line) && at + 1 < parts.size()) return outline_.bare(parts[at + 1]);
    }
    return -1;
  }

  // For one wrong argument. If some variable holds the right value, the call has the wrong
  // variable.
  Finding where_it_came_from(Finding finding, const MainCall& own, size_t position) const {
    const std::vector<Number>& actual = std::get<TypedValue>(finding.actual).value.numbers;
    const std::vector<Number>& expected = std::get<TypedValue>(finding.expected).value.numbers;
    if (actual.empty() || expected.empty()) return finding;
    const MainVariables variables(diagnosis_, *run_.reply, own.event);
    if (const auto assignment =
            variables.blame_assignment(argument_node(own, position), actual[0], expected[0]))
      return variables.has_unused(expected[0]) ? finding : *assignment;
    if (finding.number > 0 && finding.number != own.line && !variables.has_unused(expected[0]))
      finding.code = Code::kStaleArgument;
    return finding;
  }

  Findings wrong_argument() const {
    for (const MainCall& own : own_) {
      const MainCall* right = partner_of(own);
      const std::vector<size_t> positions =
          right != nullptr ? differences(own, *right) : std::vector<size_t>{};
      if (positions.empty()) continue;
      const std::string& first = roles_[own.role].parameters[positions.front()].name;
      if (auto step = step_out_of_count([&](const RoleParameter& one) { return one.name == first; },
                                        &own, right))
        return {*step};
      Findings findings;
      for (const size_t at : positions) findings.push_back(argument_finding(own, *right, at));
      if (findings.size() == 1)
        findings = {where_it_came_from(findings.front(), own, positions.front())};
      const Strings words = words_of(outline_.line_text(own.line));
      if (auto hidden = warning_about(Code::kShadowedVariable,
                                      [&](const Finding& one) { return has(words, one.name); }))
        findings.insert(findings.begin(), *hidden);
      return findings;
    }
    return {};
  }

  Findings wrong_array(const Finding& symptom) const {
    const std::vector<int> deletes = code_.find(Kind::kDelete);
    if (symptom.code == Code::kDeletedArray && !own_.empty() && deletes.size() == 1 &&
        !symptom.other.empty()) {
      return {{.code = Code::kDeletedTooEarly,
               .at = outline_.position_of(deletes.front()),
               .name = symptom.other,
               .number = symptom.number}};
    }
    const std::vector<int> allocations = code_.find(Kind::kNew);
    const auto* access = std::get_if<Access>(&symptom.actual);
    if (symptom.code == Code::kOutsideArray && access->element && allocations.size() == 1 &&
        wanted_ != nullptr) {
      for (const Value& array : wanted_->arguments) {
        if (std::ssize(array.numbers) <= access->size || access->size == 0) continue;
        if (auto single =
                warning_about(Code::kNewWithParentheses, [](const Finding&) { return true; }))
          return {*single};
        return {{.code = Code::kArrayTooSmall,
                 .at = outline_.position_of(allocations.front()),
                 .expected = std::ssize(array.numbers),
                 .actual = access->size}};
      }
    }
    const auto is_array = [](const RoleParameter& one) { return one.type.shape == Shape::kArray; };
    if (auto step = step_out_of_count(is_array, seen_, wanted_)) return {*step};
    return {};
  }

  // Whether the solution makes a call of this role between the same two reads, from here on.
  bool comes_soon(RoleId role) const {
    return ranges::any_of(all_right_, [&](const MainCall& call) {
      return call.role == role && call.start.part == wrong_.expected.part &&
             call.end > wrong_.expected;
    });
  }

  Findings wrong_turn(const Finding& symptom) const {
    const Screen& expected = *run_.expected;
    const bool over =
        !goes_on() && trim(expected.output.back().substr(
                               std::min(wrong_.expected.offset, expected.output.back().size())))
                          .empty();
    const bool stopped = wrong_.size == 0 && !game_crashed(*run_.reply) && !run_.screen.waiting &&
                         wrong_.actual.part == run_.screen.typed.size();
    const int line = seen_ != nullptr ? seen_->line : symptom.at.line;
    const int loop = code_.loop_around(line);
    if (over && loop >= 0 && starts_a_round(loop, line))
      return {{Code::kLoopGoesOn, code_.condition_of(loop)}};
    if (wanted_ == nullptr) {
      if (over && seen_ != nullptr) return {at_call(Code::kExtraCall, *seen_)};
      if (stopped && goes_on() && loop >= 0)
        return {{Code::kLoopEndsEarly, code_.condition_of(loop)}};
      return {};
    }
    if (seen_ == nullptr)
      return stopped ? Findings{missing_call(wanted_->role, nullptr)} : Findings{};
    // Of two calls of one function, the later may stand where the earlier belongs.
    if (seen_->role == wanted_->role && differences(*seen_, *wanted_).empty()) return {};
    const Finding missing = missing_call(wanted_->role, seen_);
    const bool skipped = comes_soon(seen_->role) && count_calls(own_, seen_->role, seen_) ==
                                                        count_calls(right_, seen_->role, wanted_);
    // The call that was wanted is still to come, so the one that came instead is the stranger.
    const bool still_to_come =
        missing.code == Code::kCallTooEarly ||
        (missing.code != Code::kMissingCall && line_before(seen_, true) < seen_->line &&
         seen_->line < missing.at.line);
    const bool repeated =
        count_calls(own_, seen_->role, seen_) >= count_calls(right_, seen_->role, wanted_) &&
        !comes_soon(seen_->role);
    return {still_to_come && !skipped && repeated ? at_call(Code::kExtraCall, *seen_) : missing};
  }

  // Nothing in the loop prints or reads before this line does.
  bool starts_a_round(int loop, int line) const {
    const auto is_earlier = [&](int node) {
      return outline_.node(node).begin > outline_.node(loop).begin && outline_.line_of(node) < line;
    };
    return ranges::none_of(code_.find(Kind::kString), is_earlier) &&
           ranges::none_of(own_, [&](const MainCall& call) {
             return speaks(call.role) && code_.holds(loop, call.line) && call.line < line;
           });
  }

  const Diagnosis& diagnosis_;
  const Outline& outline_;
  const PerRole<Role>& roles_;
  MainCode code_;
  const ComparedRun& run_;
  const Deviation& wrong_;
  MainCalls own_;                     // up to where the screens part
  MainCalls all_right_;               // the solution's
  MainCalls right_;                   // those up to that place, of functions that the student has
  const MainCall* seen_ = nullptr;    // the student's call that was running there, if any
  const MainCall* wanted_ = nullptr;  // the solution's
};

}  // namespace

Symptom blame_main(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
                   Symptom symptom) {
  if (symptom.findings.size() > 1) return symptom;  // its cause is named already
  const Deviation at_the_end{"", end_of(*run.expected), end_of(run.screen)};
  Finding& seen = symptom.findings.front();
  const Deviation* wrong = run.first_wrong();
  const MainBlame blame(diagnosis, run, solution, wrong != nullptr ? *wrong : at_the_end);
  Findings found = blame.find(seen);
  const FunctionId function = diagnosis.outline.function_at(seen.at.line);
  if (found.empty() && blame.calling_line() > 0 &&
      (diagnosis.passes(function) || run.stands_in_for(function)))
    seen.at = diagnosis.outline.start_of_line(blame.calling_line());
  if (found.empty()) return symptom;
  // A difference in the screen shows itself, but a crash must be told.
  if (symptom.difference.column == 0) found.push_back(seen);
  symptom.findings = found;
  return symptom;
}

}  // namespace coursekit
