// The life of one call, in the process that the server has forked for it.
#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "injected/bridge.h"
#include "injected/journal.h"

namespace coursekit {

// journal.cpp. None of these allocates, since signal handlers use them too.
extern Journal* journal;
// Ends the call as flooded if the journal is full, unless the call is ending already.
void note(EventKind what, std::string_view text, int number = 0, CoutFormat format = {},
          const void* site = nullptr);
void note_signal(int signal);
// Records the ending with the stack of calls, and ends the process.
[[noreturn]] void end_call(Ending ending, std::string_view detail = "");

// console.cpp: sends cin, cout, cerr and stdio to the journal, and types these values.
void attach_console(const std::vector<std::string>& typed);
void close_output();
CoutFormat current_format();
void set_format(CoutFormat format);

// live.cpp: for `coursekit run`, where a person sits at the console. False if this is no such run.
bool go_live();
// The real keyboard and screen.
ssize_t read_live(char* buffer, size_t size);
void show_live(std::string_view text);
extern bool is_live;

// steps.cpp: forgets the variables of the last call that was this deep.
void open_frame(int depth);

// guards.cpp: records crashes in the journal.
void install_guards();

// bridge.cpp: the request that the adapter's functions speak of.
extern const Request* request;

// entries.cpp: in a traced run, the place in the student's code that is running now; or null.
const void* current_site();
// How many of the student's functions are running.
int call_depth();

// One argument as a function's entry hands it over. bridge.h explains the two letters.
struct Passed {
  char way = 'x';
  char type = '?';
  coursekit_slot slot{};
};

// passed.cpp: the memory that an argument points at.
size_t size_of(char type);
Number load(const void* address, char type);
void store(void* address, char type, Number number);
Value value_of(const Passed& passed);

// stand_ins.cpp
extern bool standing_in;  // the solution's own calls are not noted meanwhile
void stand_in(const StandIn& which, std::span<Passed> arguments);
[[noreturn]] void run_solution();

}  // namespace coursekit
