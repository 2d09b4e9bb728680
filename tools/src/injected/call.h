// The life of one call, in the process that the server has forked for it.
#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "injected/bridge.h"
#include "injected/journal.h"
#include "injected/setting.h"

// The student's program brings this with it, from whichever compiler built it.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void* __asan_region_is_poisoned(const void* start, size_t size);

namespace coursekit {

// journal.cpp. None of these allocates, since signal handlers use them too.
extern Journal* journal;
// Ends the call as flooded if the journal is full, unless the call is ending already.
void note(EventKind what, std::string_view text, int number = 0, CoutFormat format = {},
          const void* site = nullptr);
void note_signal(int signal, uint32_t empty_place = 0);
// Fills the room with return addresses, the innermost first, and gives the part that it filled.
std::span<void*> read_stack(std::span<void*> room);
// The words that go with an ending, as a Reply has them.
struct EndingWords {
  std::string_view name{};
  std::string_view said{};
};
// Records the ending with the stack of calls, and ends the process.
[[noreturn]] void end_call(Ending ending, EndingWords words = {});
// The same, for Ending::kBadAccess.
[[noreturn]] void end_for_misuse(const Crash& crash, EndingWords words = {});

// console.cpp: sends cin, cout, cerr and stdio to the journal, and types these values.
void attach_console(const std::vector<std::string>& typed);
// Forgets what is left of the values so far, and of the last line.
void type_instead(const std::vector<std::string>& typed);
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
void note_first_visit(int probe);

// experiment.cpp: starts the count of switches afresh.
void refuel();

// guards.cpp: records crashes in the journal.
void install_guards();

// bridge.cpp: the request that the adapter's functions speak of.
extern const Request* request;

// entries.cpp: in a traced run, the place in the student's code that is running now; or null.
const void* current_site();
// How many of the student's functions are running.
int call_depth();
// Those of the innermost running function that has any array. One that has none may be writing to
// an element that it was given by reference.
uint32_t element_sizes_in_sight();

// One argument, as a function's entry hands it over.
struct Passed {
  Number number = 0;
  char* place = nullptr;  // see injected/setting.h
};

// memory.cpp: whatever the runtime allocates while this lives is given back when it goes.
class Temporaries {
 public:
  Temporaries();
  Temporaries(const Temporaries&) = delete;
  Temporaries& operator=(const Temporaries&) = delete;
  ~Temporaries();

 private:
  size_t mark_;
};

// setting.cpp
void read_setting(int folder);
const Layouts& layouts();
const Surroundings& surroundings();

// files.cpp: makes the given files afresh, with descriptors from this one up to the one it returns.
int make_files(int first);
// Notes what those that were written hold.
void note_files();

// stand_ins.cpp
extern bool standing_in;  // the solution's own calls are not noted meanwhile
// By role. The first use loads the solution, and so must not come among Temporaries.
const Layouts& layouts_of_solution();
void stand_in(const StandIn& which, std::span<Passed> arguments);
[[noreturn]] void run_solution();

}  // namespace coursekit
