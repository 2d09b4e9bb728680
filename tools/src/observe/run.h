// Reads a call's events: what was on the screen, and which function put it there.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "injected/protocol.h"
#include "screen/compare.h"

namespace coursekit {

// A screen beside the expected one.
struct ComparedRun {
  const Reply* reply = nullptr;
  const Screen* expected = nullptr;
  Screen screen;
  Comparison comparison;
  bool used_cerr = false;  // the play is right only with standard error counted in, as it is here

  Difference difference(const Deviation& deviation) const {
    return difference_at(*expected, deviation.expected, screen, deviation.actual);
  }
};

Screen screen_of(const Reply& reply, bool with_errors = false);

ComparedRun compare_run(const Reply& reply, const Screen& expected, const Messages& messages,
                        Edges edges);

// The functions that were running while the text of a deviation was printed, outermost first.
std::vector<int> printers_of(const ComparedRun& compared, const Deviation& deviation);

// Every function that the call entered.
std::vector<int> functions_entered(const Reply& reply);

// The screen without what `helpers` (function index to id) printed. Where nothing is typed, a line
// such as "helper(2, 5)" stands for each of their calls. Where something is, right programs differ
// in how often they call a helper, so only the typed values stay.
Screen own_work_of(const Reply& reply, const std::map<int, std::string>& helpers);

}  // namespace coursekit
