#include "record/patches.h"

#include <dtl/dtl.hpp>

#include "base/error.h"
#include "base/source.h"
#include "base/source_files.h"
#include "record/latest.h"

namespace coursekit {
namespace {

// What a TA has mended.
struct Mended {
  std::string bytes;  // packed
  int64_t modified = 0;
};

// NAME.cpp, or a folder NAME with all the files of the program, as the grade folder's `sources`
// has.
Mended read_patch(const fs::path& entry, const std::string& original) {
  Mended mended;
  SourceFiles files;
  for (const fs::path& file : fs::is_directory(entry) ? files_below(entry) : std::vector{entry}) {
    const FileKind kind = kind_of_file(file.lexically_relative(entry.parent_path()));
    if (kind != FileKind::kSource && kind != FileKind::kHeader) continue;
    read_source(file);  // it must be one
    files.push_back({file.lexically_relative(entry), read_file(file)});
    mended.modified = std::max(mended.modified, modified_at(file));
  }
  const SourceFiles theirs = unpacked(original);
  const bool has_parts = has(theirs.front().name, '/');
  const auto is_misplaced = [&](const SourceFile& file) {
    return ranges::count(file.name, '/') != (has_parts ? 1 : 0);
  };
  if (files.size() == 1 && theirs.front().name.empty()) {
    files.front().name.clear();
  } else if (files.size() < std::min<size_t>(theirs.size(), 2) ||
             ranges::any_of(files, is_misplaced) ||
             (theirs.front().name.empty() &&
              ranges::count_if(files, defines_main, &SourceFile::content) > 1)) {
    fail(
        "{}: a patch is the whole of one program: NAME.cpp, or a copy of the student's folder in "
        "`sources`. Add what it lacks, and move anything else away.",
        entry.string());
  }
  mended.bytes = packed(files);
  return mended;
}

long long lines_apart(const std::string& one, const std::string& other) {
  dtl::Diff<std::string> diff(lines_of(all_text(one)), lines_of(all_text(other)));
  diff.onOnlyEditDistance();
  diff.compose();
  return diff.getEditDistance();
}

// Of a student who has handed in more than one file. It must have been saved after the folder took
// the latest, and be nearer to that one than to any other.
bool mends_latest(const Mended& patch, const Handin& handin, const GradeFolder& folder) {
  const std::string& mended = patch.bytes;
  const long long distance = lines_apart(mended, folder.fetch(handin.file));
  return ranges::all_of(handin.earlier, [&](const std::string& file) {
    return file == handin.file ||
           (patch.modified >= handin.taken &&
            (!folder.has_whole(file) || distance < lines_apart(mended, folder.fetch(file))));
  });
}

void take_patch(const Mended& mended, const std::string& from, const GradeFolder& folder,
                Handin& handin) {
  const std::string file = folder.keep(mended.bytes);
  Patch& patch = handin.patch;
  if (file == handin.file || has(handin.earlier, file)) {
    // Another TA's folder may hold untouched copies of the whole class.
    if (patch.from == from) patch = {};
  } else if (file == patch.file && !patch.of.empty()) {
    patch.from = from;
  } else if (mends_latest(mended, handin, folder)) {
    if (handin.is_patched() && patch.from != from)
      add_lasting_flag(handin, {FlagKind::kPatchReplaced, {from, patch.from, file}});
    patch = {file, handin.file, from};
  } else if (!handin.is_patched() || patch.from == from) {
    patch = {file, "", from};
  }
}

}  // namespace

void apply_patches(const fs::path& patches, const std::vector<Person>& people,
                   const GradeFolder& folder, ClassRecord& record) {
  if (!fs::is_directory(patches))
    fail("{}: no such folder. Name the folder that holds your mended files.", patches.string());
  const std::string from = printable(fs::canonical(patches).string());
  const Directory directory(people);
  std::map<const Handin*, Mended> files;
  for (const fs::path& entry : entries_of(patches)) {
    if (kind_of_file(entry.filename()) == FileKind::kJunk) continue;
    const Person& person =
        directory.find("", fs::is_directory(entry) ? entry.filename() : entry.stem(), entry);
    if (person.handin == nullptr)
      fail("{}: {} handed in nothing to mend. Grade the file as a download instead.",
           entry.string(), person.student);
    if (!files.emplace(person.handin, read_patch(entry, folder.fetch(person.handin->file))).second)
      fail("{}: another file here mends the same submission. Keep one of them.", entry.string());
  }
  for (Handin& handin : record.handins) {
    if (files.contains(&handin)) {
      take_patch(files.at(&handin), from, folder, handin);
    } else if (handin.patch.from == from) {
      handin.patch = {};
    }
  }
}

}  // namespace coursekit
