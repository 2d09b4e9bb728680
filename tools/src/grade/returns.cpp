#include "grade/returns.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "grade/remarks.h"

namespace coursekit {
namespace {

struct Returned {
  std::string path;
  std::string bytes;
};

// Canvas shows it under the name of the student's own upload, so it must be of that kind.
std::optional<Returned> for_canvas(const Work& work, const ClassResult& result) {
  const Handin& handin = *work.row.person.handin;
  if (handin.label.system_name.empty() || work.row.person.id != handin.label.id)
    return std::nullopt;
  const std::string name = result.manifest->name + ".cpp";
  SourceFiles files;
  std::string source;
  for (const SourceFile& file : work.source) {
    files.push_back({file.name.empty() ? name : file.name, annotated_source(work, file, result)});
    source +=
        (work.source.size() > 1 ? fmt::format("// ===== {} =====\n", printable(file.name)) : "") +
        files.back().content;
  }
  const FileKind kind = kind_of_file(handin.upload);
  // The rest of the name is free, but Canvas ignores one that begins with "link".
  if (kind == FileKind::kSource || kind == FileKind::kMaybeSource)
    return Returned{handin.label.system_name + "_feedback.cpp", source};
  const auto suffix = search(lower(handin.upload), R"(\.(zip|tgz|gz)$)");
  if (!suffix) return std::nullopt;
  const bool zip = (*suffix)[1] == "zip";
  ArchiveWriter inner(zip ? Packing::kZip : Packing::kTarGz);
  for (const SourceFile& file : files) inner.add(file.name, file.content);
  return Returned{handin.label.system_name + (zip ? "_feedback.zip" : "_feedback.tar.gz"),
                  inner.finish()};
}

std::optional<Returned> returned(const Work& work, const std::string& page,
                                 const ClassResult& result) {
  const Person& person = work.row.person;
  const Label& label = person.handin->label;
  const Layout layout = result.record->layout;
  if (result.roster->system == Layout::kMoodle) {
    const std::string id =
        person.part == Part::kGroup && layout != Layout::kMoodle ? "" : person.id;
    if (id.empty()) return std::nullopt;
    return Returned{fmt::format("{}_{}_assignsubmission_file_/feedback.html",
                                replace_all(label.student, "_", " "), id),
                    page};
  }
  if (layout == Layout::kCanvas) return for_canvas(work, result);
  if (layout != Layout::kBrightspace) return Returned{person.slug + ".html", page};
  if (label.system_name.empty()) return std::nullopt;
  const bool flat = contains(person.handin->entry, label.system_name + " - ");
  return Returned{label.system_name + (flat ? " - " : "/") + "feedback.html", page};
}

}  // namespace

void Returns::leave_out(const Person& person) {
  const std::scoped_lock lock(mutex_);
  unreached.push_back(person.student + ", whose own marks are not on the group's page");
}

void Returns::add(const Work& work, const std::string& page, const ClassResult& result) {
  if (!work.row.goes_to_the_system()) return;
  const std::optional<Returned> file = returned(work, page, result);
  const std::scoped_lock lock(mutex_);
  if (file) zip_.add(file->path, file->bytes);
  if (!file) unreached.push_back(work.row.person.student);
}

}  // namespace coursekit
