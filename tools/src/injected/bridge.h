// Compiled in front of every student's file: what the generated adapter needs.
// It includes nothing, so that a student's missing #include is still an error.
#ifndef COURSEKIT_BRIDGE_H
#define COURSEKIT_BRIDGE_H

#pragma GCC visibility push(default)
extern "C" {
// Runs the adapter, once for each request that this process serves. It is not `noexcept`, since
// an exception that nothing catches must end the call where it was thrown.
void coursekit_run(void (*adapter)(char**), char** environment);
// The function to call, or -1 for the whole program.
int coursekit_function() noexcept;
// The place of each argument, as injected/setting.h describes it; or null after the last call.
char** coursekit_again() noexcept;
void coursekit_keep(const void* result) noexcept;
// The whole program's command line.
int coursekit_word_count() noexcept;
char** coursekit_words() noexcept;
void coursekit_returned() noexcept;
[[noreturn]] void coursekit_not_written(const char* name) noexcept;
[[noreturn]] void coursekit_unresolved() noexcept;
void coursekit_bad_access() noexcept;

using coursekit_byte = char;  // a student may have made `char` a macro

// Each function begins with this, and hands over those of its arguments that are plain. True if the
// solution's function has done the work.
bool coursekit_enter(int function, void* site, ...) noexcept;
// What that function returned, as the student's type.
char* coursekit_result() noexcept;
// The value for a variable that the student gives none, by its node.
int coursekit_unset(int variable) noexcept;
// Before an element of an array is used, with its size in bytes. The call ends if it was never set.
void coursekit_use(long double value, int size, const coursekit_byte* array) noexcept;
// The same for a data member.
void coursekit_use_member(long double value, int size, const coursekit_byte* name) noexcept;
void coursekit_leave(coursekit_byte* scope) noexcept;

// A probe; it gives false. For each variable in sight there follow its node, address and size.
bool coursekit_step(int probe, int variables, ...) noexcept;
// Notes a condition, and gives it back.
bool coursekit_outcome(bool holds) noexcept;
void coursekit_gives(int function, const void* result) noexcept;
void coursekit_last_frames() noexcept;

// Whether the edit that is switched on is at this node, and whether it is this one.
bool coursekit_at(int host) noexcept;
bool coursekit_is(int edit) noexcept;
// Gives the value back, or the one that the experiment wants instead.
long double coursekit_force(long double value) noexcept;
}
#pragma GCC visibility pop

// Lets any type stand before a `&` or a name.
template <class Type>
using coursekit_type = Type;

// The adapter. It is each class's friend, so that it can call a private method.
struct coursekit_friend;

// Lets the adapter run a constructor in memory of the runtime's.
struct coursekit_place {
  void* address;
};
inline void* operator new(decltype(sizeof 0) /*size*/, coursekit_place place) {
  return place.address;
}

template <class Class>
void coursekit_make(coursekit_place place) {
  if constexpr (__is_constructible(Class)) ::new (place) Class;
}

// Notes what a function returns, and gives it back.
template <class Type>
Type coursekit_shown(int function, Type result) {
  coursekit_gives(function, __builtin_addressof(result));
  return result;
}

// <string> makes `stoi`, `to_string` and their like from these templates. g++ would instantiate
// them all again for every file, even one that uses none, which is a tenth of its time. So the
// runtime has them, for each file whose library headers were precompiled in front of this one.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
// clang-format off
#define COURSEKIT_TO_NUMBER(how, Char, Read, Result, ...)                      \
  how Result __gnu_cxx::__stoa<Read, Result, Char __VA_OPT__(,) __VA_ARGS__>(  \
      Read (*)(const Char*, Char** __VA_OPT__(,) __VA_ARGS__), const char*,    \
      const Char*, std::size_t* __VA_OPT__(,) __VA_ARGS__);
#define COURSEKIT_CONVERSIONS(how, Char)                                       \
  COURSEKIT_TO_NUMBER(how, Char, long, int, int)                               \
  COURSEKIT_TO_NUMBER(how, Char, long, long, int)                              \
  COURSEKIT_TO_NUMBER(how, Char, unsigned long, unsigned long, int)            \
  COURSEKIT_TO_NUMBER(how, Char, long long, long long, int)                    \
  COURSEKIT_TO_NUMBER(how, Char, unsigned long long, unsigned long long, int)  \
  COURSEKIT_TO_NUMBER(how, Char, float, float)                                 \
  COURSEKIT_TO_NUMBER(how, Char, double, double)                               \
  COURSEKIT_TO_NUMBER(how, Char, long double, long double)                     \
  how std::basic_string<Char> __gnu_cxx::__to_xstring<std::basic_string<Char>, Char>( \
      int (*)(Char*, std::size_t, const Char*, __builtin_va_list), std::size_t, const Char*, ...);
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)
#ifdef _STRING_CONVERSIONS_H
COURSEKIT_CONVERSIONS(extern template, char)
COURSEKIT_CONVERSIONS(extern template, wchar_t)
#endif

#endif
