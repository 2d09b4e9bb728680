// The two ways a command ends early.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace coursekit {

// The call or the machine is at fault. The text names the cause, then the fix. Never a verdict.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The user pressed Ctrl-C. It unwinds the stack, so children die and scratch folders go.
struct Interrupted {};

template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace coursekit
