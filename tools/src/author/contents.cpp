#include "author/contents.h"

#include <yaml-cpp/yaml.h>

#include "assignment/assignment.h"
#include "assignment/generated.h"
#include "assignment/hidden_cases.h"
#include "author/agreement.h"
#include "author/record.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "diagnose/ledger.h"
#include "observe/cases.h"

namespace coursekit {
namespace {

// A hint that only a hidden test can bring up would give that test away.
bool is_for_hidden_test(const Hint& hint, const Manifest& manifest,
                        const std::vector<CaseText>& cases) {
  const auto names_check = [&](const CheckResult& check) {
    return search(check.id.text(), hint.check).has_value();
  };
  const auto names_open_case = [&](const CaseText& one) {
    return !one.hidden && search(one.suite + "." + one.name, hint.test);
  };
  return ranges::none_of(planned_checks(manifest), names_check) ||
         (!hint.test.empty() && ranges::none_of(cases, names_open_case));
}

// Written afresh, and so without its comments too.
std::string open_manifest(const Manifest& manifest, const fs::path& file,
                          const std::vector<CaseText>& cases) {
  YAML::Node top = YAML::Load(read_text(file));
  const auto keep = [&](const char* key, const auto& is_open) {
    if (!top[key].IsSequence()) return;
    YAML::Node kept(YAML::NodeType::Sequence);
    for (size_t at = 0; at < top[key].size(); ++at) {
      if (is_open(at, top[key][at])) kept.push_back(top[key][at]);
    }
    top[key] = kept;
  };
  keep("games", [](size_t, const YAML::Node& game) { return !game["hidden"].as<bool>(false); });
  keep("hints", [&](size_t at, const YAML::Node&) {
    return !is_for_hidden_test(manifest.hints.at(at), manifest, cases);
  });
  keep("functions", [&](size_t at, YAML::Node function) {
    if (!std::as_const(function)["points"]) return true;
    function["points"]["behavior"] = points_text(manifest.roles.at(at).behavior_points);
    function["points"].remove("hidden");
    return true;
  });
  top["withheld_points"] = points_text(manifest.hidden_points());
  return YAML::Dump(top) + "\n";
}

void require_whole(const Assignment& assignment) {
  const Manifest& manifest = assignment.manifest;
  load_cases(manifest);
  for (const Role& role : manifest.roles) {
    if (!fs::exists(recordings_file(manifest, role)) ||
        (role.inputs && !fs::exists(generated_file(manifest, &role))))
      fail_unrecorded(manifest, role.id);
  }
  if (!manifest.answers.items.empty() && assignment.generated_games.empty())
    fail_unrecorded(manifest, "the generated games");
  for (size_t at = 0; at < manifest.games.size(); ++at) {
    if (!ranges::equal(assignment.games[at], manifest.games[at].runs, {}, &Screen::typed,
                       &GameRun::typed))
      fail_unrecorded(manifest, manifest.games[at].check().text());
  }
}

}  // namespace

Contents assignment_contents(const std::string& name, bool with_hidden) {
  const AssignmentFiles files = files_of(name);
  if (!parts_of(name).empty()) {
    Contents all{{files.manifest.lexically_relative(course_folder()), read_file(files.manifest)}};
    for (const std::string& part : parts_of(name))
      all.merge(assignment_contents(part, with_hidden));
    return all;
  }
  if (!fs::exists(files.solution_binary) || !fs::exists(files.stand_ins))
    fail("the solution of {} is not built. Run `coursekit verify {}`.", name, name);
  const Assignment assignment =
      load_assignment(name, with_hidden ? HiddenTests::kCounted : HiddenTests::kLeftOut);
  Contents contents;
  const auto add = [&](const fs::path& file) -> std::string& {
    return contents[file.lexically_relative(course_folder())] = read_file(file);
  };
  for (const Assignment* part : {&assignment, assignment.whole.get()}) {
    if (part == nullptr) continue;
    require_whole(*part);
    for (const Role& role : part->manifest.roles) {
      add(recordings_file(part->manifest, role));
      if (role.inputs) add(generated_file(part->manifest, &role));
    }
    if (!part->manifest.answers.items.empty()) add(generated_file(part->manifest, nullptr));
    for (const Game& game : part->manifest.games) {
      for (size_t run = 0; run < game.runs.size(); ++run)
        add(transcript_file(part->manifest, game, run));
    }
  }
  add(files.handout);
  for (const fs::path& file : code_in(files.starter.parent_path())) add(file);
  if (fs::exists(files.given)) add(files.given);
  for (const fs::path& file : files_below(files.earlier_starters)) add(file);
  for (const GivenFile& given : assignment.surroundings.files) {
    if (given.exists) add(files.data / given.name);
  }
  contents["solutions/" + name + "_solution"] = read_file(files.solution_binary);
  contents["solutions/" + name + "_stand_ins.so"] = read_file(files.stand_ins);

  std::string no_cases;
  std::string& cases =
      fs::exists(files.tests / "cases.cpp") ? add(files.tests / "cases.cpp") : no_cases;
  std::string& manifest = add(files.manifest);
  if (with_hidden) return contents;
  if (assignment.manifest.has_hidden_tests()) {
    cases = decode_text(cases);
    manifest = open_manifest(assignment.manifest, files.manifest, cases_in(cases));
    cases = without_hidden_cases(cases);
  }
  if (contains(cases, "HIDDEN_TEST"))
    fail(
        "tests/{}/cases.cpp has HIDDEN_TEST in a comment or a macro, which students would see. "
        "Take that out.",
        name);
  return contents;
}

void require_finished(const std::string& name, bool with_hidden) {
  assignment_contents(name, with_hidden);
  for (const std::string& part : parts_of(name)) require_finished(part, with_hidden);
  const AssignmentFiles files = files_of(name);
  // A starter that was filled in also makes the record of given code stale. It must not be
  // recorded, so it is left for the refusal that packaging and installing make of it.
  if (fs::exists(files.solution) &&
      !stale_files(read_manifest(files.manifest), read_program(files.solution, true), false)
           .empty() &&
      starter_problems(load_assignment(name)).empty())
    fail("the expected text or the handout is out of date. Run `coursekit verify {} --update`.",
         name);
}

}  // namespace coursekit
