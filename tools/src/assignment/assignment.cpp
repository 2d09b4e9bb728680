#include "assignment/assignment.h"

#include "assignment/edition.h"
#include "assignment/generated.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "screen/compare.h"

namespace coursekit {
namespace {

constexpr std::string_view kCall = "⟦call ";
constexpr std::string_view kClose = "⟧";
constexpr std::string_view kOwnWork = "⟦own work⟧";

fs::path tests_of(const std::string& name) {
  return course_folder() / "tests" / name;
}

// Text is given with the same line ends on every machine.
std::vector<GivenFile> given_files(const Manifest& manifest) {
  constexpr size_t kLargestData = 256 * kKilobyte;
  std::vector<GivenFile> files;
  const fs::path folder = files_of(manifest.name).data;
  for (const fs::path& file : files_below(folder)) {
    const std::string name = file.lexically_relative(folder);
    if (file.filename().string().starts_with('.') || name.ends_with('~')) continue;
    const std::string bytes = read_file(file, kLargestData);
    const std::string text = decode_text(bytes);
    const bool is_text = source_problem(bytes, text).empty();
    files.push_back({name, true, has(manifest.written_files, name), is_text ? text : bytes});
  }
  for (const Strings* names : {&manifest.written_files, &manifest.missing_files}) {
    for (const std::string& name : *names) {
      if (ranges::count(files, name, &GivenFile::name) == 0)
        files.push_back({name, false, names == &manifest.written_files});
    }
  }
  if (files.size() > kMostFiles)
    fail("{} has {} files to read or write, and the limit is {}. Use fewer.", manifest.name,
         files.size(), kMostFiles);
  return files;
}

std::vector<Recording> read_recordings(const fs::path& path) {
  std::vector<Recording> recordings;
  if (!fs::exists(path)) return recordings;
  const Strings lines = lines_of(read_expected(path));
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
    const GeneratedTest test =
        is_test_text(text)
            ? read_test(text, path.string(), line + 1)
            : GeneratedTest{{"", parse_transcript(text, path.string(), line + 1), {}}};
    const Screen& screen = test.recording.screen;
    if (heading == kOwnWork) {
      recordings.back().own_work = screen;
    } else {
      recordings.push_back(
          {heading.substr(kCall.size(), heading.size() - kCall.size() - kClose.size()),
           screen,
           {},
           test.arguments,
           test.outcome});
    }
  }
  return recordings;
}

std::vector<GivenCode> read_given(const fs::path& path) {
  std::vector<GivenCode> given;
  for (const std::string& line : fs::exists(path) ? lines_of(read_recorded(path)) : Strings{}) {
    const auto parts = search(line, "^⟦(.*?)⟧ (.*)$");
    if (!parts) fail("{}: this file is damaged. Run `coursekit verify --update`.", path.string());
    given.push_back({(*parts)[1], (*parts)[2]});
  }
  return given;
}

std::string quoted_in(const std::string& heading) {
  const Strings parts = split(heading, '"');
  std::string text;
  for (size_t at = 1; at < parts.size(); at += 2) text += parts[at] + " ";
  return text;
}

void learn(Assignment& assignment, const Screen& screen, std::string given, bool is_game) {
  for (const GivenFile& file : assignment.surroundings.files) given += " " + file.content;
  (assignment.messages.*(is_game ? &Messages::learn_game : &Messages::learn))(screen, given);
  if (has(screen.typed, kEndOfInput)) assignment.surroundings.input_ends = true;
}

Assignment recorded(const Manifest& manifest) {
  Assignment assignment = unrecorded(manifest);
  assignment.given = read_given(files_of(manifest.name).given);
  for (const RoleId role : manifest.roles.ids()) {
    assignment.recordings[role] = read_recordings(recordings_file(manifest, manifest.roles[role]));
    for (const Recording& call : assignment.recordings[role])
      learn(assignment, call.screen, quoted_in(call.heading), false);
  }
  for (const Game& game : manifest.games) {
    std::vector<Screen>& screens = assignment.games.emplace_back();
    for (size_t run = 0; run < game.runs.size(); ++run) {
      const fs::path file = transcript_file(manifest, game, run);
      if (!fs::exists(file)) break;
      screens.push_back(parse_transcript(read_expected(file), file.string()));
      learn(assignment, screens.back(), join(game.runs[run].command_line, " "), true);
    }
  }
  return assignment;
}

}  // namespace

Strings assignment_names() {
  Strings names;
  for (const fs::path& folder : entries_of(course_folder() / "tests")) {
    if (fs::exists(folder / "manifest.yaml")) names.push_back(folder.filename());
  }
  return names;
}

