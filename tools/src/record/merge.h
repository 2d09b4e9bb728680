// Adds a download to the class that a folder already holds.
#pragma once

#include <functional>
#include <vector>

#include "gradebook/roster.h"
#include "record/record.h"

namespace coursekit {

struct Merged {
  size_t added = 0;
  size_t replaced = 0;  // students who now have another file
  size_t kept = 0;      // students who are not in this download
  // By owner: why a file of this download was not taken.
  std::map<std::string, std::string> passed_over{};
};

using FileTest = std::function<bool(const std::string& file)>;

// Nobody is removed, and no file replaces a later one, nor one of this assignment if it is not. A
// download of another system is an Error.
Merged merge_download(ClassRecord& record, Layout layout, std::vector<Handin> arrivals,
                      const FileTest& is_assignment);

// Blackboard begins every name with the assignment's title, which may hold underscores too. The
// roster, if there is one, shows where it ends.
void find_user_names(std::vector<Handin>& handins, const Roster* roster);

// Gives an owner and a slug to each that has none.
void name_new_handins(ClassRecord& record);

}  // namespace coursekit
