#include "intake/folders.h"

#include <utility>

#include "base/error.h"
#include "base/pattern.h"
#include "intake/shape.h"

namespace coursekit {
namespace {

// So many programs under names of their own are more than one student hands in.
constexpr size_t kFewestOfAClass = 4;

// Past the folders that hold nothing but the next.
const Folder& innermost(const Folder& folder) {
  const bool only_wraps =
      folder.folders.size() == 1 &&
      ranges::none_of(folder.files, [](const FileEntry* file) { return is_program(*file); });
  return only_wraps ? innermost(folder.folders.begin()->second) : folder;
}

// Whether a folder that should be one student's could as well hold several students. `lenient` says
// that the folders beside it are plainly single students', so that it takes more names to doubt it.
bool is_in_doubt(const Folder& folder, const Strings& asked, bool lenient) {
  const FolderCounts counts = counts_of(innermost(folder), asked);
  const size_t names = counts.students();
  return counts.student_folders >= 2 ||
         (counts.student_folders == 1 && counts.student_programs > 0 && !counts.has_own_work()) ||
         names >= (lenient || counts.has_own_work() ? kFewestOfAClass : 2);
}

bool names_course_files(const std::string& name) {
  return search(name, R"((?i)^(starter|solutions?|template|skeleton)$)").has_value();
}

class FolderReader {
 public:
  FolderReader(const DownloadOrder& order, const std::set<std::string>& classes)
      : order_(order), asked_(order.asked), classes_(classes) {}

  Download read(const Folder& root) {
    if (classes_.empty()) {
      read_top(root);
    } else {
      read_class(root, false);
    }
    tell_namesakes_apart();
    for (auto& [place, submission] : students_) download_.students.push_back(std::move(submission));
    return download_;
  }

 private:
  void leave(const FileEntry& entry) {
    const bool junk = kind_of(entry) == FileKind::kJunk;
    download_.unused.push_back({entry.path, junk                    ? "a system file or backup"
                                            : entry.problem.empty() ? "it is no student's"
                                                                    : entry.problem});
  }

  // The section that a folder lies in, where its name or --layout says that it is one. `late` is
  // none.
  std::string section_of(const std::string& place) const {
    std::string section;
    for (const std::string& name :
         split(fs::canonical(order_.path).filename().string() + "/" + place, '/')) {
      if (search(name, "(?i)^(sec|tut|rec|per)") && names_a_section(name)) section = stem_of(name);
    }
    return section.empty() && order_.layout == Layout::kSections
               ? fs::path(place).parent_path().filename().string()
               : section;
  }

  Submission& give(const std::string& place, const std::string& name,
                   const std::vector<const FileEntry*>& files) {
    const Label label{.student = name, .id = name, .section = section_of(place)};
    Submission& submission =
        students_.try_emplace(place + name, Submission{name, label}).first->second;
    for (const FileEntry* file : files) {
      submission.uploads.push_back({*file, label});
      submission.uploads.back().label.file = file->name();
    }
    return submission;
  }

  // Whether the folder holds only one other folder that matters. While no name so far is a
  // student's
  // (`all_wrappers`), a program with a generic name may lie beside that one: it is the starter.
  bool wraps_next(const Folder& folder, bool all_wrappers) const {
    const FolderCounts counts = counts_of(folder, asked_);
    return folder.folders.size() == 1 && counts.student_programs == 0 &&
           (counts.student_documents == 0 || !all_wrappers) &&
           (counts.generic_programs == 0 ||
            (all_wrappers && !names_work(folder.folders.begin()->first, asked_)));
  }

  // Goes down through folders that wrap everything, to a class or to one student's work.
  void read_top(const Folder& root) {
    std::vector<const Folder*> way{&root};
    Strings names;  // those on the way that may be a student's
    while (wraps_next(*way.back(), names.empty())) {
      way.push_back(&way.back()->folders.begin()->second);
      if (!names_a_wrapper(way.back()->name, asked_)) names.push_back(stem_of(way.back()->name));
    }
    const Folder& bottom = *way.back();
    const bool is_class = order_.layout != Layout::kSingle &&
                          (names.empty() ? wrapper_holds_a_class(bottom) : is_named_class(bottom));
    if (!is_class) return read_one_student(way, names);
    way.pop_back();
    for (const Folder* wrapper : way) {
      for (const auto* files : {&wrapper->files, &wrapper->junk}) {
        for (const FileEntry* file : *files) leave(*file);
      }
    }
    read_class(bottom, order_.layout == Layout::kSections);
  }

  // The student is called by the first of `names`, or else by the outermost folder or the download.
  void read_one_student(const std::vector<const Folder*>& way, Strings names) {
    const bool unsure = names.size() != 1;
    if (way.size() > 1) names.push_back(stem_of(way[1]->name));
    names.push_back(stem_of(fs::canonical(order_.path).filename()));
    Folder rest = *way.front();
    for (const FileEntry* file : std::exchange(rest.junk, {})) leave(*file);
    Submission& only = give(way.back()->path, names.front(), rest.all_files());
    if (unsure) only.flags.push_back({FlagKind::kTakenForOneStudent, {names.front()}});
  }

