#include "grade/folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include "assignment/assignment.h"
#include "base/error.h"
#include "base/kit.h"
#include "program/toolchain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr const char* kMarker = ".coursekit-grades";
constexpr const char* kVerdicts = ".verdicts";

std::string judge_digest(const std::string& assignment, Isolation isolation) {
  const AssignmentFiles files = files_of(assignment);
  std::vector<fs::path> inputs = files_below(files.tests);
  append(inputs, {files.starter, files.cases, files.stand_ins, own_program(), toolchain().runtime});
  std::string digests = toolchain().identity + kIsolationNames[static_cast<size_t>(isolation)];
  for (const fs::path& input : inputs) {
    if (fs::exists(input))
      digests += input.filename().string() + digest(read_file(input, SIZE_MAX));
  }
  return digest(digests);
}

void claim(const fs::path& path, const std::string& assignment) {
  const std::string ours = fmt::format("format: 1\nassignment: {}\n", assignment);
  const auto is_foreign = [](const fs::path& entry) {
    return !entry.filename().string().starts_with(".draft-");
  };
  if (fs::exists(path / kMarker)) {
    const std::string found = read_file(path / kMarker);
    if (found == ours) return;
    fail("{} holds {}. Name another folder with --out.", path.string(),
         found.starts_with("format: 1\n") ? "the grades of another assignment"
                                          : "grades from a newer coursekit");
  }
  if (fs::exists(path) &&
      (!fs::is_directory(path) || ranges::any_of(entries_of(path), is_foreign))) {
    fail("{} already holds something else. Name a new or empty folder with --out.", path.string());
  }
  write_file(path / kMarker, ours);
}

void remove_drafts(const fs::path& folder) {
  for (const fs::path& file : files_below(folder)) {
    if (file.filename().string().starts_with(".draft-")) fs::remove(file);
  }
}

}  // namespace

GradeFolder::GradeFolder(const fs::path& path, const std::string& assignment, Isolation isolation)
    : path_(path), source_name_(assignment + ".cpp"), judge_(judge_digest(assignment, isolation)) {
  claim(path, assignment);
  lock_.reset(open((path / kMarker).c_str(), O_RDWR | O_CLOEXEC));
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    fail("another `coursekit grade` is writing to {}. Wait for it to end.", path.string());
  }
  remove_drafts(path);
}

fs::path GradeFolder::verdict_file(const std::string& source) const {
  return path_ / kVerdicts / judge_ / (digest(source) + ".json");
}

std::optional<Report> GradeFolder::recall(const std::string& source) const {
  const fs::path file = verdict_file(source);
  return fs::exists(file) ? report_from_json(read_file(file)) : std::nullopt;
}

void GradeFolder::remember(const std::string& source, const Report& report) const {
  write_file(verdict_file(source), to_json(report));
}

void GradeFolder::write_student(const std::string& slug, const std::string& feedback,
                                const std::string& report,
                                const std::optional<std::string>& source) const {
  write_file(path_ / "feedback" / (slug + ".html"), feedback);
  write_file(path_ / "reports" / (slug + ".json"), report);
  const fs::path file = path_ / "sources" / slug / source_name_;
  if (source) return write_file(file, *source);
  std::error_code not_empty;
  fs::remove(file, not_empty);
  fs::remove(file.parent_path(), not_empty);
}

void GradeFolder::keep_only(const std::set<std::string>& slugs) const {
  std::error_code not_empty;
  for (const fs::path& report : entries_of(path_ / "reports")) {
    const std::string slug = report.stem();
    const fs::path feedback = path_ / "feedback" / (slug + ".html");
    if (slugs.contains(slug) || report.extension() != ".json" || !fs::exists(feedback)) continue;
    for (const fs::path& file :
         {path_ / "sources" / slug / source_name_, path_ / "sources" / slug, feedback, report}) {
      fs::remove(file, not_empty);
    }
  }
  for (const fs::path& verdicts : entries_of(path_ / kVerdicts)) {
    if (verdicts.filename() != judge_) fs::remove_all(verdicts);
  }
}

}  // namespace coursekit
