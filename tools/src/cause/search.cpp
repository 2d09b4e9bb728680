#include "cause/search.h"

#include <functional>

#include "cause/schemata.h"
#include "errors/uses.h"
#include "observe/other_starts.h"

namespace coursekit {
namespace {

// Every limit is a count, and not a time, so that every machine gives the same answer.
constexpr int kLittleFuel = 20'000;  // many an edit makes a loop endless, and is soon stopped so
constexpr int kMuchFuel = 2'000'000;
constexpr size_t kMostPartialEdits = 40;
constexpr size_t kMostEditsBuiltAlone = 3;
constexpr size_t kTurnsAtEachEnd = 8;  // of the times that a forced place is reached
constexpr int kMostTimeOuts = 3;       // of a loop that no switch is in

class Search {
 public:
  Search(const Subject& subject, const Retest& retest)
      : subject_(subject),
        retest_(retest),
        program_(subject.built),
        runner_(subject.assignment, program_),
        before_(retest.tests.front().before.value_or(Standing{})) {
    runner_.use(subject.seen.matches, subject.seen.isolated);
    for (const Retest::Test& test : retest.tests) {
      if (!test.before) continue;
      known_slips_.insert(test.before->slips.begin(), test.before->slips.end());
      had_other_decimals_ = had_other_decimals_ || test.before->other_decimals;
    }
  }

  // With no edit switched on, the build must show the same fault. It also notes which hosts the
  // failing run reaches, since an edit anywhere else cannot mend it.
  bool prepare() {
    const auto uses_up = [&](int fuel) {
      return reply_with({.fuel = fuel})->ending == Ending::kOutOfFuel;
    };
    if (uses_up(kLittleFuel) && !uses_up(kMuchFuel)) fuel_ = kMuchFuel;
    Request request = request_with({.fuel = fuel_});
    request.conditions.covered = true;
    unedited_ = program_.call(request, Sharing::kShared);
    reached_ = hosts_reached(*unedited_);
    const Standing now = retest_.tests.front().run(runner_, conditions_for({.fuel = fuel_}));
    if (!before_.is_right()) before_.reach = now.reach;
    return retest_.slip.empty() ? !now.is_right() : now.slips.contains(retest_.slip);
  }

  std::optional<Discovery> edit_that_mends_all() {
    const std::vector<size_t> indices = candidates(false);
    for (size_t at = 0; at < indices.size() && overruns_ < kMostTimeOuts; ++at) {
      const Experiment experiment = switch_for(subject_.edits, indices[at]);
      const std::optional<Standing> first = improvement_by(experiment);
      if (!first) continue;
      if (first->mends_the_line(before_)) helpful_.emplace_back(indices[at], first->reach);
      if (!first->is_right() && retest_.slip.empty()) continue;
      const std::optional<std::set<std::string>> slips = passes_all(runner_, experiment);
      if (!slips || silences_a_loop(indices[at])) continue;
      const Discovery found{.edit = subject_.edits[indices[at]], .leaves_slips = !slips->empty()};
      if (ranges::includes(known_slips_, *slips)) return found;
      if (!with_new_slips_) with_new_slips_ = found;
    }
    return std::nullopt;
  }

  // The first that the last experiment passed over.
  std::optional<Discovery> edit_with_new_slips() const { return with_new_slips_; }

  std::optional<Discovery> declaration_that_mends_all() {
    for (size_t at = 0; at < std::min(subject_.of_declarations.size(), kMostEditsBuiltAlone);
         ++at) {
      const Edit& edit = subject_.of_declarations[at];
      std::optional<std::set<std::string>> slips;
      with_build_of(edit, [&](TrialRunner& runner) { slips = passes_all(runner, {}); });
      if (slips) return Discovery{.edit = edit, .leaves_slips = !slips->empty()};
    }
    return std::nullopt;
  }

