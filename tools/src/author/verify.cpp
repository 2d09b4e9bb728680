#include "author/verify.h"

#include <mutex>

#include "author/agreement.h"
#include "author/reach.h"
#include "author/record.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "judge/in_child.h"
#include "judge/judge.h"
#include "render/explain.h"

namespace coursekit {
namespace {

std::string without_folder(const std::string& text) {
  return replace_all(text, course_folder().string() + "/", "");
}

Strings solution_problems(const Report& report) {
  Strings problems;
  for (const Check& check : report.checks) {
    if (check.status != Status::kPass)
      problems.push_back(
          fmt::format("{} is `{}`: {}", check.id.text(), name_of(check.status), check.message));
  }
  for (const Remark& warning : report.warnings)
    problems.push_back(fmt::format("line {}: {}", warning.place().words(), warning.message));
  return problems;
}

std::string unnoticed(const Mistake& /*mistake*/, const Report& report) {
  const auto notices = [](const Check& check) {
    return check.needs_work() && check.id.aspect != Aspect::kRule;
  };
  return ranges::any_of(report.checks, notices) ? "" : "no function or game fails";
}

class Verifier {
 public:
  Verifier(const std::string& name, const VerifyOrder& order,
           const std::function<void(const std::string&)>& say)
      : name_(name), files_(files_of(name)), order_(order), say_(say) {}

  // A proof is left out only if it rests on one that failed.
  bool run() {
    const Manifest manifest = read_manifest(files_.manifest);
    if (!manifest.parts.empty())
      return prove(fmt::format("it is {}, with {} points in all", listed(parts_of(name_)),
                               points_text(manifest.total_points)),
                   {});
    errors_.attempt([&] { prove("the points add up", points_problems(manifest)); });
    bool recorded = false;
    errors_.attempt([&] { recorded = prove_recordings(manifest); });
    errors_.attempt([&] {
      prove("starter, solution, manifest, tests and handout agree on the functions",
            agreement_problems(unrecorded(manifest), read_text(files_.handout)));
      remark("the handout names another assignment", foreign_names(name_));
    });
    errors_.attempt([&] {
      prove("each lesson's example compiles, and prints what it says", lesson_problems(manifest));
    });
    if (recorded) {
      errors_.attempt([&] { prove_verdicts(load_assignment(name_, HiddenTests::kCounted)); });
    } else {
      tell("waits",
           "the starter, the solution and the seeded mistakes are judged once the expected text is "
           "recorded",
           {});
    }
    for (std::string& error : errors_.all) error = without_folder(error);
    errors_.fail_if_any();
    return sound_;
  }

 private:
  void tell(const char* verdict, const std::string& claim, const Strings& details) const {
    say_(fmt::format("{:<7} {}: {}", verdict, name_, claim));
    for (const std::string& detail : details)
      say_("        " + replace_all(without_folder(detail), "\n", "\n        "));
  }

  bool prove(const std::string& claim, const Strings& problems) {
    tell(problems.empty() ? "ok" : "FAILED", claim, problems);
    sound_ = sound_ && problems.empty();
    return problems.empty();
  }

  // For what may be meant, and so needs a person to read it.
  void remark(const std::string& claim, const Strings& details) const {
    if (!details.empty()) tell("note", claim, details);
  }

  bool prove_recordings(const Manifest& manifest) {
    solution_ = read_program(files_.solution, true);
    Strings stale = stale_files(manifest, solution_, order_.update);
    if (order_.update) {
      tell(
          "updated",
          stale.empty() ? "nothing, since all was up to date" : "the expected text and the handout",
          stale);
      return true;
    }
    if (!stale.empty())
      stale.push_back(
          fmt::format("If the change is meant, run `coursekit verify {} --update`.", name_));
    return prove(
        "the expected text, and the handout's samples, messages and points, are the real ones",
        stale);
  }

