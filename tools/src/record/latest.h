// Which of a student's two files counts: the one that the folder has, or the one in a download.
#pragma once

#include <functional>
#include <optional>

#include "record/record.h"

namespace coursekit {

// Whether the stored file with this digest prints any of the assignment's messages.
using FileTest = std::function<bool(const std::string& file)>;

// Why the folder's file stays, or nothing if the download's takes its place.
std::optional<Flag> reason_to_keep(const Handin& known, const Handin& arrival,
                                   const FileTest& is_assignment);

// The arrival becomes the student's work, and keeps what the folder knew of the student. `checked`
// is what the checks gave their old file.
void take_over(Handin& known, Handin arrival, double checked);

// Adds it unless it is there.
void add_lasting_flag(Handin& handin, const Flag& flag);

}  // namespace coursekit