  // What was found, unless the student who made that edit would still see the fault.
  std::optional<Discovery> confirmed(std::optional<Discovery> found) {
    if (!found || !subject_.misses_the_fault) return found;
    if (found->edit.rank == kForced) return std::nullopt;
    bool holds = false;
    with_build_of(found->edit, [&](TrialRunner& runner) {
      const Retest::Test& test = retest_.tests.front();
      holds = found->found_by == FoundBy::kEdit
                  ? passes_all(runner, {}).has_value()
                  : test.run(runner, conditions_for({})).gets_past(test.before.value_or(before_));
    });
    return holds ? found : std::nullopt;
  }

  std::optional<Discovery> edit_that_mends_most() {
    ranges::stable_sort(helpful_, ranges::greater{}, &std::pair<size_t, Place>::second);
    helpful_.resize(std::min(helpful_.size(), kMostPartialEdits));
    std::optional<Discovery> best;
    std::pair<int, int> most{0, 0};
    const auto failing = ranges::count_if(retest_.tests, [](const Retest::Test& test) {
      return test.before && !test.before->is_right();
    });
    for (const auto& [index, reach] : helpful_) {
      const std::pair<int, int> gain = gain_of(switch_for(subject_.edits, index));
      // Some number can be found that happens to suit one test.
      const bool may_be_luck = subject_.edits[index].rank > kOtherName && gain.first <= failing / 2;
      if (gain <= most || may_be_luck || silences_a_loop(index)) continue;
      most = gain;
      best = {subject_.edits[index], FoundBy::kPartialEdit};
    }
    return best;
  }

  // Leaving a loop early can hide many a mistake inside it, so an `if` comes first.
  std::optional<Discovery> decision_that_mends() {
    const Outline& outline = subject_.original.outline();
    std::vector<size_t> indices = candidates(true);
    std::erase_if(indices, [&](size_t index) { return !is_decision(index); });
    ranges::stable_sort(indices, {}, [&](size_t index) {
      return is_loop(outline, parent_of(outline, subject_.edits[index].node));
    });
    for (const size_t index : indices) {
      for (const Turn& turn : turns_of(index)) {
        if (is_mended_by(index, turn, turn.value == 0 ? 1 : 0))
          return Discovery{subject_.edits[index], FoundBy::kDecision, turn.value};
      }
    }
    return std::nullopt;
  }

  // A wrong value is copied on from where it was made, so the first place that will do is the best.
  std::optional<Discovery> value_that_mends(Number right) {
    std::optional<Discovery> best;
    uint64_t earliest = UINT64_MAX;
    for (const size_t index : candidates(true)) {
      if (is_decision(index)) continue;
      for (const Turn& turn : turns_of(index)) {
        if (turn.time >= earliest || turn.value == right || !is_mended_by(index, turn, right))
          continue;
        earliest = turn.time;
        best = {subject_.edits[index], FoundBy::kValue, turn.value};
      }
    }
    return best;
  }

 private:
  // One time that a forced place is reached.
  struct Turn {
    int number = 0;  // from 1
    Number value = 0;
    uint64_t time = 0;  // how many switches the run had passed
  };

  // Builds the file with this one edit, as any student's file is built. If it does not compile,
  // `use` is not called.
  void with_build_of(const Edit& edit, const std::function<void(TrialRunner&)>& use) const {
    const std::string& text = subject_.original.outline().text;
    const auto program = subject_.original.parsed_copy(
        spliced(text, 0, static_cast<int>(text.size()), edit.splices));
    if (program->outline().tree.has_errors || program->build()) return;
    program->load_stand_ins(subject_.assignment.stand_ins);
    TrialRunner runner(subject_.assignment, *program);
    runner.use(subject_.seen.matches, subject_.seen.isolated);
    use(runner);
  }

  Conditions conditions_for(const Experiment& experiment) const {
    Conditions conditions = retest_.request.conditions;
    conditions.experiment = experiment;
    if (experiment.fuel == 0) conditions.experiment.fuel = fuel_;
    return conditions;
  }

  Request request_with(const Experiment& experiment) const {
    Request request = retest_.request;
    request.conditions = conditions_for(experiment);
    return request;
  }

  std::shared_ptr<const Reply> reply_with(const Experiment& experiment) {
    return program_.call(request_with(experiment), Sharing::kShared);
  }

