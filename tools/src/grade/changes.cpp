// The scores that a run changed, and why.
#include <fmt/format.h>

#include <cmath>

#include "grade/outputs.h"

namespace coursekit {
namespace {

bool differ(double left, double right) {
  return std::abs(left - right) > 0.006;
}

// The notes of several marks may stand in another order, and still say all that they did.
bool loses_words(const std::string& old_note, const std::string& note) {
  const Strings words = words_of(note);
  return !ranges::all_of(words_of(old_note),
                         [&](const std::string& word) { return has(words, word); });
}

std::string why_changed(const LastRow& then, const LastRow& now, Outcome outcome) {
  if (outcome == Outcome::kError) return "the grader failed";
  Strings reasons;
  if (then.version != now.version) {
    reasons.emplace_back(now.patched              ? "your mended copy was graded"
                         : then.patched           ? "your mended copy is no longer used"
                         : then.version == "none" ? "a file was handed in"
                                                  : "another file was handed in");
  } else if (then.score.empty() && outcome != Outcome::kNotHandedIn) {
    reasons.emplace_back(now.version == "none" ? "something was handed in, but no program"
                                               : "the grader no longer fails");
  } else if (differ(then.checked, now.checked)) {
    reasons.emplace_back("the tests, the kit or the compiler changed");
  }
  if (differ(then.adjustment, now.adjustment)) {
    reasons.push_back(fmt::format("the marks went from {} to {}", signed_points(then.adjustment),
                                  signed_points(now.adjustment)));
  } else if (then.note != now.note) {
    reasons.push_back(then.note.empty() ? "a note was added" : "a note changed");
  }
  if (reasons.empty())
    reasons.emplace_back(outcome == Outcome::kNotHandedIn
                             ? "the marks changed"
                             : "the tests, the kit or the compiler changed");
  return listed(reasons);
}

// A roster keeps a row for a student whose submission was forgotten.
const char* why_gone(const LastRow& then, const ClassResult& result) {
  const bool listed_still = ranges::any_of(result.rows, [&](const Row& row) {
    return row.outcome == Outcome::kNotHandedIn && row.person.student == then.student;
  });
  return listed_still ? "their submission was taken out" : "no longer in the class";
}

}  // namespace

std::map<std::string, LastRow> last_rows_of(const ClassResult& result) {
  std::map<std::string, LastRow> last_rows;
  for (const Row& row : result.rows) {
    const Person& person = row.person;
    last_rows[person.owner] = {
        person.student,   person.id,
        row.score_text(), row.checked_score,
        row.adjustment(), row.adjustment_note(),
        person.version(), person.handin != nullptr && person.handin->is_patched()};
  }
  return last_rows;
}

std::vector<Change> changes_in(const ClassResult& result) {
  const std::map<std::string, LastRow>& before = result.record->last_rows;
  const std::map<std::string, LastRow> after = last_rows_of(result);
  std::vector<Change> changes;
  if (before.empty()) return changes;
  for (const Row& row : result.rows) {
    const Person& person = row.person;
    const LastRow& now = after.at(person.owner);
    auto then = before.find(person.owner);
    if (then == before.end() && person.part == Part::kMember)
      then = before.find(person.handin->owner);
    if (then == before.end() && row.has_score())
      changes.push_back({now.student, now.id, "", now.score, "new in the class"});
    if (then != before.end() &&
        (then->second.score != now.score || loses_words(then->second.note, now.note)))
      changes.push_back({now.student, now.id, then->second.score, now.score,
                         why_changed(then->second, now, row.outcome),
                         loses_words(then->second.note, now.note) ? then->second.note : ""});
  }
  for (const auto& [owner, then] : before) {
    const bool is_a_group = ranges::count(result.groups, owner,
                                          [](const Row& group) { return group.person.owner; }) > 0;
    if (!after.contains(owner) && !is_a_group && !then.score.empty())
      changes.push_back({then.student, then.id, then.score, "", why_gone(then, result)});
  }
  return changes;
}

}  // namespace coursekit