  void prove_verdicts(const Assignment& assignment) {
    const Manifest& manifest = assignment.manifest;
    prove(manifest.starter_compiles ? "the starter compiles, and passes no behaviour check or game"
                                    : "the starter does not compile, as the manifest says",
          starter_problems(assignment));
    Program program(solution_, Isolation::kNone, assignment.surroundings);
    const bool right =
        prove("the solution gets full marks",
              solution_problems(report_on(manifest, "", judge(assignment, program))));
    if (right) prove_repeatable(assignment);
    if (program.outline().main) prove_reach(manifest, program);
    prove("the solution's functions can stand in for a student's",
          program.load_stand_ins(files_.stand_ins)
              ? Strings{}
              : Strings{files_.stand_ins.filename().string() +
                        " cannot be loaded. Install g++, and build the kit again."});

    const std::vector<Mistake> seeded =
        seeded_mistakes(files_.tests / "mistakes.yaml", program.outline(), all_checks(manifest));
    prove("every function has its seeded mistakes", coverage_problems(manifest, seeded));
    if (!right)
      return tell("waits", "the seeded mistakes are judged once the solution gets full marks", {});
    const Strings missed = survivors(seeded, misjudgement);
    prove(fmt::format("{} of {} seeded mistakes are caught and rightly blamed",
                      seeded.size() - missed.size(), seeded.size()),
          missed);
    Strings unseen;
    for (const Hint& hint : manifest.hints) {
      if (!hints_given_.contains(hint.question))
        unseen.push_back(fmt::format("{}: {}", hint.where, capped(hint.question, 100)));
    }
    remark("no seeded mistake brings up these hints", unseen);

    if (!order_.mutate) return;
    // Some change nothing that is specified, so a person must read the survivors.
    const std::vector<Mistake> mutants = mechanical_mistakes(program.outline(), files_.solution);
    const Strings alive = survivors(mutants, unnoticed);
    tell("note",
         fmt::format("{} of {} mechanical mistakes are caught", mutants.size() - alive.size(),
                     mutants.size()),
         alive);
    tell("note",
         fmt::format("{} of the {} that change a line and are caught are named at that line",
                     lines_changed_ - misplaced_.size(), lines_changed_),
         {misplaced_.begin(), misplaced_.end()});
  }

  // What it prints must not hang on this machine's files, clock or luck.
  void prove_repeatable(const Assignment& assignment) {
    const std::string obstacle = isolation_problem(Isolation::kBubblewrap);
    if (!obstacle.empty())
      tell("note", "the sandbox cannot run here, so the solution is not tried in it", {obstacle});
    Strings problems;
    for (int time = 0; time < 2 && problems.empty(); ++time)
      problems =
          solution_problems(judge(assignment, "solution", solution_,
                                  obstacle.empty() ? Isolation::kBubblewrap : Isolation::kNone));
    prove(obstacle.empty() ? "it does so twice more, in the sandbox" : "it does so twice more",
          problems);
  }

  void prove_reach(const Manifest& manifest, const Program& program) {
    const Reach reach = reach_of(program);
    if (!manifest.games.empty())
      prove("some game runs to the program's end",
            reach.ends
                ? Strings{}
                : Strings{"Every run stops before the last statement of `main`, so a wrong ending "
                          "would lose no points. Add a run that types enough to finish."});
    Strings lines;
    for (const int line : reach.lines_missed)
      lines.push_back(fmt::format("{}: {}",
                                  program.outline().lines[line].path_from(files_.solution),
                                  capped(trim(program.outline().line_text(line)), 100)));
    remark(
        "no test or game reaches these lines of the solution, so a mistake there would cost "
        "nothing",
        lines);
  }

  void note_place(const Mistake& mistake, const Report& report) {
    ++lines_changed_;
    if (const SourceLine named = report.faults.at(0).place();
        named != LineMap(mistake.source)[mistake.line])
      misplaced_.insert(
          fmt::format("{}: {}: line {} is named.", mistake.where, mistake.what, named.words()));
  }

  // Judges every mistake, and lists those about which `fault` has something to say.
  Strings survivors(const std::vector<Mistake>& mistakes,
                    std::string (*fault)(const Mistake&, const Report&)) {
    Strings lines(mistakes.size());
    std::mutex mutex;
    in_parallel(mistakes.size(), order_.jobs, [&](size_t at) {
      const Mistake& mistake = mistakes[at];
      std::string problem = "its `from` is not in the solution any more";
      if (!mistake.source.empty()) {
        const Report report = judge_in_child(name_, mistake.source, Isolation::kNone);
        problem = fault(mistake, report);
        const std::scoped_lock lock(mutex);
        for (const Check& check : report.checks) hints_given_.insert(check.hint);
        for (const ReportedFault& one : report.faults) hints_given_.insert(one.hint);
        if (mistake.line > 0 && problem.empty() && !report.compile_error)
          note_place(mistake, report);
      }
      if (!problem.empty())
        lines[at] = fmt::format("{}: {}: {}.", mistake.where, mistake.what, problem);
    });
    std::erase(lines, "");
    return lines;
  }

  std::string name_;
  AssignmentFiles files_;
  const VerifyOrder& order_;
  const std::function<void(const std::string&)>& say_;
  std::string solution_;
  std::set<std::string> hints_given_;
  size_t lines_changed_ = 0;
  std::set<std::string> misplaced_;
  Problems errors_;
  bool sound_ = true;
};

}  // namespace

bool verify(const std::string& name, const VerifyOrder& order,
            const std::function<void(const std::string&)>& say) {
  if (!fs::exists(files_of(name).solution) && !fs::exists(kit_folder() / "solutions/meson.build"))
    fail("this copy of the kit has no solution of {}. Run `verify` in the repository.", name);
  return Verifier(name, order, say).run();
}

}  // namespace coursekit
