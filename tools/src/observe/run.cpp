#include "observe/run.h"

#include <fmt/core.h>

namespace coursekit {
namespace {

bool prints(const Event& event, bool with_errors) {
  return event.what == EventKind::kOutput || (with_errors && event.what == EventKind::kErrorOutput);
}

// Calls visit(event, the functions running) for each event.
template <class Visit>
void replay(const Reply& reply, Visit visit) {
  std::vector<int> running;
  for (const Event& event : reply.events) {
    if (event.what == EventKind::kLeave && !running.empty()) running.pop_back();
    visit(event, running);
    if (event.what == EventKind::kEnter) running.push_back(event.number);
  }
}

// Each stretch of standard error counts as a slip of the message that it is part of.
void add_cerr_slips(ComparedRun& compared) {
  Place place;
  for (const Event& event : compared.reply->events) {
    if (event.what == EventKind::kRead) place = {place.part + 1, 0};
    if (!prints(event, true)) continue;
    if (event.what == EventKind::kErrorOutput) {
      const std::string key = message_key(event.text.substr(0, event.text.find('\n')));
      compared.comparison.slips.push_back(
          {key, {compared.expected->output.size(), 0}, place, event.text.size()});
    }
    place.offset += event.text.size();
  }
}

}  // namespace

Screen screen_of(const Reply& reply, bool with_errors) {
  Screen screen;
  for (const Event& event : reply.events) {
    if (prints(event, with_errors)) screen.print(event.text);
    if (event.what == EventKind::kRead) screen.type(event.text);
  }
  screen.waiting = reply.ending == Ending::kWantsInput;
  return screen;
}

ComparedRun compare_run(const Reply& reply, const Screen& expected, const Messages& messages,
                        Edges edges) {
  ComparedRun compared{&reply, &expected, screen_of(reply), {}};
  compared.comparison = compare_play(expected, compared.screen, messages, edges);
  const auto to_cerr = [](const Event& event) { return event.what == EventKind::kErrorOutput; };
  if (compared.comparison.wrong.empty() || ranges::none_of(reply.events, to_cerr)) return compared;

  ComparedRun both{&reply, &expected, screen_of(reply, true), {}, true};
  both.comparison = compare_play(expected, both.screen, messages, edges);
  if (!both.comparison.wrong.empty()) return compared;
  both.comparison.slips.clear();
  add_cerr_slips(both);
  return both;
}

std::vector<int> printers_of(const ComparedRun& compared, const Deviation& deviation) {
  // Text that is missing was to follow the character before it.
  const Place start = deviation.actual;
  const size_t begin = deviation.size == 0 && start.offset > 0 ? start.offset - 1 : start.offset;
  const size_t end = std::max(start.offset + deviation.size, begin + 1);
  std::vector<int> printers;
  Place place;
  replay(*compared.reply, [&](const Event& event, const std::vector<int>& running) {
    if (event.what == EventKind::kRead) place = {place.part + 1, 0};
    if (!prints(event, compared.used_cerr)) return;
    if (place.part == start.part && place.offset < end &&
        place.offset + event.text.size() > begin) {
      for (const int function : running) {
        if (!has(printers, function)) printers.push_back(function);
      }
    }
    place.offset += event.text.size();
  });
  return printers;
}

std::vector<int> functions_entered(const Reply& reply) {
  std::vector<int> entered;
  for (const Event& event : reply.events) {
    if (event.what == EventKind::kEnter && !has(entered, event.number))
      entered.push_back(event.number);
  }
  return entered;
}

Screen own_work_of(const Reply& reply, const std::map<int, std::string>& helpers) {
  const bool reads = ranges::any_of(
      reply.events, [](const Event& event) { return event.what == EventKind::kRead; });
  Screen screen;
  replay(reply, [&](const Event& event, const std::vector<int>& running) {
    if (event.what == EventKind::kRead) screen.type(event.text);
    if (ranges::any_of(running, [&](int function) { return helpers.contains(function); })) return;
    if (prints(event, false)) screen.print(event.text);
    if (event.what == EventKind::kEnter && helpers.contains(event.number) && !reads) {
      screen.print(fmt::format("{}({})\n", helpers.at(event.number), event.text));
    }
  });
  return screen;
}

}  // namespace coursekit
