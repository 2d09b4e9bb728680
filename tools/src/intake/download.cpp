#include "intake/download.h"

#include <array>
#include <map>
#include <set>

#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr std::array kSystems{Layout::kMoodle, Layout::kBlackboard, Layout::kBrightspace,
                              Layout::kAutograder, Layout::kCanvas};

// The name at one depth of each path, and whether it is a folder.
std::map<std::string, bool> names_at(const std::vector<FileEntry>& entries, size_t depth) {
  std::map<std::string, bool> names;
  for (const FileEntry& entry : entries) {
    const Strings parts = split(entry.path, '/');
    if (parts.size() <= depth || parts[depth].empty() || entry.leads_outside() ||
        kind_of_file(join({parts.begin(), parts.begin() + static_cast<int>(depth) + 1}, "/")) ==
            FileKind::kJunk) {
      continue;
    }
    names[parts[depth]] = parts.size() > depth + 1;
  }
  return names;
}

Layout layout_of(const std::map<std::string, bool>& names) {
  for (const Layout layout : kSystems) {
    size_t labelled = 0;
    size_t others = 0;
    for (const auto& [name, is_folder] : names) {
      const bool fits = read_label(layout, name) && !(layout == Layout::kCanvas && is_folder);
      labelled += fits ? 1 : 0;
      others += !fits && (is_folder || kind_of_file(name) == FileKind::kSource) ? 1 : 0;
    }
    if (labelled > 0 && labelled >= others) return layout;
  }
  return Layout::kPlain;
}

// How many folders wrap the whole class. One student's own folder is no wrapper.
size_t wrapper_depth(const std::vector<FileEntry>& entries, const std::string& source_name) {
  for (size_t depth = 0;; ++depth) {
    auto names = names_at(entries, depth);
    if (layout_of(names) != Layout::kPlain) return depth;
    if (ranges::any_of(names, [&](const auto& name) { return lower(name.first) == source_name; }))
      return 0;
    std::erase_if(names, [](const auto& name) {
      const FileKind kind = kind_of_file(name.first);
      return !name.second && kind != FileKind::kSource && kind != FileKind::kArchive;
    });
    if (names.size() > 1) return depth;
    if (names.empty() || !names.begin()->second) return 0;
  }
}

// A name of no system's: a folder is a student's, and so is a file that could be handed in.
std::optional<Label> plain_label(const std::string& name, bool is_folder, bool any_file_counts) {
  const FileKind kind = kind_of_file(name);
  const bool document =
      any_file_counts && search(name, R"((?i)\.(pdf|docx?|rtf|odt|pages|exe|cpp\.txt)$)");
  if (!is_folder && kind != FileKind::kSource && kind != FileKind::kArchive && !document)
    return std::nullopt;
  Label label;
  label.student = is_folder ? name : (*search(name, R"((?is)^(.*?)(\.tar|\.cpp)?\.[^.]*$)"))[1];
  label.id = label.student;
  label.file = is_folder ? "" : name;
  return label;
}

// Blackboard begins every name with the assignment's title, which may hold underscores too.
void remove_shared_title(std::vector<Upload*> uploads) {
  if (uploads.empty()) return;
  std::string title = uploads.front()->label.id;
  const auto differs = [&](const Upload* upload) {
    return !upload->label.id.starts_with(title + "_");
  };
  while (has(title, '_') && ranges::any_of(uploads, differs)) title.erase(title.rfind('_'));
  for (Upload* upload : uploads) {
    Label& label = upload->label;
    label.student = label.id =
        label.id.substr(differs(upload) ? label.id.rfind('_') + 1 : title.size() + 1);
  }
}

std::string slug_of(const Submission& submission) {
  const std::string name = submission.id.empty() || submission.id == submission.student
                               ? submission.student
                               : submission.student + " " + submission.id;
  const std::string slug = join(words_of(printable(name)), "-");
  if (slug.empty()) return "student";
  return slug.size() > 100 ? capped(slug, 60).substr(0, capped(slug, 60).find(' ')) + "-" +
                                 digest(name).substr(0, 8)
                           : slug;
}

