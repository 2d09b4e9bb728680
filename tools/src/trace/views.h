// A trace in each of its forms.
#pragma once

#include "trace/trace.h"

namespace coursekit {

struct TraceView {
  const Trace& trace;
  const Outline& outline;
  std::string file;
  std::string title;  // what was run
  std::string
      explanation{};  // what is wrong with it, as `check` says it; empty if nothing is known to be
  std::string ending{};  // the same for the terminal, or else how the run ended
  std::string expected_screen{};
};

// table.cpp: for a terminal of 80 columns.
std::string trace_table(const TraceView& view);

// data.cpp
std::string trace_json(const TraceView& view);
std::string trace_page(const TraceView& view);

// "main's `size`", "the test's `pegs[2]`"; empty if the variable stands for none.
std::string owner_phrase(const TracedVariable& variable, const Step& step);

}  // namespace coursekit
