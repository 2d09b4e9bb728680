// The data of tools/pages/marking.html. marks.js describes each field.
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

MarkingJson person_json(const Row& row, const ClassResult& result) {
  const Person& person = row.person;
  const auto own = result.record->marks.find(person.owner);
  MarkingJson marks = MarkingJson::array();
  for (const Mark& mark : own == result.record->marks.end() ? std::vector<Mark>{} : own->second) {
    const auto weighed = ranges::find_if(
        row.marks, [&](const WeighedMark& one) { return one.mark.says_the_same(mark); });
    marks.push_back(
        {{"points",
          mark.has_points ? fmt::format("{}{}", mark.points, mark.percent ? "%" : "") : ""},
         {"worth", weighed == row.marks.end() ? 0 : weighed->worth},
         {"note", mark.note},
         {"line", mark.line},
         {"criterion", mark.criterion},
         {"check", mark.check},
         {"fromView", mark.from_view},
         {"submission", mark.submission}});
  }
  return {{"owner", person.owner},
          {"student", person.student},
          {"id", person.id},
          {"slug", person.slug},
          {"version", person.version()},
          {"hasWork", person.handin != nullptr && person.part != Part::kMember},
          {"status", std::string(name_of(row.outcome)) + (row.is_late() ? ", late" : "")},
          {"checked", row.checked_score},
          {"marks", marks}};
}

}  // namespace

std::string marking_page(const ClassResult& result) {
  MarkingJson data{{"name", result.record->name},
                   {"assignment", result.manifest->name},
                   {"maximum", result.max_score}};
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
  return html_page(
      "marking", title + ": marking", {{"title", title}, {"data", dumped(data)}},
      highlighter() + page_script("marks") + page_script("listing") + page_script("remark"));
}

std::string marking_script(const Work& work) {
  Strings lines = lines_of(printable(work.source));
  const bool cut = lines.size() > kMostLinesShown;
  lines.resize(std::min(lines.size(), kMostLinesShown));
  MarkingJson found = MarkingJson::array();
  for (const auto& [line, remark] : remarks_on(work)) {
    if (!remark.from_ta) found.push_back({{"line", line}, {"text", remark.text}});
  }
  return fmt::format("takeWork({});\n", dumped({{"slug", work.row.person.slug},
                                                {"source", join(lines, "\n")},
                                                {"cut", cut},
                                                {"found", found}}));
}

}  // namespace coursekit
