#include "record/marks.h"

#include <cmath>

#include "base/error.h"
#include "record/released_marks.h"
#include "record/sheet_versions.h"
#include "record/tally.h"

namespace coursekit {
namespace {

// Two stray quotes make one note of all the rows between them, which its student would then see.
void require_no_row_in_note(const SheetRow& row, char separator, const Directory& directory) {
  const Strings lines = lines_of(row.mark.note);
  for (size_t at = 1; at < lines.size(); ++at) {
    const Strings cells = split(lines[at], separator);
    const auto is_student = [&](const std::string& cell) {
      return !directory.all_named(trim(cell)).empty();
    };
    if (cells.size() > 1 && ranges::any_of(cells, is_student))
      fail(
          "{}: its note runs on into `{}`, which looks like another row. Close the quote where the "
          "note ends.",
          row.where, capped(lines[at], 60));
  }
}

void require_good_override(const SheetRow& row, const std::vector<Check>& checks,
                           const std::vector<Mark>& others) {
  const Mark& mark = row.mark;
  Strings ids;
  for (const Check& check : checks) ids.push_back(check.id.text());
  if (!has(ids, mark.check))
    fail("{}: there is no check `{}`. {}", row.where, mark.check,
         capped(suggestion(mark.check, ids), 300));
  const double most = checks[ranges::find(ids, mark.check) - ids.begin()].max_score;
  if (!mark.has_points || mark.points < 0 || mark.points > (mark.percent ? 100 : most))
    fail("{}: beside a check, the points are its new score. For `{}`, write one from 0 to {}.",
         row.where, mark.check, points_text(most));
  if (ranges::count(others, mark.check, &Mark::check) > 0)
    fail("{}: an earlier row gives this student a score for `{}` too. Keep one of them.", row.where,
         mark.check);
}

// An empty row, or a 0 with no note. For one who handed in nothing, a 0 is their score.
bool says_nothing(const Mark& mark, const Person& person) {
  return mark.note.empty() && mark.check.empty() && mark.points == 0 &&
         (!mark.has_points || person.handin != nullptr);
}

class SheetApplier {
 public:
  SheetApplier(const Sheet& sheet, const std::vector<Person>& people,
               const std::vector<Check>& checks, ClassRecord& record)
      : notices(sheet.notices),
        sheet_(sheet),
        directory_(people),
        checks_(checks),
        record_(record) {}

  Strings notices;

  // Each row has an id, and so is added unless the record has it.
  void add_changes(const fs::path& folder) {
    size_t unmatched = 0;
    for (const SheetRow& row : sheet_.rows) {
      // A student may have been forgotten since the sheet was saved.
      if (row.as_saved && directory_.all_named(row.id).empty()) {
        notices.push_back(fmt::format("{}: {} is not in the class.", row.where, row.student));
        ++unmatched;
        continue;
      }
      const Person& person = row.as_saved ? directory_.find("", row.id, row.where) : person_of(row);
      if (!row.as_saved && says_nothing(row.mark, person) && row.mark.id.empty()) continue;
      Mark mark = row.as_saved ? row.mark : edited_change(row, person);
      if (row.as_saved || has(mark.replaces, row.mark.id))
        track_edited_row(sheet_, folder, person.owner, row.mark.id, mark, record_);
      add_once(person.owner, mark);
    }
    if (unmatched > 0 && unmatched == sheet_.rows.size())
      fail(
          "{}: nobody in this sheet is in the class. Give it with the folder whose marking view "
          "saved it.",
          sheet_.path.string());
    record_.settled.insert(sheet_.settled.begin(), sheet_.settled.end());
  }

  // Nothing shows whether a mark that such a sheet lacks was removed or was never seen. So the
  // sheet only adds, and the tally asks about what it lacks.
  void add_marks_of_version_two() {
    AppliedSheet applied{
        .id = sheet_.digest.substr(0, 8), .path = sheet_.path, .modified = sheet_.modified};
    for (const SheetRow& row : sheet_.rows)
      applied.piles.push_back(pile_of(person_of(row).owner, row.mark));
    for (auto& [owner, marks] : rows_by_owner()) {
      for (Mark& mark : marks) mark.sheet = applied.id;
      give_old_format_ids(owner, marks);
      for (const Mark& mark : marks) {
        applied.marks.push_back(mark.id);
        const std::vector<Mark>& known = all_marks(record_, owner);
        const auto same = ranges::find(known, mark.id, &Mark::id);
        if (same != known.end() && same->submission != mark.submission)
          record_.settled.insert(still_holds_key(mark, mark.submission));
        add_once(owner, mark);
      }
    }
    if (ranges::count(record_.sheets, applied.id, &AppliedSheet::id) == 0)
      record_.sheets.push_back(applied);
  }

  MarksByOwner rows_by_owner() {
    MarksByOwner given;
    for (const SheetRow& row : sheet_.rows) {
      const Person& person = person_of(row);
      std::vector<Mark>& marks = given[person.owner];
      if (!row.mark.check.empty()) require_good_override(row, checks_, marks);
      if (!says_nothing(row.mark, person)) marks.push_back(with_version(row.mark, person));
    }
    return given;
  }

