#include "record/tally.h"

#include <fmt/format.h>

#include "record/released_marks.h"

namespace coursekit {
namespace {

// One mark, as each sheet that has it gave it.
using Copies = std::vector<Mark>;

bool are_rows_of_one_sheet(const Mark& one, const Mark& other) {
  return !one.sheet.empty() && one.sheet == other.sheet;
}

bool have_one_criterion(const Mark& one, const Mark& other) {
  return !one.criterion.empty() && lower(one.criterion) == lower(other.criterion);
}

// Two people changed one mark, or set one criterion or check, and they disagree.
// pages/marks.js has the same rule, for marks that are not yet applied.
bool are_rivals(const Mark& one, const Mark& other) {
  if (one.content() == other.content() || (!one.from_view && are_rows_of_one_sheet(one, other)))
    return false;
  if (ranges::find_first_of(one.replaces, other.replaces) != one.replaces.end()) return true;
  return !one.removal && !other.removal &&
         (have_one_criterion(one, other) || (!one.check.empty() && one.check == other.check));
}

class OwnerTally {
 public:
  OwnerTally(const std::string& owner, const ClassRecord& record, const LikelyVersions& versions)
      : owner_(owner), record_(record), versions_(versions) {
    const std::vector<Mark> current = current_marks(all_marks(record, owner));
    for (const Mark& mark : current) {
      if (ranges::any_of(current, [&](const Mark& other) { return are_rivals(mark, other); })) {
        rivals_.push_back(mark);
      } else if (!mark.removal) {
        const auto same =
            ranges::find_if(counted_, [&](const Copies& copies) { return is_copy(mark, copies); });
        (same == counted_.end() ? counted_.emplace_back() : *same).push_back(mark);
      }
    }
  }

  void add_to(Tally& tally, const std::string& version) const {
    add_questions(tally.flags);
    Flag stale{FlagKind::kMarksForAnotherFile};
    for (const Copies& copies : counted_) {
      CountedMark counted{copies.front(), {}, true};
      for (const Mark& mark : copies) {
        counted.ids.push_back(mark.id);
        if (mark.submission == version || record_.settled.contains(still_holds_key(mark, version)))
          counted.stale = false;
      }
      if (counted.stale) stale.keys.push_back(still_holds_key(counted.mark, version));
      // A member's own score for a check takes the place of the group's.
      std::erase_if(tally.marks, [&](const CountedMark& other) {
        return !counted.mark.check.empty() && other.mark.check == counted.mark.check;
      });
      tally.marks.push_back(counted);
    }
    if (!stale.keys.empty()) tally.flags.push_back(stale);
  }

 private:
  // Equal marks are not always copies. Points with no note in two unrelated sheets, or the same
  // note in a sheet and in the marking view, may be two real marks. So they are kept apart.
  bool is_copy(const Mark& mark, const Copies& copies) const {
    const Mark& first = copies.front();
    if (mark.content() != first.content() || ranges::any_of(copies, [&](const Mark& other) {
          return are_rows_of_one_sheet(mark, other);
        }))
      return false;
    if (!mark.criterion.empty() || !mark.check.empty() || (mark.total && first.total)) return true;
    return mark.from_view == first.from_view &&
           (!mark.note.empty() || versions_.contains({mark.sheet, first.sheet}) ||
            versions_.contains({first.sheet, mark.sheet}));
  }

  // A total from a copy of grades.csv may have this deduction in it already: it is for the same
  // amount, or it took the place of a mark for the same criterion.
  bool may_include(const Mark& total, const Mark& mark) const {
    const auto is_summed_up = [&](const Mark& old) {
      return has(total.replaces, old.id) && have_one_criterion(old, mark);
    };
    return total.total && (total.points == mark.points ||
                           ranges::any_of(all_marks(record_, owner_), is_summed_up));
  }

  // Marks from the view add to those from sheets, and a criterion says what a mark is for. But two
  // sheets written by hand do not say whether one's author knew of the other's mark.
  bool may_correct(const Copies& some, const Copies& others) const {
    const Mark& one = some.front();
    const Mark& other = others.front();
    const bool in_one_sheet =
        ranges::find_first_of(some, others, are_rows_of_one_sheet) != some.end();
    if (in_one_sheet || !one.has_points || !other.has_points ||
        (one.points == 0 && other.points == 0))
      return false;
    const auto is_plain_row = [](const Mark& mark) {
      return !mark.from_view && mark.criterion.empty() && mark.check.empty();
    };
    return one.unknown_sources || other.unknown_sources || may_include(one, other) ||
           may_include(other, one) || one.content() == other.content() ||
           (is_plain_row(one) && is_plain_row(other));
  }

  const AppliedSheet* sheet_of(const Mark& mark) const {
    const auto found = ranges::find(record_.sheets, mark.sheet, &AppliedSheet::id);
    return found == record_.sheets.end() ? nullptr : &*found;
  }

