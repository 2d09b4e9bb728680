#include "author/record.h"

#include "author/handout.h"
#include "base/error.h"
#include "base/source.h"
#include "diagnose/endings.h"
#include "errors/compile_errors.h"
#include "match/match.h"
#include "match/signature.h"
#include "observe/trial.h"
#include "render/sentences.h"

namespace coursekit {
namespace {

// The solution's functions go by the manifest's ids.
Matches match_by_name(const Manifest& manifest, const Outline& outline, const fs::path& file) {
  Matches matches;
  for (const Role& role : manifest.roles) {
    const FunctionId function = outline.definition_named(role.id);
    if (!function)
      fail("{}: there is no function `{}`, which the manifest lists. Add it, or rename one.",
           file.string(), role.id);
    const Binding binding = bindings_for(role, outline, function).front();
    const SignatureFit fit = fit_signature(role, outline, binding);
    if (!fit.problems.empty()) {
      fail("{}:{}: `{}` differs from the manifest. {}", file.string(),
           outline.position_of(function).line, role.id, sentence_for(fit.problems.front()));
    }
    matches.push_back({binding});
  }
  return matches;
}

class Recorder {
 public:
  Recorder(const Assignment& assignment, Program& solution)
      : manifest_(assignment.manifest),
        solution_(solution),
        runner_(assignment, solution, /*recording=*/true) {}

  Screen play(const Strings& typed) {
    const std::shared_ptr<const Reply> reply = solution_.call({.typed = typed});
    runner_.learn_formats(*reply);
    Screen screen = screen_of(*reply);
    const std::string game =
        fmt::format("the solution of {}, typing `{}`", manifest_.name, join(typed, " "));
    if (game_crashed(*reply)) fail("{}: {}", game, ending_text(*reply));
    if (screen.typed != typed)
      fail("{}: it ends after {}. Type fewer.", game, counted(screen.typed.size(), "value"));
    return screen;
  }

  std::vector<Recording> record_calls(const Matches& matches, RoleId role) {
    const std::map<FunctionId, std::string> helpers = helpers_of(manifest_, matches, role);
    std::vector<Recording> recordings;
    for (const Trial& trial : runner_.run(role, matches[role].binding, Until::kEnd)) {
      for (const TrialCall& call : trial.calls) {
        const Reply& reply = *call.run.reply;
        const Screen screen = screen_of(reply);
        if (reply.ending != Ending::kReturned)
          fail("the solution fails {}. {}", trial.test, ending_text(reply));
        if (screen.typed != call.order.typed)
          fail("the solution leaves a value unread in {}. Mend the one or the other.", trial.test);
        const std::string heading = heading_of(call.order);
        if (ranges::find(recordings, heading, &Recording::heading) == recordings.end())
          recordings.push_back({heading, screen, own_work_of(reply, helpers)});
      }
      if (!trial.failed_assertions.empty())
        fail("the solution fails {}. {}", trial.test,
             replace_all(trial.failed_assertions.front().text, "\n", " "));
    }
    return recordings;
  }

 private:
  std::string ending_text(const Reply& reply) const {
    return sentence_for(
        finding_of_ending(reply, solution_.lines_at({reply.stack.begin(), reply.stack.end()})));
  }

  const Manifest& manifest_;
  Program& solution_;
  TrialRunner runner_;
};

}  // namespace

std::map<fs::path, std::string> record_expected(const Assignment& assignment,
                                                const std::string& solution) {
  const Manifest& manifest = assignment.manifest;
  const AssignmentFiles files = files_of(manifest.name);
  Program program(solution, Isolation::kNone);
  if (const auto failure = program.build()) {
    const CompileFault fault =
        diagnose_build(*failure, program.outline(),
                       [&](const std::string& text) { return program.try_edit(text); });
    fail("{}:{}: the solution does not compile: {}", files.solution.string(), fault.finding.at.line,
         fault.compiler_said);
  }
  const Matches matches = match_by_name(manifest, program.outline(), files.solution);
  Recorder recorder(assignment, program);

  std::map<fs::path, std::string> expected;
  HandoutFacts facts{manifest, {}, {}, [&](const Strings& typed) { return recorder.play(typed); }};
  for (const Game& game : manifest.games) {
    for (size_t run = 0; run < game.runs.size(); ++run) {
      facts.games.push_back(recorder.play(game.runs[run].typed));
      expected[transcript_file(manifest, game, run)] = to_transcript(facts.games.back());
    }
  }
  for (const RoleId role : matches.ids()) {
    const std::vector<Recording> calls = recorder.record_calls(matches, role);
    expected[recordings_file(manifest, manifest.roles[role])] =
        recordings_text(manifest.roles[role], calls);
    append(facts.calls, calls);
  }
  expected[files.handout] =
      refreshed_handout(read_text(files.handout), files.handout.string(), facts);
  return expected;
}

}  // namespace coursekit
