#include "intake/choose.h"

#include <set>
#include <tuple>

#include "base/error.h"
#include "base/pattern.h"
#include "intake/candidates.h"

namespace coursekit {
namespace {

constexpr size_t kMostJudged = 6;

struct Contender {
  const Candidate* file = nullptr;
  bool untouched = false;
  bool well_named = false;
  bool has_main = false;
  size_t likeness = 0;  // how many of the assignment's words it has
  bool is_assignment = false;
  std::optional<double> score{};

  const Label& label() const { return file->upload.label; }
  // The best is the greatest. A name such as `a-2.cpp` is of a later upload than `a.cpp`.
  auto merit() const {
    return std::tuple(!untouched, label().attempt, is_assignment, score, well_named, has_main,
                      likeness, kind_of_file(label().file) == FileKind::kSource,
                      label().file.size(), label().file);
  }
};

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

// Those of the starter and of the games' messages.
std::set<std::string> words_of_assignment(const Assignment& assignment) {
  Strings words = words_of(assignment.starter);
  for (const std::vector<Screen>& runs : assignment.games) {
    for (const Screen& screen : runs) append(words, words_of(join(screen.output, " ")));
  }
  std::erase_if(words, [](const std::string& word) { return word.size() < 4; });
  return {words.begin(), words.end()};
}

std::vector<Contender> contenders_of(const std::vector<Candidate>& files,
                                     const Assignment& assignment) {
  const std::set<std::string> known =
      files.size() > 1 ? words_of_assignment(assignment) : std::set<std::string>{};
  std::vector<Contender> contenders;
  for (const Candidate& file : files) {
    const Strings words = words_of(file.text);
    const std::set<std::string> own(words.begin(), words.end());
    contenders.push_back(
        {.file = &file,
         .untouched =
             trim(file.text).empty() ||
             ranges::count(assignment.starters, without_spaces(file.text), without_spaces) > 0,
         .well_named =
             lower(without_copy_mark(file.upload.label.file)) == assignment.manifest.name + ".cpp",
         .has_main = search(file.text, R"(\bmain\s*\()").has_value(),
         .likeness = static_cast<size_t>(ranges::count_if(
             own, [&](const std::string& word) { return known.contains(word); }))});
  }
  return contenders;
}

void sort_by_merit(std::vector<Contender>& contenders) {
  ranges::stable_sort(contenders, ranges::greater{}, &Contender::merit);
}

// The different programs of the latest attempt that has one.
std::vector<Contender*> rivals_among(std::vector<Contender>& contenders) {
  std::vector<Contender*> rivals;
  std::set<std::string_view> seen;
  for (Contender& one : contenders) {
    if (!one.untouched && one.label().attempt == contenders.front().label().attempt &&
        seen.insert(one.file->text).second)
      rivals.push_back(&one);
  }
  return rivals;
}

// A real attempt that does not compile scores no more than an unrelated program. So files that
// share enough words with the assignment, or earn a quarter of its points, rank first.
void judge_rivals(std::vector<Contender>& contenders, double max_score, const ScoreOf& score_of) {
  size_t most = 0;
  for (const Contender* rival : rivals_among(contenders)) most = std::max(most, rival->likeness);
  for (Contender& one : contenders) one.is_assignment = 2 * one.likeness >= most;
  sort_by_merit(contenders);
  std::vector<Contender*> rivals = rivals_among(contenders);
  if (rivals.size() < 2) return;
  rivals.resize(std::min(rivals.size(), kMostJudged));
  for (Contender* rival : rivals) {
    rival->score = score_of(rival->file->bytes);
    rival->is_assignment = rival->is_assignment || rival->score >= max_score / 4;
  }
  sort_by_merit(contenders);
}

std::string with_score(const Contender& one) {
  return one.file->upload.entry.path +
         (one.score ? fmt::format(" ({} points)", points_text(*one.score)) : "");
}

// Says why each other file lost, and asks for a person where it might have deserved to win.
void account_for_others(const std::vector<Contender>& contenders, Choice& choice) {
  const Contender& best = contenders.front();
  std::set<std::string> earlier;
  Strings rivals;
  for (const Contender& other : contenders) {
    if (&other == &best) continue;
    std::string reason = "another source file was chosen";
    if (other.label().attempt < best.label().attempt) {
      reason = "an earlier attempt";
      earlier.insert(other.label().attempt);
    } else if (other.untouched) {
      reason = "the untouched starter, or empty";
      const bool namesake =
          without_copy_mark(other.label().file) == without_copy_mark(best.label().file);
      if (namesake && !best.untouched)
        rivals.push_back(other.file->upload.entry.path + " (the starter)");
    } else if (other.file->text == best.file->text) {
      reason = "a copy of the chosen file";
    } else {
      rivals.push_back(with_score(other));
    }
    choice.unused.push_back({other.file->upload.entry.path, reason});
  }
  if (!earlier.empty())
    choice.notes.push_back(fmt::format("The latest of {} attempts.", earlier.size() + 1));
  if (!rivals.empty()) {
    choice.flags.push_back(
        {FlagKind::kSeveralPrograms, {with_score(best), capped(listed(rivals, "or"), 300)}});
  }
}

}  // namespace

Choice choose_source(const std::vector<Upload>& uploads, const Assignment& assignment,
                     const ScoreOf& score_of) {
  const Candidates found = find_sources(uploads);
  Choice choice;
  choice.unused = found.unused;
  const auto latest =
      ranges::max_element(uploads, {}, [](const Upload& upload) { return upload.label.attempt; });
  if (found.sources.empty()) {
    choice.problem = found.problem;
    if (latest != uploads.end()) choice.label = latest->label;
    choice.upload = choice.label.file;
    return choice;
  }

  std::vector<Contender> contenders = contenders_of(found.sources, assignment);
  sort_by_merit(contenders);
  judge_rivals(contenders, assignment.manifest.total_points, score_of);
  const Contender& best = contenders.front();
  choice.bytes = best.file->bytes;
  choice.entry = best.file->upload.entry.path;
  choice.upload = best.file->outer;
  choice.label = best.label();
  choice.modified = best.file->upload.entry.modified;
  account_for_others(contenders, choice);
  if (best.untouched) choice.flags.push_back({FlagKind::kUntouchedStarter});
  if (latest->label.attempt > choice.label.attempt) {
    choice.flags.push_back({FlagKind::kEarlierAttemptGraded});
  } else if (ranges::any_of(found.unreadable, [&](const Upload& other) {
               return other.label.attempt == choice.label.attempt;
             })) {
    choice.flags.push_back({FlagKind::kAnotherFileUnreadable, {found.problem}});
  }
  return choice;
}

}  // namespace coursekit
