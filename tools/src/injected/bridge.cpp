#include "injected/bridge.h"

#include <cstdio>
#include <map>

#include "base/wire.h"
#include "injected/call.h"

namespace coursekit {
namespace {

int calls_made = 0;

std::map<int, Value>& kept() {
  static std::map<int, Value> values;
  return values;
}

}  // namespace

const Request* request = nullptr;

}  // namespace coursekit

using namespace coursekit;

int coursekit_function() noexcept {
  if (request->solution) run_solution();
  return request->function.number();
}

bool coursekit_again() noexcept {
  if (calls_made == 0) set_format(request->format);
  if (calls_made++ == request->times) return false;
  kept().clear();
  return true;
}

void coursekit_returned() noexcept {
  std::fflush(stdout);
  journal->ending = Ending::kReturned;
  if (!request->function) return;  // its globals' destructors are yet to run
  for (const auto& [parameter, value] : kept()) {
    note(parameter < 0 ? EventKind::kResult : EventKind::kArgument, to_wire(value), parameter);
  }
  end_call(Ending::kReturned);
}

void coursekit_not_written(const char* name) noexcept {
  end_call(Ending::kNotWritten, name);
}

void coursekit_unresolved() noexcept {
  end_call(Ending::kNotWritten);
}

int coursekit_size(int parameter) noexcept {
  return static_cast<int>(request->arguments.at(parameter).numbers.size());
}

long double coursekit_number(int parameter, int element) noexcept {
  return request->arguments.at(parameter).numbers.at(element);
}

const char* coursekit_text(int parameter) noexcept {
  return request->arguments.at(parameter).text.c_str();
}

void coursekit_keep_number(int parameter, long double number) noexcept {
  kept()[parameter].numbers.push_back(number);
}

void coursekit_keep_text(int parameter, const char* text) noexcept {
  kept()[parameter].text = text != nullptr ? text : "";
}

int coursekit_unset(int variable) noexcept {
  return variable == request->conditions.high_variable ? kUnsetHigh : kUnsetLow;
}

// The linker sends the student's calls here (see program/toolchain.cpp). None changes what a
// program prints, but each would hang the checker or take the console away from it.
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
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool /*synchronised*/) {
  return true;
}
}
// NOLINTEND(bugprone-reserved-identifier)
