// Comes before a solution's source, whose object code must run with older libraries than those that
// it was built with, such as Ubuntu 22.04's. It does away with the names that newer compilers and
// headers ask of the libraries on their own account.
#pragma once

#include <features.h>

// From glibc 2.38 these turn `strtol`, `scanf` and their kin, and so `stoi`, into `__isoc23_`
// names. NOLINTBEGIN(bugprone-reserved-identifier,misc-definitions-in-headers)
#undef __GLIBC_USE_C2X_STRTOL
#define __GLIBC_USE_C2X_STRTOL 0
#undef __GLIBC_USE_C23_STRTOL
#define __GLIBC_USE_C23_STRTOL 0

namespace coursekit_portable {

// They go by their symbols, so that the solution sees no header that it did not include. What is
// defined here is weak, since each of its source files has it.
void start_streams(char* init) asm("_ZNSt8ios_base4InitC1Ev");
void flush_streams(char* init) asm("_ZNSt8ios_base4InitD1Ev");
void* begin_catch(void* exception) noexcept asm("__cxa_begin_catch");
[[noreturn]] void terminate() noexcept asm("_ZSt9terminatev");

// From g++ 13, <iostream> leaves it to the library to set up `cout`, and names this to be sure of
// a library that does.
[[gnu::visibility("hidden"), gnu::weak]] void streams_are_set_up() asm(
    "_ZSt21ios_base_library_initv");
void streams_are_set_up() {}
static struct Streams {
  char init = 0;
  Streams() { start_streams(&init); }
  ~Streams() { flush_streams(&init); }
} streams;

// From g++ 14, an exception that meets `noexcept` goes here.
[[gnu::visibility("hidden"), gnu::weak]] void call_terminate(void* exception) noexcept
    asm("__cxa_call_terminate");
void call_terminate(void* exception) noexcept {
  if (exception != nullptr) begin_catch(exception);
  terminate();
}

}  // namespace coursekit_portable
// NOLINTEND(bugprone-reserved-identifier,misc-definitions-in-headers)