void give_slugs(std::vector<Submission>& students) {
  std::map<std::string, int> uses;  // in lower case, as some file systems see them
  for (const Submission& submission : students) ++uses[lower(slug_of(submission))];
  for (Submission& submission : students) {
    submission.slug = slug_of(submission);
    if (uses[lower(submission.slug)] > 1)
      submission.slug += "-" + digest(submission.student + "/" + submission.id).substr(0, 8);
  }
}

}  // namespace

Download sort_by_student(const std::vector<FileEntry>& entries, const std::string& source_name) {
  const size_t depth = wrapper_depth(entries, source_name);
  const auto names = names_at(entries, depth);
  Download download;
  download.layout = layout_of(names);
  const bool loose = download.layout == Layout::kPlain &&
                     ranges::none_of(names, [](const auto& name) { return name.second; });

  std::vector<Upload> uploads;
  uploads.reserve(entries.size());
  std::vector<Upload*> labelled;
  for (const FileEntry& entry : entries) {
    const Strings parts = split(entry.path, '/');
    const auto name = parts.size() > depth ? names.find(parts[depth]) : names.end();
    std::optional<Label> label;
    // A system's label counts even on a file that is junk, so that its student still gets a row.
    if (parts.size() > depth && !parts[depth].starts_with("._") && parts[0] != "__MACOSX")
      label = read_label(download.layout, parts[depth]);
    const bool by_system = label.has_value();
    if (!label && name != names.end()) label = plain_label(name->first, name->second, loose);
    if (label) {
      if (parts.size() > depth + 1) label->file = parts.back();
      uploads.push_back({entry, *label});
      if (by_system) labelled.push_back(&uploads.back());
    } else if (!entry.is_folder()) {
      const bool junk = kind_of_file(entry.path) == FileKind::kJunk;
      download.unused.push_back({entry.path, junk                    ? "a system file or backup"
                                             : entry.problem.empty() ? "it is no student's"
                                                                     : entry.problem});
    }
  }
  if (download.layout == Layout::kBlackboard) remove_shared_title(labelled);

  const std::set<Upload*> by_system(labelled.begin(), labelled.end());
  std::map<std::string, Submission> students;
  for (Upload& upload : uploads) {
    const bool stray = download.layout != Layout::kPlain && !by_system.contains(&upload);
    const Label& label = upload.label;
    Submission& submission = students[fmt::format("{}/{}", stray ? "?" : "",
                                                  label.id.empty() ? label.student : label.id)];
    submission.student = label.student;
    submission.id = stray ? "" : label.id;
    const std::string flag =
        stray ? fmt::format("This is not named as {} names things. Whose is it?",
                            name_of(download.layout))
              : "The file's name can be read in two ways. Check the name and id.";
    if ((stray || label.doubtful) && !has(submission.flags, flag)) submission.flags.push_back(flag);
    if (!upload.entry.is_folder()) submission.uploads.push_back(upload);
  }
  for (auto& [key, submission] : students) download.students.push_back(std::move(submission));
  ranges::stable_sort(download.students, sorts_before, &Submission::student);
  give_slugs(download.students);
  return download;
}

std::vector<FileEntry> download_entries(const fs::path& path, const fs::path& scratch,
                                        const fs::path& skipped) {
  if (!fs::exists(path))
    fail("{}: no such file or folder. Name the download, zipped or unzipped.", path.string());
  if (fs::is_directory(path)) return folder_entries(path, skipped);
  if (kind_of_file(path.filename()) == FileKind::kSource) return {{path.filename(), path, ""}};
  try {
    ArchiveLimits left = kDownloadLimits;
    return archive_entries(path, scratch, left);
  } catch (const Error& problem) {
    fail("{}: cannot be read as an archive: {}. Download it again, or name a folder.",
         path.string(), problem.what());
  }
}

}  // namespace coursekit