  // Sorts the rows of a copy of grades.csv into those that the TA changed and those that they left.
  TableCopy totals_by_owner() {
    TableCopy copy;
    for (const SheetRow& row : sheet_.rows) {
      const Person& person = person_of(row);
      const CopiedRow before = row.copied.value_or(as_last_written(person));
      const Mark total = total_in(row, person);
      const bool blank = !row.copied && total.removal;
      if (blank && !current_marks(all_marks(record_, person.owner)).empty() &&
          !is_untouched(row.mark, before, person))
        notices.push_back(
            fmt::format("{} has no adjustment there, and keeps their marks. To remove them, use a "
                        "fresh copy of grades.csv.",
                        person.student));
      if (!blank && (!is_untouched(row.mark, before, person) || !knows_all(person, before.marks))) {
        if (person.part == Part::kMember && has_marks(person.handin->owner))
          fail(
              "{}: this total includes the marks of the student's group. Change it in a sheet that "
              "has a row for each mark.",
              row.where);
        copy.changed[person.owner].push_back(total);
        continue;
      }
      if (row.copied) copy.untouched[person.owner] = {total};
      if (!row.score.empty() && read_grade(row.score) != before.score &&
          (row.copied || is_untouched(row.mark, before, person)))
        notices.push_back(
            fmt::format("The score of {} is `{}` there, but only `adjustment` counts.",
                        person.student, row.score));
    }
    return copy;
  }

 private:
  const Person& person_of(const SheetRow& row) const {
    const Person& person = directory_.find(row.student, row.id, row.where);
    require_no_row_in_note(row, sheet_.separator, directory_);
    return person;
  }

  bool has_marks(const std::string& owner) const {
    return !ranges::all_of(current_marks(all_marks(record_, owner)), &Mark::removal);
  }

  // False for a table from another folder, whose totals are all new to this one.
  bool knows_all(const Person& person, const Strings& ids) const {
    return ranges::all_of(ids, [&](const std::string& id) {
      return ranges::count(all_marks(record_, person.owner), id, &Mark::id) > 0;
    });
  }

  void add_once(const std::string& owner, const Mark& mark) {
    if (ranges::count(all_marks(record_, owner), mark.id, &Mark::id) == 0)
      record_.marks[owner].push_back(mark);
  }

  // A mark that is given again is still about the file that it was first given for.
  Mark with_version(Mark mark, const Person& person) const {
    for (const Mark& earlier : current_marks(all_marks(record_, person.owner))) {
      if (mark.submission.empty() && earlier.content() == mark.content())
        mark.submission = earlier.submission;
    }
    if (mark.submission.empty()) mark.submission = person.version();
    return mark;
  }

  // A row that somebody typed into a sheet from the view, or changed there.
  Mark edited_change(const SheetRow& row, const Person& person) const {
    if (!row.mark.check.empty()) require_good_override(row, checks_, {});
    Mark mark = row.mark;
    const auto is_original = [&](const SheetRow& other) {
      return other.as_saved && other.mark.id == mark.id;
    };
    const bool of_this_student = ranges::none_of(record_.marks, [&](const auto& entry) {
      return entry.first != person.owner && ranges::count(entry.second, mark.id, &Mark::id) > 0;
    });
    if (mark.id.empty() || ranges::any_of(sheet_.rows, is_original)) {
      mark.replaces.clear();
      mark.submission.clear();
    } else if (of_this_student) {
      mark.replaces.push_back(mark.id);
    } else {
      fail(
          "{}: this mark was given to another student. Remove it in the marking view, and give it "
          "again.",
          row.where);
    }
    mark.removal = says_nothing(mark, person);
    mark.id = "v" + digest(person.owner + mark.id + mark.content()).substr(0, 12);
    return with_version(mark, person);
  }

  // For a copy that does not say what it held: the best guess is the folder's present table.
  CopiedRow as_last_written(const Person& person) const {
    const auto found = record_.last_rows.find(person.owner);
    const LastRow last = found == record_.last_rows.end() ? LastRow{} : found->second;
    const bool has_adjustment = person.handin != nullptr || has_marks(person.owner);
    return {last.version,
            read_grade(last.score),
            has_adjustment ? std::optional(last.adjustment) : std::nullopt,
            note_digest(last.note),
            {}};
  }

  static bool is_untouched(const Mark& mark, const CopiedRow& before, const Person& person) {
    return !mark.percent && std::abs(mark.points - before.adjustment.value_or(0)) < 0.006 &&
           note_digest(mark.note) == before.note &&
           (person.handin != nullptr || mark.has_points == before.adjustment.has_value());
  }

  // It takes the place of the marks that the row summed up.
  Mark total_in(const SheetRow& row, const Person& person) const {
    Mark total = row.mark;
    total.total = true;
    total.unknown_sources = !row.copied;
    total.removal = says_nothing(total, person);
    if (!row.copied) return with_version(total, person);
    total.submission = row.copied->version;
    total.replaces = row.copied->marks;
    for (const Mark& seen : all_marks(record_, person.owner)) {
      if (has(row.copied->marks, seen.id)) add_replaced(total, seen);
    }
    return total;
  }

  const Sheet& sheet_;
  Directory directory_;
  const std::vector<Check>& checks_;
  ClassRecord& record_;
};

size_t count_changes(const ClassRecord& record) {
  size_t count = record.settled.size();
  for (const auto& [owner, marks] : record.marks) count += marks.size();
  return count;
}

}  // namespace

SheetEffect apply_sheet(const Sheet& sheet, const std::vector<Person>& people,
                        const std::vector<Check>& checks, const fs::path& folder,
                        ClassRecord& record) {
  const size_t before = count_changes(record);
  SheetApplier applier(sheet, people, checks, record);
  switch (sheet.kind) {
    case SheetKind::kView: applier.add_changes(folder); break;
    case SheetKind::kViewOfTwo: applier.add_marks_of_version_two(); break;
    case SheetKind::kByHand: apply_rows(sheet, applier.rows_by_owner(), folder, record); break;
    case SheetKind::kTotals: apply_totals(sheet, applier.totals_by_owner(), folder, record); break;
  }
  return {count_changes(record) - before, applier.notices};
}

}  // namespace coursekit
