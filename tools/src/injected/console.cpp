// A keyboard and screen that show exactly when the program reads, with no waiting.
#include <stdio_ext.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#include <optional>

#include "injected/call.h"

namespace coursekit {
namespace {

// The settings that a later function is expected to set for itself. Any other leftover, such as
// `hex`, is the fault of the function that left it.
const std::ios::fmtflags kKeptFlags =
    std::ios::floatfield | std::ios::adjustfield | std::ios::showpoint;

const std::vector<std::string>* values = nullptr;
size_t next_value = 0;
std::optional<std::string_view> rest_of_line;  // of the last value, if the program took only a part

// One line for each read, as a terminal gives.
ssize_t type_next(void* /*cookie*/, char* buffer, size_t size) {
  std::fflush(stdout);
  if (is_live) return read_live(buffer, size);
  if (next_value > 0 && (*values)[next_value - 1] == kEndOfInput) return 0;
  if (!rest_of_line) {
    if (next_value == values->size()) end_call(Ending::kWantsInput);
    const std::string& value = (*values)[next_value++];
    note(EventKind::kRead, value, 0, {}, current_site());
    if (value == kEndOfInput) return 0;
    rest_of_line = value;
  }
  const size_t length = rest_of_line->copy(buffer, size);
  rest_of_line->remove_prefix(length);
  if (length == size) return static_cast<ssize_t>(length);
  rest_of_line.reset();
  buffer[length] = '\n';
  return static_cast<ssize_t>(length + 1);
}

// A terminal fails in just this way, which `cin.sync()` and `fflush(stdin)` know to pass over.
int refuse_to_seek(void* /*cookie*/, off64_t* /*position*/, int /*from*/) {
  errno = ESPIPE;
  return -1;
}

template <EventKind kWhat>
ssize_t show(void* /*cookie*/, const char* text, size_t size) {
  if (kWhat == EventKind::kOutput && run_state.output_closed) return static_cast<ssize_t>(size);
  if (is_live) show_live({text, size});
  if (!is_live) note(kWhat, {text, size}, 0, {}, current_site());
  return static_cast<ssize_t>(size);
}

template <EventKind kWhat>
FILE* open_screen() {
  FILE* file = fopencookie(nullptr, "w", {nullptr, show<kWhat>, nullptr, nullptr});
  std::setvbuf(file, nullptr, _IONBF, 0);
  return file;
}

}  // namespace

void attach_console() {
  stdin = fopencookie(nullptr, "r", {type_next, nullptr, refuse_to_seek, nullptr});
  static std::array<char, 1024> line;
  std::setvbuf(stdin, line.data(), _IOFBF, line.size());
  stdout = open_screen<EventKind::kOutput>();
  stderr = open_screen<EventKind::kErrorOutput>();
  reset_streams();
}

void reset_streams() {
  const auto reset = [](std::ios& stream, FILE* file) {
    clearerr(file);
    stream.exceptions(std::ios::goodbit);
    // It lives until the process ends, since a global's destructor may still print.
    stream.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(file));
    stream.flags(std::ios::dec | std::ios::skipws);
    stream.width(0);
    stream.precision(6);
    stream.fill(' ');
    if (stream.getloc() != std::locale::classic()) stream.imbue(std::locale::classic());
  };
  reset(std::cin, stdin);
  reset(std::cout, stdout);
  reset(std::cerr, stderr);
  reset(std::clog, stderr);
}

void type_instead(const std::vector<std::string>& typed) {
  values = &typed;
  next_value = 0;
  rest_of_line.reset();
  __fpurge(stdin);
  std::cin.clear();
}

void close_output() {
  note(EventKind::kClosesOutput, "", 0, {}, current_site());
  run_state.output_closed = true;
}

CoutFormat current_format() {
  return {static_cast<uint32_t>(std::cout.flags() & kKeptFlags),
          static_cast<int32_t>(std::cout.precision()), std::cout.fill()};
}

void set_format(CoutFormat format) {
  std::cout.setf(static_cast<std::ios::fmtflags>(format.flags), kKeptFlags);
  std::cout.precision(format.precision);
  std::cout.fill(format.fill);
}

}  // namespace coursekit
