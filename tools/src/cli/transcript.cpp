#include <unistd.h>

#include <iostream>

#include "base/error.h"
#include "base/process.h"
#include "base/source.h"
#include "cli/commands.h"
#include "render/explain.h"
#include "render/formats.h"
#include "screen/difference.h"
#include "screen/terminal.h"

namespace coursekit {
namespace {

fs::path executable(const std::string& name) {
  fs::path program = fs::exists(name) ? fs::path(name) : find_program(name);
  if (program.empty()) fail("{}: no such program. Check the name, or build it first.", name);
  if (fs::is_directory(program) || access(program.c_str(), X_OK) != 0) {
    fail("{}: this is not an executable. Compile it, or allow it to run with chmod +x.", name);
  }
  return program;
}

std::string mismatch_text(const Screen& expected, const Played& played) {
  std::string text;
  if (const auto difference = first_difference(expected, played.screen)) {
    const Explanation words = explain(*difference);
    text = fmt::format("  At line {}, column {}: {}\n{}", difference->line, difference->column,
                       printable(words.message), difference_text(words));
  }
  if (!played.problem.empty()) text += fmt::format("  The program failed: {}.\n", played.problem);
  if (!text.empty() && !played.errors.empty())
    text += fmt::format("  On standard error: {}\n", printable(played.errors));
  return text;
}

// A transcript that was typed by hand may mean the spaces at the ends of its lines.
bool is_written_out(const Played& played, const fs::path& file) {
  Screen literal;
  return Problems().attempt([&] { literal = parse_transcript(read_text(file), ""); }) &&
         mismatch_text(literal, played).empty();
}

// Asks for each value as the program does, and shows the screen as it grows.
Played record_from_input(const fs::path& program, const Strings& fallback) {
  const bool interactive = isatty(STDIN_FILENO) != 0;
  bool replaying = false;
  Played played =
      play_on_terminal(program, [&](const Screen& screen) -> std::optional<std::string> {
        if (interactive) print(printable(screen.output.back()));
        std::string line;
        if (!replaying && std::getline(std::cin, line)) return line.substr(0, line.find('\r'));
        throw_if_interrupted();
        replaying = replaying || (!interactive && screen.typed.empty());
        return replaying ? typing(fallback)(screen) : std::nullopt;
      });
  if (interactive) print(played.screen.waiting ? "\n" : printable(played.screen.output.back()));
  return played;
}

}  // namespace

int run_command(const TranscriptCheckOptions& options) {
  const fs::path program = executable(options.program);
  std::vector<Screen> screens;
  for (const std::string& file : options.transcripts) screens.push_back(read_transcript(file));
  int status = kAllWell;
  for (size_t at = 0; at < screens.size(); ++at) {
    const Played played = play_on_terminal(program, typing(screens[at].typed));
    const std::string mismatch =
        is_written_out(played, options.transcripts[at]) ? "" : mismatch_text(screens[at], played);
    print(fmt::format("{} {}\n{}", mismatch.empty() ? "pass" : "fail",
                      printable(options.transcripts[at]), mismatch));
    if (!mismatch.empty()) status = kWorkToDo;
  }
  return status;
}

int run_command(const TranscriptRecordOptions& options) {
  const fs::path program = executable(options.program);
  const bool exists = fs::exists(options.transcript);
  const Played played =
      record_from_input(program, exists ? read_transcript(options.transcript).typed : Strings{});
  if (!played.problem.empty()) {
    print_problem(
        fmt::format("nothing was recorded, because the program failed: {}.", played.problem));
    return kWorkToDo;
  }
  const std::string text = to_transcript(played.screen);
  if (exists && read_file(options.transcript) != text) {
    std::string backup = options.transcript + ".old";
    while (fs::exists(backup)) backup += ".old";
    fs::copy_file(options.transcript, backup);
    fmt::print(stderr, "The earlier file is now {}.\n", printable(backup));
  }
  write_file(options.transcript, text);
  fmt::print(stderr, "Recorded {} in {}{}.\n", counted(played.screen.typed.size(), "typed value"),
             printable(options.transcript),
             played.screen.waiting ? ", up to where the program asked for more" : "");
  return kAllWell;
}

}  // namespace coursekit
