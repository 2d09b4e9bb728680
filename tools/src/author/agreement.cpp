#include "author/agreement.h"

#include <cmath>
#include <set>

#include "assignment/lessons.h"
#include "author/changes.h"
#include "base/pattern.h"
#include "base/source.h"
#include "judge/judge.h"
#include "match/evidence.h"
#include "observe/run.h"

namespace coursekit {

Strings points_problems(const Manifest& manifest) {
  double sum = manifest.hidden_tests == HiddenTests::kCounted ? 0 : manifest.hidden_points();
  for (const Check& check : all_checks(manifest)) sum += check.max_score;
  if (std::abs(sum - manifest.total_points) < 0.001) return {};
  return {fmt::format("the checks add up to {}, but total_points is {}.", points_text(sum),
                      points_text(manifest.total_points))};
}

Strings agreement_problems(const Assignment& assignment, const std::string& handout) {
  const Manifest& manifest = assignment.manifest;
  Strings problems;
  for (const Role& role : manifest.roles) {
    if (!role.is_method() && !contains(assignment.starter, marker_of(role)))
      problems.push_back(fmt::format("the starter has no line `{}`.", marker_of(role)));
    for (const RoleParameter& parameter : role.parameters) {
      if (parameter.name != "this" &&
          !contains(letters_of(assignment.starter), letters_of(parameter.words)))
        problems.push_back(
            fmt::format("{} takes `{}`, which the starter never says.", role.id, parameter.words));
    }
    const std::string name = split(role.name, ':').back();
    if (!has(words_of(handout), role.id) && !has(words_of(handout), words_of(name).front()))
      problems.push_back(fmt::format("the handout never mentions {}.", name));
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

Strings starter_problems(const Assignment& assignment) {
  const Report report = judge(assignment, "starter", assignment.starter, Isolation::kNone);
  if (!assignment.manifest.starter_compiles)
    return report.compile_error
               ? Strings{}
               : Strings{"it compiles, although the manifest has `starter_compiles: false`."};
  if (report.compile_error)
    return {fmt::format("line {}: {}", report.compile_error->place().words(),
                        report.compile_error->compiler_said),
            "If its errors are on purpose, add `starter_compiles: false` to the manifest."};
  Strings problems;
  for (const Check& check : report.checks) {
    if (check.id.proves_work() && check.status == Status::kPass)
      problems.push_back(check.id.text() + " passes already.");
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
    Program program(lesson.example, Isolation::kNone, {});
    if (const std::optional<BuildFailure> failure = program.build()) {
      problems.push_back(fmt::format("the example of {} does not compile: {}", lesson.name,
                                     capped(trim(failure->output), 400)));
      continue;
    }
    const std::shared_ptr<const Reply> reply = program.call({.typed = split_typing(lesson.typing)});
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
    if (subjects.count(role.id) < (role.is_method() ? 1 : 2))
      problems.push_back(
          fmt::format("mistakes.yaml needs {} for {}.", role.is_method() ? "one" : "two", role.id));
  }
  return problems;
}

Strings foreign_names(const std::string& assignment) {
  const Strings lines = lines_of(read_text(files_of(assignment).handout));
  Strings found;
  for (const std::string& other : assignment_names()) {
    const std::string pattern =
        R"((?i)(^|[^a-z0-9_]))" + literal_pattern(other) + "(_solution|_test)?([^a-z0-9_]|$)";
    for (size_t at = 0; other != assignment && at < lines.size(); ++at) {
      if (!search(lines[at], "^<!-- (generated |end -->)") && search(lines[at], pattern))
        found.push_back(fmt::format("handouts/{}.md:{}: `{}` in: {}", assignment, at + 1, other,
                                    capped(trim(lines[at]), 100)));
    }
  }
  return found;
}

}  // namespace coursekit
