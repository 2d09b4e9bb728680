// Turns every way of crashing into an ending in the journal.
#include <array>
#include <bit>
#include <csignal>
#include <cstring>
#include <exception>
#include <new>
#include <utility>

#include "injected/call.h"

// The student's program brings these with it, from whichever compiler built it.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] const char* __asan_get_report_description();
[[gnu::weak]] char* __asan_get_report_address();
[[gnu::weak]] int __asan_get_report_access_type();
[[gnu::weak]] size_t __asan_get_report_access_size();
[[gnu::weak]] const char* __asan_locate_address(void* address, char* name, size_t name_size,
                                                char** region, size_t* region_size);
[[gnu::weak]] size_t __asan_get_alloc_stack(void* address, void** trace, size_t size, int* thread);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace coursekit {
namespace {

constexpr size_t kLongestScan = size_t{64} * 1024;

void on_signal(int signal, siginfo_t* cause, void* /*context*/) {
  if (signal == SIGXCPU) end_call(Ending::kLooped);  // the server knows which limit it was
  if (signal == SIGXFSZ) end_call(Ending::kFlooded);
  const size_t place =
      signal == SIGSEGV ? std::bit_cast<uintptr_t>(cause->si_addr) / kEmptyPlaceSize : 0;
  note_signal(signal, place <= kEmptyPlaces ? place : 0);
  end_call(Ending::kSignal);
}

void on_terminate() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_array_new_length&) {
    end_for_misuse({Misuse::kBadArrayLength});
  } catch (const std::bad_alloc&) {
    end_call(Ending::kOutOfMemory);
  } catch (const std::exception& problem) {
    end_call(Ending::kThrew, {.said = problem.what()});
  } catch (...) {
    end_call(Ending::kThrew, {.said = "not a standard exception"});
  }
  // Nothing was thrown, as after a call of a pure virtual function.
  on_signal(SIGABRT, nullptr, nullptr);
}

// `kind` is AddressSanitizer's name for it, such as "heap-buffer-overflow".
Misuse misuse_called(std::string_view kind) {
  for (const auto& [part, misuse] : {std::pair{"buffer-", Misuse::kOutsideArray},
                                     {"heap-use-after-free", Misuse::kDeletedMemory},
                                     {"use-after", Misuse::kDeadVariable},
                                     {"double-free", Misuse::kDoubleDelete},
                                     {"bad-free", Misuse::kBadDelete},
                                     {"too-big", Misuse::kHugeAllocation},
                                     {"out-of-memory", Misuse::kHugeAllocation}}) {
    if (kind.find(part) != std::string_view::npos) return misuse;
  }
  return Misuse::kOther;
}

// Whether the address is in or beside some array from `new`. The sanitizer also calls it the heap
// when an index is so far out that nothing is there.
bool is_near_allocation(char* address) {
  int thread = -1;
  __asan_get_alloc_stack(address, nullptr, 0, &thread);
  return thread >= 0;
}

// Whether it is what a type holds when each of its bytes is one of the fillings: g++'s, clang++'s
// or the sanitizer's.
template <class Stored>
bool is_filling(Number value) {
  for (const int byte : {0xFE, 0xAA, kUnsetByte}) {
    Stored filled{};
    std::memset(&filled, byte, sizeof filled);
    if (value == filled) return true;
  }
  return false;
}

bool is_unset(Number value, int size) {
  if (size == 1) return value == static_cast<char>(kUnsetByte);
  return size == 4
             ? is_filling<int32_t>(value) || is_filling<uint32_t>(value) || is_filling<float>(value)
             : is_filling<int64_t>(value) || is_filling<uint64_t>(value) ||
                   is_filling<double>(value);
}

}  // namespace

extern "C" void coursekit_use(long double value, int size, const char* array) noexcept {
  if (is_unset(value, size)) end_for_misuse({Misuse::kUnsetElement}, {.name = array});
}

extern "C" void coursekit_use_member(long double value, int size, const char* name) noexcept {
  if (is_unset(value, size)) end_for_misuse({Misuse::kUnsetMember}, {.name = name});
}

void install_guards() {
  static std::array<char, size_t{128} * 1024> spare_stack;  // the real one may be what ran out
  const stack_t stack{spare_stack.data(), 0, spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGXFSZ}) {
    sigaction(signal, &action, nullptr);
  }
  std::set_terminate(on_terminate);
  read_stack(journal->stack);  // its first use sets the unwinder up, which no handler may do
}

// Ending here spares the time that AddressSanitizer would spend on its own report.
extern "C" void coursekit_bad_access() noexcept {
  const std::string_view kind = __asan_get_report_description();
  char* address = __asan_get_report_address();
  const auto size = static_cast<ptrdiff_t>(__asan_get_report_access_size());
  char* region = nullptr;
  size_t region_size = 0;
  // For any other memory it would wait for a lock that this report holds.
  const bool on_heap = kind.starts_with("heap-");
  if (size > 0 && on_heap && is_near_allocation(address))
    __asan_locate_address(address, nullptr, 0, &region, &region_size);
  // Just past an array, its margins show how long it is.
  for (char* start = address; size > 0 && !on_heap && region_size < kLongestScan &&
                              __asan_region_is_poisoned(start - size, size) == nullptr;
       start -= size) {
    region = start - size;
    region_size += size;
  }
  if (!on_heap && region_size >= kLongestScan) region = nullptr;

  Crash crash{misuse_called(kind), __asan_get_report_access_type()};
  if (region != nullptr && std::has_single_bit(static_cast<size_t>(size)) &&
      (element_sizes_in_sight() & size) != 0) {
    crash.element = (address - region) / size;
    crash.length = static_cast<ptrdiff_t>(region_size) / size;
  }
  end_for_misuse(crash, {.said = kind});
}

}  // namespace coursekit
