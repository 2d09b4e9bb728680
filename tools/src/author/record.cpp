#include "author/record.h"

#include "assignment/generated.h"
#include "author/changes.h"
#include "author/generate.h"
#include "author/handout.h"
#include "base/error.h"
#include "base/source.h"
#include "base/wire.h"
#include "diagnose/endings.h"
#include "errors/compile_errors.h"
#include "match/match.h"
#include "match/methods.h"
#include "match/signature.h"
#include "model/conversion.h"
#include "observe/generated_calls.h"
#include "observe/trial.h"
#include "parse/given.h"
#include "program/stand_in_library.h"
#include "render/sentences.h"
#include "screen/own_words.h"

namespace coursekit {
namespace {

// The solution's functions go by the manifest's names.
Binding binding_by_name(const Role& role, const Outline& outline, const fs::path& file) {
  const FunctionId function = solutions_function(role, outline);
  if (!function)
    fail("{}: there is no function `{}`, which the manifest lists. Add it, or rename one.",
         file.string(), role.name);
  Binding binding = bindings_for(role, outline, function).front();
  const SignatureFit fit = fit_signature(role, outline, binding);
  if (!fit.problems.empty() || !binding.callable) {
    fail("{}: `{}` differs from the manifest. {}",
         outline.lines[outline.position_of(function).line].path_from(file), role.name,
         fit.problems.empty() ? "Its types cannot be tested." : sentence_for(fit.problems.front()));
  }
  return binding;
}

// What it then prints, such as "Cannot open data.txt", is no right answer.
void require_files(const Reply& reply, const Manifest& manifest, const std::string& run) {
  const auto opening = ranges::find(reply.events, EventKind::kOpensFile, &Event::what);
  if (opening == reply.events.end()) return;
  fail(
      "{0}: it cannot open `{1}`. Put a file to read in tests/{2}/data. Under `files:` in the "
      "manifest, list a file to write as `writes: [{1}]`, or one that is meant to be absent as "
      "`missing: [{1}]`.",
      run, opening->text, manifest.name);
}

class Recorder {
 public:
  Recorder(const Assignment& assignment, Program& solution)
      : manifest_(assignment.manifest),
        solution_(solution),
        runner_(assignment, solution, /*recording=*/true) {}

  Screen play(const GameRun& plan, const std::string& what) {
    const std::shared_ptr<const Reply> reply = solution_.call(request_for(plan));
    runner_.learn_formats(*reply);
    Screen screen = screen_of(*reply);
    const std::string game =
        fmt::format("the solution, in {}, typing `{}`", what, typing_text(plan.typed));
    require_files(*reply, manifest_, game);
    if (game_crashed(*reply)) fail("{}: {}", game, ending_text(*reply));
    // Another right program may read as far as the end of the input, although this one does not.
    if (screen.typed.size() + 1 == plan.typed.size() && plan.typed.back() == kEndOfInput)
      screen.type(kEndOfInput);
    if (screen.typed != plan.typed)
      fail("{}: it ends after {}. Type fewer.", game, counted(screen.typed.size(), "value"));
    return screen;
  }

  // Each call is filed under the role that it calls, which need not be this one.
  void record_calls(const Matches& matches, RoleId role,
                    PerRole<std::vector<Recording>>& recordings) {
    Problems problems;
    for (const Trial& trial : runner_.run(role, matches[role].binding, Until::kEnd))
      problems.attempt([&] { record_trial(trial, matches, recordings); });
    problems.fail_if_any();
  }

  Bench bench_for(const Matches& matches, RoleId role) const {
    return runner_.bench_for(role, matches[role].binding);
  }

 private:
  void add_members(const Bench& bench, const TrialCall& call, Recording& recording) const {
    if (!manifest_.specifies_data() || !bench.role().has_objects()) return;
    recording.outcome = as_test(bench, call.order, *call.run.reply).outcome;
    recording.arguments = call.order.arguments;
    for (const Event& event : call.run.reply->events) {
      if (event.what != EventKind::kGiven) continue;
      recording.arguments.at(event.number) =
          converted(from_wire<Value>(event.text).value_or(Value{}),
                    bench.callee().own_type(event.number), bench.callee().asked(event.number).type);
    }
  }

