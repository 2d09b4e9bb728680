// Notes a read that meets text of another kind than it asks for, as `cin >> count` meets "two".
// The linker sends the calls here; see program/toolchain.cpp.
#include <cstdarg>
#include <cstdio>
#include <iostream>

#include "injected/call.h"

namespace coursekit {
namespace {

constexpr int kMostFailedReads = 8;  // a loop may repeat one for ever

// Running out of input is how many right programs end, so that is not noted.
void note_failed_read(const void* site) {
  if (request == nullptr || is_live || std::feof(stdin) != 0 ||
      ++run_state.failed_reads > kMostFailedReads)
    return;
  note(EventKind::kReadFails, {stdin->_IO_read_ptr, stdin->_IO_read_end}, 0, {}, site);
}

template <class Target>
std::istream& read_number(std::istream& stream, Target& target, const void* site) {
  const bool was_good = &stream == &std::cin && stream.good();
  // A number that is too large fails too, but is taken from the input, and stored as the limit.
  if (!(stream >> target) && was_good && target == 0) note_failed_read(site);
  return stream;
}

// How many values a format of `scanf` stores and counts.
int values_in(std::string_view format) {
  int count = 0;
  for (size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
    const bool is_dropped = format.substr(at).starts_with("%*");
    at = format.find_first_not_of("*0123456789hljztL", at + 1);
    if (at != std::string_view::npos && format[at] == '[')
      at = format.find(']', at + (format.substr(at).starts_with("[^") ? 3 : 2));
    if (at == std::string_view::npos) break;
    if (!is_dropped && format[at] != '%' && format[at] != 'n') ++count;
  }
  return count;
}

}  // namespace
}  // namespace coursekit

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

// The C library gives `scanf` one of these two names, by its version.
int __wrap___isoc99_scanf(const char* format, ...) {
  va_list targets;
  va_start(targets, format);
  const int stored = std::vscanf(format, targets);
  va_end(targets);
  if (stored < coursekit::values_in(format))
    coursekit::note_failed_read(__builtin_return_address(0));
  return stored;
}
[[gnu::alias("__wrap___isoc99_scanf")]] int __wrap___isoc23_scanf(const char* format, ...);

// std::istream's operator>> for the usual types of number. The reference that it returns is passed
// as a pointer is.
std::istream* __wrap__ZNSirsERi(std::istream& stream, int& target) {
  return &coursekit::read_number(stream, target, __builtin_return_address(0));
}
std::istream* __wrap__ZNSirsERl(std::istream& stream, long& target) {
  return &coursekit::read_number(stream, target, __builtin_return_address(0));
}
std::istream* __wrap__ZNSirsERf(std::istream& stream, float& target) {
  return &coursekit::read_number(stream, target, __builtin_return_address(0));
}
std::istream* __wrap__ZNSirsERd(std::istream& stream, double& target) {
  return &coursekit::read_number(stream, target, __builtin_return_address(0));
}
}
// NOLINTEND(bugprone-reserved-identifier)
