#include "intake/choose.h"

#include <map>
#include <set>
#include <tuple>

#include "base/error.h"
#include "base/pattern.h"
#include "intake/candidates.h"
#include "judge/parts.h"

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

size_t likeness_of(const Candidate& file, const std::set<std::string>& known) {
  const Strings words = words_of(file.text);
  const std::set<std::string> own(words.begin(), words.end());
  return ranges::count_if(own, [&](const std::string& word) { return known.contains(word); });
}

std::vector<Contender> contenders_of(const std::vector<Candidate>& files,
                                     const Assignment& assignment) {
  const std::set<std::string> known =
      files.size() > 1 ? words_of_assignment(assignment) : std::set<std::string>{};
  std::vector<Contender> contenders;
  for (const Candidate& file : files) {
    const std::string text = without_spaces(joined(decoded_files(file.bytes)));
    contenders.push_back({.file = &file,
                          .untouched = trim(file.text).empty() ||
                                       ranges::count(assignment.starters, text, without_spaces) > 0,
                          .well_named = lower(without_copy_mark(file.upload.label.file)) ==
                                        assignment.manifest.name + ".cpp",
                          .has_main = search(file.text, R"(\bmain\s*\()").has_value(),
                          .likeness = likeness_of(file, known)});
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
void judge_rivals(std::vector<Contender>& contenders, const Assignment& assignment,
                  const ScoreOf& score_of) {
  size_t most = 0;
  for (const Contender* rival : rivals_among(contenders)) most = std::max(most, rival->likeness);
  for (Contender& one : contenders) one.is_assignment = 2 * one.likeness >= most;
  sort_by_merit(contenders);
  std::vector<Contender*> rivals = rivals_among(contenders);
  if (rivals.size() < 2) return;
  rivals.resize(std::min(rivals.size(), kMostJudged));
  for (Contender* rival : rivals) {
    rival->score = score_of(assignment, rival->file->bytes);
    rival->is_assignment =
        rival->is_assignment || rival->score >= assignment.manifest.total_points / 4;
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

Choice choose_among(const Candidates& found, const std::vector<Upload>& uploads,
                    const Assignment& assignment, const ScoreOf& score_of) {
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
  judge_rivals(contenders, assignment, score_of);
  const Contender& best = contenders.front();
  choice.bytes = best.file->bytes;
  choice.entry = join(best.file->entries, ", ");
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

// By the name of its file or its folder, if its words agree. Otherwise it is the part in which it
// earns the greatest share of the points, or else whose words it has most of.
const Assignment& part_of(const Candidate& program, const Assignment& whole,
                          const ScoreOf& score_of) {
  const auto likeness = [&](const Assignment& part) {
    return likeness_of(program, words_of_assignment(part));
  };
  const auto name_fit = [&](const Assignment& part) {
    const std::string name = lower(part.manifest.name);
    return contains(lower(program.upload.label.file), name) ||
                   lower(fs::path(program.upload.entry.path).parent_path().filename().string()) ==
                       name
               ? name.size()
               : 0;
  };
  const Assignment& named = *ranges::max_element(whole.parts, {}, name_fit);
  if (name_fit(named) > 0 &&
      likeness(named) >= likeness(*ranges::max_element(whole.parts, {}, likeness)))
    return named;
  return *ranges::max_element(whole.parts, {}, [&](const Assignment& part) {
    return std::tuple(score_of(part, program.bytes) / part.manifest.total_points, name_fit(part),
                      likeness(part));
  });
}

// Each part has its own choice, so a later attempt with one part leaves the others as they were.
Choice choose_parts(const Candidates& found, const std::vector<Upload>& uploads,
                    const Assignment& whole, const ScoreOf& score_of) {
  std::map<const Assignment*, Candidates> by_part;
  for (const Candidate& program : found.sources)
    by_part[&part_of(program, whole, score_of)].sources.push_back(program);
  Choice all = choose_among(
      {.sources = {}, .unreadable = {}, .problem = found.problem, .unused = found.unused}, uploads,
      whole, score_of);
  SourceFiles files;
  Strings entries;
  for (const auto& [part, own] : by_part) {
    const Choice choice = choose_among(own, uploads, *part, score_of);
    append(files, in_part(part->manifest.name, *choice.bytes));
    entries.push_back(choice.entry);
    all.upload = choice.upload;
    all.modified = std::max(all.modified, choice.modified);
    for (const std::string& note : choice.notes)
      all.notes.push_back(part->manifest.name + ": " + note);
    append(all.flags, choice.flags);
    append(all.unused, choice.unused);
  }
  if (files.empty()) return all;
  if (!std::exchange(all.problem, "").empty())
    all.flags.push_back({FlagKind::kAnotherFileUnreadable, {found.problem}});
  all.bytes = packed(files);
  all.entry = join(entries, ", ");
  return all;
}

}  // namespace

Choice choose_source(const std::vector<Upload>& uploads, const Assignment& assignment,
                     const ScoreOf& score_of) {
  // The parts' files may lie side by side, so there only a header ties two sources together.
  const Candidates found = find_sources(uploads, has_several_files(assignment.manifest.name));
  return (assignment.parts.empty() ? choose_among : choose_parts)(found, uploads, assignment,
                                                                  score_of);
}

}  // namespace coursekit
