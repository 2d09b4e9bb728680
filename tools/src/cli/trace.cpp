// `trace`, `run` and `check --screens`: one run, seen closely.
#include <unistd.h>

#include "base/error.h"
#include "base/source.h"
#include "cli/commands.h"
#include "diagnose/endings.h"
#include "judge/example.h"
#include "observe/run.h"
#include "render/columns.h"
#include "render/explain.h"
#include "render/formats.h"
#include "render/sentences.h"
#include "render/values.h"
#include "trace/debugger.h"
#include "trace/rerun.h"
#include "trace/views.h"

namespace coursekit {
namespace {

// On standard error, since standard output may be meant for a page or a program.
int refuse_uncompiled(const StudentWork& work, const Verdict& verdict) {
  fmt::print(stderr, "{}", to_text(report_on(work.assignment.manifest, work.file, verdict), {}));
  return kWorkToDo;
}

// What a crash or a limit says, with its line and its variables.
Explanation explain_ending(const Program& program, const Reply& reply) {
  Explanation words;
  const Outline& outline = program.outline();
  Finding finding =
      finding_of_ending(reply, program.lines_at({reply.stack.begin(), reply.stack.end()}));
  words.message = sentence_for(finding, outline.lines);
  place_at(finding.facts.line, outline.quote(finding.facts.line),
           calls_in(frames_at_crash(outline, reply)), outline.lines, words);
  return words;
}

Example example_of(const Outline& outline, FunctionId id, const std::vector<Value>& arguments) {
  const Function& function = outline.functions[id];
  Example example{.function = function.name};
  for (size_t at = 0; at < arguments.size(); ++at)
    example.arguments.push_back({outline.node(function.parameters[at]).type, arguments[at]});
  return example;
}

std::string title_of(const Assignment& assignment, const Outline& outline, const Request& request) {
  const std::string typing =
      request.typed.empty() ? "" : fmt::format(", typing {}", typing_text(request.typed));
  const std::string command = command_of(request, assignment.surroundings);
  if (!request.function)
    return "The whole program" + (command.empty() ? "" : ", run as `" + command + "`") + typing;
  Example example = example_of(outline, request.function, request.arguments);
  example.times = request.times;
  for (const EarlierCall& call : request.earlier) {
    example.earlier.push_back(example_of(outline, call.function, call.arguments));
    example.earlier.back().typed = call.typed;
  }
  return fmt::format("The call `{}`{}", call_text(example), typing);
}

std::string ending_text(const Program& program, const Reply& reply, const ChosenRun& chosen,
                        TraceView& view) {
  Explanation words = chosen.explanation;
  words.called.clear();
  words.typed.clear();
  words.command.clear();
  words.before.clear();
  if (game_crashed(reply) && words.screen_column == 0) {
    const Explanation crash = explain_ending(program, reply);
    // A limit stops each run at a line of its own.
    if (!chosen.symptom || (ran_out(reply) && chosen.symptom->findings.size() == 1)) words = crash;
    words.hint = chosen.explanation.hint;
    words.calls = crash.calls;
  }
  view.explanation = words.message;
  if (!words.message.empty()) return details_text(words, view.file);
  if (reply.ending == Ending::kWantsInput)
    return "It waits for more input. --typing gives it some, as in --typing '3 1'.\n";
  return reply.ending == Ending::kReturned || !chosen.request.function
             ? "It ran to its end.\n"
             : "It ended the whole program, as `exit` does.\n";
}

// A page is for a browser, so at a terminal it goes to a file, and never over one.
void write_page(const std::string& page) {
  if (isatty(STDOUT_FILENO) == 0) return print(page);
  fs::path file = "trace.html";
  for (int copy = 2; fs::exists(fs::symlink_status(file)); ++copy)
    file = fmt::format("trace-{}.html", copy);
  write_file(file, page);
  print(fmt::format("Made {}. Open it in a browser.\n", file.string()));
}

}  // namespace

int run_command(const TraceOptions& options) {
  const StudentWork work = find_work(options.work);
  const Assignment& assignment = work.assignment;
  validate(options.selection, assignment.manifest);
  Program program(work.text(), options.isolation, assignment.surroundings);
  const Outline& outline = program.outline();
  ChosenRun chosen;
  const bool written = !options.call.empty() || options.typing || options.arguments;
  if (!written || outline.tree.has_errors) {
    const Verdict verdict = judge(assignment, program, options.selection);
    if (verdict.compiler_said) return refuse_uncompiled(work, verdict);
    if (!written) chosen = choose_run(assignment, program, verdict, options.selection);
  }
  if (!options.call.empty()) chosen.request = request_written(assignment, program, options.call);
  if (options.typing) chosen.request.typed = split_typing(*options.typing);
  if (options.arguments) chosen.request.command_line = split_typing(*options.arguments);
  if (!chosen.request.function && !outline.main)
    fail("`main` is not written yet. Trace one function with --only or --call.");
  if (options.gdb) {
    FunctionId first = chosen.request.function;
    if (!first && chosen.symptom)
      first = outline.function_at(chosen.symptom->findings.front().at.line);
    print(printable(title_of(assignment, outline, chosen.request) +
                    "\nIn gdb: `next` runs a line, `step` goes into a call, `info locals` shows "
                    "the\nvariables, `run` starts again, and `quit` ends. A variable that the test "
                    "has not\nset holds " +
                    std::to_string(kUnset) + ".\n\n"));
    return debug(work.file, outline, chosen.request,
                 outline.functions[first ? first : outline.main].qualified_name.substr(2),
                 assignment.surroundings) == 0
               ? kAllWell
               : kFault;
  }

  ProbedProgram probed(program, assignment.stand_ins);
  chosen.request.conditions.stepped = true;
  chosen.request.conditions.traced = false;
  const std::shared_ptr<const Reply> reply = probed.call(chosen.request);
  Trace trace = trace_of(outline, chosen.request, *reply);
  prepare_for_reading(trace, outline, chosen.symptom ? &*chosen.symptom : nullptr, chosen.right);
  TraceView view{trace, outline, work.file,
                 printable(title_of(assignment, outline, chosen.request))};
  if (chosen.symptom) view.expected_screen = chosen.symptom->rerun.expected_screen;
  view.ending = ending_text(probed.program(), *reply, chosen, view);
  if (trace.steps.empty() && options.format == TraceFormat::kHtml)
    fail("no line of yours ran. {}", view.explanation);
  switch (options.format) {
    case TraceFormat::kText: print(trace_table(view)); break;
    case TraceFormat::kJson: print(trace_json(view)); break;
    case TraceFormat::kHtml: write_page(trace_page(view)); break;
  }
  return kAllWell;
}

int run_command(const RunOptions& options) {
  const StudentWork work = find_work(options.work);
  Program program(work.text(), Isolation::kNone, work.assignment.surroundings);
  const std::unique_ptr<Program> probed = program.with_probes();
  if (probed->build()) return refuse_uncompiled(work, judge(work.assignment, program));
  const Reply reply = probed->play(split_typing(options.arguments));
  if (reply.ending == Ending::kWantsInput)
    fmt::print(stderr, "\nThe input ended while your program was waiting for more.\n");
  if (!game_crashed(reply)) return reply.ending == Ending::kWantsInput ? kWorkToDo : kAllWell;
  fmt::print(stderr, "\n\nYour program was stopped.\n{}",
             details_text(explain_ending(*probed, reply), work.file));
  return kWorkToDo;
}

int show_screens(const StudentWork& work, const Selection& selection, Isolation isolation) {
  Program program(work.text(), isolation, work.assignment.surroundings);
  const Verdict verdict = judge(work.assignment, program, selection);
  if (verdict.compiler_said) return refuse_uncompiled(work, verdict);
  Report report = report_on(work.assignment.manifest, work.file, verdict);
  selection.apply_to(report);
  if (!report.needs_work()) {
    print("These checks pass, so their screens are the expected ones.\n");
    return kAllWell;
  }
  const auto has_screen = [](const ChosenRun& one) {
    return one.symptom &&
           !(one.symptom->rerun.expected_screen + one.symptom->rerun.actual_screen).empty();
  };
  ChosenRun chosen = choose_run(work.assignment, program, verdict, selection);
  const auto game = ranges::find_if(report.checks, [](const Check& check) {
    return check.id.is_of_games() && check.needs_work();
  });
  if (!has_screen(chosen) && game != report.checks.end())
    chosen = choose_run(work.assignment, program, verdict, {.only = {game->id.text()}});
  if (!has_screen(chosen))
    fail("the next step has no screen. Choose a game or a function that prints, with --only.");
  const Rerun& run = chosen.symptom->rerun;
  print(wrapped("", printable(title_of(work.assignment, program.outline(), chosen.request)), 2) +
        "\n" + screens_text(run.expected_screen, run.actual_screen) + "\n" +
        wrapped("", printable(chosen.explanation.message), 0));
  return kWorkToDo;
}

}  // namespace coursekit
