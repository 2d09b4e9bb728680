// Runs any executable on a pseudo-terminal, and sees each read of its input as it happens.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "screen/screen.h"

namespace coursekit {

struct Played {
  Screen screen;
  std::string problem;  // a crash, a hang or endless output, in words; or nothing
  std::string errors;   // what went to standard error, which is no part of the screen
};

// Gives the next value to type, having seen the screen so far. With none, the run ends there.
using Typist = std::function<std::optional<std::string>(const Screen&)>;

Typist typing(const Strings& values);

Played play_on_terminal(const fs::path& program, const Typist& typist);

}  // namespace coursekit
