// The catalog of faults: one record for each code, with all that the kit knows about that kind of
// mistake. The records are in model/faults/.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/finding.h"

namespace coursekit {

// What other code may ask about a kind of fault, so that it needs no list of codes.
enum Trait : unsigned {
  kSureBug = 1,          // in a function that fails, this warning is the best place to begin
  kOneForEachName = 2,   // all findings about one function, variable or file are one mistake
  kOneForEachLine = 4,   // all findings about one variable at one line are one mistake
  kWholeLine = 8,        // a whole line of the screen is extra, missing or replaced
  kUnwantedRead = 16,    // the program reads where it should not
  kOfParameter = 32,     // a call leaves a wrong value in a parameter
  kUnwritten = 64,       // the student has not written this part yet
  kNoProgram = 128,      // there was no file to judge
  kFromCalls = 256,      // the calls of `main` suggest it, so it gives way to an experiment
  kMayBeComputed = 512,  // a slip in the text that a number may cause, such as a width
  kSpoilsText = 1024,    // this warning is the best place to begin with a slip too
  kKindOfSlip = 2048,    // an experiment finds it, and its note names what a class may need taught
  kOfWholeProgram = 4096,  // its line only stands for the program, so it may be in given code
  kSaysEnough = 8192,      // if no experiment finds more, the report need not admit that
};

// A sentence for the findings that pass a test.
struct SpecialSentence {
  bool (*when)(const Finding& finding) = nullptr;
  std::string_view sentence{};
};

// A small program that shows a fault. tests/kit/faults_test.cpp judges it, and expects that fault.
// A `//!` in it marks the line that the student must be sent to.
struct FaultExample {
  enum Form {
    kNone,
    kSnippet,        // `parts` go inside, above and below the `main` of tests/kit/marked_program.h
    kWholeProgram,   // `parts` has its text
    kWithFunctions,  // `parts` has pairs of old and new text, which edit the solution of one of
    kAllInMain,      // the two labs in tests/kit/fixtures/faults
    kTestedBy,       // neither lab can show it, so `parts` names the test that does
  } form = kNone;
  std::array<std::string_view, 14> parts{};
};

struct FaultRecord {
  std::string_view name;   // the code, as reports and manifests spell it
  std::string_view topic;  // its row in handouts/faults.md
  // What the student reads. render/sentences.cpp fills in each {fact} from the finding.
  std::string_view sentence{};
  std::array<SpecialSentence, 3> special{};    // the first that fits replaces that sentence
  std::array<std::string_view, 2> replaces{};  // codes that stored manifests and reports may have
  std::string_view note{};                     // for the guide, where the name alone is not enough
  unsigned traits = 0;
  std::string_view hint{};    // the manifest's hints give way to it, unless one names this code
  std::string_view lesson{};  // in handouts/lessons, for `coursekit hint`
  FaultExample example{};
};

const FaultRecord& record_of(Code code);

// False if there is no code.
bool has_trait(std::optional<Code> code, Trait trait);

// It says what is wrong in the code, and not only what a run shows.
bool names_its_cause(Code code);

// The record's sentence for this finding, with its {facts} not filled in yet.
std::string_view wording_of(const Finding& finding);

}  // namespace coursekit
