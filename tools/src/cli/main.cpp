#include <CLI/CLI.hpp>
#include <clocale>
#include <cstdio>
#include <cstring>
#include <sstream>

#include "base/error.h"
#include "base/sandbox.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

constexpr const char* kArgumentsHelp = "The program's command line, such as 'notes.txt 3'";

// Each command has options of its own, and runs with them once they are all read.
class Commands {
 public:
  template <class Options>
  std::pair<CLI::App*, Options*> add(CLI::App& parent, const char* name, const char* summary) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = parent.add_subcommand(name, summary)->callback([this, options] {
      chosen = [options] { return run_command(*options); };
    });
    return {command, options.get()};
  }

  std::function<int()> chosen;
};

// `names` are in the order of the enum.
template <class Choice>
CLI::Option* add_choice(CLI::App* to, const char* option, Choice& choice, const Strings& names,
                        const char* help = "") {
  const auto choose = [&choice, names](const std::string& name) {
    choice = static_cast<Choice>(ranges::find(names, name) - names.begin());
  };
  return to->add_option_function<std::string>(option, choose, help)->check(CLI::IsMember(names));
}

CLI::Option* add_path(CLI::App* to, const char* option, fs::path& path, const char* help) {
  return to->add_option_function<std::string>(
      option, [&path](const std::string& text) { path = text; }, help);
}

void add_only(CLI::App* to, Selection& selection) {
  to->add_option("--only", selection.only,
                 "Only this check, or this function's checks; may be repeated")
      ->type_name("ID")
      ->allow_extra_args(false)
      ->delimiter(',');
}

void add_jobs(CLI::App* to, unsigned& jobs) {
  jobs = usable_cores();
  to->add_option("--jobs", jobs, "How many at once; by default one for each core")
      ->check(CLI::Range(1, 1024));
}

void add_work(CLI::App* to, WorkOptions& work) {
  add_path(to, "FILE", work.file, "By default, the assignment's file in this folder");
  to->add_option("--assignment", work.assignment, "Needed when the file's name does not tell");
}

void add_isolation(CLI::App* to, Isolation& isolation) {
  add_choice(to, "--isolate", isolation, kIsolationNames,
             "For somebody else's file; `user` needs root");
}

void add_list(CLI::App& app, Commands& commands) {
  const auto [list, options] =
      commands.add<ListOptions>(app, "list", "Show the assignments, or the checks of one");
  list->add_option("ASSIGNMENT", options->assignment);
}

void add_start(CLI::App& app, Commands& commands) {
  const auto [start, options] = commands.add<StartOptions>(
      app, "start", "Make a work folder with the starter, handout and solution binary");
  start->add_option("ASSIGNMENT", options->assignment)->required();
  add_path(start, "DIR", options->folder, "By default, the folder that the handout names");
}

void add_check(CLI::App& app, Commands& commands) {
  const auto [check, options] =
      commands.add<CheckOptions>(app, "check", "Check a program, and show the next thing to fix");
  add_work(check, options->work);
  check->add_option("--stage", options->selection.stage, "Only the checks of this stage")
      ->check(CLI::Range(1, 999));
  add_only(check, options->selection);
  check->add_flag("--all", options->all, "Show every check, and every fault with its cost");
  check->add_flag("--explain", options->explain, "Say why each function was matched as it was");
  check->add_flag("--watch", options->watch, "Check again on every save, until Ctrl-C");
  check->add_flag("--screens", options->screens,
                  "Show the next step's screen, or a failed game, beside the expected one");
  add_choice(check, "--format", options->format, {"text", "json", "junit", "gradescope", "editor"});
  add_isolation(check, options->isolation);
  check->add_flag("--hidden", options->hidden, "Count the hidden tests too, as `grade` does");
  check->add_flag("--on-request", options->on_request)->group("");
  check->get_option("--screens")->excludes("--watch", "--format", "--all", "--hidden");
}