  // No folder down to this one has a student's name. So it is a class, unless all that it holds
  // is one program under generic names.
  bool wrapper_holds_a_class(const Folder& folder) const {
    const FolderCounts counts = counts_of(folder, asked_);
    if (counts.students() + counts.empty_student_folders > 0) return true;
    if (counts.program_folders > 0)
      return counts.generic_programs == 0 && counts.program_folders > 1;
    return (folder.path.empty() && !counts.is_one_program) || counts.generic_programs != 1;
  }

  // This folder, or one above it, may have a student's name. So it is a class only if it holds
  // several more such names. Where that is not sure, the TA must say.
  bool is_named_class(const Folder& folder) const {
    const FolderCounts counts = counts_of(folder, asked_);
    const bool several_folders = counts.student_folders >= 2;
    const bool may_be = several_folders || (!counts.has_own_work() &&
                                            counts.students() + counts.empty_student_folders >= 2);
    const bool surely = counts.students() >= kFewestOfAClass ||
                        (several_folders && !counts.has_own_work()) || names_a_section(folder.name);
    if (may_be && !surely && !order_.layout)
      fail(
          "`{}` is either one student's folder or a whole class. Add --layout single for the "
          "first, or --layout plain for the second.",
          folder.path);
    return may_be;
  }

  void read_class(const Folder& folder, bool of_sections) {
    const FolderCounts counts = counts_of(folder, asked_);
    const bool lenient = ranges::any_of(folder.folders, [&](const auto& inner) {
      return counts_of(innermost(inner.second), asked_).has_own_work();
    });
    for (const FileEntry* file : folder.junk) leave(*file);
    for (const FileEntry* file : folder.files) {
      // Beside students' folders, a program that is named after the work is the course's own.
      const bool courses =
          counts.program_folders > 0 && classes_.empty() && names_work(file->name(), asked_);
      const bool is_code = is_program(*file) || (kind_of(*file) == FileKind::kHeader &&
                                                 has_namesake(*file, FileKind::kSource, folder));
      if ((is_code && !courses) || is_document(*file, asked_)) {
        give(folder.path, stem_of(file->name()), {file});
      } else {
        leave(*file);
      }
    }
    for (const auto& [name, inner] : folder.folders) {
      if (names_course_files(name)) {
        for (const FileEntry* file : inner.all_files()) leave(*file);
      } else if (classes_.contains(inner.path)) {
        read_class(inner, false);
      } else if (of_sections || (names_a_section(name) && order_.layout != Layout::kPlain)) {
        read_section(folder, inner);
      } else if (!order_.layout && is_in_doubt(inner, asked_, lenient)) {
        fail(
            "`{}` is either one student's folder or a section of several students. Add --layout "
            "plain if every folder here is a student's, or --layout sections if every one is a "
            "section. Otherwise give each section a name such as `section 2`.",
            inner.path);
      } else {
        give(folder.path, stem_of(name), inner.all_files());
      }
    }
  }

  void read_section(const Folder& outer, const Folder& section) {
    const Folder* at = &section;
    while (wraps_next(*at, true) && at->files.empty() &&
           names_a_wrapper(at->folders.begin()->first, asked_))
      at = &at->folders.begin()->second;
    const FolderCounts counts = counts_of(*at, asked_);
    if (counts.student_folders + counts.empty_student_folders + counts.student_programs +
                counts.student_documents >
            0 ||
        counts.program_folders + counts.generic_programs != 1)
      return read_class(*at, false);
    give(outer.path, stem_of(section.name), section.all_files())
        .flags.push_back({FlagKind::kNoName, {section.path}});
  }

  // One name in two sections may be two students, so neither gets the other's file.
  void tell_namesakes_apart() {
    std::map<std::string, int> uses;
    for (const auto& [place, submission] : students_) ++uses[submission.key];
    for (auto& [place, submission] : students_) {
      if (uses[submission.key] == 1) continue;
      submission.key = submission.label.id = place;
      submission.flags.push_back({FlagKind::kNamesakes});
    }
  }

  const DownloadOrder& order_;
  const Strings& asked_;
  const std::set<std::string>& classes_;
  std::map<std::string, Submission> students_;  // by folder and name
  Download download_;
};

}  // namespace

Download read_folders(const std::vector<FileEntry>& entries, const DownloadOrder& order,
                      const std::set<std::string>& classes) {
  return FolderReader(order, classes).read(tree_of(entries));
}

bool may_be_a_class(const std::vector<FileEntry>& entries, const Strings& asked) {
  return is_in_doubt(tree_of(entries), asked, true);
}

bool names_a_section(const std::string& name) {
  return search(
             stem_of(name),
             R"((?i)^(sec|section|late|on.?time|tutorial|recitation|period|class|students|subs|(late.)?(re)?submissions|extensions|downloads?)([ _-]?\d{1,3}[a-z]?|[ _-][a-z]| ?\(\d+\))?$)")
      .has_value();
}

}  // namespace coursekit
