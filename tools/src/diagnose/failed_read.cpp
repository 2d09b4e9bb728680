#include "diagnose/failed_read.h"

#include <functional>

#include "parse/syntax.h"

namespace coursekit {
namespace {

// The program cannot learn that a read on this line has failed: it drops what each one returns, and
// never asks about the state of `cin`.
bool ignores_failure(const Outline& outline, int line) {
  const auto is_read = [&](int node) {
    return has(Strings{"scanf", "operator>>"}, outline.node(node).name);
  };
  const auto is_dropped = [&](int read) {
    return is_statement(outline, top_of(outline, read)) || is_read(parent_of(outline, read));
  };
  const auto asks_cin = [&](int call) {
    return has(Strings{"clear", "fail", "good", "operator!", "operator bool"},
               outline.node(call).name) &&
           has(outline.tokens_of(call), "cin");
  };
  std::vector<int> reads = outline.on_line(Kind::kCall, line);
  std::erase_if(reads, std::not_fn(is_read));
  return !reads.empty() && ranges::all_of(reads, is_dropped) &&
         ranges::none_of(outline.find(Kind::kCall), asks_cin);
}

}  // namespace

std::optional<Finding> failed_read(const Diagnosis& diagnosis, const ComparedRun& run,
                                   Place until) {
  const Outline& outline = diagnosis.outline;
  std::optional<Finding> found;
  replay(*run.reply, false, [&](const Event& event, const Moment& now) {
    const bool overflows = event.what == EventKind::kReadOverflows;
    if (found || (event.what != EventKind::kReadFails && !overflows) || now.place > until) return;
    const int line = diagnosis.line_at(event.site);
    if (ignores_failure(outline, line))
      found = {overflows ? Code::kReadOverflows : Code::kFailedRead,
               outline.start_of_line(line),
               {.line = line, .actual_text = {event.text.substr(0, event.text.find('\n'))}}};
  });
  return found;
}

}  // namespace coursekit
