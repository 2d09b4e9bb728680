#include "intake/labelled.h"

#include <array>
#include <map>
#include <set>

#include "base/error.h"
#include "base/pattern.h"
#include "intake/folders.h"

namespace coursekit {
namespace {

// Canvas comes last, since a student might give a file such a name by chance.
constexpr std::array kSystems{Layout::kMoodle, Layout::kBlackboard, Layout::kBrightspace,
                              Layout::kAutograder, Layout::kCanvas};

struct Labelled {
  Upload upload;
  std::string folder;  // the one that holds the labelled name, with its '/'

  std::string key() const { return upload.label.id + "/" + upload.label.student; }
};

// A label counts even on a file that is junk, so that its student still gets a row.
std::optional<Labelled> label_in(Layout layout, const FileEntry& entry) {
  if (entry.leads_outside()) return std::nullopt;
  const Strings parts = split(entry.path, '/');
  std::string folder;
  for (const std::string& part : parts) {
    if (part.starts_with("._")) break;
    const bool is_folder = &part != &parts.back();
    std::optional<Label> label = read_label(layout, part);
    if (label && !(layout == Layout::kCanvas && is_folder)) {
      if (is_folder) label->file = parts.back();
      return Labelled{{entry, *label}, folder};
    }
    folder += part + "/";
  }
  return std::nullopt;
}

struct Sorted {
  std::vector<Labelled> labelled;
  std::vector<FileEntry> others;
  std::set<std::string> hosts{""};  // the folders on the way to a label
  std::set<std::string> students;
};

Sorted sort_labels(Layout layout, const std::vector<FileEntry>& entries) {
  Sorted sorted;
  for (const FileEntry& entry : entries) {
    const std::optional<Labelled> found = label_in(layout, entry);
    if (!found) {
      sorted.others.push_back(entry);
      continue;
    }
    sorted.labelled.push_back(*found);
    sorted.students.insert(found->key());
    for (size_t at = 0; at < found->folder.size(); ++at) {
      if (found->folder[at] == '/') sorted.hosts.insert(found->folder.substr(0, at + 1));
    }
  }
  return sorted;
}

// The files and folders beside the labelled ones that hold a program.
size_t count_strays(const Sorted& sorted) {
  std::set<std::string> strays;
  for (const FileEntry& entry : sorted.others) {
    if (kind_of(entry) != FileKind::kSource && kind_of(entry) != FileKind::kArchive) continue;
    size_t end = entry.path.find('/');
    while (end != std::string::npos && sorted.hosts.contains(entry.path.substr(0, end + 1)))
      end = entry.path.find('/', end + 1);
    strays.insert(entry.path.substr(0, end));
  }
  return strays.size();
}

[[noreturn]] void refuse_system(Layout layout, const std::string& why) {
  fail(
      "this download looks like one from {}, but {}. If it is, add --layout {}. If each file or "
      "folder is a student's, add --layout plain.",
      name_of(layout), why, kLayoutNames[static_cast<size_t>(layout)]);
}

// An id is one student's. A Canvas file's id is too, unless a group handed that very file in.
void require_distinct_ids(Layout layout, const Sorted& sorted) {
  std::map<std::string, const Upload*> by_id;
  std::map<std::string, const Upload*> by_file;
  const auto bytes = [](const Upload& upload) {
    return upload.entry.content.empty() || !upload.entry.problem.empty()
               ? ""
               : read_file(upload.entry.content);
  };
  for (const Labelled& one : sorted.labelled) {
    const Upload& upload = one.upload;
    const Upload& namesake = *by_id.emplace(upload.label.id, &upload).first->second;
    // Moodle counts groups and participants separately.
    if (layout != Layout::kMoodle && !upload.label.id.empty() &&
        namesake.label.student != upload.label.student)
      refuse_system(layout,
                    fmt::format("`{}` and `{}` would both have the id {}", namesake.label.student,
                                upload.label.student, upload.label.id));
    if (layout != Layout::kCanvas || upload.label.attempt.empty()) continue;
    const Upload& twin = *by_file.emplace(upload.label.attempt, &upload).first->second;
    if (&twin != &upload && bytes(twin) != bytes(upload))
      refuse_system(layout, fmt::format("`{}` and `{}` differ and would be the same upload",
                                        twin.entry.path, upload.entry.path));
  }
}

// Folders that each hold one name may be the students' own, and the labels mere chance.
void require_one_reading(Layout layout, const Sorted& sorted) {
  std::map<std::string, std::set<std::string>> names_in;
  std::set<std::string> names;
  for (const Labelled& one : sorted.labelled) {
    names_in[one.folder].insert(one.upload.label.student);
    names.insert(one.upload.label.student);
  }
  const bool sections = ranges::any_of(names_in, [](const auto& folder) {
    return folder.first.empty() || folder.second.size() > 1 ||
           names_a_section(fs::path(folder.first).parent_path().filename());
  });
  if (!sections && names.size() < names_in.size())
    refuse_system(
        layout,
        fmt::format(
            "the same name is in several folders, such as {}, which may be different students'",
            names_in.begin()->first));
}

// A folder with a time in its name may only wrap the class.
void require_no_class_inside(const Sorted& sorted, const Strings& asked) {
  std::vector<FileEntry> entries;
  for (const Labelled& one : sorted.labelled) entries.push_back(one.upload.entry);
  const bool one_folder = ranges::all_of(sorted.labelled, [&](const Labelled& one) {
    return one.upload.label.attempt == sorted.labelled.front().upload.label.attempt;
  });
  if (sorted.students.size() == 1 && one_folder && may_be_a_class(entries, asked))
    refuse_system(Layout::kAutograder, "its only student's folder may hold a whole class");
}

// Canvas gives only the current attempt, so one download's files were handed in together. Those in
// another folder, or with another late mark, are from another download.
void join_canvas_files(std::vector<Labelled>& labelled) {
  const auto batch = [](const Labelled& one) {
    return std::tuple(one.key(), one.folder, one.upload.label.late);
  };
  std::map<std::tuple<std::string, std::string, bool>, std::string> latest;
  for (const Labelled& one : labelled)
    latest[batch(one)] = std::max(latest[batch(one)], one.upload.label.attempt);
  for (Labelled& one : labelled) one.upload.label.attempt = latest[batch(one)];
}

// Without every date, no attempt is known to be the latest.
void forget_order_of_undated(Submission& submission) {
  std::set<std::string> system_names;
  for (const Upload& upload : submission.uploads) system_names.insert(upload.label.system_name);
  const auto undated = ranges::find(submission.uploads, "",
                                    [](const Upload& upload) { return upload.label.attempt; });
  if (undated == submission.uploads.end() || system_names.size() < 2) return;
  submission.flags.push_back({FlagKind::kUnreadableDate, {undated->label.system_name}});
  for (Upload& upload : submission.uploads) upload.label.attempt.clear();
}

Download download_of(Layout layout, Sorted sorted, const DownloadOrder& order) {
  if (layout == Layout::kCanvas) join_canvas_files(sorted.labelled);
  std::map<std::string, Submission> students;
  for (const Labelled& one : sorted.labelled) {
    Submission& submission =
        students.try_emplace(one.key(), Submission{one.key(), one.upload.label}).first->second;
    if (one.upload.label.other_id.empty()) submission.label.other_id.clear();
    if (!one.upload.entry.is_folder()) submission.uploads.push_back(one.upload);
  }
  Download download = read_folders(sorted.others, order, sorted.hosts);
  download.layout = layout;
  for (Submission& stray : download.students) stray.stray = true;
  for (auto& [key, submission] : students) {
    if (layout == Layout::kBrightspace) forget_order_of_undated(submission);
    download.students.push_back(std::move(submission));
  }
  return download;
}

}  // namespace

std::optional<Download> read_labelled(const std::vector<FileEntry>& entries,
                                      const DownloadOrder& order) {
  for (const Layout layout : kSystems) {
    if (order.layout && order.layout != layout) continue;
    const Sorted sorted = sort_labels(layout, entries);
    if (order.layout && sorted.students.empty())
      fail(
          "nothing in this download is named as {} names things. Leave out --layout, or choose "
          "another.",
          name_of(layout));
    if (!order.layout) {
      if (sorted.students.size() < std::max<size_t>(count_strays(sorted), 1)) continue;
      // One folder with a time in its name, around another system's download.
      if (layout == Layout::kAutograder && sorted.students.size() == 1 &&
          count_labelled(entries) > 1)
        continue;
      require_distinct_ids(layout, sorted);
      if (layout == Layout::kCanvas) require_one_reading(layout, sorted);
      if (layout == Layout::kAutograder) require_no_class_inside(sorted, order.asked);
    }
    return download_of(layout, sorted, order);
  }
  return std::nullopt;
}

size_t count_labelled(const std::vector<FileEntry>& entries) {
  size_t most = 0;
  for (const Layout layout : kSystems) {
    std::set<std::string> names;
    for (const FileEntry& entry : entries) {
      if (const auto found = label_in(layout, entry))
        names.insert(layout == Layout::kCanvas ? found->upload.label.student : found->key());
    }
    most = std::max(most, names.size());
  }
  return most;
}

void refuse_folded_labels(const Download& download) {
  for (const Submission& submission : download.students) {
    std::vector<FileEntry> entries;
    for (const Upload& upload : submission.uploads) entries.push_back(upload.entry);
    if (count_labelled(entries) < 2) continue;
    fail(
        "`{}` is either one student's folder, or a learning system's download among other things. "
        "Add --layout plain for the first, or --layout and the system's name for the second.",
        submission.label.student);
  }
}

}  // namespace coursekit
