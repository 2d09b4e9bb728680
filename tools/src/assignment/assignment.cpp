#include "assignment/assignment.h"

#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "screen/compare.h"

namespace coursekit {
namespace {

constexpr std::string_view kCall = "⟦call ";
constexpr std::string_view kClose = "⟧";
constexpr std::string_view kOwnWork = "⟦own work⟧";

fs::path tests_of(const std::string& name) {
  return kit_folder() / "tests" / name;
}

std::vector<Recording> read_recordings(const fs::path& path) {
  std::vector<Recording> recordings;
  if (!fs::exists(path)) return recordings;
  const Strings lines = lines_of(read_recorded(path));
  const auto is_heading = [](const std::string& line) {
    return (line.starts_with(kCall) && line.ends_with(kClose)) || line == kOwnWork;
  };
  for (auto at = lines.begin(); at != lines.end();) {
    const std::string& heading = *at++;
    const size_t line = at - lines.begin();
    if (!is_heading(heading) || (heading == kOwnWork && recordings.empty())) {
      fail("{}:{}: expected ⟦call ...⟧. Run `coursekit verify --update`.", path.string(), line);
    }
    std::string text;
    for (; at != lines.end() && !is_heading(*at); ++at) text += *at + "\n";
    const Screen screen = parse_transcript(text, path.string(), line + 1);
    if (heading == kOwnWork) {
      recordings.back().own_work = screen;
    } else {
      recordings.push_back(
          {heading.substr(kCall.size(), heading.size() - kCall.size() - kClose.size()),
           screen,
           {}});
    }
  }
  return recordings;
}

}  // namespace

Strings assignment_names() {
  Strings names;
  for (const fs::path& folder : entries_of(kit_folder() / "tests")) {
    if (fs::exists(folder / "manifest.yaml")) names.push_back(folder.filename());
  }
  return names;
}

AssignmentFiles files_of(const std::string& name) {
  const Strings names = assignment_names();
  if (!has(names, name)) fail("there is no assignment `{}`. {}", name, suggestion(name, names));
  // A students' package has no solution to build, and brings the binary instead.
  const auto built = [&](const char* suffix) {
    const fs::path file = fs::path("solutions") / (name + suffix);
    return (fs::exists(built_folder() / file) ? built_folder() : kit_folder()) / file;
  };
  return {.tests = tests_of(name),
          .manifest = tests_of(name) / "manifest.yaml",
          .starter = kit_folder() / "starter" / name / (name + ".cpp"),
          .earlier_starters = tests_of(name) / "earlier-starters",
          .solution = kit_folder() / "solutions" / name / (name + ".cpp"),
          .solution_binary = built("_solution"),
          .stand_ins = built("_stand_ins.so"),
          .handout = kit_folder() / "handouts" / (name + ".md"),
          .cases = built_folder() / "tests" / (name + "-cases.so")};
}

Assignment load_assignment(const std::string& name) {
  const AssignmentFiles files = files_of(name);
  Assignment assignment;
  assignment.manifest = read_manifest(files.manifest);
  assignment.starter = read_source(files.starter);
  assignment.starters = {assignment.starter};
  for (const fs::path& file : files_below(files.earlier_starters))
    assignment.starters.push_back(read_source(file));
  const Manifest& manifest = assignment.manifest;
  assignment.messages.opposites = manifest.opposites;
  for (const Role& role : manifest.roles) {
    assignment.recordings.push_back(read_recordings(recordings_file(manifest, role)));
    for (const Recording& call : assignment.recordings.back())
      assignment.messages.learn(call.screen);
  }
  for (const Game& game : manifest.games) {
    std::vector<Screen>& screens = assignment.games.emplace_back();
    for (size_t run = 0; run < game.runs.size(); ++run) {
      const fs::path file = transcript_file(manifest, game, run);
      if (!fs::exists(file)) break;
      screens.push_back(parse_transcript(read_recorded(file), file.string()));
      assignment.messages.learn(screens.back());
    }
  }
  return assignment;
}

fs::path transcript_file(const Manifest& manifest, const Game& game, size_t run) {
  return tests_of(manifest.name) / "transcripts" /
         (run == 0 ? game.id + ".txt" : fmt::format("{}-{}.txt", game.id, run + 1));
}

fs::path recordings_file(const Manifest& manifest, const Role& role) {
  return tests_of(manifest.name) / "calls" / (role.id + ".txt");
}

std::string recordings_text(const Role& role, const std::vector<Recording>& recordings) {
  std::string text;
  for (const Recording& call : recordings) {
    text += fmt::format("{}{}{}\n{}", kCall, call.heading, kClose, to_transcript(call.screen));
    if (!role.calls.empty()) text += fmt::format("{}\n{}", kOwnWork, to_transcript(call.own_work));
  }
  return text;
}

std::set<std::string> keys_of(const Assignment& assignment, RoleId role) {
  std::set<std::string> keys;
  for (const Recording& call : assignment.recordings[role]) keys.merge(keys_on(call.screen));
  return keys;
}

void fail_unrecorded(const Manifest& manifest, const std::string& what) {
  fail(
      "the expected text of {} is not recorded. The instructor must run `coursekit verify {} "
      "--update`.",
      what, manifest.name);
}

}  // namespace coursekit
