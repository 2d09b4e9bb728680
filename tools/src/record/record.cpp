#include "record/record.h"

#include <nlohmann/json.hpp>

#include "base/error.h"

namespace coursekit {

// Each name here is a key in version 2 of a grade folder.
NLOHMANN_JSON_SERIALIZE_ENUM(Layout, {{Layout::kPlain, "plain"},
                                      {Layout::kMoodle, "moodle"},
                                      {Layout::kBlackboard, "blackboard"},
                                      {Layout::kBrightspace, "brightspace"},
                                      {Layout::kCanvas, "canvas"},
                                      {Layout::kAutograder, "autograder"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Label, student, id, other_id, stem, attempt, late)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unused, entry, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Patch, file, of, from)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Handin, key, owner, slug, label, stray, file, entry, upload,
                                   problem, from, earlier, notes, flags, unused, patch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, has_points, points, percent, note, check, criterion, line,
                                   submission, sheet, from_view)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, student, id, score, checked, adjustment, note, version,
                                   patched)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassRecord, name, layout, handins, owners, marks, standings,
                                   slugs, roster, column, canvas_column, table)

std::string record_json(const ClassRecord& record) {
  return nlohmann::json(record).dump(1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

ClassRecord record_from_json(const std::string& text, const std::string& name) {
  try {
    return nlohmann::json::parse(text).get<ClassRecord>();
  } catch (const nlohmann::json::exception& problem) {
    fail("{} is damaged ({}). Restore it from a backup, or grade into a new folder.", name,
         problem.what());
  }
}

}  // namespace coursekit
