// One assignment's files in the kit: its manifest, its starter, and what its solution prints.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "assignment/manifest.h"
#include "base/joined.h"
#include "injected/setting.h"
#include "screen/messages.h"

namespace coursekit {

// What the solution printed for one call of one function.
struct Recording {
  std::string heading;  // "ask(1) typing 4"
  Screen screen;
  Screen own_work;  // without what its helpers printed; see observe/run.h
  // Only of a call with objects whose data members are specified: the arguments with those members,
  // and the outcome as a GeneratedTest has it.
  std::vector<Value> arguments{};
  std::vector<Value> outcome{};
};

// A generated call or game, with what the solution does. A game has only its screen.
struct GeneratedTest {
  Recording recording;  // the screen has the answers to type
  std::vector<Value> arguments{};
  // The result, and then each argument as it is left. One that is not judged is Value::kNothing.
  std::vector<Value> outcome{};
};

// A class or a function that the starter gives just as the solution has it.
struct GivenCode {
  std::string name;    // "main", "Box::area", or for a class "class Box"
  std::string tokens;  // with a space between them, and no comments
};

struct Assignment {
  Manifest manifest;
  std::string starter;
  Strings
      starters;  // that, and each that was handed out before it, since files begin from those too
  std::vector<GivenCode> given;
  PerRole<std::vector<Recording>> recordings;
  std::vector<std::vector<Screen>> games;               // for each game, a screen for each run
  PerRole<std::vector<GeneratedTest>> generated_calls;  // the smallest first
  std::vector<GeneratedTest> generated_games;
  Messages messages;
  Surroundings surroundings;
  fs::path stand_ins;                         // the solution's functions, as a library
  std::shared_ptr<const Assignment> whole{};  // with its hidden tests revealed, if they are counted
  std::vector<Assignment> parts{};  // those of its manifest. Then it has nothing else of its own
};

struct AssignmentFiles {
  fs::path tests;  // the folder
  fs::path manifest;
  fs::path starter;
  fs::path earlier_starters;  // a folder
  fs::path given;             // what was recorded of the given code
  fs::path solution;
  fs::path solution_binary;
  fs::path stand_ins;  // the solution as a library
  fs::path handout;
  fs::path cases;         // the compiled GoogleTest module
  fs::path hidden_cases;  // the same, with the hidden ones too
  fs::path test_program;
  fs::path data;    // a folder of files that programs may read
  fs::path hidden;  // a folder with the hidden tests' recordings
};

Strings assignment_names();
// An unknown name is an Error that lists the known ones.
AssignmentFiles files_of(const std::string& name);

// The names of the programs that it is made of; none if it is one program.
Strings parts_of(const std::string& name);

// Whether the starter has several files. Then every source in a student's folder counts.
bool has_several_files(const std::string& name);
// The text of the program that this file is part of, as work on that assignment.
std::string read_work(const fs::path& file, const std::string& name);

// Recordings that are not there yet are left empty. To count hidden tests that this copy of the kit
// lacks is an Error.
Assignment load_assignment(const std::string& name, HiddenTests hidden = HiddenTests::kLeftOut);
// With none of its recordings, so that `verify` can make them whatever state they are in.
Assignment unrecorded(const Manifest& manifest);

fs::path transcript_file(const Manifest& manifest, const Game& game, size_t run);
// Whether the role has other recordings where the hidden tests are revealed.
bool has_hidden_recordings(const Manifest& manifest, const Role& role);
fs::path recordings_file(const Manifest& manifest, const Role& role);
std::string recordings_text(const Role& role, const std::vector<Recording>& recordings);

std::string given_text(const std::vector<GivenCode>& given);

// The keys of all the messages that a role prints, with its helpers.
std::set<std::string> keys_of(const Assignment& assignment, RoleId role);

// Says that the expected text lacks something, and how to record it.
[[noreturn]] void fail_unrecorded(const Manifest& manifest, const std::string& what);

}  // namespace coursekit
