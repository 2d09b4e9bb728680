// The switches of a build that holds many edits of a program. One edit at most is switched on.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "injected/call.h"

namespace coursekit {
namespace {

constexpr int kMostTurnsNoted = 4000;

}  // namespace

}  // namespace coursekit

using namespace coursekit;

bool coursekit_at(int host) noexcept {
  const Experiment& experiment = request->conditions.experiment;
  if (++run_state.switches_passed - run_state.last_refuelled >
      static_cast<uintptr_t>(experiment.fuel))
    end_call(Ending::kOutOfFuel);
  if (request->conditions.covered) note_first_visit(host);
  return std::ranges::find(experiment.hosts, host) != experiment.hosts.end();
}

bool coursekit_is(int edit) noexcept {
  return edit == request->conditions.experiment.edit;
}

long double coursekit_force(long double value) noexcept {
  const int turn = ++run_state.turns_forced;
  const Experiment& experiment = request->conditions.experiment;
  if (turn <= kMostTurnsNoted && experiment.turn == 0) {
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%.18Lg", value);
    note(EventKind::kForceable, text.data(), 0, {},
         std::bit_cast<const void*>(run_state.switches_passed));
  }
  return turn == experiment.turn ? experiment.value : value;
}
