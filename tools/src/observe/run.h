// Reads a run's events: what was on the screen, and which function put it there.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "injected/protocol.h"
#include "screen/compare.h"

namespace coursekit {

// One call or game, beside the expected screen.
struct ComparedRun {
  std::shared_ptr<const Reply> reply;
  const Screen* expected = nullptr;  // the assignment's
  Screen screen{};
  Comparison comparison{};
  bool used_cerr = false;  // the play is right only with standard error counted in, as it is here

  const Deviation* first_wrong() const {
    return comparison.wrong.empty() ? nullptr : &comparison.wrong.front();
  }
  // Once the play has gone wrong, what follows has no expected text, and so no slips.
  std::vector<Deviation> sure_slips() const;
};

ComparedRun compare_run(const std::shared_ptr<const Reply>& reply, const Screen& expected,
                        const Messages& messages, Edges edges);

Screen screen_of(const Reply& reply, bool with_errors = false);

// By a crash or a limit. Asking for more input is a difference in the screen instead.
bool was_cut_short(const Reply& reply);

// Of time or memory, which makes it costly to run again.
bool ran_out(const Reply& reply);

// Where a run stands as an event begins.
struct Moment {
  Place place;
  std::vector<FunctionId> running;  // outermost first
};
void replay(const Reply& reply, bool with_errors,
            const std::function<void(const Event&, const Moment&)>& visit);

// The functions that were running while the text of a deviation was printed, outermost first.
std::vector<FunctionId> printers_of(const ComparedRun& run, const Deviation& deviation);

// Every function that the run entered.
std::vector<FunctionId> functions_entered(const Reply& reply);

// The screen without what `helpers` printed. Where nothing is typed, a line such as "helper(2, 5)"
// stands for each of their calls. Where something is, right programs differ in how often they call
// a helper, so only the typed values stay.
Screen own_work_of(const Reply& reply, const std::map<FunctionId, std::string>& helpers);

}  // namespace coursekit
