// Misuse of the library's containers that no sanitizer sees. The linker sends the calls here; see
// program/toolchain.cpp.
#include <string>
#include <string_view>
#include <utility>

#include "injected/call.h"

namespace coursekit {
namespace {

// A short string keeps its characters inside itself, so a step past them lands in its own memory.
// The index may be the length, where the final '\0' is.
const char* character_of(const std::string* text, size_t index) {
  if (index > text->size()) end_for_misuse({Misuse::kOutsideContainer}, {.name = "string"});
  return text->data() + index;
}

// `method` is the compiler's spelling of it, which ends with its template's arguments in brackets.
[[noreturn]] void end_for_misuse_of(std::string_view method) {
  const auto is_of = [&](std::string_view type) {
    return method.substr(0, method.find('[')).find(type) != std::string_view::npos;
  };
  if (is_of("_ptr")) end_for_misuse({Misuse::kNullPointer});
  if (is_of("ptional"))
    end_call(Ending::kUndefined, {.said = "it reads an `optional` that holds no value"});
  for (const auto& [type, name] : {std::pair{"vector<", "vector"},
                                   {"basic_string", "string"},
                                   {"array<", "std::array"},
                                   {"deque<", "deque"},
                                   {"::list<", "list"},
                                   {"stack<", "stack"},
                                   {"queue<", "queue"}}) {
    if (is_of(type)) end_for_misuse({Misuse::kOutsideContainer}, {.name = name});
  }
  end_call(Ending::kUndefined,
           {.said = "it gives a function of the library values that it does not accept"});
}

}  // namespace
}  // namespace coursekit

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

// A failed check in the library, such as of a vector's index.
void __wrap__ZSt21__glibcxx_assert_failPKciS0_S0_(const char* /*file*/, int /*line*/,
                                                  const char* function, const char* /*condition*/) {
  coursekit::end_for_misuse_of(function != nullptr ? function : "");
}

// std::string's operator[] and back(), each also for a constant string.
const char* __wrap__ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm(
    const std::string* text, size_t index) {
  return coursekit::character_of(text, index);
}
const char* __wrap__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm(
    const std::string* text, size_t index) {
  return coursekit::character_of(text, index);
}
const char* __wrap__ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4backEv(
    const std::string* text) {
  return coursekit::character_of(text, text->size() - 1);
}
const char* __wrap__ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4backEv(
    const std::string* text) {
  return coursekit::character_of(text, text->size() - 1);
}
}
// NOLINTEND(bugprone-reserved-identifier)