  bool is_decision(size_t index) const {
    const Outline& outline = subject_.original.outline();
    const int user = parent_of(outline, subject_.edits[index].node);
    return outline.kind(user) == Kind::kChoice ||
           top_of(outline, subject_.edits[index].node) == condition_of(outline, user);
  }

  std::vector<size_t> candidates(bool forced) const {
    std::vector<size_t> indices = subject_.candidates;
    std::erase_if(indices, [&](size_t index) {
      const Edit& edit = subject_.edits[index];
      return (edit.rank == kForced) != forced ||
             ranges::none_of(edit.splices,
                             [&](const Splice& splice) { return reached_.contains(splice.host); });
    });
    return indices;
  }

  // How the failing test goes now; nothing unless it gets past the fault.
  std::optional<Standing> improvement_by(const Experiment& experiment) {
    const std::shared_ptr<const Reply> reply = reply_with(experiment);
    overruns_ += ran_out(*reply) ? 1 : 0;
    if (!runs_differ(*reply, *unedited_) || reply->ending == Ending::kOutOfFuel)
      return std::nullopt;
    // A turn is counted within one call, so it must not be forced in the test's other calls.
    const Retest::Test& test =
        experiment.turn > 0 && retest_.alone ? *retest_.alone : retest_.tests.front();
    const Standing now = test.run(runner_, conditions_for(experiment));
    const bool better = retest_.slip.empty()
                            ? now.gets_past(before_)
                            : now.reach >= before_.reach && !now.slips.contains(retest_.slip);
    const bool blurs = now.other_decimals && !had_other_decimals_;
    return better && !blurs ? std::optional(now) : std::nullopt;
  }

  // Nothing if some test fails, or one that passed has a new slip; otherwise the slips that are
  // left. Where the fault is itself a slip, a test may go wrong as it did, but may have no new
  // slip.
  std::optional<std::set<std::string>> passes_all(TrialRunner& runner, Experiment experiment) {
    experiment.fuel = std::min(fuel_ * 10, kMuchFuel);
    std::set<std::string> slips;
    for (const Retest::Test& test : retest_.tests) {
      if (!retest_.slip.empty() && !test.before) continue;
      const Standing now = test.run(runner, conditions_for(experiment));
      const bool fails = retest_.slip.empty() ? !now.is_right()
                                              : !ranges::includes(known_slips_, now.slips) ||
                                                    now.reach < test.before->reach ||
                                                    now.slips.contains(retest_.slip);
      const bool is_spoilt = test.before && test.before->is_right() &&
                             !ranges::includes(test.before->slips, now.slips);
      if (fails || is_spoilt) return std::nullopt;
      slips.insert(now.slips.begin(), now.slips.end());
    }
    if (retest_.slip.empty() && needs_a_lucky_start(runner, experiment)) return std::nullopt;
    return slips;
  }

  // Whether some test fails once a variable that has no value starts as another, as it would for a
  // student who made the edit. The variables are those of the runner's own build.
  bool needs_a_lucky_start(TrialRunner& runner, const Experiment& experiment) const {
    const auto starts_in = [&](const Program& program) {
      return other_starts_for(program.outline(), subject_.seen.matches, retest_.function);
    };
    if (starts_in(subject_.original).empty()) return false;
    Conditions conditions = conditions_for(experiment);
    for (const OtherStart& start : starts_in(runner.program())) {
      conditions.start = start;
      for (const Retest::Test& test : retest_.tests) {
        if (test.before && !test.run(runner, conditions).is_right()) return true;
      }
    }
    return false;
  }

