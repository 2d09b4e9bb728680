// Notes whether a whole program makes an array with `new[]`, and whether it releases one. The
// linker sends the calls here; see program/toolchain.cpp.
#include <new>
#include <utility>

#include "injected/call.h"

namespace coursekit {
namespace {

void note_once(bool& is_noted, EventKind kind) {
  if (request != nullptr && !request->function && !is_live && !std::exchange(is_noted, true))
    note(kind, "");
}

}  // namespace
}  // namespace coursekit

using namespace coursekit;

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

// operator new[]. The runtime has none of its own, so these calls go on to the sanitizer's.
void* __wrap__Znam(size_t size) {
  note_once(run_state.made_array, EventKind::kMakesArray);
  return operator new[](size);
}
// operator delete[], without and with a size
void __wrap__ZdaPv(void* array) {
  if (array != nullptr) note_once(run_state.released_array, EventKind::kReleasesArray);
  operator delete[](array);
}
void __wrap__ZdaPvm(void* array, size_t /*size*/) {
  __wrap__ZdaPv(array);
}
}
// NOLINTEND(bugprone-reserved-identifier)