  void record_trial(const Trial& trial, const Matches& matches,
                    PerRole<std::vector<Recording>>& all) const {
    for (const TrialCall& call : trial.calls) {
      std::vector<Recording>& recordings = all[call.role];
      const Reply& reply = *call.run.reply;
      const Screen screen = screen_of(reply);
      const std::string heading = heading_of(call.order);
      require_files(reply, manifest_, "the solution, in " + trial.test);
      if (reply.ending != Ending::kReturned)
        fail("the solution fails {}, at {}. {}", trial.test, heading, ending_text(reply));
      if (screen.typed != call.order.typed)
        fail("the solution leaves a value unread in {}, at {}. Mend the one or the other.",
             trial.test, heading);
      const auto known = ranges::find(recordings, heading, &Recording::heading);
      if (known == recordings.end()) {
        recordings.push_back(
            {heading, screen, own_work_of(reply, helpers_of(manifest_, matches, call.role))});
        add_members(bench_for(matches, call.role), call, recordings.back());
      } else if (known->screen.typed != screen.typed) {
        fail("two calls in {} type the same words, {}, on different lines. Change a word in one.",
             trial.test, heading);
      }
    }
    if (!trial.failed_assertions.empty())
      fail("the solution fails {}. {}", trial.test,
           replace_all(trial.failed_assertions.front().text, "\n", " "));
  }

  std::string ending_text(const Reply& reply) const {
    return sentence_for(
        finding_of_ending(reply, solution_.lines_at({reply.stack.begin(), reply.stack.end()})));
  }

