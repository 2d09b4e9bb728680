#include "observe/shrink.h"

#include <bit>

#include "assignment/inputs.h"
#include "observe/generated_calls.h"

namespace coursekit {
namespace {

// A count, and not a time, so that every machine gives the same example.
constexpr size_t kMostTries = 400;
constexpr size_t kMostTextTried = 3 * kMegabyte;  // in all the tries at one game

// The nearest to 0 first.
std::vector<Number> smaller_numbers(Number number) {
  if (number == 0 || number == kUnset) return {};
  return {0, std::copysign(1.0L, number), std::copysign(2.0L, number), std::trunc(number / 2),
          std::trunc(number) == number ? number - std::copysign(1.0L, number) : std::trunc(number)};
}

Number weight_of(const Value& value) {
  Number weight = value.number == kUnset ? 0 : std::abs(value.number) + value.text.size();
  for (const Value& part : value.parts) weight += weight_of(part);
  return weight;
}

// First how many values there are, and then how large.
std::pair<size_t, Number> size_of(const std::vector<Value>& arguments, const Strings& typed) {
  std::pair<size_t, Number> size{typed.size(), weight_of(Value::of_list(arguments))};
  for (const Value& argument : arguments) size.first += argument.parts.size();
  for (const std::string& answer : typed)
    size.second += std::abs(std::atof(answer.c_str())) + static_cast<Number>(answer.size());
  return size;
}

// An answer may be the count of those that follow it, and can then be lowered only together with
// them.
void add_shorter_lists(const Strings& typed, size_t at, const Choices& choices,
                       std::vector<Strings>& simpler) {
  const auto count = static_cast<ptrdiff_t>(std::atof(typed[at].c_str()));
  if (count < 3 || at + count >= typed.size()) return;
  for (const ptrdiff_t fewer : {count / 2, count - 1}) {
    Strings& shorter = simpler.emplace_back(typed);
    const auto list = shorter.begin() + static_cast<ptrdiff_t>(at) + 1;
    shorter.erase(list + fewer, list + count);
    shorter[at] = choices.text_at(choices.nearest(Value::of_number(static_cast<Number>(fewer))));
  }
}

// With an answer such as `010` written plainly, or a list shortened; without a stretch of the
// answers, the longest first; and then with one of them lower.
std::vector<Strings> simpler_typing(const Strings& typed, const Choices& choices) {
  std::vector<Strings> simpler;
  for (size_t at = 0; at < typed.size() && choices.size() > 0; ++at) {
    if (typed[at].size() > 1 && typed[at].starts_with('0'))
      simpler.emplace_back(typed)[at] =
          choices.text_at(choices.nearest(Value::of_number(std::atof(typed[at].c_str()))));
    add_shorter_lists(typed, at, choices, simpler);
  }
  for (size_t length = std::bit_floor(typed.size()); length > 0; length /= 2) {
    for (size_t at = 0; at + length <= typed.size(); at += length > 2 ? length / 2 : 1) {
      Strings& fewer = simpler.emplace_back(typed);
      fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(at),
                  fewer.begin() + static_cast<ptrdiff_t>(at + length));
    }
  }
  for (size_t at = 0; at < typed.size() && choices.size() > 0; ++at) {
    for (const Number number : smaller_numbers(std::atof(typed[at].c_str())))
      simpler.emplace_back(typed)[at] = choices.text_at(choices.nearest(Value::of_number(number)));
  }
  return simpler;
}

// An element goes together with one from each number that may be the array's length.
std::vector<Variables> simpler_variables(const Variables& variables) {
  std::vector<Variables> simpler;
  for (const auto& [name, value] : variables) {
    for (size_t at = 0; at < value.parts.size(); ++at) {
      Variables& fewer = simpler.emplace_back(variables);
      fewer[name].parts.erase(fewer[name].parts.begin() + static_cast<ptrdiff_t>(at));
      for (auto& [other, number] : fewer)
        number.number -= number.number == value.parts.size() ? 1 : 0;
    }
  }
  for (const auto& [name, value] : variables) {
    for (const Number number : smaller_numbers(value.number))
      simpler.emplace_back(variables)[name].number = number;
    std::set<Number> elements;
    for (const Value& element : value.parts) elements.insert(element.number);
    for (const Number old : elements) {
      for (const Number number : smaller_numbers(old)) {
        for (Value& element : simpler.emplace_back(variables)[name].parts)
          element.number = element.number == old ? number : element.number;
      }
    }
  }
  return simpler;
}

// The allowed arguments that are nearest to these.
std::optional<Drawn> nearest_allowed(const Role& role, Variables wanted) {
  return draw_arguments(role, [&](const Slot& slot, const Choices& choices) -> size_t {
    const Value& value = wanted[slot.name];
    if (slot.part == Slot::kWhole) return choices.nearest(value);
    if (slot.part == Slot::kLength) return choices.nearest(Value::of_number(value.parts.size()));
    return slot.element < value.parts.size() ? choices.nearest(value.parts[slot.element]) : 0;
  });
}

// The arguments may allow other answers than they did.
bool are_allowed(const Strings& typed, const Choices& choices) {
  return ranges::all_of(typed, [&](const std::string& answer) {
    return choices.size() > 0 &&
           (choices.text_at(choices.nearest(Value::of_number(std::atof(answer.c_str())))) ==
                answer ||
            choices.text_at(choices.nearest(Value::of_text(answer))) == answer);
  });
}

std::vector<CallOrder> simpler_calls(const Role& role, const CallOrder& order) {
  const Variables variables = variables_of(role, order.arguments);
  const Strings answers = role.inputs.value_or(Inputs{}).typing.items;
  std::vector<CallOrder> simpler;
  for (const Strings& typed : simpler_typing(order.typed, Choices(answers, false, variables)))
    simpler.push_back({role.id, order.arguments, typed});
  for (const Variables& wanted : simpler_variables(variables)) {
    const std::optional<Drawn> drawn = nearest_allowed(role, wanted);
    if (drawn && are_allowed(order.typed, Choices(answers, false, drawn->variables)))
      simpler.push_back({role.id, drawn->arguments, order.typed});
  }
  std::erase_if(simpler, [&](const CallOrder& one) {
    return size_of(one.arguments, one.typed) >= size_of(order.arguments, order.typed);
  });
  return simpler;
}

// Takes the first simpler input that `accept` does, and goes on from the same place among the next.
template <class Simpler, class Accept>
void descend(const Simpler& simpler, const Accept& accept) {
  auto candidates = simpler();
  size_t at = 0;
  for (size_t tries = 0, refused = 0; tries < kMostTries && refused < candidates.size(); ++tries) {
    at %= candidates.size();
    if (accept(candidates[at])) {
      candidates = simpler();
      refused = 0;
    } else {
      ++at;
      ++refused;
    }
  }
}

}  // namespace