AssignmentFiles files_of(const std::string& name) {
  if (has(name, '/') || !fs::exists(tests_of(name) / "manifest.yaml"))
    fail("there is no assignment `{}`. {}", name, suggestion(name, assignment_names()));
  // A students' package has no solution to build, and brings the binary instead.
  const auto built = [&](const char* suffix) {
    const fs::path file = fs::path("solutions") / (built_prefix() + name + suffix);
    return (fs::exists(built_folder() / file) ? built_folder() : kit_folder()) / file;
  };
  const auto built_test = [&](const char* suffix) {
    return built_folder() / "tests" / (built_prefix() + name + suffix);
  };
  const fs::path course = course_folder();
  return {.tests = tests_of(name),
          .manifest = tests_of(name) / "manifest.yaml",
          .starter = course / "starter" / name / (name + ".cpp"),
          .earlier_starters = tests_of(name) / "earlier-starters",
          .given = tests_of(name) / "given.txt",
          .solution = course / "solutions" / name / (name + ".cpp"),
          .solution_binary = built("_solution"),
          .stand_ins = built("_stand_ins.so"),
          .handout = course / "handouts" / (name + ".md"),
          .cases = built_test("-cases.so"),
          .hidden_cases = built_test("-hidden-cases.so"),
          .test_program = built_test("_test"),
          .data = tests_of(name) / "data",
          .hidden = tests_of(name) / "hidden"};
}

Strings parts_of(const std::string& name) {
  const AssignmentFiles files = files_of(name);
  if (fs::exists(files.starter)) return {};  // which spares reading its manifest
  Strings names;
  for (const Manifest& part : read_manifest(files.manifest).parts) names.push_back(part.name);
  return names;
}

bool has_several_files(const std::string& name) {
  return code_in(course_folder() / "starter" / name).size() > 1;
}

std::string read_work(const fs::path& file, const std::string& name) {
  return read_program(file, has_several_files(name));
}

Assignment unrecorded(const Manifest& manifest) {
  const AssignmentFiles files = files_of(manifest.name);
  Assignment assignment;
  assignment.manifest = manifest;
  assignment.starter = read_program(files.starter, true);
  assignment.starters = {assignment.starter};
  for (const fs::path& file : files_below(files.earlier_starters))
    assignment.starters.push_back(read_source(file));
  assignment.recordings.resize(manifest.roles.size());
  assignment.generated_calls.resize(manifest.roles.size());
  assignment.messages.opposites = manifest.opposites;
  assignment.messages.tolerance = manifest.tolerance;
  assignment.messages.refusals = manifest.refusals;
  assignment.surroundings = {manifest.name, given_files(manifest)};
  assignment.stand_ins = files.stand_ins;
  return assignment;
}

Assignment load_assignment(const std::string& name, HiddenTests hidden) {
  Manifest manifest = read_manifest(files_of(name).manifest);
  if (!manifest.parts.empty()) {
    Assignment whole;
    whole.manifest = manifest;
    whole.manifest.hidden_tests = hidden;
    for (const Manifest& part : manifest.parts)
      whole.parts.push_back(load_assignment(part.name, hidden));
    whole.manifest.edition = edition_of(whole);
    return whole;
  }
  if (hidden == HiddenTests::kCounted && manifest.withheld_points > 0)
    fail(
        "{} of the points of {} are in hidden tests, which this copy of the kit does not have, so "
        "it cannot give a grade. Use the instructor's own copy.",
        points_text(manifest.withheld_points), name);
  manifest.hidden_tests = hidden;
  Assignment assignment = recorded(manifest);
  for (const RoleId id : manifest.roles.ids()) {
    if (manifest.roles[id].inputs)
      assignment.generated_calls[id] =
          read_generated(generated_file(manifest, &manifest.roles[id]));
  }
  if (!manifest.answers.items.empty())
    assignment.generated_games = read_generated(generated_file(manifest, nullptr));
  if (hidden == HiddenTests::kCounted && manifest.has_hidden_tests())
    assignment.whole = std::make_shared<const Assignment>(recorded(revealed(manifest)));
  assignment.manifest.edition = edition_of(assignment);
  return assignment;
}

fs::path transcript_file(const Manifest& manifest, const Game& game, size_t run) {
  return tests_of(manifest.name) / (game.hidden ? "hidden/transcripts" : "transcripts") /
         (run == 0 ? game.id + ".txt" : fmt::format("{}-{}.txt", game.id, run + 1));
}

// A hidden case of one method may call any other.
bool has_hidden_recordings(const Manifest& manifest, const Role& role) {
  return role.has_hidden_cases ||
         (role.has_objects() && ranges::any_of(manifest.roles, &Role::has_hidden_cases));
}

fs::path recordings_file(const Manifest& manifest, const Role& role) {
  const bool hidden =
      has_hidden_recordings(manifest, role) && manifest.hidden_tests == HiddenTests::kRevealed;
  return tests_of(manifest.name) / (hidden ? "hidden/calls" : "calls") / (role.id + ".txt");
}

std::string recordings_text(const Role& role, const std::vector<Recording>& recordings) {
  std::string text;
  for (const Recording& call : recordings) {
    text +=
        fmt::format("{}{}{}\n{}", kCall, call.heading, kClose,
                    call.outcome.empty() ? to_transcript(call.screen)
                                         : generated_text({call, call.arguments, call.outcome}));
    if (!role.calls.empty()) text += fmt::format("{}\n{}", kOwnWork, to_transcript(call.own_work));
  }
  return text;
}

std::string given_text(const std::vector<GivenCode>& given) {
  std::string text;
  for (const GivenCode& code : given) text += fmt::format("⟦{}⟧ {}\n", code.name, code.tokens);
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
