// Functions of the library that would hang the checker, take the console away from it, or give one
// program two scores. The linker sends the calls here; see program/toolchain.cpp.
#include <sys/time.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "injected/call.h"

namespace coursekit {
namespace {

constexpr int kLooksInASecond = 1000;
constexpr int64_t kBillion = 1'000'000'000;

enum class WatchedClock { kTime, kSystem, kSteady, kPosix, kProcessor };

time_t count_look(WatchedClock clock) {
  return run_state.clock_looks.at(static_cast<size_t>(clock))++;
}

time_t start_time() {
  return is_live ? std::time(nullptr) : request->seed;
}

// A clock stands at the run's seed, and moves only by being looked at. So a loop that waits for it
// ends at once, whatever the machine's load.
timespec look_at(WatchedClock clock) {
  const time_t now = start_time() + count_look(clock) / kLooksInASecond;
  run_state.latest_time = std::max(run_state.latest_time, now);
  return {now, 0};
}

}  // namespace
}  // namespace coursekit

using namespace coursekit;

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

int __wrap_system(const char* /*command*/) {
  return 0;
}
unsigned __wrap_sleep(unsigned /*seconds*/) {
  return 0;
}
int __wrap_usleep(unsigned /*microseconds*/) {
  return 0;
}
int __wrap_nanosleep(const void* /*duration*/, void* /*left*/) {
  return 0;
}
int __wrap_clock_nanosleep(clockid_t /*clock*/, int /*flags*/, const void* /*duration*/,
                           void* /*left*/) {
  return 0;
}
// std::ios::sync_with_stdio
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool /*synchronised*/) {
  return true;
}

time_t __wrap_time(time_t* copy) {
  const time_t now = look_at(WatchedClock::kTime).tv_sec;
  if (copy != nullptr) *copy = now;
  return now;
}
// std::chrono::system_clock::now and steady_clock::now, in nanoseconds
int64_t __wrap__ZNSt6chrono3_V212system_clock3nowEv() {
  return look_at(WatchedClock::kSystem).tv_sec * kBillion;
}
int64_t __wrap__ZNSt6chrono3_V212steady_clock3nowEv() {
  return look_at(WatchedClock::kSteady).tv_sec * kBillion;
}
int __wrap_clock_gettime(clockid_t /*clock*/, timespec* now) {
  *now = look_at(WatchedClock::kPosix);
  return 0;
}
int __wrap_timespec_get(timespec* now, int base) {
  __wrap_clock_gettime(0, now);
  return base;
}
int __wrap_gettimeofday(timeval* now, void* /*zone*/) {
  if (now != nullptr) *now = {look_at(WatchedClock::kPosix).tv_sec, 0};
  return 0;
}
clock_t __wrap_clock() {
  return (count_look(WatchedClock::kProcessor) + 1) * (CLOCKS_PER_SEC / kLooksInASecond);
}

// A program that has waited for the clock must draw the same numbers as one that has not.
void __wrap_srand(unsigned seed) {
  const time_t start = start_time();
  std::srand(seed > start && seed <= run_state.latest_time ? start : seed);
}
// std::random_device's next number
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void* /*device*/) {
  return static_cast<unsigned>(start_time()) + 2'654'435'761U * run_state.random_numbers_drawn++;
}
}
// NOLINTEND(bugprone-reserved-identifier)
