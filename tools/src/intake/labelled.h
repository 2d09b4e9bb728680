// Downloads in which a learning system has labelled each student's files or folders.
#pragma once

#include "intake/download.h"

namespace coursekit {

// Nothing if the entries are not mostly named by one system. Labels are found at any depth.
std::optional<Download> read_labelled(const std::vector<FileEntry>& entries,
                                      const DownloadOrder& order);

// How many students' labels of any system there are.
size_t count_labelled(const std::vector<FileEntry>& entries);

// For a download that was read by its folders: none of them may hold several labelled students.
void refuse_folded_labels(const Download& download);

}  // namespace coursekit
