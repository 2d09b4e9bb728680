#include "record/sheet_versions.h"

#include <fmt/format.h>

namespace coursekit {
namespace {

// The marks of the sheet's latest version, whatever other sheets have done to them since.
MarksByOwner rows_of(const AppliedSheet& sheet, const ClassRecord& record) {
  MarksByOwner rows;
  for (const auto& [owner, marks] : record.marks) {
    for (const Mark& mark : marks) {
      const auto revises = [&](const Mark& other) {
        return other.sheet == sheet.id && has(other.replaces, mark.id);
      };
      if (mark.sheet == sheet.id && !mark.from_view && (!mark.removal || mark.total) &&
          ranges::none_of(marks, revises))
        rows[owner].push_back(mark);
    }
  }
  return rows;
}

std::set<std::string> row_texts(const MarksByOwner& rows) {
  std::set<std::string> texts;
  for (const auto& [owner, marks] : rows) {
    for (const Mark& mark : marks) texts.insert(owner + "\n" + mark.content());
  }
  return texts;
}

size_t count_shared(const std::set<std::string>& some, const std::set<std::string>& others) {
  return ranges::count_if(some, [&](const std::string& text) { return others.contains(text); });
}

std::string place_of(const Sheet& sheet, const fs::path& folder) {
  return sheet.path.lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
}

bool is_in_its_place(const Sheet& sheet, const AppliedSheet& known, const fs::path& folder) {
  return known.path == sheet.path || known.place == place_of(sheet, folder);
}

bool has_no_new_student(const MarksByOwner& rows, const MarksByOwner& before) {
  return ranges::all_of(rows, [&](const auto& entry) { return before.contains(entry.first); });
}

// For a sheet that keeps none of the old rows. It counts as a correction if it adds no student and
// still has at least half of the old students, or if there was only one.
bool corrects(const MarksByOwner& rows, const MarksByOwner& before) {
  return has_no_new_student(rows, before) &&
         (2 * rows.size() >= before.size() || before.size() == 1);
}

// A new version removes the marks that it lacks, so this must be nearly sure. Two TAs may both send
// a marks.csv, and both may have the same row for one late student.
bool is_version_of(const AppliedSheet& known, const Sheet& sheet, const MarksByOwner& rows,
                   const fs::path& folder, const ClassRecord& record) {
  if (!known.piles.empty()) return false;
  const MarksByOwner before = rows_of(known, record);
  const std::set<std::string> old_rows = row_texts(before);
  const size_t kept = count_shared(row_texts(rows), old_rows);
  if (!is_in_its_place(sheet, known, folder)) {
    std::error_code unknown;
    const bool may_have_moved = fs::path(known.path).filename() == sheet.path.filename() &&
                                !fs::exists(known.path, unknown);
    return may_have_moved && 2 * kept > old_rows.size() &&
           (kept == old_rows.size() || has_no_new_student(rows, before));
  }
  if (kept > 0) return 2 * kept >= old_rows.size() || has_no_new_student(rows, before);
  // Any two untouched copies of a table are alike.
  if (sheet.kind == SheetKind::kTotals && rows.empty()) return false;
  return has(known.digests, sheet.digest) || (!known.overwritten && corrects(rows, before));
}

// The record of this sheet, which is new unless the sheet is a version of one that was applied.
// Null for a mere copy of a version that was applied from somewhere else.
AppliedSheet* enter(const Sheet& sheet, const MarksByOwner& rows, const fs::path& folder,
                    ClassRecord& record) {
  AppliedSheet* entry = nullptr;
  for (AppliedSheet& known : record.sheets) {
    const bool better = entry == nullptr || !has(entry->digests, sheet.digest);
    if (better && is_version_of(known, sheet, rows, folder, record)) entry = &known;
  }
  const auto has_had_it = [&](const AppliedSheet& known) {
    return has(known.digests, sheet.digest);
  };
  if (entry == nullptr && ranges::any_of(record.sheets, has_had_it)) return nullptr;
  if (entry == nullptr)
    entry = &record.sheets.emplace_back(AppliedSheet{.id = sheet.digest.substr(0, 8)});
  entry->path = sheet.path;
  entry->place = place_of(sheet, folder);
  if (entry->digests.empty() || entry->digests.back() != sheet.digest) {
    entry->digests.push_back(sheet.digest);
    entry->modified = sheet.modified;
  }
  entry->overwritten = false;
  return entry;
}

bool replaces_all(const Mark& mark, const Strings& ids) {
  return ranges::all_of(ids, [&](const std::string& id) { return has(mark.replaces, id); });
}

// Adds to one student's `marks` the difference between the sheet's old rows and its new ones.
void revise(const std::string& sheet, const std::string& owner, std::vector<Mark> old_rows,
            const std::vector<Mark>& new_rows, std::vector<Mark>& marks) {
  std::vector<Mark> added;
  for (const Mark& row : new_rows) {
    const auto same = ranges::find_if(old_rows, [&](const Mark& old) {
      return old.content() == row.content() && replaces_all(old, row.replaces);
    });
    if (same == old_rows.end()) {
      added.push_back(row);
    } else {
      old_rows.erase(same);
    }
  }
  // A row that went and a row that came are taken for one that was changed.
  if (added.size() < old_rows.size()) added.resize(old_rows.size(), Mark{.removal = true});
  for (size_t at = 0; at < added.size(); ++at) {
    Mark& mark = added[at];
    if (at < old_rows.size()) add_replaced(mark, old_rows[at]);
    mark.sheet = sheet;
    // Sorted by id, a sheet's marks are in the order in which they were written.
    mark.id = fmt::format("h{}{:03}{}", sheet, ranges::count(marks, sheet, &Mark::sheet),
                          digest(owner + mark.content()).substr(0, 8));
    marks.push_back(mark);
  }
}

}  // namespace

void add_replaced(Mark& mark, const Mark& old) {
  Strings ids = old.replaces;
  ids.push_back(old.id);
  for (const std::string& id : ids) {
    if (!has(mark.replaces, id)) mark.replaces.push_back(id);
  }
}

void apply_rows(const Sheet& sheet, MarksByOwner rows, const fs::path& folder,
                ClassRecord& record) {
  const AppliedSheet* entry = enter(sheet, rows, folder, record);
  if (entry == nullptr) return;
  for (AppliedSheet& other : record.sheets) {
    if (&other != entry && is_in_its_place(sheet, other, folder)) other.overwritten = true;
  }
  MarksByOwner before = rows_of(*entry, record);
  for (const auto& [owner, marks] : before) rows.try_emplace(owner);
  for (const auto& [owner, marks] : rows) {
    if (!marks.empty() || before.contains(owner))
      revise(entry->id, owner, before[owner], marks, record.marks[owner]);
  }
}

void apply_totals(const Sheet& sheet, TableCopy copy, const fs::path& folder, ClassRecord& record) {
  // Finds the rows that a TA changed in an earlier version of this sheet and has now typed back.
  // Such a row looks untouched, but was copied before that earlier change was applied.
  const auto rows_put_back = [&](const AppliedSheet& applied) {
    MarksByOwner back;
    for (const auto& [owner, marks] : rows_of(applied, record)) {
      const auto row = copy.untouched.find(owner);
      if (row != copy.untouched.end() && marks.back().total &&
          !has(row->second.front().replaces, marks.back().id))
        back.insert(*row);
    }
    return back;
  };
  if (copy.changed.empty()) {
    // Its author may have taken back all their changes, or it may be somebody else's copy.
    for (AppliedSheet& other : record.sheets) {
      if (is_in_its_place(sheet, other, folder) && !rows_put_back(other).empty())
        other.overwritten = true;
    }
    return;
  }
  const AppliedSheet* entry = enter(sheet, copy.changed, folder, record);
  if (entry == nullptr) return;
  copy.changed.merge(rows_put_back(*entry));
  MarksByOwner before = rows_of(*entry, record);
  for (const auto& [owner, marks] : copy.changed)
    revise(entry->id, owner, before[owner], marks, record.marks[owner]);
}

void track_edited_row(const Sheet& sheet, const fs::path& folder, const std::string& owner,
                      const std::string& original, Mark& edited, ClassRecord& record) {
  const bool is_new = ranges::count(all_marks(record, owner), edited.id, &Mark::id) == 0;
  for (const Mark& earlier : all_marks(record, owner)) {
    const auto entry = ranges::find(record.sheets, earlier.sheet, &AppliedSheet::id);
    if (!earlier.from_view || !has(earlier.replaces, original) || entry == record.sheets.end() ||
        !is_in_its_place(sheet, *entry, folder))
      continue;
    if (is_new && edited.id != original) add_replaced(edited, earlier);
    if (!is_new) entry->overwritten = edited.id != earlier.id;
  }
  if (!is_new || edited.id == original) return;
  edited.sheet = edited.id;
  record.sheets.push_back({edited.id, sheet.path, place_of(sheet, folder), sheet.modified});
}

LikelyVersions likely_versions(const ClassRecord& record) {
  std::map<std::string, MarksByOwner> ever;
  for (const auto& [owner, marks] : record.marks) {
    for (const Mark& mark : marks) {
      if (!mark.removal) ever[mark.sheet][owner].push_back(mark);
    }
  }
  LikelyVersions pairs;
  for (const AppliedSheet& older : record.sheets) {
    const std::set<std::string> rows = row_texts(rows_of(older, record));
    for (const AppliedSheet& newer : record.sheets) {
      if (&newer != &older && newer.modified >= older.modified && !rows.empty() &&
          2 * count_shared(rows, row_texts(ever[newer.id])) >= rows.size())
        pairs.emplace(older.id, newer.id);
    }
  }
  return pairs;
}

}  // namespace coursekit
