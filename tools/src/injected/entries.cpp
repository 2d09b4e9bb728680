// What happens as each of the student's functions is entered and left.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdarg>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/values.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] int __sanitizer_get_ownership(const void* address);

namespace coursekit {
namespace {

// A loop around a call must end as a loop, not as a full journal.
constexpr int kMostNotedCalls = 8000;
constexpr int kMostTracedSites = 5000;
constexpr size_t kMostTracedText = 16 * kMostOutput;

int& depth = run_state.depth;
std::array<const void*, kDeepestCalls + 1> return_addresses;
std::array<int, kDeepestCalls + 1> running;
std::array<bool, kDeepestCalls + 1> notes_leaving;

// "3, 1": the numbers that it is given only to read.
std::string numbers_text(const Signature& signature, std::span<const Passed> arguments) {
  std::string numbers;
  for (size_t at = 0; at < arguments.size(); ++at) {
    if (!is_read_number(signature.parameters[at])) continue;
    std::array<char, 32> number{};
    if (!numbers.empty()) numbers += ", ";
    numbers.append(number.data(), std::to_chars(number.data(), number.data() + number.size(),
                                                static_cast<double>(arguments[at].number),
                                                std::chars_format::general, 6)
                                      .ptr);
  }
  return numbers;
}

// Only what a right `main` must agree on. An array is known only if it came from `new`.
Value value_of(const Type& type, const Passed& passed) {
  if (is_read_number(type)) return Value::of_number(passed.number);
  const bool is_output = type.reference && !type.constant;
  const bool known = type.is_text() ||
                     (decays(type) && type.number && __sanitizer_get_ownership(passed.place) != 0);
  if (passed.place == nullptr || is_output || !known) return {};
  return read_value(type, decays(type) ? static_cast<const void*>(&passed.place) : passed.place,
                    {kMostShownElements, kLongestShownText});
}

void note_entry(int function, const Signature& signature, const void* site,
                std::span<const Passed> arguments) {
  ++run_state.calls_noted;
  note(EventKind::kEnter, numbers_text(signature, arguments), function, current_format(), site);
  if (!request->conditions.traced || journal->text_size > kMostTracedText) return;
  std::vector<Value> values;
  for (const Passed& passed : arguments)
    values.push_back(value_of(signature.parameters[values.size()], passed));
  note(EventKind::kPassed, to_wire(values));
}

}  // namespace

uint32_t element_sizes_in_sight() {
  uint32_t sizes = 0;
  for (int at = depth; at > 0 && sizes == 0 && !request->solution; --at)
    sizes = layouts().functions.at(running[at]).element_sizes;
  return sizes;
}

// The frame just inside the one that the innermost function returns to is that function's own.
const void* current_site() {
  if (!request->conditions.traced || request->solution || depth == 0 ||
      ++run_state.sites_traced > kMostTracedSites)
    return nullptr;
  std::array<void*, 32> stack{};
  const std::span frames = read_stack(stack);
  const auto caller = std::ranges::find(frames, return_addresses[depth]);
  return caller == frames.end() || caller == frames.begin() ? nullptr : *(caller - 1);
}

}  // namespace coursekit

using namespace coursekit;

bool coursekit_enter(int function, void* site, ...) noexcept {
  if (++depth > kDeepestCalls) end_call(Ending::kRecursed);
  return_addresses[depth] = site;
  running[depth] = run_state.standing_in ? running[depth - 1] : function;
  notes_leaving[depth] = false;
  open_frame(depth);
  if (run_state.standing_in) return false;

  const std::vector<StandIn>& stand_ins = request->conditions.stand_ins;
  const auto which = std::ranges::find(stand_ins, FunctionId(function), &StandIn::function);
  const bool noted = run_state.calls_noted < kMostNotedCalls;
  if (!noted && which == stand_ins.end()) return false;
  const bool with_solution = request->solution || which != stand_ins.end();
  const Layouts& solutions = with_solution ? layouts_of_solution() : layouts();
  const Signature& signature = (request->solution ? solutions : layouts()).functions.at(function);

  const Temporaries temporaries;
  std::vector<Passed> arguments;
  va_list list;
  va_start(list, site);
  // NOLINTBEGIN(clang-analyzer-valist.Uninitialized): va_start is just above
  for (const Type& type : signature.parameters) {
    Passed& passed = arguments.emplace_back();
    if (is_read_number(type)) {
      passed.number = va_arg(list, long double);
    } else if (is_plain(type)) {
      passed.place = va_arg(list, char*);
    }
  }
  // NOLINTEND(clang-analyzer-valist.Uninitialized)
  va_end(list);

  if (noted) note_entry(function, signature, site, arguments);
  notes_leaving[depth] = which == stand_ins.end();
  if (which == stand_ins.end()) return false;
  stand_in(*which, arguments);
  if (noted) note(EventKind::kLeave, "", 0, current_format());
  return true;
}

void coursekit_leave(char* /*scope*/) noexcept {
  if (notes_leaving[depth--]) note(EventKind::kLeave, "", 0, current_format());
}
