#include "author/record.h"

#include "author/handout.h"
#include "base/error.h"
#include "base/source.h"
#include "diagnose/endings.h"
#include "diagnose/functions.h"
#include "match/signature.h"
#include "program/build.h"

namespace coursekit {
namespace {

// The solution's functions go by the manifest's ids.
std::vector<Match> match_by_name(const Manifest& manifest, const Outline& outline,
                                 const fs::path& file) {
  std::vector<Match> matches;
  for (const Role& role : manifest.roles) {
    const Function* function = first(outline.functions, [&](const Function& other) {
      return other.name == role.id && other.defined();
    });
    if (function == nullptr)
      fail("{}: there is no function `{}`, which the manifest lists. Add it, or rename one.",
           file.string(), role.id);
    const Binding binding =
        bindings_for(role, outline, static_cast<int>(function - outline.functions.data())).front();
    const SignatureFit fit = fit_signature(role, outline, binding);
    if (!fit.problems.empty()) {
      fail("{}:{}: `{}` differs from the manifest. {}", file.string(),
           outline.line_of(function->definition), role.id, fit.problems.front());
    }
    matches.push_back({binding, true, {}});
  }
  return matches;
}

Screen play(TestSetup& setup, const Strings& typed) {
  Request request;
  request.typed = typed;
  const Reply& reply = setup.program.call(request);
  learn_formats(setup, reply, kWholeScreen);
  Screen screen = screen_of(reply);
  const std::string game = fmt::format("the solution of {}, typing `{}`",
                                       setup.assignment.manifest.name, join(typed, " "));
  if (reply.ending != Ending::kReturned && reply.ending != Ending::kWantsInput &&
      reply.ending != Ending::kExited) {
    fail("{}: {}", game, explain_ending(reply, setup.program.line_of(reply)));
  }
  if (screen.typed != typed)
    fail("{}: it ends after {}. Type fewer.", game, counted(screen.typed.size(), "value"));
  return screen;
}

std::vector<Recording> record_calls(TestSetup& setup, const std::vector<Match>& matches, int role) {
  const std::map<int, std::string> helpers = helpers_of(setup.assignment.manifest, matches, role);
  std::vector<Recording> recordings;
  for (const Trial& trial : run_trials(setup, role, matches[role].binding, Until::kEnd)) {
    for (const TrialCall& call : trial.calls) {
      const Reply& reply = *call.compared.reply;
      const Screen screen = screen_of(reply);
      if (reply.ending != Ending::kReturned) {
        fail("the solution fails {}. {}", trial.test,
             explain_ending(reply, setup.program.line_of(reply)));
      }
      if (screen.typed != call.typed)
        fail("the solution leaves a value unread in {}. Mend the one or the other.", trial.test);
      if (ranges::any_of(recordings,
                         [&](const Recording& known) { return known.heading == call.heading; }))
        continue;
      recordings.push_back({call.heading, screen, own_work_of(reply, helpers)});
    }
    if (!trial.failed_assertions.empty()) {
      fail("the solution fails {}. {}", trial.test,
           replace_all(trial.failed_assertions.front(), "\n", " "));
    }
  }
  return recordings;
}

}  // namespace

std::map<fs::path, std::string> record_expected(const Assignment& assignment,
                                                const std::string& solution) {
  const Manifest& manifest = assignment.manifest;
  const AssignmentFiles files = files_of(manifest.name);
  const Workspace workspace(Isolation::kNone);
  const Parsed parsed = parse(workspace, solution);
  if (const auto error = build(workspace, parsed)) {
    fail("{}:{}: the solution does not compile: {}", files.solution.string(), error->line,
         error->compiler_said);
  }
  const std::vector<Match> matches = match_by_name(manifest, parsed.outline, files.solution);
  const Cases cases = load_cases(manifest);
  Program program(workspace);
  TestSetup setup{.assignment = assignment,
                  .cases = cases,
                  .outline = parsed.outline,
                  .program = program,
                  .recording = true};

  std::map<fs::path, std::string> expected;
  HandoutFacts facts{manifest, {}, {}, [&](const Strings& typed) { return play(setup, typed); }};
  for (const Game& game : manifest.games) {
    for (size_t run = 0; run < game.runs.size(); ++run) {
      facts.games.push_back(play(setup, game.runs[run].typed));
      expected[transcript_file(manifest, game, run)] = to_transcript(facts.games.back());
    }
  }
  for (int role = 0; role < std::ssize(matches); ++role) {
    const std::vector<Recording> calls = record_calls(setup, matches, role);
    expected[recordings_file(manifest, manifest.roles[role])] =
        recordings_text(manifest.roles[role], calls);
    append(facts.calls, calls);
  }
  expected[files.handout] =
      refreshed_handout(read_text(files.handout), files.handout.string(), facts);
  return expected;
}

}  // namespace coursekit
