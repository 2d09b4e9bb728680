// The runtime's own `new`, which exports.map keeps from the student's code. A call is short, so
// nothing is given back. The sanitizer's allocator would map fresh pages for each size, in each
// call.
#include <array>
#include <cstddef>

#include "injected/call.h"

void* operator new(size_t size) {
  alignas(std::max_align_t) static std::array<char, 128 * coursekit::kMostOutput> arena;
  static size_t used = 0;
  if (size > arena.size() - used) coursekit::end_call(coursekit::Ending::kOutOfMemory);
  void* block = &arena[used];
  used += (size + alignof(std::max_align_t) - 1) / alignof(std::max_align_t) *
          alignof(std::max_align_t);
  return block;
}

void operator delete(void* /*block*/) noexcept {}
void operator delete(void* /*block*/, size_t /*size*/) noexcept {}