Trial shrunk_call(const Bench& bench, Trial failed) {
  const GeneratedTest& test = *failed.generated;
  const std::optional<Bench> solution = with_solution(bench);
  CallOrder order = order_of(bench.role(), test);
  // The solution runs inside the student's program, whose globals may have changed what it prints.
  const std::optional<GeneratedTest> same =
      solution ? solutions_call(*solution, order) : std::nullopt;
  bool costly = ran_out(*failed.calls.front().run.reply);
  if (!solution || !same || same->recording.screen != test.recording.screen) return failed;
  std::shared_ptr<const GeneratedTest> smallest;
  descend([&] { return simpler_calls(bench.role(), order); },
          [&](const CallOrder& candidate) {
            const std::optional<GeneratedTest> smaller =
                costly ? std::nullopt : solutions_call(*solution, candidate);
            if (!smaller) return false;
            const auto reply =
                bench.program.call_once(request_for(bench, *smaller), Sharing::kShared);
            costly = ran_out(*reply);
            if (costly || judge_generated(bench, *smaller, reply).behaves()) return false;
            smallest = std::make_shared<const GeneratedTest>(*smaller);
            order = order_of(bench.role(), *smallest);
            return true;
          });
  if (!smallest) return failed;
  Trial trial =
      judge_generated(bench, *smallest, bench.program.call(request_for(bench, *smallest)));
  trial.test = failed.test;
  trial.generated = smallest;
  return trial.behaves() ? failed : trial;
}

Screen first_parts(Screen screen, size_t answers) {
  if (answers >= screen.typed.size()) return screen;
  screen.typed.resize(answers);
  screen.output.resize(answers + 1);
  screen.waiting = true;
  return screen;
}

std::optional<Screen> solutions_game(const Assignment& assignment, Program& program,
                                     const Strings& typed) {
  if (!program.load_stand_ins(assignment.stand_ins)) return std::nullopt;
  const std::shared_ptr<const Reply> reply =
      program.call_once({.typed = typed, .solution = true}, Sharing::kShared);
  // A longer game would leave no room for a program whose words are longer.
  Screen screen = screen_of(*reply);
  size_t size = 0;
  for (size_t part = 0; part < screen.output.size(); ++part) {
    size += screen.output[part].size();
    if (part > 0 && size > (kMostOutput + part * kOutputForEachRead) / 2)
      return first_parts(screen, part - 1);
  }
  return was_cut_short(*reply) ? std::nullopt : std::optional(screen);
}

Screen shrunk_game(const Assignment& assignment, Program& program, Screen expected,
                   const std::function<std::optional<Screen>(const Screen&)>& fails) {
  // The solution runs inside the student's program, whose globals may have changed what it prints.
  if (solutions_game(assignment, program, expected.typed) != expected) return expected;
  const Choices choices(assignment.manifest.answers.items, false, {});
  size_t text_tried = 0;
  descend([&] { return simpler_typing(expected.typed, choices); },
          [&](const Strings& typed) {
            if (text_tried > kMostTextTried || size_of({}, typed) >= size_of({}, expected.typed))
              return false;
            const std::optional<Screen> right = solutions_game(assignment, program, typed);
            if (right) text_tried += join(right->output, "").size();
            const std::optional<Screen> cut = right ? fails(*right) : std::nullopt;
            expected = cut.value_or(expected);
            return cut.has_value();
          });
  return expected;
}

}  // namespace coursekit
