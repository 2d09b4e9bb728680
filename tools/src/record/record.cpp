#include "record/record.h"

#include <nlohmann/json.hpp>

#include "base/error.h"

namespace coursekit {

// Writes and reads these members under their own names. One that an earlier release did not store
// keeps its default. Ubuntu 22.04's JSON library is too old to have a macro for that.
#define READ_IF_STORED(member) \
  if (json.contains(#member)) json.at(#member).get_to(value.member);
#define WRITE(member) json[#member] = value.member;
#define STORED(Type, ...)                                                  \
  void to_json(nlohmann::json& json, const Type& value) {                  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(WRITE, __VA_ARGS__))          \
  }                                                                        \
  void from_json(const nlohmann::json& json, Type& value) {                \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(READ_IF_STORED, __VA_ARGS__)) \
  }

// Each name here is a key in a grade folder, so none may change.
NLOHMANN_JSON_SERIALIZE_ENUM(Layout, {{Layout::kPlain, "plain"},
                                      {Layout::kMoodle, "moodle"},
                                      {Layout::kBlackboard, "blackboard"},
                                      {Layout::kBrightspace, "brightspace"},
                                      {Layout::kCanvas, "canvas"},
                                      {Layout::kAutograder, "autograder"}})
void to_json(nlohmann::json& json, const Flag& flag) {
  json = {{"kind", name_of(flag.kind)}, {"facts", flag.facts}};
}
// Version 2 stored a flag as its sentence.
void from_json(const nlohmann::json& json, Flag& flag) {
  flag = json.is_string() ? Flag{FlagKind::kOther, {json.get<std::string>()}}
                          : Flag{flag_kind_named(json.at("kind").get<std::string>()),
                                 json.at("facts").get<Strings>()};
}
STORED(Label, student, id, other_id, system_name, section, attempt, late)
STORED(Unused, entry, reason)
STORED(Patch, file, of, from)
STORED(Handin, key, owner, slug, label, stray, file, entry, upload, problem, from, earlier, notes,
       flags, unused, patch, lasting_flags, download, modified, taken)
STORED(Mark, has_points, points, percent, note, check, criterion, line, submission, sheet,
       from_view, id, replaces, removal, total, unknown_sources, file)
STORED(AppliedSheet, id, path, place, modified, digests, overwritten, piles, marks)
STORED(LastRow, student, id, score, checked, adjustment, note, version, patched)
STORED(ClassRecord, format, name, layout, handins, owners, marks, last_rows, slugs, roster, column,
       table, downloads, settled, sheets, old_table)

const std::vector<Mark>& all_marks(const ClassRecord& record, const std::string& owner) {
  static const std::vector<Mark> none;
  const auto found = record.marks.find(owner);
  return found == record.marks.end() ? none : found->second;
}

std::string record_json(const ClassRecord& record) {
  return nlohmann::json(record).dump(1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

namespace {

// Version 2 has one `stem` in a label: the section in plain folders, and otherwise the system's
// name.
void read_stems(const nlohmann::json& json, ClassRecord& record) {
  for (size_t at = 0; at < record.handins.size(); ++at) {
    const nlohmann::json stored = json.at("handins").at(at).value("label", nlohmann::json());
    if (!stored.contains("stem")) continue;
    Label& label = record.handins[at].label;
    stored.at("stem").get_to(record.layout == Layout::kPlain ? label.section : label.system_name);
  }
}

}  // namespace

ClassRecord record_from_json(const std::string& text, const std::string& name) {
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    // Every version has these, so a record without one is not merely old.
    for (const char* key : {"name", "handins", "marks"}) static_cast<void>(json.at(key));
    auto record = json.get<ClassRecord>();
    record.format = json.value("format", 2);
    if (record.column.empty()) record.column = json.value("canvas_column", "");
    read_stems(json, record);
    if (json.contains("standings")) json.at("standings").get_to(record.last_rows);  // version 2
    return record;
  } catch (const nlohmann::json::exception& problem) {
    fail("{} is damaged ({}). Restore it from a backup, or grade into a new folder.", name,
         problem.what());
  }
}

}  // namespace coursekit
