#include "record/latest.h"

namespace coursekit {
namespace {

bool is_of_another_assignment(const Handin& handin) {
  return ranges::count(handin.lasting_flags, FlagKind::kOtherAssignment, &Flag::kind) > 0;
}

// By the learning system's own dates or numbers, which Moodle and plain folders lack.
bool is_later_attempt(const Handin& one, const Handin& other) {
  return !other.label.attempt.empty() && one.label.attempt > other.label.attempt;
}

}  // namespace

std::optional<Flag> reason_to_keep(const Handin& known, const Handin& arrival,
                                   const FileTest& is_assignment) {
  const auto because = [&](FlagKind kind) { return Flag{kind, {arrival.from, arrival.problem}}; };
  if (is_of_another_assignment(known) && is_assignment(arrival.file)) return std::nullopt;
  if (is_later_attempt(known, arrival)) return because(FlagKind::kEarlierAttempt);
  if (known.file.empty() || arrival.file == known.file) return std::nullopt;
  if (arrival.file.empty())
    return because(arrival.problem.empty() ? FlagKind::kNewFileMissing
                                           : FlagKind::kNewFileUnreadable);
  if (is_assignment(known.file) && !is_assignment(arrival.file))
    return because(FlagKind::kNewFileOfAnotherAssignment);
  // In the very same download, new tests may have changed which of several programs is the best.
  if (is_later_attempt(arrival, known) || arrival.download == known.download) return std::nullopt;
  if (has(known.earlier, arrival.file)) return because(FlagKind::kReplacedFileReturns);
  if (arrival.modified != 0 && arrival.modified < known.modified)
    return because(FlagKind::kOlderFile);
  return std::nullopt;
}

void take_over(Handin& known, Handin arrival, double checked) {
  arrival.owner = known.owner;
  arrival.slug = known.slug;
  if (has(known.label.id, '/') && known.label.student == arrival.label.student)
    arrival.label.id = known.label.id;
  arrival.patch = known.patch;
  arrival.earlier = known.earlier;
  arrival.lasting_flags = known.lasting_flags;
  if (arrival.file == known.file) {
    arrival.taken = known.taken;
    arrival.modified = std::max(arrival.modified, known.modified);
  } else if (!known.file.empty()) {
    if (!has(arrival.earlier, known.file)) arrival.earlier.push_back(known.file);
    // A file's time is only a hint, since copying or zipping it again may change that.
    const bool sure = is_later_attempt(arrival, known) || arrival.download == known.download ||
                      is_of_another_assignment(known);
    if (!sure)
      add_lasting_flag(arrival,
                       {FlagKind::kUndatedReplacement,
                        {known.entry, known.from.empty() ? "an earlier download" : known.from,
                         points_text(checked), arrival.file}});
    std::erase_if(arrival.lasting_flags,
                  [](const Flag& flag) { return flag.kind == FlagKind::kOtherAssignment; });
  }
  known = std::move(arrival);
}

void add_lasting_flag(Handin& handin, const Flag& flag) {
  if (!has(handin.lasting_flags, flag)) handin.lasting_flags.push_back(flag);
}

}  // namespace coursekit
