// What the judge asks of a student's running program, and what it hears back.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/ids.h"
#include "model/value.h"

namespace coursekit {

constexpr size_t kMostOutput = size_t{64} * 1024;
// A run may print this much more for each value that it has read, so that a long game has room.
constexpr size_t kOutputForEachRead = size_t{2} * 1024;
constexpr size_t kMostMemory = size_t{256} * 1024 * 1024;
constexpr int kDeepestCalls = 4000;
constexpr int kMostSteps = 5000;
constexpr size_t kMostShownElements = 64;
constexpr size_t kLongestShownText = 200;

// What a variable starts as if the student gives it no value. The low one is usual. The high one
// and 0 are then tried, for one variable at a time.
constexpr int kUnsetLow = -16843010;
constexpr int kUnsetHigh = 16843009;
// Each byte of a local array of `char`, and of what `new` gives. UTF-8 has no such byte.
constexpr int kUnsetByte = 0xF5;

// Nothing is mapped below the program, so a variable with no definition is linked to a place there.
// Place 1 begins at kEmptyPlaceSize, well clear of what a null pointer reaches.
constexpr size_t kEmptyPlaceSize = size_t{64} * 1024;
constexpr size_t kEmptyPlaces = 31;

// The solution's object code, as the workspace names it.
constexpr const char* kStandInLibrary = "stand_ins.so";

// The solution's function for a role, run whenever one of the student's is called.
struct StandIn {
  FunctionId function;
  RoleId role;
  std::vector<int> order;  // for each of the student's parameters, the role's

  template <class Wire>
  void fields(Wire& wire) {
    wire(function, role, order);
  }
};

// For a build that holds many edits of the program; see cause/schemata.h.
struct Experiment {
  int edit = -1;             // the one that is switched on,
  std::vector<int> hosts{};  // and the nodes where it is
  int fuel = 0;              // how many switches a run may pass from one read to the next
  int turn = 0;      // an edit that forces a value does so only the n-th time that it is reached
  Number value = 0;  // and to this

  template <class Wire>
  void fields(Wire& wire) {
    wire(edit, hosts, fuel, turn, value);
  }
};

// What one variable with no value starts as.
struct OtherStart {
  int variable = -1;  // its node
  int value = kUnsetLow;

  int value_of(int node) const { return node == variable ? value : kUnsetLow; }

  template <class Wire>
  void fields(Wire& wire) {
    wire(variable, value);
  }
};

// How a run differs from the student's program as it stands.
struct Conditions {
  std::vector<StandIn> stand_ins{};
  OtherStart start{};
  bool traced = false;   // note each call's arguments, and the code that prints and reads
  bool stepped = false;  // note each step of a build that has probes; see program/probes.h
  bool covered = false;  // note only the first time that each probe is reached
  Experiment experiment{};

  template <class Wire>
  void fields(Wire& wire) {
    wire(stand_ins, start, traced, stepped, covered, experiment);
  }
};

// One more call of a request's function, in the same process.
struct LaterCall {
  std::vector<Value> arguments;
  std::vector<std::string> typed;

  template <class Wire>
  void fields(Wire& wire) {
    wire(arguments, typed);
  }
};

// A call that comes before a request's own, to make the objects that it needs. What it prints and
// reads is not noted.
struct EarlierCall {
  FunctionId function;
  std::vector<Value> arguments;
  std::vector<std::string> typed;

  template <class Wire>
  void fields(Wire& wire) {
    wire(function, arguments, typed);
  }
};

struct Request {
  FunctionId function{};  // none: the whole program
  int times = 1;
  std::vector<Value> arguments{};
  std::vector<std::string> typed{};
  CoutFormat format{};
  Conditions conditions{};
  // Run the solution's `main` instead, `times` times. Its functions then go by their roles'
  // numbers.
  bool solution = false;
  std::vector<std::string> command_line{};  // without the program's name
  uint32_t seed = kUsualSeed;
  // A fork costs many times what a call does. The events of each follow a kNextCall.
  std::vector<LaterCall> later{};
  std::vector<EarlierCall> earlier{};

