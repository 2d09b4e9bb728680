// A sheet that is written by hand has no ids. What its author changed is found by comparing it with
// the version of it that was applied before.
#pragma once

#include <map>
#include <set>

#include "record/record.h"

namespace coursekit {

using MarksByOwner = std::map<std::string, std::vector<Mark>>;

// The rows of a copy of grades.csv, each as a total.
struct TableCopy {
  MarksByOwner changed;
  MarksByOwner untouched;
};

// Adds a mark for each row that is new or changed, and a removal for each that was deleted. A sheet
// that is not surely a version of an earlier one only adds.
void apply_rows(const Sheet& sheet, MarksByOwner rows, const fs::path& folder, ClassRecord& record);
// The same, except that deleting a row changes nothing. Typing its old values back does.
void apply_totals(const Sheet& sheet, TableCopy copy, const fs::path& folder, ClassRecord& record);

// For a row of the marking view's sheet, whose mark was saved with the id `original`. A TA may edit
// that row, apply the file, and edit it again. A new value then replaces the last edit too. An
// earlier value is not applied again, since the file may just be old, and so the tally asks.
void track_edited_row(const Sheet& sheet, const fs::path& folder, const std::string& owner,
                      const std::string& original, Mark& edited, ClassRecord& record);

// Pairs of sheets' ids. The second is the newer file and has had at least half of the first one's
// rows, so it may be that same sheet under another name.
using LikelyVersions = std::set<std::pair<std::string, std::string>>;
LikelyVersions likely_versions(const ClassRecord& record);

// Makes `mark` replace `old`, and all that `old` replaced.
void add_replaced(Mark& mark, const Mark& old);

}  // namespace coursekit