  // Whether some loop that the failing test ran now runs in no test. Such an edit only hides a
  // mistake in the loop, or in what it feeds. A loop inside the edited part has no switches to
  // tell.
  bool silences_a_loop(size_t index) {
    const Outline& outline = subject_.original.outline();
    const auto has_any_of = [&](const std::set<int>& hosts, int body) {
      return ranges::any_of(hosts, [&](int host) { return lies_in(outline, host, body); });
    };
    std::vector<int> silent;
    for (int loop = 0; loop < std::ssize(outline.tree.nodes); ++loop) {
      const auto holds_it = [&](const Splice& splice) {
        return lies_in(outline, loop, splice.host);
      };
      if (is_loop(outline, loop) && has_any_of(reached_, bodies_of(outline, loop).front()) &&
          ranges::none_of(subject_.edits[index].splices, holds_it))
        silent.push_back(bodies_of(outline, loop).front());
    }
    Conditions conditions = conditions_for(switch_for(subject_.edits, index));
    conditions.covered = true;
    for (const Retest::Test& test : retest_.tests) {
      if (silent.empty()) break;
      const std::set<int> reached = test.run(runner_, conditions).reached;
      std::erase_if(silent, [&](int body) { return has_any_of(reached, body); });
    }
    return !silent.empty();
  }

  // How many failing tests now pass, and how many get further. Nothing is gained if any is spoilt.
  std::pair<int, int> gain_of(const Experiment& experiment) {
    std::pair<int, int> gain{0, 0};
    for (const Retest::Test& test : retest_.tests) {
      if (!test.before) continue;
      const Standing now = test.run(runner_, conditions_for(experiment));
      if (now.reach < test.before->reach) return {0, 0};
      if (now.reach > test.before->reach) ++(now.is_right() ? gain.first : gain.second);
    }
    return gain;
  }

  // The first few and the last few before the run goes wrong.
  std::vector<Turn> turns_of(size_t index) {
    std::vector<Turn> turns;
    replay(*reply_with(switch_for(subject_.edits, index)), false,
           [&](const Event& event, const Moment& now) {
             if (event.what != EventKind::kForceable ||
                 (!retest_.request.function && now.place.part > before_.reach.part))
               return;
             turns.push_back({static_cast<int>(turns.size()) + 1,
                              std::strtold(event.text.c_str(), nullptr), event.site});
           });
    if (turns.size() > 2 * kTurnsAtEachEnd)
      turns.erase(turns.begin() + kTurnsAtEachEnd, turns.end() - kTurnsAtEachEnd);
    return turns;
  }

  // A game must go right at least until its next read.
  bool is_mended_by(size_t index, const Turn& turn, Number value) {
    Experiment experiment = switch_for(subject_.edits, index);
    experiment.turn = turn.number;
    experiment.value = value;
    const std::optional<Standing> now =
        overruns_ < kMostTimeOuts ? improvement_by(experiment) : std::nullopt;
    const bool adds_slips = now && now->is_right() && !ranges::includes(known_slips_, now->slips);
    return now && now->reach.part > before_.reach.part && now->mends_the_line(before_) &&
           !adds_slips;
  }

  const Subject& subject_;
  const Retest& retest_;
  Program& program_;
  TrialRunner runner_;
  Standing before_;  // of the failing test
  std::set<std::string> known_slips_;
  bool had_other_decimals_ = false;
  int fuel_ = kLittleFuel;
  int overruns_ = 0;
  std::shared_ptr<const Reply> unedited_;
  std::set<int> reached_;
  std::optional<Discovery> with_new_slips_;
  std::vector<std::pair<size_t, Place>> helpful_;  // each edit that gets the failing test further
};

}  // namespace

std::optional<Discovery> search_for_edit(const Subject& subject, const Retest& retest) {
  Search search(subject, retest);
  return search.prepare() ? search.confirmed(search.edit_that_mends_all()) : std::nullopt;
}

std::optional<Discovery> search_for_cause(const Subject& subject, const Retest& retest,
                                          std::optional<Number> right_number) {
  Search search(subject, retest);
  if (!search.prepare()) return std::nullopt;
  std::optional<Discovery> found = search.confirmed(search.edit_that_mends_all());
  if (!found && retest.slip.empty()) found = search.declaration_that_mends_all();
  if (!found) found = search.confirmed(search.edit_with_new_slips());
  if (found || !retest.slip.empty()) return found;
  found = search.edit_that_mends_most();
  if (!found) found = search.decision_that_mends();
  if (!found && right_number) found = search.value_that_mends(*right_number);
  return search.confirmed(found);
}

}  // namespace coursekit