  template <class Wire>
  void fields(Wire& wire) {
    wire(function, times, arguments, typed, format, conditions, solution, command_line, seed, later,
         earlier);
  }
};

enum class EventKind : int32_t {
  kOutput,
  kErrorOutput,
  kRead,      // text: the value typed
  kEnter,     // number: the function; text: its read-only numbers, as "3, 1"
  kLeave,     //
  kResult,    // text: a Value
  kArgument,  // number: the parameter; text: its Value after the call
  kGiven,     // the same before the call, if it holds an object
  kChanged,   // number: a parameter whose Value the call has changed
  kPassed,  // after a traced kEnter; text: a Value for each parameter, empty where it is not known
  kForceable,  // in an experiment; text: a value that could be forced; site: the switches passed
  kOpensFile,  // one that it is not given. text: its name
  kWroteFile,  // text: its name, a line break, and what it holds. Only a journal has this
  kClosesOutput,
  kReadFails,      // text: the rest of the typed line, from where the read stopped
  kReadOverflows,  // text: the number that did not fit
  kMakesArray,     // a whole program's first `new[]`,
  kReleasesArray,  // and its first `delete[]` of anything but a null pointer
  kNextCall,       // the call before has returned
  // Only a build with probes has these. In them, `site` is the depth of the call, from 1.
  kStep,       // number: the probe that is reached
  kVariable,   // number: its node; text: a VariableNote. It changed in the last step
  kOutcome,    // number: whether a condition holds
  kGives,      // text: the Value that a function returns
  kStepsStop,  // there are no more steps, although the run goes on
  kLastFrame,  // at a crash, for each call. number: its probe. Each of its variables follows
};

struct VariableNote {
  Value value;
  uint64_t address = 0;  // of the value, or of the first element

  template <class Wire>
  void fields(Wire& wire) {
    wire(value, address);
  }
};

struct Event {
  EventKind what = EventKind::kOutput;
  int number = 0;
  CoutFormat format;  // at kEnter and kLeave
  std::string text;
  uint64_t site =
      0;  // a return address: of the call at kEnter, and in a traced run of a print or read

  FunctionId function() const { return FunctionId(number); }
};

enum class Ending : int32_t {
  kExited,  // the process ended without proof that the call returned
  kReturned,
  kWantsInput,
  kNotWritten,  // it called a function that has no body
  kNoStandIn,   // the solution's object code cannot be loaded
  kRedirected,
  kFlooded,
  kLooped,
  kStalled,
  kOutOfMemory,
  kRecursed,
  kBadAccess,
  kUndefined,  // it did something else that C++ leaves undefined
  kThrew,
  kSignal,
  kOutOfFuel,  // only in an experiment
};

// The kinds of Ending::kBadAccess.
enum class Misuse : int32_t {
  kOther,
  kOutsideArray,
  kOutsideContainer,
  kDeletedMemory,
  kDeadVariable,
  kNullPointer,
  kDoubleDelete,
  kBadDelete,
  kBadArrayLength,
  kHugeAllocation,
  kUndefinedVariable,
  kUnsetElement,
  kUnsetMember,
};

// The numbers that describe a crash. A program can overwrite them, so none is a `bool`.
struct Crash {
  Misuse misuse = Misuse::kOther;
  int32_t writes = 0;  // 0 if it reads
  int64_t element = 0;
  int64_t length = -1;  // of the array; -1 if that and the element are not known
  int32_t signal = 0;
  uint32_t empty_place = 0;  // the one that the signal's address is in, or 0; see kEmptyPlaceSize
};

struct Reply {
  std::vector<Event> events;
  Ending ending = Ending::kExited;
  Crash crash{};
  std::string
      name{};  // of the unwritten function, undefined variable, or misused array or container
  std::string said{};             // by the exception or the sanitizer that ended the call
  std::vector<uint64_t> stack{};  // code addresses at the ending, innermost first
  std::string request{};          // the one that it answers, in the form of base/wire.h
};

// Of time or memory, which makes it costly to run again.
inline bool ran_out(const Reply& reply) {
  return reply.ending == Ending::kLooped || reply.ending == Ending::kStalled ||
         reply.ending == Ending::kOutOfMemory;
}

}  // namespace coursekit
