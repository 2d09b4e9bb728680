// Reads a run's events: what was on the screen, and which function put it there.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "assignment/manifest.h"
#include "injected/protocol.h"
#include "injected/setting.h"
#include "parse/outline.h"
#include "screen/compare.h"

namespace coursekit {

// One call or game, beside the expected screen.
struct ComparedRun {
  std::shared_ptr<const Reply> reply;
  const Screen* expected = nullptr;  // the assignment's
  Screen screen{};
  Comparison comparison{};
  bool used_cerr = false;  // `screen` includes `cerr`, since the play is right only with that
  Conditions conditions{};
  int unset = -1;  // the node of a variable whose first value decides how this run goes
  bool is_right_from_other_start = false;  // of that variable

  // In a game about refusing: the parts of the screen that are wrong for some other reason.
  std::set<size_t> excused{};

  const Deviation* first_wrong() const {
    return comparison.wrong.empty() ? nullptr : &comparison.wrong.front();
  }
  bool exact() const { return comparison.wrong.empty() && comparison.slips.empty(); }
  bool stands_in_for(FunctionId function) const {
    return ranges::find(conditions.stand_ins, function, &StandIn::function) !=
           conditions.stand_ins.end();
  }
  // Once the play has gone wrong, what follows has no expected text, and so no slips.
  std::vector<Deviation> sure_slips() const;
};

ComparedRun compare_run(const std::shared_ptr<const Reply>& reply, const Screen& expected,
                        const Messages& messages, Strictness strictness, const Wording& wording);

// For compare_run(); see screen/wording.h.
Wording wording_of(const Outline& outline);

// A student may print one line, such as "Game over", in place of two messages that must differ. It
// stays a slip for the message that it is most like, and becomes wrong play for the other. Where a
// program prints the same whatever is typed, its own words stand for no message.
void settle_own_words(const std::vector<ComparedRun*>& runs, const Messages& messages);

// "./count notes.txt"; empty if the program is given no arguments.
std::string command_of(const Request& request, const Surroundings& surroundings);
Request request_for(const GameRun& plan, const Conditions& conditions = {});

Screen screen_of(const Reply& reply, bool with_errors = false);

// By a crash or a limit. Asking for more input is a difference in the screen instead.
bool was_cut_short(const Reply& reply);

// A game may end by `exit`, which a single function may not.
bool game_crashed(const Reply& reply);
// It crashes, or has wrong play.
bool goes_wrong(const ComparedRun& game);
// How many values are typed before that happens.
size_t failing_part(const ComparedRun& run);
// Whether a user, or the caller, could tell the two runs apart.
bool runs_differ(const Reply& left, const Reply& right);

// Where a run stands as an event begins.
struct Moment {
  Place place;
  std::vector<FunctionId> running;   // outermost first
  std::vector<uint64_t> call_sites;  // where each of those was called
};
// Visits each event of a finished run, in order, and returns the moment at which it ended. Nothing
// is run again. `with_errors` counts what went to `cerr` as part of the screen.
Moment replay(const Reply& reply, bool with_errors,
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
