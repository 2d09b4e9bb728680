#include "grade/summary.h"

#include <fmt/format.h>

#include "grade/flags.h"
#include "gradebook/import.h"

namespace coursekit {
namespace {

constexpr size_t kMostNamed = 12;

std::string some_of(Strings items, std::string_view separator) {
  const size_t count = items.size();
  if (count <= kMostNamed) return join(items, separator);
  items.resize(kMostNamed);
  return fmt::format("{}{}and {} more", join(items, separator), separator, count - kMostNamed);
}

std::string lines_under(const std::string& heading, const Strings& lines) {
  return lines.empty() ? "" : fmt::format("{}:\n  {}\n", heading, some_of(lines, "\n  "));
}

std::string with_id(const std::string& student, const std::string& id) {
  return id.empty() || id == student ? student : fmt::format("{} ({})", student, id);
}

std::string counts_text(const ClassResult& result, const RunFacts& run) {
  std::map<Outcome, size_t> outcomes;
  for (const Row& row : result.rows) ++outcomes[row.outcome];
  Strings parts;
  for (const auto& [outcome, count] : outcomes)
    parts.push_back(fmt::format("{} {}", count, name_of(outcome)));
  size_t unused = result.unused.size();
  for (const Handin& handin : result.record->handins) unused += handin.unused.size();
  return fmt::format(
      "{} ({}): {}.\nVerdicts reused: {}. Need a person: {}. Entries not used: {}.\n",
      counted(result.rows.size(), "student"), name_of(result.record->layout), join(parts, ", "),
      run.reused, ranges::count_if(result.rows, [](const Row& row) { return !row.flags.empty(); }),
      unused);
}

std::string what_was_kept(const ClassResult& result, const RunFacts& run) {
  const Merged& merged = run.updated.merged;
  if (run.updated.is_new) return "";
  std::string text;
  if (run.updated.repaired > 0)
    text += fmt::format("The folder was damaged. It restored {} from whole copies.\n",
                        counted(run.updated.repaired, "file"));
  if (merged.added + merged.replaced + merged.kept > 0) {
    text += fmt::format(
        "This download is added to the class in the folder: {} new, {} with another\nfile, and {} "
        "kept from before.\n",
        merged.added, merged.replaced, merged.kept);
  }
  for (size_t at = 0; at < run.order.sheets.size(); ++at) {
    const size_t changes = run.updated.effects[at].changes;
    text += fmt::format(
        "{} has {}.\n", run.order.sheets[at].string(),
        changes == 0 ? "nothing that is not applied already" : counted(changes, "new change"));
  }
  Strings lines;
  const auto shown = [](const std::string& score) { return score.empty() ? "no score" : score; };
  for (const Change& change : result.changes)
    lines.push_back(fmt::format("{}: {} to {}; {}.", with_id(change.student, change.id),
                                shown(change.before), shown(change.after), change.why));
  return text + (lines.empty()
                     ? "No score changed.\n"
                     : lines_under("Scores that changed (changes.csv lists them all)", lines));
}

std::string what_to_look_at(const ClassResult& result, const RunFacts& run) {
  Strings above;
  Strings passed_over;
  for (const Row& row : result.rows) {
    const std::string name = with_id(row.person.student, row.person.id);
    if (row.exceeds(result.max_score)) above.push_back(name + ": " + row.score_text());
    if (row.person.handin != nullptr &&
        run.updated.merged.passed_over.contains(row.person.handin->owner))
      passed_over.push_back(name);
  }
  const std::string rescued =
      run.rescued.empty() ? ""
                          : fmt::format(
                                "grades.csv had been edited, which changes no mark. Your version "
                                "is now\n{}. Move it out of the folder, and give it to --adjust.\n",
                                run.rescued);
  Strings notices;
  for (const SheetEffect& effect : run.updated.effects) append(notices, effect.notices);
  return lines_under("Not counted in your sheet", notices) +
         lines_under("Above the maximum", above) +
         lines_under("The file in the folder stays, and not this download's, for", passed_over) +
         rescued;
}

// What the learning system will do with the import, where a TA would not expect it.
std::string cautions(const ClassResult& result) {
  const Layout system = result.roster->system;
  const auto is_late_and_marked = [](const Row& row) {
    return row.is_late() && ranges::any_of(row.marks, [](const WeighedMark& one) {
             return one.worth < 0 && one.mark.criterion.empty();
           });
  };
  const auto late = ranges::count_if(result.rows, is_late_and_marked);
  std::string text;
  if (system == Layout::kCanvas && late > 0)
    text += fmt::format(
        "If the course has a late policy, Canvas deducts from what you import. You took\npoints "
        "from {} too, so check that lateness does not count twice.\n",
        counted(late, "late student"));
  if (system == Layout::kMoodle)
    text += "Import gradebook.csv before you upload feedback.zip, or Moodle skips every grade.\n";
  if (result.roster_column.mark_is_assumed)
    text += fmt::format(
        "The export shows no decimal mark, so `{}` is a guess. Check a score that has one\nin the "
        "preview of the import.\n",
        result.roster_column.decimal_mark);
  if (result.roster_column.is_total)
    text += "That column is a total, which the learning system calculates. Is it the right one?\n";
  return text;
}

std::string how_to_import(const ClassResult& result, const RunFacts& run) {
  const GradeColumn& column = result.roster_column;
  const Layout system = result.roster->system;
  Strings absent;
  Strings replaced;
  size_t filled = 0;
  for (const Row& row : result.rows) {
    const std::string name = with_id(row.person.student, row.person.id);
    if (row.outcome == Outcome::kNotHandedIn)
      absent.push_back(
          row.person.flags.empty() ? name : name + ", unless an unmatched submission is theirs");
    if (row.person.roster_row == nullptr || !row.goes_to_the_system()) continue;
    ++filled;
    const std::string cell = grade_cell(column, row.score() / result.max_score);
    const std::optional<double> old = read_grade(exported_grade(row, result));
    if (old && old != read_grade(cell))
      replaced.push_back(
          fmt::format("{}: {} becomes {}.", name, exported_grade(row, result), cell));
  }
  std::string text = fmt::format("gradebook.csv fills `{}`, out of {}, for {}.\n", column.title,
                                 points_text(column.maximum), counted(filled, "student"));
  if (run.order.roster.empty())
    text +=
        "It is made from the export that you gave before. Give a fresh one with --roster\nif "
        "grades have changed since.\n";
  text += lines_under("It replaces grades that the export already has", replaced) +
          lines_under("Handed in nothing", absent);
  text += cautions(result);
  if (system == Layout::kBlackboard)
    return text +
           "Blackboard takes no feedback files. gradebook-with-comments.csv has the feedback\nas "
           "text.\n";
  if (system != Layout::kMoodle && system != result.record->layout)
    return text + fmt::format(
                      "{} cannot take feedback.zip back, because the files did not come from it.\n",
                      name_of(system));
  return text + fmt::format("feedback.zip is named for {} to take back.\n", name_of(system)) +
         lines_under("It cannot reach these, so send them their page from feedback/",
                     run.unreached);
}

std::string what_is_held(const ClassResult& result) {
  Strings held;
  for (const Row& row : result.rows) {
    if (row.has_score() && !row.held.empty())
      held.push_back(fmt::format("{}: {}", with_id(row.person.student, row.person.id),
                                 capped(replace_all(row.held, "\n", " "), 300)));
  }
  return lines_under("Left out of what you import, until a person has looked", held);
}

}  // namespace

std::string summary_of_run(const ClassResult& result, const RunFacts& run) {
  std::string text = counts_text(result, run);
  if (!result.only.empty()) {
    text += fmt::format("These results are partial: only {}.{}\n", listed(result.only),
                        run.updated.is_new ? "" : " The full ones are as they were.");
  } else {
    text += what_was_kept(result, run) + what_to_look_at(result, run);
    text += result.roster != nullptr
                ? how_to_import(result, run)
                : "To get a file that your learning system can import, add --roster.\n";
    text += what_is_held(result);
  }
  return printable(text + fmt::format("Open {}. The marks are in {}.\n",
                                      (run.out / "index.html").string(),
                                      (run.out / "grades.csv").string()));
}

}  // namespace coursekit
