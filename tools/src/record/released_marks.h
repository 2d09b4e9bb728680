// Marks from versions 1 and 2 of grade folders and sheets, which gave them no ids.
#pragma once

#include "record/record.h"

namespace coursekit {

// The `sheet` of all such marks that were made in the marking view.
constexpr const char* kViewOfTwo = "view";

// Version 2 kept a student's marks in two piles: those from the view, and those from other sheets.
std::string pile_of(const std::string& owner, const Mark& mark);

// Gives each of one owner's marks an id that follows from what it says. So a mark has the same id
// in an old folder and in an old sheet, and counts once.
void give_old_format_ids(const std::string& owner, std::vector<Mark>& marks);
bool has_old_format_id(const Mark& mark);

// Brings the record of a folder of version 1 or 2 up to today's.
void upgrade_record(ClassRecord& record);

}  // namespace coursekit