void add_trace(CLI::App& app, Commands& commands) {
  const auto [trace, options] =
      commands.add<TraceOptions>(app, "trace", "Follow the failing call or game line by line");
  add_work(trace, options->work);
  add_only(trace, options->selection);
  trace->add_option("--call", options->call, "A call of your own, such as 'total({3, 0, 8}, 3)'")
      ->excludes("--only");
  trace
      ->add_option("--typing", options->typing,
                   "What to type in that call, or without one in a whole game")
      ->excludes("--only");
  trace->add_option("--arguments", options->arguments, kArgumentsHelp)
      ->excludes("--only", "--call");
  add_choice(trace, "--format", options->format, {"text", "json", "html"});
  add_isolation(trace, options->isolation);
  trace->add_flag("--gdb", options->gdb, "Stop in gdb at the function's first line")
      ->excludes("--format", "--isolate");
}

void add_run(CLI::App& app, Commands& commands) {
  const auto [run, options] =
      commands.add<RunOptions>(app, "run", "Play your own program, with a crash explained");
  add_work(run, options->work);
  run->add_option("--arguments", options->arguments, kArgumentsHelp);
}

void add_hint(CLI::App& app, Commands& commands) {
  const auto [hint, options] =
      commands.add<HintOptions>(app, "hint", "Help with the next step, a little more each time");
  add_work(hint, options->work);
}

void add_play(CLI::App& app, Commands& commands) {
  const auto [play, options] = commands.add<PlayOptions>(app, "play", "Play the solution");
  play->add_option("ASSIGNMENT", options->assignment)->required();
  play->add_option("--arguments", options->arguments, kArgumentsHelp);
}

void add_transcript(CLI::App& app, Commands& commands) {
  CLI::App* transcript =
      app.add_subcommand("transcript", "Check or record the screen of any executable");
  transcript->require_subcommand(1);
  const auto [check, checking] = commands.add<TranscriptCheckOptions>(
      *transcript, "check", "Compare a program's screen with transcripts");
  check->add_option("PROGRAM", checking->program)->required();
  check->add_option("TRANSCRIPT", checking->transcripts)->required();
  const auto [record, recording] = commands.add<TranscriptRecordOptions>(
      *transcript, "record", "Record a run; type the values, or pipe them in");
  record->add_option("PROGRAM", recording->program)->required();
  record->add_option("TRANSCRIPT", recording->transcript)->required();
}

