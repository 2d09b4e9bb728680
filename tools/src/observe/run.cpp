#include "observe/run.h"

#include <fmt/format.h>

#include "screen/own_words.h"

namespace coursekit {
namespace {

bool prints(const Event& event, bool with_errors) {
  return event.what == EventKind::kOutput || (with_errors && event.what == EventKind::kErrorOutput);
}

bool has_event(const Reply& reply, EventKind kind) {
  return ranges::find(reply.events, kind, &Event::what) != reply.events.end();
}

// The program prints the same after every read, although the solution's messages differ.
bool answers_alike(const std::vector<ComparedRun*>& runs) {
  std::set<std::string> actual;
  std::set<std::set<std::string>> expected;
  for (const ComparedRun* run : runs) {
    for (size_t part = 1; actual.size() < 2 &&
                          part < std::min(run->screen.output.size(), run->expected->output.size());
         ++part) {
      actual.insert(run->screen.output[part]);
      expected.insert(keys_in(run->expected->output[part]));
    }
  }
  return actual.size() == 1 && expected.size() > 1;
}

// It shows the lines that were typed, and apart from empty ones no other.
bool is_echo(const Screen& screen) {
  Strings typed = screen.typed;
  std::erase(typed, kEndOfInput);
  return lines_with_text(join(screen.output, "\n")) == lines_with_text(join(typed, "\n"));
}

// Each stretch of standard error counts as a slip of the message that it is part of.
std::vector<Deviation> cerr_slips(const ComparedRun& run) {
  std::vector<Deviation> slips;
  replay(*run.reply, true, [&](const Event& event, const Moment& now) {
    if (event.what != EventKind::kErrorOutput) return;
    const std::string key = message_key(event.text.substr(0, event.text.find('\n')));
    slips.push_back({key, {run.expected->output.size(), 0}, now.place, event.text.size()});
  });
  return slips;
}

// Nothing has ended the line that starts here: no line break, and no answer.
bool is_unfinished(const Screen& screen, Place place) {
  for (size_t part = place.part; part < screen.output.size(); ++part) {
    if (screen.output[part].find('\n', part == place.part ? place.offset : 0) !=
            std::string::npos ||
        (part < screen.typed.size() && screen.typed[part] != kEndOfInput))
      return false;
  }
  return true;
}

}  // namespace

std::vector<Deviation> ComparedRun::sure_slips() const {
  std::vector<Deviation> slips = comparison.slips;
  if (const Deviation* wrong = first_wrong())
    std::erase_if(slips,
                  [&](const Deviation& slip) { return slip.actual.part > wrong->actual.part; });
  if (game_crashed(*reply))
    std::erase_if(slips, [&](const Deviation& slip) { return is_unfinished(screen, slip.actual); });
  return slips;
}

ComparedRun compare_run(const std::shared_ptr<const Reply>& reply, const Screen& expected,
                        const Messages& messages, Strictness strictness, const Wording& wording) {
  ComparedRun run{reply, &expected, screen_of(*reply)};
  run.comparison = compare_play(expected, run.screen, messages, strictness, wording);
  if (run.comparison.wrong.empty() || !has_event(*reply, EventKind::kErrorOutput)) return run;

  ComparedRun both{reply, &expected, screen_of(*reply, true), {}, true};
  both.comparison = compare_play(expected, both.screen, messages, strictness, wording);
  if (!both.comparison.wrong.empty()) return run;
  both.comparison.slips = cerr_slips(both);
  return both;
}

Wording wording_of(const Outline& outline) {
  Strings literals;
  for (const int literal : outline.find(Kind::kString))
    literals.push_back(outline.node(literal).name);
  for (const int literal : outline.find(Kind::kLiteral)) {
    const std::string_view text = outline.text_of(outline.node(literal));
    if (text.starts_with('\'')) literals.emplace_back(text);
  }
  return wording_in(literals);
}

void settle_own_words(const std::vector<ComparedRun*>& runs, const Messages& messages) {
  std::map<std::string, std::set<std::string>> meanings;
  for (const ComparedRun* run : runs) {
    for (const Deviation& slip : run->sure_slips()) meanings[slip.own_words].insert(slip.key);
  }
  const bool ignores_input = answers_alike(runs);
  const bool echoes = ranges::all_of(runs, is_echo, &ComparedRun::screen);
  const auto is_taken = [&](Deviation& slip) {
    if (ignores_input && slip.actual.part > 0 && similarity(slip.own_words, slip.key) < 0.5 &&
        !slip.own_words.empty())
      return true;
    const auto likeness = [&](const std::string& key) {
      return std::pair(similarity(slip.own_words, key), key);
    };
    const bool taken =
        !slip.own_words.empty() &&
        ranges::any_of(meanings[slip.own_words], [&](const std::string& other) {
          return messages.are_alternatives(slip.key, other) && likeness(other) > likeness(slip.key);
        });
    if (taken) slip.finding = {Code::kSameWordsTwice};
    return taken;
  };
  for (ComparedRun* run : runs) {
    const bool does_no_work = echoes && !is_echo(*run->expected);
    count_as_wrong(run->comparison, [&](Deviation& slip) {
      return (does_no_work && slip.size > 0 && !slip.empty_lines) || is_taken(slip);
    });
  }
}

std::string command_of(const Request& request, const Surroundings& surroundings) {
  if (request.command_line.empty()) return "";
  return "./" + surroundings.program + " " + command_text(request.command_line);
}

Request request_for(const GameRun& plan, const Conditions& conditions) {
  return {.typed = plan.typed,
          .conditions = conditions,
          .command_line = plan.command_line,
          .seed = plan.seed};
}

Screen screen_of(const Reply& reply, bool with_errors) {
  Screen screen;
  for (const Event& event : reply.events) {
    if (prints(event, with_errors)) screen.print(event.text);
    if (event.what == EventKind::kRead) screen.type(event.text);
  }
  screen.waiting = reply.ending == Ending::kWantsInput;
  return screen;
}

bool was_cut_short(const Reply& reply) {
  return reply.ending != Ending::kReturned && reply.ending != Ending::kWantsInput;
}

bool game_crashed(const Reply& reply) {
  return was_cut_short(reply) && reply.ending != Ending::kExited;
}

bool runs_differ(const Reply& left, const Reply& right) {
  const auto results = [](const Reply& reply) {
    Strings values;
    for (const Event& event : reply.events) {
      if (event.what == EventKind::kResult || event.what == EventKind::kArgument)
        values.push_back(event.text);
    }
    return values;
  };
  // A sanitizer's words give the index or the operands. An address says nothing of the program.
  const bool crashes_differ =
      left.crash.element != right.crash.element ||
      (left.ending == Ending::kUndefined && left.said != right.said && !contains(left.said, "0x"));
  return left.ending != right.ending || crashes_differ || screen_of(left) != screen_of(right) ||
         results(left) != results(right);
}

bool goes_wrong(const ComparedRun& game) {
  return game.first_wrong() != nullptr || game_crashed(*game.reply);
}

size_t failing_part(const ComparedRun& run) {
  return run.first_wrong() != nullptr ? run.first_wrong()->expected.part : run.screen.typed.size();
}

Moment replay(const Reply& reply, bool with_errors,
              const std::function<void(const Event&, const Moment&)>& visit) {
  Moment now;
  for (const Event& event : reply.events) {
    visit(event, now);
    if (event.what == EventKind::kEnter) {
      now.running.push_back(event.function());
      now.call_sites.push_back(event.site);
    } else if (event.what == EventKind::kLeave && !now.running.empty()) {
      now.running.pop_back();
      now.call_sites.pop_back();
    }
    if (event.what == EventKind::kRead) now.place = {now.place.part + 1, 0};
    if (prints(event, with_errors)) now.place.offset += event.text.size();
  }
  return now;
}

std::vector<FunctionId> printers_of(const ComparedRun& run, const Deviation& deviation) {
  // Text that is missing was to follow the character before it.
  const Place start = deviation.actual;
  const size_t begin = deviation.size == 0 && start.offset > 0 ? start.offset - 1 : start.offset;
  const size_t end = std::max(start.offset + deviation.size, begin + 1);
  std::vector<FunctionId> printers;
  replay(*run.reply, run.used_cerr, [&](const Event& event, const Moment& now) {
    if (!prints(event, run.used_cerr) || now.place.part != start.part || now.place.offset >= end ||
        now.place.offset + event.text.size() <= begin)
      return;
    for (const FunctionId function : now.running) {
      if (!has(printers, function)) printers.push_back(function);
    }
  });
  return printers;
}

std::vector<FunctionId> functions_entered(const Reply& reply) {
  std::vector<FunctionId> entered;
  for (const Event& event : reply.events) {
    if (event.what == EventKind::kEnter && !has(entered, event.function()))
      entered.push_back(event.function());
  }
  return entered;
}

Screen own_work_of(const Reply& reply, const std::map<FunctionId, std::string>& helpers) {
  const bool reads = has_event(reply, EventKind::kRead);
  const auto is_helper = [&](FunctionId function) { return helpers.contains(function); };
  Screen screen;
  replay(reply, false, [&](const Event& event, const Moment& now) {
    if (event.what == EventKind::kRead) screen.type(event.text);
    if (ranges::any_of(now.running, is_helper)) return;
    if (prints(event, false)) screen.print(event.text);
    if (event.what == EventKind::kEnter && is_helper(event.function()) && !reads)
      screen.print(fmt::format("{}({})\n", helpers.at(event.function()), event.text));
  });
  return screen;
}

}  // namespace coursekit
