#include "record/patches.h"

#include <dtl/dtl.hpp>

#include "base/error.h"
#include "base/source.h"
#include "record/latest.h"

namespace coursekit {
namespace {

// NAME.cpp, or the one source file in the folder NAME.
fs::path source_of_patch(const fs::path& entry) {
  std::vector<fs::path> files = fs::is_directory(entry) ? files_below(entry) : std::vector{entry};
  std::erase_if(files, [&](const fs::path& file) {
    return kind_of_file(file.lexically_relative(entry.parent_path())) != FileKind::kSource;
  });
  if (files.size() != 1)
    fail(
        "{}: a patch is one C++ source file, as NAME.cpp or alone in a folder NAME. Move anything "
        "else away.",
        entry.string());
  return files.front();
}

long long lines_apart(const std::string& one, const std::string& other) {
  dtl::Diff<std::string> diff(lines_of(decode_text(one)), lines_of(decode_text(other)));
  diff.onOnlyEditDistance();
  diff.compose();
  return diff.getEditDistance();
}

// Of a student who has handed in more than one file. It must have been saved after the folder took
// the latest, and be nearer to that one than to any other.
bool mends_latest(const fs::path& source, const Handin& handin, const GradeFolder& folder) {
  const std::string mended = read_file(source);
  const long long distance = lines_apart(mended, folder.fetch(handin.file));
  return ranges::all_of(handin.earlier, [&](const std::string& file) {
    return file == handin.file ||
           (modified_at(source) >= handin.taken &&
            (!folder.has_whole(file) || distance < lines_apart(mended, folder.fetch(file))));
  });
}

void take_patch(const fs::path& source, const std::string& from, const GradeFolder& folder,
                Handin& handin) {
  const std::string file = folder.keep(read_file(source));
  Patch& patch = handin.patch;
  if (file == handin.file || has(handin.earlier, file)) {
    // Another TA's folder may hold untouched copies of the whole class.
    if (patch.from == from) patch = {};
  } else if (file == patch.file && !patch.of.empty()) {
    patch.from = from;
  } else if (mends_latest(source, handin, folder)) {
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
  std::map<const Handin*, fs::path> files;
  for (const fs::path& entry : entries_of(patches)) {
    if (kind_of_file(entry.filename()) == FileKind::kJunk) continue;
    const fs::path source = source_of_patch(entry);
    const Person& person =
        directory.find("", source == entry ? entry.stem() : entry.filename(), entry);
    if (person.handin == nullptr)
      fail("{}: {} handed in nothing to mend. Grade the file as a download instead.",
           entry.string(), person.student);
    read_source(source);  // it must be one
    if (!files.emplace(person.handin, source).second)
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