  // A sheet that suggests that the mark was deleted, or null. This is the mark's own sheet if that
  // was overwritten, or a likely later version that lacks the mark. It may also be the newest sheet
  // from the marking view of version 2 that covers this student and lacks the mark.
  const AppliedSheet* later_sheet_without(const Copies& copies) const {
    const auto is_overwritten = [&](const Mark& mark) {
      return sheet_of(mark) != nullptr && sheet_of(mark)->overwritten;
    };
    if (ranges::all_of(copies, is_overwritten)) return sheet_of(copies.front());
    const AppliedSheet* last_of_pile = nullptr;
    for (const AppliedSheet& later : record_.sheets) {
      const auto precedes = [&](const Mark& mark) {
        return versions_.contains({mark.sheet, later.id});
      };
      if (later.piles.empty() && ranges::any_of(copies, precedes) &&
          ranges::count(copies, later.id, &Mark::sheet) == 0)
        return &later;
      if (has(later.piles, pile_of(owner_, copies.front())) &&
          (last_of_pile == nullptr || later.modified >= last_of_pile->modified))
        last_of_pile = &later;
    }
    const auto is_lacking = [&](const Mark& mark) {
      return has_old_format_id(mark) && !has(last_of_pile->marks, mark.id);
    };
    return last_of_pile != nullptr && ranges::all_of(copies, is_lacking) ? last_of_pile : nullptr;
  }

  // Such as `-5 "Late." from marks.csv`.
  std::string described(const Mark& mark) const {
    const AppliedSheet* sheet = sheet_of(mark);
    const std::string source = mark.from_view ? "the marking view"
                               : sheet == nullptr || sheet->path.empty()
                                   ? "an earlier sheet"
                                   : fs::path(sheet->path).filename().string();
    const std::string note = mark.note.empty() ? "" : '"' + capped(mark.note, 200) + '"';
    return fmt::format(
        "{} from {}", mark.removal ? "its removal" : trim(mark.points_cell() + " " + note), source);
  }

  // Removing a mark does not bring back those that it replaced.
  std::string how_to_restore(const Mark& mark) const {
    std::vector<Mark> replaced = all_marks(record_, owner_);
    std::erase_if(replaced, [&](const Mark& old) { return !has(mark.replaces, old.id); });
    Strings texts;
    for (const Mark& old : current_marks(replaced)) {
      if (!old.removal) texts.push_back(described(old));
    }
    return texts.empty() ? "" : ", and give again what it replaced: " + listed(texts);
  }

  void add_questions(std::vector<Flag>& flags) const {
    const auto list = [&](const std::vector<Mark>& marks) {
      Strings texts;
      for (const Mark& mark : marks) texts.push_back(described(mark));
      return listed(texts);
    };
    if (!rivals_.empty()) flags.push_back({FlagKind::kRivalMarks, {list(rivals_)}});
    Flag question{FlagKind::kCorrectionOrSecondMark};
    std::vector<Mark> asked;
    for (const Copies& some : counted_) {
      const Mark& mark = some.front();
      const size_t before = question.keys.size();
      for (const Copies& others : counted_) {
        if (&some != &others && may_correct(some, others))
          question.keys.push_back(pair_key(mark, others.front()));
      }
      if (question.keys.size() > before) {
        asked.push_back(mark);
      } else if (const AppliedSheet* later = later_sheet_without(some)) {
        flags.push_back({FlagKind::kMarkMayBeDeleted,
                         {described(mark), later->path, how_to_restore(mark)},
                         {"keeps/" + mark.id}});
      }
    }
    if (asked.empty()) return;
    ranges::sort(question.keys);
    question.keys.erase(std::unique(question.keys.begin(), question.keys.end()),
                        question.keys.end());
    question.facts = {list(asked)};
    flags.push_back(question);
  }

  static std::string pair_key(const Mark& one, const Mark& other) {
    return fmt::format("both/{}/{}", std::min(one.id, other.id), std::max(one.id, other.id));
  }

  const std::string& owner_;
  const ClassRecord& record_;
  const LikelyVersions& versions_;
  std::vector<Copies> counted_;
  std::vector<Mark> rivals_;
};

}  // namespace

std::vector<Mark> current_marks(const std::vector<Mark>& marks) {
  std::set<std::string> replaced;
  for (const Mark& mark : marks) replaced.insert(mark.replaces.begin(), mark.replaces.end());
  std::vector<Mark> current;
  ranges::copy_if(marks, std::back_inserter(current),
                  [&](const Mark& mark) { return !replaced.contains(mark.id); });
  // Sorting by id puts a sheet's marks in the order of writing. Marks from versions 1 and 2 have
  // hashes for ids, so they keep their present order.
  ranges::stable_sort(current, {}, [](const Mark& mark) {
    return std::pair(mark.from_view, has_old_format_id(mark) ? "" : mark.id);
  });
  return current;
}

Tally tally_of(const Person& person, const ClassRecord& record, const LikelyVersions& versions) {
  Tally tally;
  if (person.part == Part::kMember)
    OwnerTally(person.handin->owner, record, versions).add_to(tally, person.version());
  OwnerTally(person.owner, record, versions).add_to(tally, person.version());
  return tally;
}

std::string still_holds_key(const Mark& mark, const std::string& version) {
  return fmt::format("holds/{}/{}", mark.id, version);
}

}  // namespace coursekit
