// The commands. Only this folder prints: results to standard output, the rest to standard error.
// Each returns the exit status.
#pragma once

#include <string>
#include <string_view>

#include "author/verify.h"
#include "base/text.h"
#include "grade/grade.h"

namespace coursekit {

constexpr int kAllWell = 0;
constexpr int kWorkToDo = 1;
constexpr int kFault = 2;  // of the call or the machine
constexpr int kInterrupted = 130;

// student.cpp
struct ListOptions {
  std::string assignment;  // empty: list the assignments
};
struct StartOptions {
  std::string assignment;
  fs::path folder;  // empty: the one that the manifest names
};
struct PlayOptions {
  std::string assignment;
  std::string arguments;
};
int run_command(const ListOptions& options);
int run_command(const StartOptions& options);
int run_command(const PlayOptions& options);

// work.cpp
struct WorkOptions {
  fs::path file;           // empty: the assignment's file in this folder
  std::string assignment;  // empty: the file's name tells
};
struct StudentWork {
  fs::path file;
  Assignment assignment;

  std::string text() const { return read_work(file, assignment.manifest.name); }
};
// The same options, with nothing left empty.
WorkOptions settled(const WorkOptions& options);
// An assignment with parts is an Error that names them.
void require_one_program(const std::string& assignment);
StudentWork find_work(const WorkOptions& options, HiddenTests hidden = HiddenTests::kLeftOut);

// check.cpp
enum class ReportFormat { kText, kJson, kJunit, kGradescope, kEditor };
struct CheckOptions {
  WorkOptions work;
  Selection selection;
  ReportFormat format = ReportFormat::kText;
  Isolation isolation = Isolation::kNone;
  bool all = false;
  bool watch = false;
  bool explain = false;
  bool screens = false;
  bool hidden = false;
  bool on_request = false;  // judge/in_child.cpp is the caller
};
int run_command(const CheckOptions& options);

// trace.cpp
enum class TraceFormat { kText, kJson, kHtml };
struct TraceOptions {
  WorkOptions work;
  Selection selection;
  std::string call;
  std::optional<std::string> typing;
  std::optional<std::string> arguments;
  TraceFormat format = TraceFormat::kText;
  Isolation isolation = Isolation::kNone;
  bool gdb = false;
};
struct RunOptions {
  WorkOptions work;
  std::string arguments;
};
int run_command(const TraceOptions& options);
int run_command(const RunOptions& options);
// For `check --screens`.
int show_screens(const StudentWork& work, const Selection& selection, Isolation isolation);

// hint.cpp
struct HintOptions {
  WorkOptions work;
};
int run_command(const HintOptions& options);

// transcript.cpp
struct TranscriptCheckOptions {
  std::string program;
  Strings transcripts;
};
struct TranscriptRecordOptions {
  std::string program;
  std::string transcript;
};
int run_command(const TranscriptCheckOptions& options);
int run_command(const TranscriptRecordOptions& options);

// grade.cpp
struct GradeOptions {
  std::string assignment;
  GradeOrder order;
};
int run_command(const GradeOptions& options);
// For Gradescope, which hands over a folder, and needs a result whatever that holds.
Report judge_upload(const Assignment& assignment, const fs::path& path, Isolation isolation);

// instructor.cpp
struct VerifyOptions {
  std::string assignment;  // empty: all of them
  VerifyOrder order;
};
enum class PackageKind { kStudent, kGradescope };
struct PackageOptions {
  PackageKind kind = PackageKind::kStudent;
  std::string assignment;  // empty: all of them
  fs::path out;
};
struct StandInOptions {
  std::string assignment;
  fs::path out;
};
struct InstallOptions {
  fs::path prefix;
  bool hidden = false;
};
struct NewOptions {
  std::string name;
  std::string from;  // empty: the smallest that passes `verify`
};
int run_command(const NewOptions& options);
int run_command(const InstallOptions& options);
int run_command(const StandInOptions& options);
int run_command(const VerifyOptions& options);
int run_command(const PackageOptions& options);

// Each writes at once, and print() makes a failure to write an Error.
void print(std::string_view text);
void print_problem(std::string_view problem);

// A line for each assignment, each after a line break.
std::string editions_text();

}  // namespace coursekit
