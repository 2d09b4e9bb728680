#include <CLI/CLI.hpp>
#include <clocale>
#include <cstdio>
#include <cstring>

#include "base/error.h"
#include "base/sandbox.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

int run_command_line(int count, char** arguments) {
  CLI::App app("Checks and grades first-year C++ assignments, one function at a time.",
               "coursekit");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", COURSEKIT_VERSION);
  Options options;
  CommandFunction* chosen = nullptr;
  const auto command = [&](CLI::App& parent, const char* name, const char* summary,
                           CommandFunction* function) {
    return parent.add_subcommand(name, summary)->callback([&chosen, function] {
      chosen = function;
    });
  };
  const auto add_only = [&](CLI::App* to) {
    to->add_option("--only", options.only,
                   "Only this check, or this function's checks; may be repeated")
        ->type_name("ID")
        ->allow_extra_args(false)
        ->delimiter(',');
  };
  const auto add_jobs = [&](CLI::App* to) {
    to->add_option("--jobs", options.jobs, "How many at once; by default one for each core")
        ->check(CLI::Range(1, 1024));
  };

  CLI::App* list = command(app, "list", "Show the assignments, or the checks of one", run_list);
  list->add_option("ASSIGNMENT", options.assignment);

  CLI::App* start = command(
      app, "start", "Make a work folder with the starter, handout and solution binary", run_start);
  start->add_option("ASSIGNMENT", options.assignment)->required();
  start->add_option("DIR", options.path, "By default, the folder that the handout names");

  CLI::App* check =
      command(app, "check", "Check a program, and show the next thing to fix", run_check);
  check->add_option("FILE", options.path, "By default, the assignment's file in this folder");
  check->add_option("--assignment", options.assignment,
                    "Needed when the file's name does not tell");
  check->add_option("--stage", options.stage, "Only the checks of this stage")
      ->check(CLI::Range(1, 999));
  add_only(check);
  check->add_flag("--all", options.all, "Show every check");
  check->add_flag("--watch", options.watch, "Check again on every save, until Ctrl-C");
  check->add_option("--format", options.format)
      ->check(CLI::IsMember({"text", "json", "junit", "gradescope"}));
  check->add_option("--isolate", options.isolate, "For somebody else's file; `user` needs root")
      ->check(CLI::IsMember(kIsolationNames));

  CLI::App* play = command(app, "play", "Play the solution", run_play);
  play->add_option("ASSIGNMENT", options.assignment)->required();

  CLI::App* transcript =
      app.add_subcommand("transcript", "Check or record the screen of any executable");
  transcript->require_subcommand(1);
  CLI::App* compare = command(*transcript, "check", "Compare a program's screen with transcripts",
                              run_transcript_check);
  compare->add_option("PROGRAM", options.path)->required();
  compare->add_option("TRANSCRIPT", options.transcripts)->required();
  CLI::App* record =
      command(*transcript, "record", "Record a run; type the values, or pipe them in",
              run_transcript_record);
  record->add_option("PROGRAM", options.path)->required();
  record->add_option("TRANSCRIPT", options.out)->required();

  CLI::App* grade = command(app, "grade", "Grade a class", run_grade);
  grade->add_option("ASSIGNMENT", options.assignment)->required();
  grade->add_option("PATH", options.path, "The download: an archive or a folder")->required();
  grade->add_option("--out", options.out, "The folder for the results")->required();
  grade->add_option("--adjust", options.adjust, "A CSV of your own marks: student, points, note");
  grade->add_option("--canvas-column", options.canvas_column,
                    "The assignment's exact title in Canvas");
  add_only(grade);
  add_jobs(grade);
  grade->add_flag("--no-sandbox", options.no_sandbox, "Run students' code with your own rights");

  CLI::App* verify =
      command(app, "verify", "Prove that the assignments are fit to hand out", run_verify);
  verify->add_option("ASSIGNMENT", options.assignment);
  verify->add_flag("--update", options.update,
                   "Record the expected text and the handout's samples again");
  verify->add_flag("--mutate", options.mutate, "Also try every mechanical mistake; takes minutes");
  add_jobs(verify);

  CLI::App* package =
      command(app, "package", "Make an archive for students or for Gradescope", run_package);
  package->add_option("KIND", options.package)
      ->required()
      ->check(CLI::IsMember({"student", "gradescope"}));
  package->add_option("ASSIGNMENT", options.assignment);
  package->add_option("--out", options.out, "The archive to write")->required();

  Strings names;
  for (const CLI::App* known : app.get_subcommands({})) names.push_back(known->get_name());
  if (count > 1 && arguments[1][0] != '-' && !has(names, arguments[1])) {
    fail("there is no command `{}`. {}", arguments[1], suggestion(arguments[1], names));
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& problem) {
    fail("{}. Add --help to see how to call it.", problem.what());
  }
  if (chosen == nullptr) {
    std::fputs(app.help().c_str(), stderr);
    return kFault;
  }
  if (options.jobs == 0) options.jobs = usable_cores();
  return chosen(options);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail("cannot write the output: {}.", std::strerror(errno));
  }
}

void print_problem(std::string_view problem) {
  fmt::print(stderr, "coursekit: {}\n", replace_all(printable(problem), "\n", " "));
}

}  // namespace coursekit

int main(int count, char** arguments) {
  using namespace coursekit;
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives names in this encoding
  catch_interrupts();
  try {
    return run_command_line(count, arguments);
  } catch (const Interrupted&) {
    std::fputs("\n", stderr);
    return kInterrupted;
  } catch (const std::exception& problem) {
    print_problem(problem.what());
    return kFault;
  }
}
