// A fork costs many times what a call does, so one process may serve many requests. That is safe
// only where a request can leave nothing behind for the next.
#include <csetjmp>
#include <csignal>
#include <cstdlib>

#include "base/wire.h"
#include "injected/bridge.h"
#include "injected/call.h"

namespace coursekit {
namespace {

std::jmp_buf start_of_adapter;
bool adapter_has_started = false;

}  // namespace

RunState run_state;

void read_request() {
  // It is never destroyed, since the destructors of the student's globals may still need it.
  request = new Request(
      from_wire<Request>({journal->request.data(), journal->request_size}).value_or(Request{}));
  type_instead(request->typed);
}

bool can_go_on(Ending ending) {
  const bool is_clean =
      ending == Ending::kReturned || ending == Ending::kWantsInput || ending == Ending::kOutOfFuel;
  return journal->shared != 0 && is_clean && adapter_has_started &&
         !solution_has_lasting_variables() && has_room_for_another_request();
}

void go_on() {
  std::raise(SIGSTOP);
  run_state = {};
  reset_streams();
  std::srand(1);  // as every program begins
  read_request();
  std::longjmp(start_of_adapter, 1);
}

}  // namespace coursekit

void coursekit_run(void (*adapter)(char**), char** environment) {
  coursekit::adapter_has_started = true;
  setjmp(coursekit::start_of_adapter);
  adapter(environment);
}
