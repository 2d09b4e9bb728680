#include "record/marks.h"

#include <cmath>
#include <set>

#include "base/error.h"
#include "base/source.h"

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

// A mark that is given again is still about the file that it was first given for.
std::string version_marked(const Mark& mark, const Person& person, const ClassRecord& record) {
  if (!mark.submission.empty()) return mark.submission;
  for (const Mark& earlier : marks_of(person, record)) {
    if (earlier.says_the_same(mark)) return earlier.submission;
  }
  return person.version();
}

// A row of a copy of grades.csv that the TA left as it was.
bool is_untouched(const Mark& mark, const Person& person, const ClassRecord& record) {
  const auto standing = record.standings.find(person.owner);
  return standing != record.standings.end() && !mark.percent &&
         std::abs(mark.points - standing->second.adjustment) < 0.006 &&
         mark.note == standing->second.note && (mark.points != 0 || person.handin != nullptr);
}

// NAME.cpp, or the one source file in the folder NAME.
fs::path source_of_patch(const fs::path& entry) {
  std::vector<fs::path> files = fs::is_directory(entry) ? files_below(entry) : std::vector{entry};
  std::erase_if(files, [&](const fs::path& file) {
    return kind_of_file(file.lexically_relative(entry.parent_path())) != FileKind::kSource;
  });
  if (files.size() != 1)
    fail(
        "{}: a patch is one C++ source file, as NAME.cpp or alone in a folder NAME. Move anything "
        "else away.",
        entry.string());
  return files.front();
}

}  // namespace

Strings apply_sheet(const Sheet& sheet, const std::vector<Person>& people,
                    const std::vector<Check>& checks, ClassRecord& record) {
  const Directory directory(people);
  Strings notices = sheet.notices;
  std::map<std::pair<std::string, bool>, std::vector<Mark>> given;  // by owner and kind
  std::set<std::string> untouched;
  for (const SheetRow& row : sheet.rows) {
    const Person& person = directory.find(row.student, row.id, row.where);
    require_no_row_in_note(row, sheet.separator, directory);
    if (sheet.of_totals && is_untouched(row.mark, person, record)) {
      untouched.insert(person.owner);
      if (read_grade(row.score) != read_grade(record.standings.at(person.owner).score))
        notices.push_back(
            fmt::format("The score of {} is `{}` there, but only `adjustment` counts.",
                        person.student, row.score));
      continue;
    }
    if (sheet.of_totals && person.part == Part::kMember &&
        record.marks.contains(person.handin->owner))
      fail(
          "{}: this total includes the marks of the student's group. Change it in a sheet that has "
          "a row for each mark.",
          row.where);
    if (sheet.of_totals) given[{person.owner, true}];  // the total includes those too
    std::vector<Mark>& marks = given[{person.owner, row.mark.from_view}];
    if (!row.mark.check.empty()) require_good_override(row, checks, marks);
    const bool says_nothing = row.mark.note.empty() && row.mark.check.empty() &&
                              row.mark.points == 0 &&
                              (!row.mark.has_points || person.handin != nullptr);
    if (says_nothing) continue;
    marks.push_back(row.mark);
    marks.back().submission = version_marked(row.mark, person, record);
  }
  for (auto& entry : record.marks) {
    std::erase_if(entry.second, [&](const Mark& mark) {
      return given.contains({entry.first, mark.from_view}) ||
             (mark.sheet == sheet.name && !sheet.of_view && !untouched.contains(entry.first));
    });
  }
  for (const auto& [whose, marks] : given) append(record.marks[whose.first], marks);
  std::erase_if(record.marks, [](const auto& entry) { return entry.second.empty(); });
  return notices;
}

void apply_patches(const fs::path& patches, const std::vector<Person>& people,
                   const GradeFolder& folder, ClassRecord& record) {
  if (!fs::is_directory(patches))
    fail("{}: no such folder. Name the folder that holds your mended files.", patches.string());
  const std::string from = printable(fs::canonical(patches).string());
  const Directory directory(people);
  std::map<const Handin*, std::string> files;
  for (const fs::path& entry : entries_of(patches)) {
    if (kind_of_file(entry.filename()) == FileKind::kJunk) continue;
    const fs::path source = source_of_patch(entry);
    const Person& person =
        directory.find("", source == entry ? entry.stem() : entry.filename(), entry);
    if (person.handin == nullptr)
      fail("{}: {} handed in nothing to mend. Grade the file as a download instead.",
           entry.string(), person.student);
    read_source(source);  // it must be one
    if (!files.emplace(person.handin, folder.keep(read_file(source))).second)
      fail("{}: another file here mends the same submission. Keep one of them.", entry.string());
  }
  for (Handin& handin : record.handins) {
    const auto found = files.find(&handin);
    if (found == files.end() ? handin.patch.from == from
                             : found->second == handin.file || has(handin.earlier, found->second)) {
      handin.patch = {};
    } else if (found != files.end() && found->second != handin.patch.file) {
      handin.patch = {found->second, handin.file, from};
    }
  }
}

std::vector<Mark> marks_of(const Person& person, const ClassRecord& record) {
  std::vector<Mark> marks;
  for (const std::string& owner :
       {person.part == Part::kMember ? person.handin->owner : "", person.owner}) {
    if (!record.marks.contains(owner)) continue;
    for (const Mark& mark : record.marks.at(owner)) {
      // A member's own score for a check takes the place of the group's.
      std::erase_if(marks, [&](const Mark& other) {
        return !mark.check.empty() && other.check == mark.check;
      });
      marks.push_back(mark);
    }
  }
  return marks;
}

}  // namespace coursekit
