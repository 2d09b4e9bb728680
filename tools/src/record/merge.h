// Adds a download to the class that a folder already holds.
#pragma once

#include <set>
#include <vector>

#include "gradebook/roster.h"
#include "record/latest.h"

namespace coursekit {

struct Merged {
  size_t added = 0;
  size_t replaced = 0;                  // students who now have another file
  size_t kept = 0;                      // students who are not in this download
  std::set<std::string> passed_over{};  // the owners whose file in this download was not taken
};

// Nobody is removed, and no file replaces a later one, nor one of this assignment if it is not. A
// download of another system is an Error.
Merged merge_download(ClassRecord& record, const Download& download, std::vector<Handin> arrivals,
                      const FileTest& is_assignment);

// Blackboard begins every name with the assignment's title, which may hold underscores too. The
// roster, if there is one, shows where it ends.
void find_user_names(std::vector<Handin>& handins, const Roster* roster);

// Gives an owner and a slug to each that has none.
void name_new_handins(ClassRecord& record);

}  // namespace coursekit
