// Brings the record of a class up to date with all that one call of `grade` is given.
#pragma once

#include <set>

#include "grade/grade.h"
#include "record/folder.h"
#include "record/marks.h"
#include "record/merge.h"
#include "record/people.h"

namespace coursekit {

// Its people point into its record and roster, so it is not copied.
struct UpdatedClass {
  // Whatever cannot be read or applied is an Error, and nothing is saved.
  UpdatedClass(const Assignment& assignment, const GradeOrder& order, const Download& download,
               const GradeFolder& folder);
  UpdatedClass(const UpdatedClass&) = delete;
  UpdatedClass& operator=(const UpdatedClass&) = delete;

  ClassRecord record;
  bool is_new = false;  // the folder held no class
  std::optional<Roster> roster;
  GradeColumn column;
  size_t repaired = 0;  // stored files
  Merged merged;
  std::vector<Person> people;
  std::vector<SheetEffect> effects;   // one for each sheet
  std::set<std::string> just_judged;  // files, in choosing among a student's programs
};

}  // namespace coursekit
