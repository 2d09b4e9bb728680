#include "observe/run.h"

#include <fmt/core.h>

namespace coursekit {
namespace {

bool prints(const Event& event, bool with_errors) {
  return event.what == Happening::kOutput || (with_errors && event.what == Happening::kErrorOutput);
}

// Calls visit(event, the functions running) for each event.
template <class Visit>
void replay(const Reply& reply, Visit visit) {
  std::vector<int> running;
  for (const Event& event : reply.events) {
    if (event.what == Happening::kLeave && !running.empty()) running.pop_back();
    visit(event, running);
    if (event.what == Happening::kEnter) running.push_back(event.number);
  }
}

// Each stretch of standard error counts as a slip of the message that it is part of.
void add_cerr_slips(Watched& watched) {
  Place place;
  for (const Event& event : watched.reply->events) {
    if (event.what == Happening::kRead) place = {place.part + 1, 0};
    if (!prints(event, true)) continue;
    if (event.what == Happening::kErrorOutput) {
      const std::string key = message_key(event.text.substr(0, event.text.find('\n')));
      watched.comparison.slips.push_back(
          {key, {watched.expected->output.size(), 0}, place, event.text.size()});
    }
    place.offset += event.text.size();
  }
}

}  // namespace

Screen screen_of(const Reply& reply, bool with_errors) {
  Screen screen;
  for (const Event& event : reply.events) {
    if (prints(event, with_errors)) screen.print(event.text);
    if (event.what == Happening::kRead) screen.type(event.text);
  }
  screen.waiting = reply.ending == Ending::kWantsInput;
  return screen;
}

Watched watch(const Reply& reply, const Screen& expected, const Messages& messages, Edges edges) {
  Watched watched{&reply, &expected, screen_of(reply), {}};
  watched.comparison = compare_play(expected, watched.screen, messages, edges);
  const auto to_cerr = [](const Event& event) { return event.what == Happening::kErrorOutput; };
  if (watched.comparison.wrong.empty() || !any(reply.events, to_cerr)) return watched;

  Watched both{&reply, &expected, screen_of(reply, true), {}, true};
  both.comparison = compare_play(expected, both.screen, messages, edges);
  if (!both.comparison.wrong.empty()) return watched;
  both.comparison.slips.clear();
  add_cerr_slips(both);
  return both;
}

std::vector<int> printers_of(const Watched& watched, const Deviation& deviation) {
  // Text that is missing was to follow the character before it.
  const Place start = deviation.actual;
  const size_t begin = deviation.size == 0 && start.offset > 0 ? start.offset - 1 : start.offset;
  const size_t end = std::max(start.offset + deviation.size, begin + 1);
  std::vector<int> printers;
  Place place;
  replay(*watched.reply, [&](const Event& event, const std::vector<int>& running) {
    if (event.what == Happening::kRead) place = {place.part + 1, 0};
    if (!prints(event, watched.used_cerr)) return;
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
    if (event.what == Happening::kEnter && !has(entered, event.number))
      entered.push_back(event.number);
  }
  return entered;
}

Screen own_work_of(const Reply& reply, const std::map<int, std::string>& helpers) {
  const bool reads =
      any(reply.events, [](const Event& event) { return event.what == Happening::kRead; });
  Screen screen;
  replay(reply, [&](const Event& event, const std::vector<int>& running) {
    if (event.what == Happening::kRead) screen.type(event.text);
    if (any(running, [&](int function) { return helpers.contains(function); })) return;
    if (prints(event, false)) screen.print(event.text);
    if (event.what == Happening::kEnter && helpers.contains(event.number) && !reads) {
      screen.print(fmt::format("{}({})\n", helpers.at(event.number), event.text));
    }
  });
  return screen;
}

}  // namespace coursekit
