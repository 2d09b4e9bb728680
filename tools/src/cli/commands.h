// The commands. Only this folder prints: results to standard output, the rest to standard error.
// Each returns the exit status.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace coursekit {

constexpr int kAllWell = 0;
constexpr int kWorkToDo = 1;
constexpr int kFault = 2;  // of the call or the machine
constexpr int kInterrupted = 130;

struct Options {
  std::string assignment;
  std::string path;  // the file, folder, download or program
  Strings transcripts;
  Strings only;
  std::string format = "text";
  std::string isolate = "none";
  std::string package;
  std::string out;
  std::string adjust;
  std::string canvas_column;
  int stage = 0;
  unsigned jobs = 0;
  bool all = false;
  bool watch = false;
  bool no_sandbox = false;
  bool update = false;
  bool mutate = false;
};

using CommandFunction = int(const Options& options);

CommandFunction run_list, run_start, run_play;                // student.cpp
CommandFunction run_check;                                    // check.cpp
CommandFunction run_transcript_check, run_transcript_record;  // transcript.cpp
CommandFunction run_grade;                                    // grade.cpp
CommandFunction run_verify, run_package;                      // instructor.cpp

// Each writes at once, and print() makes a failure to write an Error.
void print(std::string_view text);
void print_problem(std::string_view problem);

}  // namespace coursekit
