// Notes a read that meets text of another kind than it asks for, as `cin >> count` meets "two", or
// a whole number that its variable cannot hold. The linker sends the calls here; see
// program/toolchain.cpp.
#include <charconv>
#include <cstdarg>
#include <cstdio>
#include <iostream>

#include "injected/call.h"

namespace coursekit {
namespace {

constexpr int kMostFailedReads = 8;  // a loop may repeat one for ever

// Running out of input is how many right programs end, so that is not noted.
void note_read(EventKind kind, std::string_view text, const void* site) {
  if (request == nullptr || is_live || std::feof(stdin) != 0 ||
      ++run_state.failed_reads > kMostFailedReads)
    return;
  note(kind, text, 0, {}, site);
}

void note_failed_read(const void* site) {
  note_read(EventKind::kReadFails, {stdin->_IO_read_ptr, stdin->_IO_read_end}, site);
}

// A whole number has just been taken from the input, for a variable of that type.
template <class Whole>
void check_range(const void* site) {
  const std::string_view taken(stdin->_IO_read_base, stdin->_IO_read_ptr);
  size_t first = taken.find_last_not_of("0123456789") + 1;
  if (first > 0 && taken[first - 1] == '-') --first;
  const std::string_view number = taken.substr(first);
  Whole value = 0;
  if (std::from_chars(number.begin(), number.end(), value).ec == std::errc::result_out_of_range)
    note_read(EventKind::kReadOverflows, number, site);
}

template <class Target>
std::istream& read_number(std::istream& stream, Target& target, const void* site) {
  const bool was_good = &stream == &std::cin && stream.good();
  // A number that is too large fails too, but is taken from the input, and stored as the limit.
  if (stream >> target || !was_good) return stream;
  if (target == 0) {
    note_failed_read(site);
  } else if constexpr (std::is_integral_v<Target>) {
    check_range<Target>(site);
  }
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
  const void* site = __builtin_return_address(0);
  if (stored < coursekit::values_in(format)) {
    coursekit::note_failed_read(site);
  } else if (std::string_view(format).ends_with("%d")) {
    coursekit::check_range<int>(site);
  } else if (std::string_view(format).ends_with("%ld")) {
    coursekit::check_range<long>(site);
  }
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
