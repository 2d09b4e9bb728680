#include "author/explore.h"

#include "base/error.h"
#include "observe/run.h"
#include "observe/shrink.h"

namespace coursekit {
namespace {

constexpr size_t kMostAnswersTried = 40;
constexpr size_t kMostAnswers = 600;
constexpr int kMostRetries = 8;
constexpr ptrdiff_t kRecentAnswers = 4;
// Past any round number at which a program may give up, and past a small change to that number.
constexpr size_t kStubbornRetries = 105;

// All of a small domain. Of a large one: its ends, what lies around 0 and around the prompt's
// numbers, and some others.
Strings answers_to_try(const Choices& choices, std::string_view prompt, Random& random) {
  std::set<size_t> indices;
  const auto add_around = [&](size_t index) {
    for (size_t near = std::max<size_t>(index, 1) - 1; near <= index + 1 && near < choices.size();
         ++near)
      indices.insert(near);
  };
  add_around(0);
  add_around(choices.size() - 1);
  add_around(choices.nearest(Value::of_number(0)));
  for (const Numeral& number : numbers_in(prompt))
    add_around(choices.nearest(Value::of_number(number.value)));
  while (indices.size() < std::min(choices.size(), kMostAnswersTried))
    indices.insert(random_index(random, choices.size()));
  Strings answers;
  for (const size_t index : indices) answers.push_back(choices.text_at(index));
  return answers;
}

Screen run_with(const Exploration& exploration, Strings typed, const std::string& answer) {
  typed.push_back(answer);
  return exploration.run(typed);
}

size_t output_size(const Screen& screen) {
  return join(screen.output, "").size();
}

// What the solution does with one answer.
struct Option {
  std::string answer;
  std::string outcome;  // the keys of the messages that follow
  bool refused = false;
  int edge = 0;  // 1 if the answer below has another outcome, plus 2 if the one above has
};

std::vector<Option> options_at(const Exploration& exploration, const Screen& screen,
                               Random& random) {
  std::vector<Option> options;
  for (const std::string& answer :
       answers_to_try(exploration.answers, prompt_of(screen, screen.typed.size()), random)) {
    const std::string reply = run_with(exploration, screen.typed, answer).output.back();
    const std::set<std::string> keys = keys_in(reply);
    options.push_back(
        {answer, join({keys.begin(), keys.end()}, " "), exploration.messages.is_refusal(reply)});
  }
  for (size_t at = 0; at < options.size(); ++at) {
    const auto differs = [&](size_t other) {
      return other >= options.size() || options[other].outcome != options[at].outcome;
    };
    options[at].edge = (differs(at - 1) ? 1 : 0) + (differs(at + 1) ? 2 : 0);
  }
  return options;
}

// `refused` are the outcomes of this question's earlier answers. The finest feature comes last.
Features features_of(const std::string& prompt, const Option& option, const Strings& refused) {
  const std::string kind = message_key(prompt);
  const bool retry = !refused.empty();
  return {
      {fmt::format("edge {} {} {} {}", kind, option.outcome, option.edge, retry), 8},
      {fmt::format("after {} {} {} {}", kind, retry ? refused.back() : "", option.outcome,
                   option.edge),
       4},
      {fmt::format("try {} {} {}", kind, std::min<size_t>(refused.size(), 6), option.outcome), 4},
      {fmt::format("value {} {} {} {}", kind, option.answer, option.refused, retry),
       option.refused ? 1 : 3},
      {fmt::format("all {} {} {}", prompt, option.answer, retry), 1}};
}

// Null if every answer is refused.
const Option* best_option(const std::vector<Option>& options,
                          const std::function<int(const Option&)>& gain, bool may_refuse,
                          Random& random) {
  std::array<std::pair<uint64_t, const Option*>, 2> best{};  // accepted, and refused
  for (const Option& option : options) {
    const uint64_t rank = (static_cast<uint64_t>(gain(option)) << 32) + random() + 1;
    auto& kind = best.at(option.refused ? 1 : 0);
    if (rank > kind.first) kind = {rank, &option};
  }
  const uint64_t of_accepted = best[0].first >> 32;
  const uint64_t of_refused = best[1].first >> 32;
  const bool refuses =
      may_refuse && of_refused > 0 && (random() % 3 == 0 || of_refused > of_accepted);
  return best.at(refuses ? 1 : 0).second;
}

}  // namespace

int Coverage::gain(const Features& features) const {
  int total = 0;
  for (const auto& [feature, worth] : features) total += seen_.contains(feature) ? 0 : worth;
  return total;
}

void Coverage::add(const Features& features) {
  for (const auto& [feature, worth] : features) seen_.insert(feature);
}

Screen Exploration::run(const Strings& typed) const {
  Request asked = request;
  asked.typed = typed;
  const std::shared_ptr<const Reply> reply = solution.call_once(asked);
  if (request.function ? was_cut_short(*reply) : game_crashed(*reply))
    fail("it crashes, loops or exits{}. Mend it, or allow less.",
         typed.empty() ? "" : ", typing `" + typing_text(typed) + "`");
  return screen_of(*reply);
}

Screen cover(const Exploration& exploration, Random& random, Coverage& coverage, int& gain) {
  Screen screen = exploration.run({});
  while (screen.waiting && screen.typed.size() < kMostAnswers) {
    if (exploration.answers.size() == 0)
      fail("it reads input. Say what may be typed, as in `typing: 0..9`.");
    // A refusal has no effect, so the same options hold for each retry.
    const std::string prompt(prompt_of(screen, screen.typed.size()));
    const std::vector<Option> options = options_at(exploration, screen, random);
    Strings refused;
    for (const Option* option = nullptr; option == nullptr || option->refused;
         refused.push_back(option->outcome)) {
      // A first refusal is also worth making for the sake of a retry that is still to be tried.
      const auto gain_of = [&](const Option& one) {
        const bool leads_on =
            one.refused && refused.empty() && ranges::any_of(options, [&](const Option& next) {
              return coverage.gain({features_of(prompt, next, {one.outcome}).back()}) > 0;
            });
        return std::max(coverage.gain(features_of(prompt, one, refused)), leads_on ? 1 : 0);
      };
      option = best_option(options, gain_of, refused.size() < kMostRetries, random);
      if (option == nullptr) return screen;
      Screen next = run_with(exploration, screen.typed, option->answer);
      if (output_size(next) > exploration.most_output) return screen;
      screen = std::move(next);
      gain += coverage.gain(features_of(prompt, *option, refused));
      coverage.add(features_of(prompt, *option, refused));
      if (!screen.waiting) return screen;
    }
  }
  return screen;
}

Screen follow(const Exploration& exploration, Policy& policy, double usual) {
  Random random;
  std::map<std::string, std::string> last_accepted;  // by the prompt, with its numbers
  Screen screen = exploration.run({});
  while (screen.waiting && screen.typed.size() < kMostAnswers) {
    const std::string prompt(prompt_of(screen, screen.typed.size()));
    Strings answers = answers_to_try(exploration.answers, prompt, random);
    const double share = policy.try_emplace(message_key(prompt), usual).first->second;
    // Downwards from there, and then upwards.
    std::reverse(answers.begin(),
                 answers.begin() +
                     static_cast<ptrdiff_t>(share * static_cast<double>(answers.size() - 1)) + 1);
    // Each try plays the whole game so far, so those that were refused before come last.
    std::rotate(answers.begin(), ranges::find(answers, last_accepted[prompt]), answers.end());
    Screen next;
    const auto is_accepted = [&](const std::string& answer) {
      last_accepted[prompt] = answer;
      next = run_with(exploration, screen.typed, answer);
      return !exploration.messages.is_refusal(next.output.back());
    };
    if (ranges::none_of(answers, is_accepted) || output_size(next) > exploration.most_output) break;
    screen = std::move(next);
  }
  return screen;
}

Screen sweep(const Exploration& exploration, Random& random, std::set<std::string>& swept) {
  Strings accepted;  // the latest first
  Screen screen = exploration.run({});
  while (screen.waiting && screen.typed.size() < kMostAnswers) {
    const std::string prompt(prompt_of(screen, screen.typed.size()));
    Strings good;
    Strings bad;
    for (const Option& option : options_at(exploration, screen, random))
      (option.refused ? bad : good).push_back(option.answer);
    if (good.empty()) break;
    const auto age_of = [&](const std::string& answer) {
      return ranges::find(accepted, answer) - accepted.begin();
    };
    Strings typed = screen.typed;
    const std::string question = message_key(prompt) + join(bad, " ");
    for (size_t left = bad.size(); left > 1; --left) std::swap(bad[left - 1], bad[random() % left]);
    ranges::stable_sort(bad, {}, age_of);
    if (!swept.insert(question).second)
      std::erase_if(bad, [&](const std::string& answer) {
        return age_of(answer) >= std::min<ptrdiff_t>(kRecentAnswers, std::ssize(accepted));
      });
    append(typed, bad);
    accepted.insert(accepted.begin(), typed.emplace_back(good[random() % good.size()]));
    Screen next = exploration.run(typed);
    if (next.typed != typed || output_size(next) > exploration.most_output) break;
    screen = std::move(next);
  }
  return screen;
}

std::optional<Screen> insist(const Exploration& exploration, const Screen& plain) {
  Random random;
  Strings typed;
  std::set<std::string> questions;
  for (size_t at = 0; at < plain.typed.size(); ++at) {
    const Screen before = first_parts(plain, at);
    if (questions.insert(message_key(prompt_of(before, at))).second) {
      std::vector<Option> refused = options_at(exploration, before, random);
      std::erase_if(refused, [](const Option& option) { return !option.refused; });
      for (size_t count = 0; count < kStubbornRetries && !refused.empty(); ++count)
        typed.push_back(refused[count % refused.size()].answer);
    }
    typed.push_back(plain.typed[at]);
  }
  if (typed.size() == plain.typed.size()) return std::nullopt;
  // An assignment may ask for a limit on the retries, and then the rest no longer fits.
  const Screen screen = exploration.run(typed);
  const bool fits = screen.typed == typed && screen.waiting == plain.waiting &&
                    output_size(screen) < exploration.most_output;
  return fits ? std::optional(screen) : std::nullopt;
}

}  // namespace coursekit
