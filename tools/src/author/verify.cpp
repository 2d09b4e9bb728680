#include "author/verify.h"

#include <cmath>

#include "assignment/lessons.h"
#include "author/changes.h"
#include "author/mistakes.h"
#include "author/record.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "judge/in_child.h"
#include "judge/judge.h"
#include "match/evidence.h"
#include "observe/run.h"
#include "program/build.h"

namespace coursekit {
namespace {

std::string short_name(const fs::path& file) {
  return file.lexically_relative(kit_folder());
}

Strings points_problems(const Manifest& manifest) {
  double sum = 0;
  for (const Check& check : all_checks(manifest)) sum += check.max_score;
  if (std::abs(sum - manifest.total_points) < 0.001) return {};
  return {fmt::format("the checks add up to {}, but total_points is {}.", points_text(sum),
                      points_text(manifest.total_points))};
}

// Each file whose recorded text is out of date, with what changes in it. `update` makes it so.
Strings stale_files(const Assignment& assignment, const std::string& solution, bool update) {
  const std::map<fs::path, std::string> expected = record_expected(assignment, solution);
  Strings stale;
  for (const auto& [file, text] : expected) {
    const std::string stored = fs::exists(file) ? read_text(file) : "";
    if (stored == text && fs::exists(file)) continue;
    stale.push_back(
        trim(short_name(file) + (stored.empty() ? " (new)" : "\n" + changed_lines(stored, text))));
    if (update) write_file(file, text);
  }
  for (const char* folder : {"calls", "transcripts"}) {
    for (const fs::path& file : files_below(files_of(assignment.manifest.name).tests / folder)) {
      // It may be somebody's own recording, so it is named and never deleted.
      if (!expected.contains(file) && update)
        stale.push_back(short_name(file) + " is not used by any check");
    }
  }
  return stale;
}

Strings solution_problems(const Report& report) {
  Strings problems;
  for (const Check& check : report.checks) {
    if (check.status != Status::kPass)
      problems.push_back(
          fmt::format("{} is `{}`: {}", check.id.text(), name_of(check.status), check.message));
  }
  for (const Remark& warning : report.warnings)
    problems.push_back(fmt::format("line {}: {}", warning.line, warning.message));
  return problems;
}

Strings starter_problems(const Report& report) {
  if (report.compile_error)
    return {fmt::format("line {}: {}", report.compile_error->line,
                        report.compile_error->compiler_said)};
  Strings problems;
  for (const Check& check : report.checks) {
    if (check.id.proves_work() && check.status == Status::kPass)
      problems.push_back(check.id.text() + " passes already.");
  }
  return problems;
}

// The solution and the tests are held to the manifest as they are recorded.
Strings agreement_problems(const Assignment& assignment, const std::string& handout) {
  const Manifest& manifest = assignment.manifest;
  Strings problems;
  for (const Role& role : manifest.roles) {
    if (!contains(assignment.starter, marker_of(role)))
      problems.push_back(fmt::format("the starter has no line `{}`.", marker_of(role)));
    for (const RoleParameter& parameter : role.parameters) {
      if (!contains(letters_of(assignment.starter), letters_of(parameter.words)))
        problems.push_back(
            fmt::format("{} takes `{}`, which the starter never says.", role.id, parameter.words));
    }
    if (!has(words_of(handout), role.id))
      problems.push_back(fmt::format("the handout never mentions {}.", role.id));
  }
  for (const std::string& line : lines_of(assignment.starter)) {
    const auto marker = search(line, R"(^// \[(\w+)\])");
    if (marker && !manifest.role_named((*marker)[1]))
      problems.push_back(
          fmt::format("the starter marks {}, which the manifest lacks.", (*marker)[1]));
  }
  for (const char* part : {"messages", "points"}) {
    const std::string comment = fmt::format("<!-- generated {} -->", part);
    if (!contains(handout, comment))
      problems.push_back(fmt::format("the handout has no part `{}`.", comment));
  }
  return problems;
}

Strings lesson_problems(const Manifest& manifest) {
  const std::vector<Lesson> lessons = read_lessons();
  Strings problems;
  for (const Hint& hint : manifest.hints) {
    if (!hint.lesson.empty() && ranges::count(lessons, hint.lesson, &Lesson::name) == 0)
      problems.push_back(
          fmt::format("a hint names `{}`, which is not in handouts/lessons.", hint.lesson));
  }
  for (const Lesson& lesson : lessons) {
    Program program(lesson.example, Isolation::kNone);
    if (const std::optional<BuildFailure> failure = program.build()) {
      problems.push_back(fmt::format("the example of {} does not compile: {}", lesson.name,
                                     capped(trim(failure->output), 400)));
      continue;
    }
    const std::shared_ptr<const Reply> reply = program.call(
        {.typed = words_of(lesson.typing).empty() ? Strings{} : split(lesson.typing, ' ')});
    const std::string printed = join(screen_of(*reply).output, "");
    if (reply->ending != Ending::kReturned || printed != lesson.prints)
      problems.push_back(
          fmt::format("the example of {} does not print what it says, and then end:\n{}",
                      lesson.name, changed_lines(lesson.prints, printed)));
  }
  return problems;
}

Strings coverage_problems(const Manifest& manifest, const std::vector<Mistake>& mistakes) {
  std::multiset<std::string> subjects;
  for (const Mistake& mistake : mistakes) {
    const CheckId& id = mistake.blame.front();
    subjects.insert(id.is_of_function() ? id.name : id.text());
  }
  Strings problems;
  for (const Role& role : manifest.roles) {
    if (subjects.count(role.id) < 2)
      problems.push_back(fmt::format("mistakes.yaml needs two for {}.", role.id));
  }
  for (const Rule& rule : manifest.rules) {
    if (!subjects.contains(rule.check().text()))
      problems.push_back(fmt::format("mistakes.yaml needs one for {}.", rule.check().text()));
  }
  return problems;
}

// Judges every mistake, and lists those about which `fault` has something to say.
Strings survivors(const std::string& assignment, const std::vector<Mistake>& mistakes,
                  unsigned jobs, std::string (*fault)(const Mistake&, const Report&)) {
  Strings lines(mistakes.size());
  in_parallel(mistakes.size(), jobs, [&](size_t at) {
    const Mistake& mistake = mistakes[at];
    const std::string problem =
        mistake.source.empty()
            ? "its `from` is not in the solution any more"
            : fault(mistake, judge_in_child(assignment, mistake.source, Isolation::kNone));
    if (!problem.empty())
      lines[at] =
          fmt::format("{}: {}: {}.", replace_all(mistake.where, kit_folder().string() + "/", ""),
                      mistake.what, problem);
  });
  std::erase(lines, "");
  return lines;
}

std::string unnoticed(const Mistake& /*mistake*/, const Report& report) {
  const auto notices = [](const Check& check) {
    return check.needs_work() && check.id.aspect != Aspect::kRule;
  };
  return ranges::any_of(report.checks, notices) ? "" : "no function or game fails";
}

}  // namespace

bool verify(const std::string& name, const VerifyOrder& order,
            const std::function<void(const std::string&)>& say) {
  const AssignmentFiles files = files_of(name);
  if (!fs::exists(files.solution))
    fail("this copy of the kit has no solution of {}. Run `verify` in the repository.", name);
  bool sound = true;
  const auto tell = [&](const char* verdict, const std::string& claim, const Strings& details) {
    say(fmt::format("{:<7} {}: {}", verdict, name, claim));
    for (const std::string& detail : details)
      say("        " + replace_all(detail, "\n", "\n        "));
  };
  const auto prove = [&](const std::string& claim, const Strings& problems) {
    tell(problems.empty() ? "ok" : "FAILED", claim, problems);
    sound = sound && problems.empty();
    return problems.empty();
  };

  const std::string solution = read_source(files.solution);
  Assignment assignment = load_assignment(name);
  prove("the points add up", points_problems(assignment.manifest));
  Strings stale = stale_files(assignment, solution, order.update);
  if (order.update) {
    tell("updated", stale.empty() ? "nothing had changed" : "the expected text and the handout",
         stale);
    assignment = load_assignment(name);
  } else {
    if (!stale.empty())
      stale.push_back(
          fmt::format("If the change is meant, run `coursekit verify {} --update`.", name));
    if (!prove(
            "the expected text, and the handout's samples, messages and points, are the real ones",
            stale))
      return false;
  }
  prove("starter, solution, manifest, tests and handout agree on the functions",
        agreement_problems(assignment, read_text(files.handout)));
  prove("each lesson's example compiles, and prints what it says",
        lesson_problems(assignment.manifest));
  prove("the starter compiles, and passes no behaviour check or game",
        starter_problems(judge(assignment, "starter", assignment.starter, Isolation::kNone)));
  if (!prove("the solution gets full marks",
             solution_problems(judge(assignment, "solution", solution, Isolation::kNone))))
    return false;

  Program program(solution, Isolation::kNone);
  const Outline& outline = program.outline();
  const bool stands_in = !program.build() && program.load_stand_ins(files.stand_ins);
  prove("the solution's functions can stand in for a student's",
        stands_in ? Strings{}
                  : Strings{short_name(files.stand_ins) +
                            " cannot be loaded. Install g++, and build the kit again."});
  const std::vector<Mistake> seeded =
      seeded_mistakes(files.tests / "mistakes.yaml", outline, all_checks(assignment.manifest));
  prove("every function and rule has its seeded mistakes",
        coverage_problems(assignment.manifest, seeded));
  const Strings missed = survivors(name, seeded, order.jobs, misjudgement);
  prove(fmt::format("{} of {} seeded mistakes are caught and rightly blamed",
                    seeded.size() - missed.size(), seeded.size()),
        missed);

  if (order.mutate) {  // some change nothing that is specified, so a person must read the survivors
    const std::vector<Mistake> mutants = mechanical_mistakes(outline, files.solution);
    const Strings alive = survivors(name, mutants, order.jobs, unnoticed);
    tell("note",
         fmt::format("{} of {} mechanical mistakes are caught", mutants.size() - alive.size(),
                     mutants.size()),
         alive);
  }
  return sound;
}

}  // namespace coursekit
