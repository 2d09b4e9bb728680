// The probes of a trace: where each running function stands, and what its variables hold.
// Nothing here allocates, since a crash asks for the variables too.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstring>
#include <utility>

#include "injected/call.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] void* __asan_region_is_poisoned(const void* start, size_t size);
[[gnu::weak]] void __asan_get_shadow_mapping(size_t* scale, size_t* offset);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace coursekit {
namespace {

constexpr int kDeepestFrame = 64;
constexpr size_t kMostVariables = 48;
constexpr size_t kLongestValue = kMostShownElements * sizeof(long double);
constexpr size_t kLongestString = 200;
// The rest of the journal is for the output, the calls and the last frames.
constexpr size_t kMostStepNotes = 24000;
constexpr size_t kMostStepText = 6 * kMostOutput;

struct Watched {
  int node = 0;
  char kind = 'n';
  const char* address = nullptr;
  size_t size = 0;
  size_t element = 0;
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

bool is_mapped(const char* address) {
  unsigned char resident = 0;
  const char* page = address - reinterpret_cast<uintptr_t>(address) % getpagesize();
  return mincore(const_cast<char*>(page), 1, &resident) == 0;
}

bool is_deleted(const char* address) {
  constexpr unsigned char kFreed = 0xFD;  // in the sanitizer's map of memory
  size_t scale = 0;
  size_t offset = 0;
  __asan_get_shadow_mapping(&scale, &offset);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return *reinterpret_cast<const unsigned char*>((reinterpret_cast<uintptr_t>(address) >> scale) +
                                                 offset) == kFreed;
}

// The sanitizer keeps a poisoned margin around every array, which shows where it ends.
VariableNote behind_pointer(const char* start, size_t element) {
  VariableNote seen{start == nullptr ? VariableNote::kNull : VariableNote::kWild,
                    reinterpret_cast<uintptr_t>(start), element};
  if (start == nullptr || !is_mapped(start)) return seen;
  seen.state = __asan_region_is_poisoned(start, 1) == nullptr ? VariableNote::kValue
                                                              : VariableNote::kOutside;
  if (seen.state == VariableNote::kOutside && is_deleted(start))
    seen.state = VariableNote::kDeleted;
  while (seen.count <= kMostShownElements &&
         __asan_region_is_poisoned(start + seen.count * element, element) == nullptr)
    ++seen.count;
  if (seen.count > kMostShownElements && !is_mapped(start + seen.count * element - 1))
    seen = {VariableNote::kWild};
  return seen;
}

// The library's string begins with its text and length, and its vector with its two ends.
std::pair<VariableNote, const char*> look_at(const Watched& variable) {
  const auto word = [&](size_t at) {
    return reinterpret_cast<const char* const*>(variable.address)[at];
  };
  if (variable.kind == 'p') return {behind_pointer(word(0), variable.element), word(0)};
  const char* start = variable.kind == 's' || variable.kind == 'v' ? word(0) : variable.address;
  size_t size = variable.size;
  if (variable.kind == 's') size = reinterpret_cast<uintptr_t>(word(1));
  if (variable.kind == 'v') size = word(1) - word(0);
  if (start != variable.address && size > 0 && !is_mapped(start))
    return {{VariableNote::kWild}, nullptr};
  const char* home = variable.kind == 's' ? variable.address : start;
  return {{VariableNote::kValue, reinterpret_cast<uintptr_t>(home), variable.element,
           size / variable.element},
          start};
}

const void* as_site(int depth) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const void*>(static_cast<uintptr_t>(depth));
}

void note_variables(int depth, bool changed_only) {
  for (Watched& variable : std::span(frames[depth].variables.data(), frames[depth].count)) {
    const auto [seen, start] = look_at(variable);
    const size_t count =
        std::min<size_t>(seen.count, variable.kind == 's' ? kLongestString : kMostShownElements);
    const size_t size = std::min(count * variable.element, kLongestValue);
    std::array<char, sizeof seen + kLongestValue> bytes;
    std::memcpy(bytes.data(), &seen, sizeof seen);
    // Not by memcpy, which the sanitizer would check.
    for (size_t at = 0; at < size; ++at)
      bytes[sizeof seen + at] = static_cast<const volatile char*>(start)[at];
    const std::string_view text(bytes.data(), sizeof seen + size);
    const size_t hash = std::hash<std::string_view>{}(text);
    if (std::exchange(variable.noted, hash) != hash || !changed_only)
      note(EventKind::kVariable, text, variable.node, {}, as_site(depth));
  }
}

bool notes_steps() {
  return request->conditions.stepped && steps_noted <= kMostSteps;
}

}  // namespace

void open_frame(int depth) {
  if (!has_probes || depth > kDeepestFrame) return;
  frames[depth].probe = -1;
  frames[depth].count = 0;
}

}  // namespace coursekit

using namespace coursekit;

bool coursekit_step(int probe, const char* kinds, ...) noexcept {
  has_probes = true;
  const int depth = call_depth();
  if (depth <= kDeepestFrame) {
    WatchedFrame& frame = frames[depth];
    size_t count = 0;
    va_list list;
    va_start(list, kinds);
    // NOLINTBEGIN(clang-analyzer-valist.Uninitialized): va_start is just above
    for (; kinds[count] != '\0' && count < kMostVariables; ++count) {
      Watched& variable = frame.variables[count];
      const int node = va_arg(list, int);
      const size_t noted = count < frame.count && variable.node == node ? variable.noted : 0;
      variable = {
          node, kinds[count], va_arg(list, const char*), va_arg(list, size_t), va_arg(list, size_t),
          noted};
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

long double coursekit_gives(long double result) noexcept {
  if (notes_steps())
    note(EventKind::kGives, {reinterpret_cast<const char*>(&result), sizeof result});
  return result;
}

void coursekit_last_frames() noexcept {
  if (!std::exchange(has_probes, false)) return;
  for (int depth = 1; depth <= std::min(call_depth(), kDeepestFrame) && frames[depth].probe >= 0;
       ++depth) {
    note(EventKind::kLastFrame, "", frames[depth].probe, {}, as_site(depth));
    note_variables(depth, false);
  }
}
