// From a student's text to its outline, and from that to a sanitized program.
#pragma once

#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/sandbox.h"
#include "parse/outline.h"
#include "program/headers.h"
#include "program/plain_build.h"
#include "program/undefined.h"

namespace coursekit {

constexpr const char* kProgramFile = "program";

struct Parsed {
  Outline outline;  // has no nodes if the parser gave up
  Headers headers;
  bool gave_up = false;
  std::shared_ptr<Running> compiler{};   // already at work, for build() to finish
  Undefined undefined{};                 // as build() found it
  std::shared_ptr<Running> parser{};     // waiting for the text; see expect()
  std::shared_future<Finished> apart{};  // the plain build of a program of several files
};

// Starts the parser and the compiler for a text that is still to come, and will probably have the
// same #include lines as this one. The result is only for parse().
Parsed expect(const Workspace& workspace, const std::string& likely_source);

// With a spare core, this also begins the build.
Parsed parse(const Workspace& workspace, const std::string& source, Parsed expected = {});

struct BuildFailure {
  std::string output;        // the compiler's
  bool over_limits = false;  // it may have been stopped by a limit, and not by a mistake
};

// Only whether the compiler accepts a text. With cached headers it is much quicker.
std::optional<BuildFailure> check_syntax(Isolation isolation, const std::string& text,
                                         const Headers& headers);

// Leaves kProgramFile in the workspace, or says why the student's file does not compile.
// A failure that is not the file's fault is an Error.
std::optional<BuildFailure> build(const Workspace& workspace, Parsed& parsed, bool with_probes);

// Starts the compiler for start_build_with(), which then need not wait for it to load.
void expect_build_with(const Workspace& workspace, Parsed& parsed);
// Builds the file with text inserted at these offsets, for an experiment. It returns at once.
void start_build_with(const Workspace& workspace, Parsed& parsed,
                      const std::map<int, std::string>& additions);
// Waits for that. It makes only one attempt.
std::optional<BuildFailure> finish_build_with(const Workspace& workspace, Parsed& parsed);

// The first thing that a bare build of the file finds no definition of; nothing if that links.
std::optional<std::string> first_undefined(Isolation isolation, const Outline& outline);

}  // namespace coursekit
