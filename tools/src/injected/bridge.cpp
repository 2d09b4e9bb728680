#include "injected/bridge.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/streams.h"
#include "injected/values.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

// The function's call that was made last.
struct Made {
  std::vector<void*> objects;
  std::vector<char*> places;
  std::vector<Value> before;
  Value result;
};
Made* made = nullptr;
int& calls_made = run_state.calls_made;
size_t& later_calls_begun = run_state.later_calls_begun;

const EarlierCall* earlier_call() {
  return run_state.in_earlier_call ? &request->earlier[run_state.earlier_calls_begun - 1] : nullptr;
}

FunctionId function_called() {
  return earlier_call() != nullptr ? earlier_call()->function : request->function;
}

const Signature& called() {
  return layouts().functions.at(function_called().number());
}

const std::vector<Value>& given_arguments() {
  if (earlier_call() != nullptr) return earlier_call()->arguments;
  return later_calls_begun == 0 ? request->arguments
                                : request->later[later_calls_begun - 1].arguments;
}

void* new_argument(const Type& type, const Value& value) {
  if (type.is_stream()) return new_stream(type, value.text);
  if (value.kind == Value::kObject) return run_state.objects.at(static_cast<size_t>(value.number));
  if (value != Value::unmade()) return new_object(type, value);
  return run_state.objects.back() = std::memset(std::malloc(type.size), kUnsetByte, type.size);
}

// An array's length is known here, so even an empty one is read rightly.
Value argument_now(size_t at) {
  const Type& type = called().parameters[at];
  const Value& given = given_arguments()[at];
  if (type.is_input_stream()) return Value::of_text(rest_of_stream(made->objects[at]));
  if (!decays(type) || given.kind != Value::kList || given.parts.empty())
    return decays(type) && given.kind == Value::kList ? given : read_value(type, made->objects[at]);
  Value extent = extent_of(made->places[at], 1, 1);
  if (extent.kind == Value::kWord) return extent;
  return read_elements(type.element(), made->places[at], given.parts.size(), {SIZE_MAX});
}

void note_outcome() {
  note(EventKind::kResult, to_wire(made->result));
  for (int at = 0; at < std::ssize(made->objects); ++at) {
    const Value now = argument_now(at);
    note(EventKind::kArgument, to_wire(now), at);
    if (now != made->before[at]) note(EventKind::kChanged, "", at);
    if (holds_object(called().parameters[at]))
      note(EventKind::kGiven, to_wire(made->before[at]), at);
    if (called().parameters[at].is_output_stream()) note_stream(made->objects[at]);
  }
}

char** begin_call() {
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): the sanitizer ends the call instead.
  made = new Made;
  run_state.objects.push_back(nullptr);
  for (const Type& type : called().parameters) {
    const Value& given = given_arguments().at(made->objects.size());
    void* object = made->objects.emplace_back(new_argument(type, given));
    made->places.push_back(decays(type) ? *static_cast<char**>(object)
                                        : static_cast<char*>(object));
    made->before.push_back(given == Value::unmade() ? given : argument_now(made->before.size()));
  }
  made->places.push_back(nullptr);  // so that the list is never null
  return made->places.data();
}

}  // namespace

const Request* request = nullptr;

}  // namespace coursekit

using namespace coursekit;

int coursekit_function() noexcept {
  if (request->solution) run_solution();
  return function_called().number();
}

char** coursekit_again() noexcept {
  if (std::exchange(run_state.in_earlier_call, false)) type_instead(request->typed);
  if (run_state.earlier_calls_begun < request->earlier.size()) {
    if (run_state.earlier_calls_begun == 0) std::srand(request->seed);
    type_instead(request->earlier[run_state.earlier_calls_begun++].typed);
    run_state.in_earlier_call = true;
    return begin_call();
  }
  if (calls_made == request->times && later_calls_begun < request->later.size()) {
    std::fflush(stdout);
    note_outcome();
    note(EventKind::kNextCall, "");
    type_instead(request->later[later_calls_begun++].typed);
    calls_made = 0;
  }
  if (calls_made == 0) {
    set_format(request->format);
    if (request->earlier.empty()) std::srand(request->seed);  // as `main` would have done
  }
  return calls_made++ == request->times ? nullptr : begin_call();
}

void coursekit_keep(const void* result) noexcept {
  if (called().returns.is_class) run_state.objects.back() = const_cast<void*>(result);
  made->result = read_value(called().returns, result);
}

int coursekit_word_count() noexcept {
  return static_cast<int>(request->command_line.size()) + 1;
}

char** coursekit_words() noexcept {
  Value words = Value::of_list({Value::of_text("./" + surroundings().program)});
  for (const std::string& word : request->command_line) words.parts.push_back(Value::of_text(word));
  words.parts.push_back(Value::null());
  Type word = many(Shape::kArray, {.base = "char", .number = true, .size = 1});
  word.indirect = true;
  word.size = sizeof(char*);
  Type list = many(Shape::kArray, word);
  list.indirect = true;
  static char** first = nullptr;
  write_value(list, static_cast<void*>(&first), words);
  return first;
}

void coursekit_returned() noexcept {
  std::fflush(stdout);
  journal->ending = Ending::kReturned;
  if (request->function) {
    note_outcome();
  } else if (!can_go_on(Ending::kReturned)) {
    return;  // its globals' destructors are yet to run
  }
  note_files();
  end_call(Ending::kReturned);
}

void coursekit_not_written(const char* name) noexcept {
  end_call(Ending::kNotWritten, {.name = name});
}

void coursekit_unresolved() noexcept {
  end_call(Ending::kNotWritten);
}

int coursekit_unset(int variable) noexcept {
  return request->conditions.start.value_of(variable);
}
