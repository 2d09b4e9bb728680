// The life of one call, in the process that the server has forked for it.
#pragma once

#include <sys/types.h>

#include <array>
#include <bitset>
#include <ctime>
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

// All that the runtime counts or remembers during one request. A process that goes on to another
// request starts this afresh.
struct RunState {
  int calls_made = 0;  // of the request's function, with the arguments at hand
  size_t later_calls_begun = 0;
  size_t earlier_calls_begun = 0;
  bool in_earlier_call = false;
  std::vector<void*> objects{};  // what each call has made or returned
  int depth = 0;                 // how many of the student's functions are running
  int calls_noted = 0;
  int sites_traced = 0;
  bool standing_in = false;  // the solution's own calls are not noted meanwhile
  size_t output_allowed = kMostOutput;
  bool output_closed = false;
  int files_noted = 0;
  int failed_reads = 0;
  bool made_array = false;
  bool released_array = false;
  uintptr_t switches_passed = 0;  // in an experiment
  uintptr_t last_refuelled = 0;
  int turns_forced = 0;
  std::bitset<65536> probes_reached{};
  std::array<time_t, 5> clock_looks{};  // at each of the clocks
  time_t latest_time = 0;               // that any of them has shown
  unsigned random_numbers_drawn = 0;
};
extern RunState run_state;

// requests.cpp: whether this process can make another call after one that ends so.
bool can_go_on(Ending ending);
// Stops until the server has the next request, and then starts the adapter again.
[[noreturn]] void go_on();
// Takes the request from the journal.
void read_request();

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

// console.cpp: sends cin, cout, cerr and stdio to the journal.
void attach_console();
// Undoes whatever the program has done to those streams.
void reset_streams();
// Types these values from now on, and forgets what is left of the last line.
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

// guards.cpp: records crashes in the journal.
void install_guards();

// bridge.cpp: the request that the adapter's functions speak of.
extern const Request* request;

// entries.cpp: in a traced run, the place in the student's code that is running now; or null.
const void* current_site();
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

bool has_room_for_another_request();

// setting.cpp
void read_setting(int folder);
const Layouts& layouts();
const Surroundings& surroundings();

// files.cpp: makes the given files afresh, with descriptors from this one up to the one it returns.
int make_files(int first);
// Notes what those that were written hold.
void note_files();

// stand_ins.cpp
bool solution_has_lasting_variables();  // false until it is loaded
// By role. The first use loads the solution, and so must not come among Temporaries.
const Layouts& layouts_of_solution();
void stand_in(const StandIn& which, std::span<Passed> arguments);
[[noreturn]] void run_solution();

}  // namespace coursekit
