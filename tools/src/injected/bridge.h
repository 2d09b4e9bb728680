// Compiled in front of every student's file: what the generated adapter needs.
// It includes nothing, so that a student's missing #include is still an error.
#ifndef COURSEKIT_BRIDGE_H
#define COURSEKIT_BRIDGE_H

#pragma GCC visibility push(default)
extern "C" {
// The function to call, or -1 for the whole program; and whether to call it once more.
int coursekit_function() noexcept;
bool coursekit_again() noexcept;
void coursekit_returned() noexcept;
[[noreturn]] void coursekit_not_written(const char* name) noexcept;
[[noreturn]] void coursekit_unresolved() noexcept;
void coursekit_bad_access() noexcept;

int coursekit_size(int parameter) noexcept;
long double coursekit_number(int parameter, int element) noexcept;
const char* coursekit_text(int parameter) noexcept;
// Parameter -1 is the result.
void coursekit_keep_number(int parameter, long double number) noexcept;
void coursekit_keep_text(int parameter, const char* text) noexcept;

using coursekit_flag = int;  // a student may have made `int` a macro
// Each function begins with this. `kinds` has two letters for each parameter. The first says what
// follows for it: n, a long double; r, the address of a reference; a, an array; t, text; x,
// nothing. The second begins the name of its type. It gives 2 if the solution's function has done
// the work.
coursekit_flag coursekit_enter(int function, void* site, const char* kinds, ...) noexcept;
// What that function returned.
long double coursekit_result() noexcept;
const char* coursekit_result_text() noexcept;
// After `main` has given a variable a value, by the node that names it there.
void coursekit_assigned(int name, long double value) noexcept;
// The value for a variable that the student gives none, by its node.
int coursekit_unset(int variable) noexcept;
void coursekit_leave(const coursekit_flag* entered) noexcept;

// A probe; it gives false. `kinds` has a letter for each variable in sight: n, a number; a, an
// array; p, a pointer; s, a string; v, a vector. For each there follow its node, its address, its
// size and the size of an element.
bool coursekit_step(int probe, const char* kinds, ...) noexcept;
// Each notes its argument and gives it back.
bool coursekit_outcome(bool holds) noexcept;
long double coursekit_gives(long double result) noexcept;
void coursekit_last_frames() noexcept;
}
#pragma GCC visibility pop

// How an argument reaches the solution's function, and its result comes back.
struct coursekit_slot {
  long double number;
  void* pointer;
  const char* text;
};

// On the heap and of the exact size, so that the sanitizer sees any step outside.
template <class Number>
__attribute__((no_sanitize("address", "undefined"))) Number* coursekit_load(int parameter) {
  const int size = coursekit_size(parameter);
  auto* numbers = new Number[size];
  for (int at = 0; at < size; ++at)
    numbers[at] = static_cast<Number>(coursekit_number(parameter, at));
  return numbers;
}

template <class Number>
__attribute__((no_sanitize("address", "undefined"))) void coursekit_keep(int parameter,
                                                                         const Number* numbers,
                                                                         int size) {
  for (int at = 0; at < size; ++at) coursekit_keep_number(parameter, numbers[at]);
}

#endif
