// Downloads of no system, in which only the shape and the names of folders say who is a student.
#pragma once

#include <set>

#include "intake/download.h"

namespace coursekit {

// `classes` are the paths, each with its '/', of folders that are known to hold students.
Download read_folders(const std::vector<FileEntry>& entries, const DownloadOrder& order,
                      const std::set<std::string>& classes = {});

// Whether these, as the content of one student's folder, could as well be several students' work.
bool may_be_a_class(const std::vector<FileEntry>& entries, const Strings& asked);

// A folder or archive such as `sec2`, `late` or `submissions.zip`, which is no student's name.
bool names_a_section(const std::string& name);

}  // namespace coursekit
