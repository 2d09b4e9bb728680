// The probes of a trace: where each running function stands, and what its variables hold.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstring>
#include <utility>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/values.h"

namespace coursekit {
namespace {

constexpr int kDeepestFrame = 64;
constexpr size_t kMostVariables = 48;
// The rest of the journal is for the output, the calls and the last frames.
constexpr size_t kMostStepNotes = 24000;
constexpr size_t kMostStepText = 12 * kMostOutput;

struct Watched {
  const ProbedVariable* variable = nullptr;
  const char* address = nullptr;
  size_t size = 0;
  size_t noted = 0;  // a hash of the last note
};

struct WatchedFrame {
  int probe = -1;
  size_t count = 0;
  std::array<Watched, kMostVariables> variables;
};

std::array<WatchedFrame, kDeepestFrame + 1> frames;
int steps_noted = 0;
bool has_probes = false;

constexpr Reading kForATrace{kMostShownElements, kLongestShownText, true};

// Only the compiler knows the length of an array such as `int pegs[size]`.
VariableNote look_at(const Watched& watched) {
  const Type& type = watched.variable->type;
  // A reference may have been bound to an element that does not exist.
  if (type.reference && type.is_number() &&
      __asan_region_is_poisoned(watched.address, 1) != nullptr)
    return {Value::of_word("(outside any array)"), reinterpret_cast<uintptr_t>(watched.address)};
  const bool holds_address = type.indirect || type.shape == Shape::kVector;
  const char* first =
      holds_address ? *reinterpret_cast<const char* const*>(watched.address) : watched.address;
  return {type.shape == Shape::kArray && !type.indirect
              ? read_elements(type.element(), first, watched.size / type.element().size, kForATrace)
              : read_value(type, watched.address, kForATrace),
          reinterpret_cast<uintptr_t>(first)};
}

const void* as_site(int depth) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const void*>(static_cast<uintptr_t>(depth));
}

void note_variables(int depth, bool changed_only) {
  for (Watched& watched : std::span(frames[depth].variables.data(), frames[depth].count)) {
    const Temporaries temporaries;
    const std::string text = to_wire(look_at(watched));
    const size_t hash = std::hash<std::string>{}(text);
    if (std::exchange(watched.noted, hash) != hash || !changed_only)
      note(EventKind::kVariable, text, watched.variable->node, {}, as_site(depth));
  }
}

bool notes_steps() {
  return request->conditions.stepped && steps_noted <= kMostSteps;
}

}  // namespace

void note_first_visit(int probe) {
  auto& reached = run_state.probes_reached;
  if (static_cast<size_t>(probe) >= reached.size() || reached[probe]) return;
  reached.set(probe);
  note(EventKind::kStep, "", probe);
}

void open_frame(int depth) {
  if (!has_probes || depth > kDeepestFrame) return;
  frames[depth].probe = -1;
  frames[depth].count = 0;
}

}  // namespace coursekit

using namespace coursekit;

bool coursekit_step(int probe, int variables, ...) noexcept {
  has_probes = true;
  if (request->conditions.covered) note_first_visit(probe);
  const int depth = run_state.depth;
  if (depth <= kDeepestFrame) {
    WatchedFrame& frame = frames[depth];
    size_t count = 0;
    va_list list;
    va_start(list, variables);
    // NOLINTBEGIN(clang-analyzer-valist.Uninitialized): va_start is just above
    for (; count < std::min<size_t>(variables, kMostVariables); ++count) {
      Watched& watched = frame.variables[count];
      const ProbedVariable* variable = &*std::ranges::lower_bound(
          layouts().variables, va_arg(list, int), {}, &ProbedVariable::node);
      const size_t noted = count < frame.count && watched.variable == variable ? watched.noted : 0;
      watched = {variable, va_arg(list, const char*), va_arg(list, size_t), noted};
    }
    // NOLINTEND(clang-analyzer-valist.Uninitialized)
    va_end(list);
    frame.count = count;
    frame.probe = probe;
  }
  if (!notes_steps()) return false;
  for (int each = 1; each <= std::min(depth, kDeepestFrame); ++each) note_variables(each, true);
  if (depth > kDeepestFrame || journal->note_count > kMostStepNotes ||
      journal->text_size > kMostStepText)
    steps_noted = kMostSteps;
  note(++steps_noted > kMostSteps ? EventKind::kStepsStop : EventKind::kStep, "", probe, {},
       as_site(depth));
  return false;
}

bool coursekit_outcome(bool holds) noexcept {
  if (notes_steps()) note(EventKind::kOutcome, "", holds ? 1 : 0);
  return holds;
}

void coursekit_gives(int function, const void* result) noexcept {
  if (!notes_steps()) return;
  const Temporaries temporaries;
  note(EventKind::kGives,
       to_wire(read_value(layouts().functions.at(function).returns, result, kForATrace)));
}

void coursekit_last_frames() noexcept {
  if (!std::exchange(has_probes, false)) return;
  for (int depth = 1; depth <= std::min(run_state.depth, kDeepestFrame) && frames[depth].probe >= 0;
       ++depth) {
    note(EventKind::kLastFrame, "", frames[depth].probe, {}, as_site(depth));
    note_variables(depth, false);
  }
}
