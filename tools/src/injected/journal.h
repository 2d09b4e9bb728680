// How the judge and a student's running program talk. The program starts with:
//
//   standard input    a socket. The server sends one byte when it is ready. The judge sends
//                     CallLimits for each call, and the server one byte when that is done.
//   standard output   a file to map, holding a Journal. What a call did thus outlives its crash.
//   standard error    a file that only the sanitizers write to.
#pragma once

#include <array>

#include "injected/protocol.h"

namespace coursekit {

// With this variable set there is no server. The program runs once, at the real console, and the
// variable names a folder with the files of the journal and of the sanitizers' reports.
constexpr const char* kLiveVariable = "COURSEKIT_LIVE";
constexpr const char* kLiveJournal = "journal";
constexpr const char* kLiveErrors = "errors";
constexpr int kLiveSeconds = 2;  // of the processor, from one read to the next

// With this one set there is no journal either. The program runs under gdb, and has only its files
// from the runtime.
constexpr const char* kDebuggedVariable = "COURSEKIT_DEBUGGED";

// The server's answers. After the second, no call is made, and standard error says why.
constexpr char kDone = '!';
constexpr char kUnfiltered = '?';

struct CallLimits {
  int cpu_milliseconds = 0;
  int wall_milliseconds = 0;
  bool shared = false;  // it may be made by a process that has made others
};

struct Note {
  EventKind what;
  int number;
  CoutFormat format;
  uint64_t site;
  size_t size;  // its text follows that of the note before
};

// The call can overwrite any of this, so the judge trusts no size in it.
struct Journal {
  int32_t shared;  // set from the limits. A process that can make no more calls clears it
  Ending ending;
  size_t note_count;
  size_t text_size;
  size_t output_size;
  size_t depth;
  size_t request_size;
  Crash crash;
  std::array<char, 512> name;
  std::array<char, 512> said;
  std::array<void*, 48> stack;
  std::array<char, 2 * kMostOutput> request;  // in the form of base/wire.h
  std::array<Note, 65536> notes;
  std::array<char, 32 * kMostOutput> text;
};

}  // namespace coursekit
