// One run of a student's code, step by step.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "injected/protocol.h"
#include "model/verdict.h"
#include "program/probes.h"
#include "screen/compare.h"

namespace coursekit {

struct TracedVariable {
  enum Passing { kOwn, kCopy, kReference, kSharedArray };

  std::string name;
  Passing passing = kOwn;
  std::string value{};  // as a student would write it; "?" if it is not set
  Strings elements{};   // of an array
  bool is_array = false;
  bool is_constant = false;
  // The caller's variable that a reference or an array parameter stands for.
  int owner = -1;              // its frame
  std::string owner_name{};    // "pegs" or "pegs[2]"
  const Type* type = nullptr;  // the outline's
  uint64_t address = 0;        // of its value, or of its elements,
  uint64_t size = 0;           // and how many bytes they take
};

// One running function.
struct Frame {
  std::string function;  // empty for the test that made the call
  int serial = 0;        // of the call
  int line = 0;
  std::vector<TracedVariable> variables{};
};

struct Step {
  enum Kind {
    kCall,     // a function begins
    kStandIn,  // or the solution's does its work
    kLine,
    kBack,  // a line goes on after a call that it made
    kCrash,
  };

  Kind kind = kLine;
  int line = 0;
  std::vector<std::shared_ptr<const Frame>> frames{};  // after the step; the outermost first
  Strings changed{};                                   // among the innermost frame's variables
  std::optional<bool> holds{};                         // a condition
  std::string result{};
  std::string screen{};  // what it printed, and what was typed as «3»
  Place end{};           // of the screen, after it
  int loop = -1;         // the node of the loop whose condition it tests
  int offset = 0;        // in the file

  const Frame& frame() const { return *frames.back(); }
};

// Steps that a reader can do without: from the first to just before the last.
struct Fold {
  size_t from = 0;
  size_t to = 0;
  size_t rounds = 0;  // of a loop; 0 for the inside of a function that passes its tests
};

struct Trace {
  std::vector<Step> steps;
  bool cut = false;               // it met the limit on steps, so only its end follows those
  std::optional<size_t> wrong{};  // the step where it first goes wrong
  bool at_cause = false;          // an experiment found that step's line
  size_t shown = 0;               // the steps from here on only follow from that
  std::vector<Fold> folds{};      // by their first step, the longest first
};

// From the reply of a build with probes.
Trace trace_of(const Outline& outline, const Request& request, const Reply& reply);

// The running functions at such a reply's crash, the innermost first.
std::vector<Frame> frames_at_crash(const Outline& outline, const Reply& reply);
// Those frames, as a report has them.
std::vector<CallAtCrash> calls_in(const std::vector<Frame>& frames);

// reading.cpp: marks the step that the symptom is about, if one is given, and folds the rest.
// `right` are the names of the functions that pass their tests.
void prepare_for_reading(Trace& trace, const Outline& outline, const Symptom* symptom,
                         const Strings& right);

}  // namespace coursekit
