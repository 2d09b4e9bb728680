// Functions of the library that would hang the checker, take the console away from it, or give one
// program two scores. The linker sends the calls here; see program/toolchain.cpp.
#include <ctime>

#include "injected/call.h"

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
// std::ios::sync_with_stdio
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool /*synchronised*/) {
  return true;
}

// The clock stands at the run's seed. It moves only for a loop that waits for it.
time_t __wrap_time(time_t* copy) {
  constexpr int kLooksInASecond = 1000;
  static time_t looks = 0;
  const time_t now = coursekit::is_live ? std::time(nullptr)
                                        : coursekit::request->seed + looks++ / kLooksInASecond;
  if (copy != nullptr) *copy = now;
  return now;
}
// std::chrono::system_clock::now, in nanoseconds
int64_t __wrap__ZNSt6chrono3_V212system_clock3nowEv() {
  return __wrap_time(nullptr) * 1'000'000'000;
}
// std::random_device's next number
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void* /*device*/) {
  static unsigned drawn = 0;
  return static_cast<unsigned>(__wrap_time(nullptr)) + 2'654'435'761U * drawn++;
}
}
// NOLINTEND(bugprone-reserved-identifier)
