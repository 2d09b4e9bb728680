// The data of tools/pages/marking.html. storage.js describes each field.
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "grade/remarks.h"
#include "render/page.h"

namespace coursekit {
namespace {

using MarkingJson = nlohmann::json;

// Prism, from Debian's node-prismjs.
std::string highlighter() {
  const fs::path folder = "/usr/share/nodejs/prismjs/components";
  if (!fs::exists(folder))
    fail("the marking view needs Prism to colour code. Install the package node-prismjs.");
  std::string script;
  for (const char* part : {"core", "clike", "c", "cpp"})
    script += read_file(folder / fmt::format("prism-{}.min.js", part)) + ";\n";
  return script;
}

std::string dumped(const MarkingJson& json) {
  return json.dump(-1, ' ', true, MarkingJson::error_handler_t::replace);
}

// A number, or with its file a text.
MarkingJson line_json(const SourceLine& line) {
  return line.file.empty() ? MarkingJson(line.number) : MarkingJson(printable(line.text()));
}

MarkingJson marks_json(const Row& row, const ClassResult& result) {
  MarkingJson marks = MarkingJson::array();
  for (const Mark& mark : all_marks(*result.record, row.person.owner)) {
    const auto counted =
        ranges::find_if(row.marks, [&](const WeighedMark& one) { return has(one.ids, mark.id); });
    const auto sheet = ranges::find(result.record->sheets, mark.sheet, &AppliedSheet::id);
    marks.push_back(
        {{"id", mark.id},
         {"replaces", mark.replaces},
         {"removal", mark.removal},
         {"points", mark.points_cell()},
         {"note", mark.note},
         {"line", line_json(mark.place())},
         {"criterion", mark.criterion},
         {"check", mark.check},
         {"submission", mark.submission},
         {"fromView", mark.from_view},
         {"total", mark.total},
         {"sheet", mark.from_view ? "" : mark.sheet},
         {"file",
          sheet == result.record->sheets.end() ? "" : fs::path(sheet->path).filename().string()},
         {"copyOf", counted == row.marks.end() ? mark.id : counted->mark.id}});
  }
  return marks;
}

// The view works out rival and stale marks by itself, since its own changes bear on them. A group's
// flags are shown once, with its work.
MarkingJson flags_json(const Row& row, const ClassResult& result) {
  MarkingJson flags = MarkingJson::array();
  for (const Flag& flag : row.flags) {
    const auto is_the_groups = [&](const Row& group) {
      return &group != &row && has(group.flags, flag);
    };
    if (flag.kind == FlagKind::kRivalMarks || flag.kind == FlagKind::kMarksForAnotherFile ||
        ranges::any_of(result.groups, is_the_groups))
      continue;
    flags.push_back({{"problem", problem_of(flag)},
                     {"step", next_step_of(flag)},
                     {"holds", hold_of(flag) != Hold::kNever},
                     {"keys", hold_of(flag) == Hold::kUntilFixed ? Strings{} : flag.keys}});
  }
  return flags;
}

MarkingJson person_json(const Row& row, const ClassResult& result) {
  const Person& person = row.person;
  double of_group = 0;
  for (const WeighedMark& one : row.marks) {
    if (ranges::count(all_marks(*result.record, person.owner), one.mark.id, &Mark::id) == 0)
      of_group += one.worth;
  }
  return {{"owner", person.owner},
          {"formerOwner", person.roster_row != nullptr ? "roster/" + person.roster_row->id : ""},
          {"student", person.student},
          {"id", person.id},
          {"slug", person.slug},
          {"work", person.handin != nullptr ? person.handin->slug : ""},
          {"version", person.version()},
          {"status", std::string(name_of(row.outcome)) + (row.is_late() ? ", late" : "")},
          {"checked", row.checked_score},
          {"ofGroup", of_group},
          {"checks", row.check_scores},
          {"marks", marks_json(row, result)},
          {"flags", flags_json(row, result)}};
}

// It changes whenever the view would show something else.
std::string edition_of(const ClassResult& result) {
  return digest(grades_csv(result) + dumped(result.record->settled));
}

}  // namespace

std::string edition_script(const ClassResult& result) {
  return fmt::format("takeEdition({});\n", dumped(edition_of(result)));
}

std::string marking_page(const ClassResult& result) {
  MarkingJson data{{"name", result.record->name},
                   {"assignment", result.manifest->name},
                   {"maximum", result.max_score},
                   {"edition", edition_of(result)},
                   {"settled", result.record->settled}};
  data["people"] = data["rubric"] = MarkingJson::array();
  for (const std::vector<Row>* rows : {&result.rows, &result.groups}) {
    for (const Row& row : *rows) data["people"].push_back(person_json(row, result));
  }
  for (const Criterion& criterion : result.manifest->rubric) {
    MarkingJson levels = MarkingJson::array();
    for (const Criterion::Level& level : criterion.levels)
      levels.push_back({{"remark", level.remark}, {"costs", level.costs}});
    data["rubric"].push_back(
        {{"id", criterion.id}, {"title", criterion.title}, {"levels", levels}});
  }
  const std::string& title = result.manifest->title;
  return html_page("marking", title + ": marking", {{"title", title}, {"data", dumped(data)}},
                   highlighter() + page_script("storage") + page_script("marks") +
                       page_script("released") + page_script("sheet") + page_script("tasks") +
                       page_script("listing") + page_script("remark"));
}

std::string marking_script(const Work& work) {
  MarkingJson files = MarkingJson::array();
  bool cut = false;
  for (const SourceFile& file : work.source) {
    Strings lines = lines_of(printable(file.content));
    cut = cut || lines.size() > kMostLinesShown;
    lines.resize(std::min(lines.size(), kMostLinesShown));
    if (!lines.empty())
      files.push_back({{"name", printable(file.name)}, {"source", join(lines, "\n")}});
  }
  MarkingJson found = MarkingJson::array();
  for (const auto& [line, remark] : remarks_on(work)) {
    if (!remark.from_ta) found.push_back({{"line", line_json(line)}, {"text", remark.text}});
  }
  return fmt::format(
      "takeWork({});\n",
      dumped({{"slug", work.row.person.slug}, {"files", files}, {"cut", cut}, {"found", found}}));
}

}  // namespace coursekit
