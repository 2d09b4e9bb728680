// Runs the solution's object code inside the student's program, on the same keyboard and screen.
#include <dlfcn.h>

#include <algorithm>
#include <cstdio>

#include "injected/call.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void __asan_storeN(void* address, size_t size);

namespace coursekit {
namespace {

coursekit_slot result;

// It is loaded only by a run that uses it.
template <class Function>
Function* from_solution(const std::string& name) {
  static void* const library =
      dlopen((std::string("./") + kStandInLibrary).c_str(), RTLD_NOW | RTLD_LOCAL);
  void* found = library != nullptr ? dlsym(library, name.c_str()) : nullptr;
  if (found == nullptr) end_call(Ending::kNoStandIn);
  return reinterpret_cast<Function*>(found);
}

}  // namespace

bool standing_in = false;

void stand_in(const StandIn& which, std::span<Passed> arguments) {
  const auto is_output = [&](size_t at) {
    return std::ranges::find(which.outputs, which.order[at]) != which.outputs.end();
  };
  std::vector<coursekit_slot> slots(arguments.size() + 1);
  for (size_t at = 0; at < arguments.size(); ++at) {
    Passed& passed = arguments[at];
    if (passed.way == 'r' || is_output(at)) {
      __asan_storeN(passed.slot.pointer,
                    size_of(passed.type));  // it may be one past an array's end
      passed.slot.number = load(passed.slot.pointer, passed.type);
    }
    slots[which.order[at] + 1] = passed.slot;
  }
  standing_in = true;
  from_solution<void(coursekit_slot*)>("coursekit_role_" + which.role)(slots.data());
  standing_in = false;
  for (size_t at = 0; at < arguments.size(); ++at) {
    if (is_output(at))
      store(arguments[at].slot.pointer, arguments[at].type, slots[which.order[at] + 1].number);
  }
  result = slots[0];
}

void run_solution() {
  auto* main = from_solution<void()>("coursekit_main");
  if (request->times > 0) main();
  std::fflush(stdout);
  end_call(Ending::kReturned);
}

}  // namespace coursekit

long double coursekit_result() noexcept {
  return coursekit::result.number;
}

const char* coursekit_result_text() noexcept {
  return coursekit::result.text;
}