  const Manifest& manifest_;
  Program& solution_;
  TrialRunner runner_;
};

// Games are judged and generated on the understanding that a refused answer has no effect.
void require_true_refusals(const Assignment& assignment, Recorder& recorder,
                           const std::vector<Screen>& screens) {
  const Manifest& manifest = assignment.manifest;
  auto screen = screens.begin();
  for (const Game& game : manifest.games) {
    for (GameRun plan : game.runs) {
      if (screen == screens.end() || screen->typed != plan.typed)
        return;  // that run has its own error
      const Screen accepted = without_refusals(*screen++, assignment.messages);
      if (game.about_refusing && accepted.typed == plan.typed)
        fail(
            "{} is about refusing, but `refusals` matches nothing that the solution prints when "
            "`{}` is typed. Mend the one or the other.",
            game.check().text(), typing_text(plan.typed));
      if (accepted.typed == plan.typed) continue;
      const std::string all = typing_text(std::exchange(plan.typed, accepted.typed));
      if (recorder.play(plan, game.check().text()).output != accepted.output)
        fail(
            "`refusals` matches what the solution prints for an answer in `{}`, and yet that "
            "answer changes the game. Make `refusals` match only the messages that refuse an "
            "answer.",
            all);
    }
  }
}

// What is recorded of the assignment's own tests, which are hidden ones if it reveals those.
HandoutFacts record_tests(const Manifest& manifest, Recorder& recorder, const Matches& matches,
                          std::map<fs::path, std::string>& expected, Problems& problems) {
  const bool hidden = manifest.hidden_tests == HiddenTests::kRevealed;
  HandoutFacts facts{manifest, {}, {}, [&](const GameRun& plan) {
                       return recorder.play(plan, "a sample of the handout");
                     }};
  for (const Game& game : manifest.games) {
    for (size_t run = 0; run < game.runs.size(); ++run) {
      problems.attempt([&] {
        facts.games.push_back(recorder.play(game.runs[run], game.check().text()));
        expected[transcript_file(manifest, game, run)] = to_transcript(facts.games.back());
      });
    }
  }
  std::vector<RoleId> roles = matches.ids();
  std::erase_if(roles, [&](RoleId role) {
    return !matches[role].function() ||
           (hidden && !has_hidden_recordings(manifest, manifest.roles[role]));
  });
  PerRole<std::vector<Recording>> calls(matches.size());
  for (const RoleId role : roles) {
    problems.attempt([&] {
      recorder.record_calls(matches, role, calls);
      if (manifest.roles[role].inputs)
        expected[generated_file(manifest, &manifest.roles[role])] =
            generated_calls_text(recorder.bench_for(matches, role));
    });
  }
  for (const RoleId role : roles) {
    expected[recordings_file(manifest, manifest.roles[role])] =
        recordings_text(manifest.roles[role], calls[role]);
    append(facts.calls, calls[role]);
  }
  return facts;
}

}  // namespace

std::map<fs::path, std::string> record_expected(const Manifest& manifest,
                                                const std::string& solution) {
  const AssignmentFiles files = files_of(manifest.name);
  const Assignment assignment = unrecorded(manifest);
  Program program(solution, Isolation::kNone, assignment.surroundings);
  if (const auto failure = program.build()) {
    const CompileFault fault =
        diagnose_build(*failure, program.outline(),
                       [&](const std::string& text) { return program.try_edit(text); });
    fail("{}: the solution does not compile: {}",
         program.outline().lines[fault.finding.at.line].path_from(files.solution),
         fault.compiler_said);
  }
  Problems problems;
  Matches matches;
  for (const Role& role : manifest.roles) {
    Binding& binding = matches.emplace_back().binding;
    problems.attempt([&] { binding = binding_by_name(role, program.outline(), files.solution); });
  }
  if (manifest.specifies_data() && !has_specified_data(manifest, program.outline()))
    fail(
        "{}: its classes do not have just the data members that `classes` lists, or one has a "
        "destructor, a copy constructor, "
        "a base or a virtual method. Mend the list, or leave it empty, as in `{}: []`.",
        files.solution.string(), manifest.classes.front().base);
  std::map<fs::path, std::string> expected;
  problems.attempt([&] {
    Recorder recorder(assignment, program);
    const HandoutFacts facts = record_tests(manifest, recorder, matches, expected, problems);
    require_true_refusals(assignment, recorder, facts.games);
    if (!manifest.answers.items.empty() && problems.all.empty())
      expected[generated_file(manifest, nullptr)] = generated_games_text(assignment, program);
    expected[files.handout] =
        refreshed_handout(read_text(files.handout), files.handout.string(), facts);
  });
  problems.attempt([&] {
    if (!manifest.has_hidden_tests()) return;
    const Assignment whole = unrecorded(revealed(manifest));
    Recorder recorder(whole, program);
    record_tests(whole.manifest, recorder, matches, expected, problems);
  });
  const std::vector<GivenCode> given = given_code(
      manifest, Program(assignment.starter, Isolation::kNone, {}).outline(), program.outline());
  if (!given.empty() || fs::exists(files.given)) expected[files.given] = given_text(given);
  problems.fail_if_any();
  return expected;
}

Strings stale_files(const Manifest& manifest, const std::string& solution, bool update) {
  const std::map<fs::path, std::string> expected = record_expected(manifest, solution);
  Strings stale;
  for (const auto& [file, text] : expected) {
    const bool is_new = !fs::exists(file);
    const std::string stored = is_new                      ? ""
                               : file.extension() == ".md" ? read_text(file)
                                                           : read_expected(file);
    if (stored == text && !is_new) continue;
    const bool generated = file.parent_path().filename() == "generated";
    stale.push_back(trim(file.string() + (is_new      ? " (new)"
                                          : generated ? " (generated again)"
                                                      : "\n" + changed_lines(stored, text))));
    if (update) write_file(file, text);
  }
  for (const char* folder :
       {"calls", "transcripts", "generated", "hidden/calls", "hidden/transcripts"}) {
    for (const fs::path& file : files_below(files_of(manifest.name).tests / folder)) {
      if (expected.contains(file) || file.extension() != ".txt" || !update) continue;
      fs::remove(file);
      stale.push_back(file.string() + " (removed: no check uses it)");
    }
  }
  return stale;
}

}  // namespace coursekit
