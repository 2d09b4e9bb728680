// What the judge asks of a student's running program, and what it hears back.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/ids.h"
#include "model/value.h"

namespace coursekit {

constexpr size_t kMostOutput = size_t{64} * 1024;
constexpr size_t kMostMemory = size_t{256} * 1024 * 1024;
constexpr int kDeepestCalls = 4000;

struct Request {
  FunctionId function{};  // none: the whole program
  int times = 1;
  std::vector<Value> arguments{};
  std::vector<std::string> typed{};
  CoutFormat format{};

  template <class Wire>
  void fields(Wire& wire) {
    wire(function, times, arguments, typed, format);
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
};

struct Event {
  EventKind what = EventKind::kOutput;
  int number = 0;
  CoutFormat format;  // at kEnter and kLeave
  std::string text;

  FunctionId function() const { return FunctionId(number); }
};

enum class Ending : int32_t {
  kExited,  // the process ended without proof that the call returned
  kReturned,
  kWantsInput,
  kNotWritten,  // detail: the name of a function that has no body
  kFlooded,
  kLooped,
  kStalled,
  kOutOfMemory,
  kRecursed,
  kBadAccess,  // detail: "kind read|write element length", the last two if known
  kUndefined,  // detail: the sanitizer's line
  kThrew,      // detail: what()
  kSignal,     // detail: its number
};

struct Reply {
  std::vector<Event> events;
  Ending ending = Ending::kExited;
  std::string detail;
  std::vector<uint64_t> stack;  // code addresses at the ending, innermost first
};

}  // namespace coursekit
