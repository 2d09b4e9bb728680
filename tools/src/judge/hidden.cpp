#include "judge/hidden.h"

#include "cause/mends.h"
#include "diagnose/diagnose.h"
#include "diagnose/ledger.h"
#include "observe/cases.h"
#include "observe/observe.h"

namespace coursekit {
namespace {

const CheckResult& check_of(const Verdict& verdict, const CheckId& id) {
  return *ranges::find(verdict.checks, id, &CheckResult::id);
}

Verdict verdict_with_all_tests(const Assignment& whole, Program& program, const Matches& matches) {
  Observations seen = observe(
      whole, program, {whole, program}, [](std::string_view, const Observations&) {}, &matches);
  EditedBuilds builds(program);
  find_mends(whole, builds, seen);
  return diagnose(whole, program.outline(), seen);
}

class HiddenJudge {
 public:
  HiddenJudge(const Assignment& assignment, Program& program, Verdict& verdict)
      : manifest_(assignment.manifest),
        outline_(program.outline()),
        verdict_(verdict),
        open_cases_(load_cases(manifest_)),
        all_cases_(load_cases(assignment.whole->manifest)),
        whole_(verdict_with_all_tests(*assignment.whole, program, verdict.matches)) {}

  // Each of the function's hidden cases must have been run, and have passed.
  void judge_function(CheckResult& check) {
    const RoleId role = manifest_.role_named(check.id.name);
    const CheckResult& open = check_of(verdict_, manifest_.roles[role].check(Aspect::kBehavior));
    if (open.status == Status::kSkipped) return take_over(check, open);
    for (const CaseName& name : all_cases_.of_role[role]) {
      if (ranges::count(open_cases_.of_role[role], name.text(), &CaseName::text) > 0) continue;
      const auto result = ranges::find(whole_.cases, name.text(), &CaseResult::test);
      if (result != whole_.cases.end() && result->status == Status::kPass) continue;
      take_over(check, check_of(whole_, open.id));
      if (result != whole_.cases.end()) {
        check.status = result->status;
        check.symptom = result->symptom;
      }
      check.fault = open.fault ? open.fault : new_fault(check, check.symptom);
      return;
    }
  }

  void judge_game(CheckResult& check) {
    const CheckResult& played = check_of(whole_, check.id);
    take_over(check, played);
    if (!played.fault) return;
    check.score = played.score;
    const Fault& cause = whole_.faults[played.fault];
    check.fault = verdict_.faults.id_where([&](const Fault& known) {
      return known.finding().code == cause.finding().code &&
             known.finding().at == cause.finding().at;
    });
    if (!check.fault) check.fault = new_fault(check, cause.symptom);
  }

  // The warning that says why comes first.
  void pass_on_lower_bound() {
    if (whole_.lower_bound) mark_lower_bound(verdict_, whole_.warnings.front().code);
  }

 private:
  static void take_over(CheckResult& check, const CheckResult& other) {
    check.status = other.status;
    check.symptom = other.symptom;
    check.blocked_by = other.blocked_by;
    if (other.status == Status::kSkipped) check.max_score = 0;
  }

  FaultId new_fault(const CheckResult& check, const Symptom& symptom) {
    const int line = symptom.findings.at(0).at.line;
    const FunctionId function = outline_.function_at(line);
    verdict_.faults.push_back({check.id,
                               symptom,
                               function ? outline_.functions[function].name : "",
                               {},
                               outline_.quote(line)});
    return FaultId(std::ssize(verdict_.faults) - 1);
  }

  const Manifest& manifest_;
  const Outline& outline_;
  Verdict& verdict_;
  Cases open_cases_;
  Cases all_cases_;
  Verdict whole_;  // as if no test were hidden
};

}  // namespace

void add_hidden_checks(const Assignment& assignment, Program& program, Verdict& verdict) {
  if (!assignment.whole || verdict.compiler_said) return;
  HiddenJudge judge(assignment, program, verdict);
  for (CheckResult check : hidden_checks(assignment.manifest)) {
    if (check.id.is_of_function()) {
      judge.judge_function(check);
    } else {
      judge.judge_game(check);
    }
    if (check.fault)
      verdict.faults[check.fault].costs.push_back({check.id, check.max_score - check.score});
    if (!check.fault) check.score = check.max_score;
    verdict.checks.push_back(check);
  }
  judge.pass_on_lower_bound();
}

}  // namespace coursekit
