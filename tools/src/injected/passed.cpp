// Reads and writes the student's variables, whose types are known only by a letter.
#include <algorithm>

#include "injected/call.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] int __sanitizer_get_ownership(const void* address);
[[gnu::weak]] size_t __sanitizer_get_allocated_size(const void* address);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace coursekit {
namespace {

constexpr size_t kMostElements = 64;

// Calls `use` with a null pointer of that type. It gives 0 for a type that has no letter.
template <class Use>
Number with_type(char type, Use use) {
  switch (type) {
    case 'b':  // a bool that was never set may hold any byte
    case 'c': return use(static_cast<char*>(nullptr));
    case 'i': return use(static_cast<int*>(nullptr));
    case 'l': return use(static_cast<long*>(nullptr));
    case 'f': return use(static_cast<float*>(nullptr));
    case 'd': return use(static_cast<double*>(nullptr));
    default: return 0;
  }
}

}  // namespace

size_t size_of(char type) {
  return static_cast<size_t>(with_type(type, [](auto* typed) { return sizeof *typed; }));
}

Number load(const void* address, char type) {
  return with_type(type, [&]<class Type>(Type*) { return *static_cast<const Type*>(address); });
}

void store(void* address, char type, Number number) {
  with_type(type, [&]<class Type>(Type*) {
    return *static_cast<Type*>(address) = static_cast<Type>(number);
  });
}

// An array is known only if it came from `new` and is still there.
Value value_of(const Passed& passed) {
  if (passed.way == 'n') return {{passed.slot.number}, ""};
  if (passed.way == 't')
    return {{}, passed.slot.text != nullptr ? std::string(passed.slot.text).substr(0, 200) : ""};
  Value value;
  const auto* start = static_cast<const char*>(passed.slot.pointer);
  const size_t size = size_of(passed.type);
  if (passed.way != 'a' || size == 0 || __sanitizer_get_ownership(start) == 0) return value;
  const size_t count = std::min(__sanitizer_get_allocated_size(start) / size, kMostElements);
  for (size_t at = 0; at < count; ++at)
    value.numbers.push_back(load(start + at * size, passed.type));
  return value;
}

}  // namespace coursekit
