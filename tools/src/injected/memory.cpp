// The runtime's own `new`, which exports.map keeps from the student's code. The sanitizer's
// allocator would map fresh pages for each size, in each call, and no signal handler could use it.
#include <array>
#include <cstddef>

#include "injected/call.h"

namespace {
alignas(std::max_align_t) std::array<char, 512 * coursekit::kMostOutput> arena;
size_t used = 0;
}  // namespace

coursekit::Temporaries::Temporaries() : mark_(used) {}

coursekit::Temporaries::~Temporaries() {
  used = mark_;
}

bool coursekit::has_room_for_another_request() {
  return used < arena.size() / 4;
}

void* operator new(size_t size) {
  if (size > arena.size() - used) coursekit::end_call(coursekit::Ending::kOutOfMemory);
  void* block = &arena[used];
  used += (size + alignof(std::max_align_t) - 1) / alignof(std::max_align_t) *
          alignof(std::max_align_t);
  return block;
}

void operator delete(void* /*block*/) noexcept {}
void operator delete(void* /*block*/, size_t /*size*/) noexcept {}
