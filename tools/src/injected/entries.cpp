// What happens as each of the student's functions is entered and left.
#include <execinfo.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>

#include "base/wire.h"
#include "injected/call.h"

namespace coursekit {
namespace {

// A loop around a call must end as a loop, not as a full journal.
constexpr int kMostNotedCalls = 8000;
constexpr int kMostTracedSites = 5000;
constexpr size_t kMostTracedText = 3 * kMostOutput;
constexpr size_t kMostParameters = 16;

enum Entry { kUnnoted, kNoted, kStoodIn };

int calls_noted = 0;
int depth = 0;
std::array<const void*, kDeepestCalls + 1> return_addresses;

// "3, 1": the numbers that it is given only to read.
std::string numbers_text(std::span<const Passed> arguments) {
  std::string numbers;
  for (const Passed& passed : arguments) {
    if (passed.way != 'n') continue;
    std::array<char, 32> number{};
    std::snprintf(number.data(), number.size(), numbers.empty() ? "%g" : ", %g",
                  static_cast<double>(passed.slot.number));
    numbers += number.data();
  }
  return numbers;
}

void note_entry(int function, const void* site, std::span<const Passed> arguments) {
  ++calls_noted;
  note(EventKind::kEnter, numbers_text(arguments), function, current_format(), site);
  if (!request->conditions.traced || journal->text_size > kMostTracedText) return;
  std::vector<Value> values;
  std::ranges::transform(arguments, std::back_inserter(values), value_of);
  note(EventKind::kPassed, to_wire(values));
}

}  // namespace

int call_depth() {
  return depth;
}

// The frame just inside the one that the innermost function returns to is that function's own.
const void* current_site() {
  static int traced = 0;
  if (!request->conditions.traced || request->solution || depth == 0 || ++traced > kMostTracedSites)
    return nullptr;
  std::array<void*, 32> stack{};
  const std::span frames(stack.data(), backtrace(stack.data(), stack.size()));
  const auto caller = std::ranges::find(frames, return_addresses[depth]);
  return caller == frames.end() || caller == frames.begin() ? nullptr : *(caller - 1);
}

}  // namespace coursekit

using namespace coursekit;

int coursekit_enter(int function, void* site, const char* kinds, ...) noexcept {
  if (++depth > kDeepestCalls) end_call(Ending::kRecursed);
  return_addresses[depth] = site;
  open_frame(depth);
  if (standing_in) return kUnnoted;
  std::array<Passed, kMostParameters> all;
  size_t count = 0;
  va_list list;
  va_start(list, kinds);
  // NOLINTBEGIN(clang-analyzer-valist.Uninitialized): va_start is just above
  for (; *kinds != '\0' && count < all.size(); kinds += 2) {
    Passed& passed = all[count++] = {kinds[0], kinds[1]};
    if (passed.way == 'n') passed.slot.number = va_arg(list, long double);
    if (passed.way == 'r' || passed.way == 'a') passed.slot.pointer = va_arg(list, void*);
    if (passed.way == 't') passed.slot.text = va_arg(list, const char*);
  }
  // NOLINTEND(clang-analyzer-valist.Uninitialized)
  va_end(list);

  const std::span arguments(all.data(), count);
  const bool noted = calls_noted < kMostNotedCalls;
  if (noted) note_entry(function, site, arguments);
  const std::vector<StandIn>& stand_ins = request->conditions.stand_ins;
  const auto which = std::ranges::find(stand_ins, FunctionId(function), &StandIn::function);
  if (which == stand_ins.end()) return noted ? kNoted : kUnnoted;
  stand_in(*which, arguments);
  if (noted) note(EventKind::kLeave, "", 0, current_format());
  return kStoodIn;
}

void coursekit_assigned(int name, long double value) noexcept {
  static int noted = 0;
  if (request->conditions.traced && ++noted <= kMostTracedSites &&
      journal->text_size <= kMostTracedText)
    note(EventKind::kAssigned, to_wire(Value{{value}, ""}), name);
}

void coursekit_leave(const int* entered) noexcept {
  --depth;
  if (*entered == kNoted) note(EventKind::kLeave, "", 0, current_format());
}
