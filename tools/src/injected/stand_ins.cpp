// Runs the solution's object code inside the student's program, on the same keyboard and screen.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/values.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void __asan_storeN(void* address, size_t size);

namespace coursekit {
namespace {

// It is loaded only by a run that uses it.
template <class Thing>
Thing* from_solution(const char* name) {
  static void* const library =
      dlopen((std::string("./") + kStandInLibrary).c_str(), RTLD_NOW | RTLD_LOCAL);
  void* found = library != nullptr ? dlsym(library, name) : nullptr;
  if (found == nullptr) end_call(Ending::kNoStandIn);
  return reinterpret_cast<Thing*>(found);
}

const Layouts* solutions_layouts = nullptr;
const Type* own_result_type = nullptr;
const Type* their_result_type = nullptr;
char* result = nullptr;

void keep_result(const void* theirs) {
  const Type& own = *own_result_type;
  static size_t room = 0;
  if (room < own.size) result = static_cast<char*>(std::malloc(room = own.size));
  // A pointer must stay the very one, since it may point into the caller's array.
  if (own.indirect && same_layout(own, *their_result_type)) {
    std::memcpy(result, theirs, own.size);
  } else {
    write_value(own, result,
                converted(read_value(*their_result_type, theirs), *their_result_type, own));
  }
}

// Where the student's type is laid out otherwise, the solution works on a copy.
class Handover {
 public:
  Handover(const Type& own, const Type& theirs, Passed& passed)
      : own_(own), theirs_(theirs), passed_(passed) {
    if (!is_read_number(own) && theirs.is_number())  // it may be one past an array's end
      __asan_storeN(passed.place, own.indirect ? own.element().size : own.size);
    void* object = decays(own) ? static_cast<void*>(&passed.place) : passed.place;
    if (is_read_number(own) || !same_layout(own, theirs)) {
      const Value value =
          is_read_number(own) ? Value::of_number(passed.number) : read_value(own, object);
      object = copy_ = ::operator new(theirs.size);
      write_value(theirs, copy_, converted(value, own, theirs));
      if (!is_read_number(own)) before_ = read_value(theirs, copy_);
    }
    place = decays(theirs) ? *static_cast<char**>(object) : static_cast<char*>(object);
  }

  void hand_back() const {
    if (copy_ == nullptr || is_read_number(own_) || own_.constant) return;
    const Value after = read_value(theirs_, copy_);
    if (after == before_) return;
    (decays(own_) ? write_elements : write_value)(own_, passed_.place,
                                                  converted(after, theirs_, own_));
  }

  char* place = nullptr;

 private:
  const Type& own_;
  const Type& theirs_;
  Passed& passed_;
  void* copy_ = nullptr;
  Value before_;
};

}  // namespace

bool solution_has_lasting_variables() {
  return solutions_layouts != nullptr && solutions_layouts->has_lasting_variables;
}

const Layouts& layouts_of_solution() {
  if (solutions_layouts == nullptr) {
    solutions_layouts =
        new Layouts(from_wire<Layouts>({from_solution<const char>("coursekit_layouts"),
                                        *from_solution<const size_t>("coursekit_layouts_size")})
                        .value_or(Layouts{}));
  }
  return *solutions_layouts;
}

void stand_in(const StandIn& which, std::span<Passed> arguments) {
  const Signature& own = layouts().functions.at(which.function.number());
  const Signature& theirs = layouts_of_solution().functions.at(which.role.number());
  std::vector<Handover> handovers;
  std::vector<char*> places(arguments.size());
  for (size_t at = 0; at < arguments.size(); ++at) {
    const int position = which.order[at];
    places[position] =
        handovers.emplace_back(own.parameters[at], theirs.parameters[position], arguments[at])
            .place;
  }
  own_result_type = &own.returns;
  their_result_type = &theirs.returns;
  run_state.standing_in = true;
  from_solution<void(int, char**, void (*)(const void*))>("coursekit_role")(
      which.role.number(), places.data(), keep_result);
  run_state.standing_in = false;
  for (const Handover& handover : handovers) handover.hand_back();
}

void run_solution() {
  layouts_of_solution();
  auto* main = from_solution<void()>("coursekit_main");
  if (request->times > 0) main();
  std::fflush(stdout);
  note_files();
  end_call(Ending::kReturned);
}

}  // namespace coursekit

char* coursekit_result() noexcept {
  return coursekit::result;
}