void add_grade(CLI::App& app, Commands& commands) {
  const auto [grade, options] = commands.add<GradeOptions>(app, "grade", "Grade a class");
  GradeOrder& order = options->order;
  grade->add_option("ASSIGNMENT", options->assignment)->required();
  add_path(
      grade, "PATH", order.download,
      "The download: an archive or a folder. Leave it out to grade the class that --out holds");
  add_path(grade, "--out", order.out, "The folder for the results")->required();
  grade
      ->add_option_function<Strings>(
          "--adjust",
          [&order](const Strings& names) { order.sheets.assign(names.begin(), names.end()); },
          "A sheet of marks, from the marking view or written by hand; may be repeated")
      ->allow_extra_args(false);
  add_path(grade, "--patches", order.patches, "A folder of students' files that you have mended");
  add_path(grade, "--roster", order.roster, "The learning system's export of its grades");
  grade->add_option("--column", order.column,
                    "The roster's column to fill, with or without its id");
  grade
      ->add_option_function<std::string>(
          "--layout",
          [&order](const std::string& name) {
            order.layout =
                static_cast<Layout>(ranges::find(kLayoutNames, name) - kLayoutNames.begin());
          },
          "How to read the download, where `grade` cannot tell")
      ->transform(CLI::IsMember(kLayoutNames, CLI::ignore_case));
  grade
      ->add_option("--forget", order.forgotten,
                   "Take this student out of the output folder's class; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add_only(grade, order.selection);
  add_jobs(grade, order.jobs);
  grade->add_flag_callback(
      "--no-sandbox", [&order] { order.isolation = Isolation::kNone; },
      "Run students' code with your own rights");
}

void add_verify(CLI::App& app, Commands& commands) {
  const auto [verify, options] =
      commands.add<VerifyOptions>(app, "verify", "Prove that the assignments are fit to hand out");
  verify->add_option("ASSIGNMENT", options->assignment);
  verify->add_flag("--update", options->order.update,
                   "Record the expected text and the handout's samples again");
  verify->add_flag("--mutate", options->order.mutate,
                   "Also try every mechanical mistake; takes minutes");
  add_jobs(verify, options->order.jobs);
}

void add_new(CLI::App& app, Commands& commands) {
  const auto [add, options] = commands.add<NewOptions>(app, "new", "Begin an assignment");
  add->add_option("NAME", options->name)->required();
  add->add_option("--from", options->from, "An assignment or an example to copy")
      ->type_name("ASSIGNMENT");
}

void add_package(CLI::App& app, Commands& commands) {
  const auto [package, options] = commands.add<PackageOptions>(
      app, "package", "Make an archive for students or for Gradescope");
  add_choice(package, "KIND", options->kind, {"student", "gradescope"})->required();
  package->add_option("ASSIGNMENT", options->assignment);
  add_path(package, "--out", options->out, "The archive to write")->required();
}

// Steps of the build, which the help leaves out.
void add_build_steps(CLI::App& app, Commands& commands) {
  const auto [build, options] = commands.add<StandInOptions>(app, "build-stand-ins", "");
  build->group("")->add_option("ASSIGNMENT", options->assignment)->required();
  add_path(build, "OUT", options->out, "")->required();
  const auto [install, installing] = commands.add<InstallOptions>(app, "install-assignments", "");
  add_path(install->group(""), "PREFIX", installing->prefix, "")->required();
  install->add_flag("--hidden", installing->hidden);
}

int run_command_line(int count, char** arguments) {
  CLI::App app("Checks and grades first-year C++ assignments, one function at a time.",
               "coursekit");
  app.require_subcommand(0, 1);
  app.set_version_flag(
      "--version", [] { return COURSEKIT_VERSION + editions_text(); },
      "Print the kit's version, and the edition of each assignment's tests");
  Commands commands;
  for (const auto add :
       {add_list, add_start, add_check, add_hint, add_trace, add_run, add_play, add_transcript,
        add_grade, add_new, add_verify, add_package, add_build_steps}) {
    add(app, commands);
  }

  Strings names;
  for (const CLI::App* known : app.get_subcommands({})) {
    if (!known->get_group().empty()) names.push_back(known->get_name());
  }
  if (count > 1 && arguments[1][0] != '-' &&
      app.get_subcommands([&](const CLI::App* known) { return known->check_name(arguments[1]); })
          .empty()) {
    fail("there is no command `{}`. {}", arguments[1], suggestion(arguments[1], names));
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    const int status = app.exit(request, answer);
    print(answer.str());
    return status;
  } catch (const CLI::ParseError& problem) {
    fail("{}. Add --help to see how to call it.", problem.what());
  }
  if (!commands.chosen) {
    std::fputs(app.help().c_str(), stderr);
    return kFault;
  }
  return commands.chosen();
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail("cannot write the output: {}.", std::strerror(errno));
  }
}

void print_problem(std::string_view problem) {
  // If this fails too, there is nowhere left to say so.
  std::fputs(("coursekit: " + replace_all(printable(problem), "\n", " ") + "\n").c_str(), stderr);
}

}  // namespace coursekit

int main(int count, char** arguments) {
  using namespace coursekit;
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives names in this encoding
  catch_interrupts();
  try {
    require_standard_streams();
    return run_command_line(count, arguments);
  } catch (const Interrupted&) {
    std::fputs("\n", stderr);
    return kInterrupted;
  } catch (const Errors& problems) {
    ranges::for_each(problems.each, print_problem);
    return kFault;
  } catch (const std::exception& problem) {
    print_problem(problem.what());
    return kFault;
  }
}
