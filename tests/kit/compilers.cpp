#include "kit/compilers.h"

#include "kit/marked_program.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr std::string_view kHeading = "== ";

std::string mode() {
  const char* value = std::getenv("COURSEKIT_COMPILERS");
  return value != nullptr ? value : "";
}

fs::path answers_file(const std::string& compiler) {
  return fixture("compilers") / (compiler + ".txt");
}

// The kit reads no further than the second error, and only errors, fixes and the student's own
// lines.
std::string what_the_kit_reads(const std::string& output) {
  Strings kept;
  int errors = 0;
  for (const std::string& line : lines_of(output)) {
    const bool error = contains(line, "error: ");
    if (error && ++errors > 1) break;
    const bool place = student_line_in(line) > 0 && (errors == 0 || contains(line, "in expansion"));
    if (error || place || line.starts_with("fix-it:") ||
        (errors == 1 && kept.size() == 1 && student_line_in(line) > 0))
      kept.push_back(line + "\n");
  }
  return join(kept, "");
}

}  // namespace

Compiler::Compiler(std::string name) : name_(std::move(name)) {
  if (!mode().empty()) return;
  std::string key;
  for (const std::string& line : lines_of(read_file(answers_file(name_)))) {
    if (line.starts_with(kHeading)) key = line.substr(kHeading.size());
    answers_[key] += line.starts_with(kHeading) ? "" : line + "\n";
  }
}

std::optional<BuildFailure> Compiler::compile(const std::string& text) {
  const std::string key = digest(text).substr(0, 12);
  if (!answers_.contains(key)) answers_[key] = run_on(text);
  if (answers_[key].empty()) return std::nullopt;
  return BuildFailure{answers_[key]};
}

void Compiler::store() const {
  if (mode() != "store") return;
  std::string text;
  for (const auto& [key, said] : answers_)
    text += fmt::format("{}{}\n{}", kHeading, key, what_the_kit_reads(said));
  write_file(answers_file(name_), text);
}

std::string Compiler::run_on(const std::string& text) {
  const fs::path& folder = scratch_.path();
  const auto run_with = [&](const Strings& more) {
    Strings command{find_program(name_)};
    append(command, plain_flags(command.front()));
    append(command, more);
    return run_in(folder, command, {"LC_ALL=C"});
  };
  if (!fs::exists(folder / "usual.h")) {
    write_file(folder / "usual.h", kIncludes);
    EXPECT_EQ(run_with({"-x", "c++-header", "usual.h", "-o", "usual.h.gch"}).status, 0);
  }
  write_file(folder / kStudentFile, text);
  Strings arguments{"-fsyntax-only", kStudentFile};
  if (contains(text, kIncludes)) append(arguments, {"-include", "usual.h"});
  const Finished finished = run_with(arguments);
  return finished.status == 0 ? "" : finished.err;
}

}  // namespace coursekit
