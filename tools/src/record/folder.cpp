#include "record/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <cstring>

#include "assignment/assignment.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "judge/in_child.h"
#include "judge/parts.h"
#include "program/toolchain.h"
#include "record/released_marks.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr const char* kMarker = ".coursekit-grades";
constexpr const char* kVerdicts = ".verdicts";
constexpr const char* kRecord = ".class/record.json";
constexpr const char* kFiles = ".class/files";

std::string judge_digest(const Manifest& manifest, Isolation isolation) {
  const AssignmentFiles files = files_of(manifest.name);
  std::vector<fs::path> inputs = files_below(files.tests);
  append(inputs, code_in(files.starter.parent_path()));
  append(inputs,
         {files.cases, files.hidden_cases, files.stand_ins, own_program(), toolchain().runtime});
  std::string digests = toolchain().identity + kIsolationNames[static_cast<size_t>(isolation)];
  for (const fs::path& input : inputs) {
    if (fs::exists(input))
      digests += input.filename().string() + digest(read_file(input, SIZE_MAX));
  }
  for (const Manifest& part : manifest.parts) digests += judge_digest(part, isolation);
  return digest(digests);
}

std::string marker_text(int version, const std::string& assignment) {
  return fmt::format("format: {}\nassignment: {}\n", version, assignment);
}

void claim(const fs::path& path, const std::string& assignment) {
  const auto is_foreign = [](const fs::path& entry) {
    return !entry.filename().string().starts_with(".draft-");
  };
  if (fs::exists(path / kMarker)) {
    const std::string found = read_recorded(path / kMarker);
    for (int version = 1; version <= kFolderVersion; ++version) {
      if (found == marker_text(version, assignment)) return;
    }
    fail("{} holds {}. Name another folder with --out.", path.string(),
         search(found, fmt::format("^format: [1-{}]\n", kFolderVersion))
             ? "the grades of another assignment"
             : "grades from a newer coursekit");
  }
  if (fs::exists(path) &&
      (!fs::is_directory(path) || ranges::any_of(entries_of(path), is_foreign))) {
    fail("{} already holds something else. Name a new or empty folder with --out.", path.string());
  }
  write_file(path / kMarker, marker_text(kFolderVersion, assignment));
}

void remove_drafts(const fs::path& folder) {
  for (const fs::path& file : files_below(folder)) {
    if (file.filename().string().starts_with(".draft-")) fs::remove(file);
  }
}

}  // namespace

GradeFolder::GradeFolder(const fs::path& path, const Manifest& manifest, Isolation isolation)
    : path_(path),
      assignment_(manifest.name),
      isolation_(isolation),
      judge_(judge_digest(manifest, isolation)) {
  claim(path, assignment_);
  lock_.reset(open((path / kMarker).c_str(), O_RDWR | O_CLOEXEC));
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    fail("another `coursekit grade` is writing to {}. Wait for it to end.", path.string());
  }
  remove_drafts(path);
}

ClassRecord GradeFolder::load() const {
  const fs::path file = path_ / kRecord;
  ClassRecord record;
  if (fs::exists(file)) {
    record = record_from_json(read_file(file, SIZE_MAX), file);
  } else if (read_recorded(path_ / kMarker) == marker_text(1, assignment_)) {
    record = read_released_folder(*this);
    record.format = 1;
  } else if (fs::exists(path_ / "marking.html")) {  // which is written only after the record
    fail(
        "{} has lost {}, which holds its class and its marks, and nothing was changed. Restore "
        "that from a backup. "
        "Or grade the downloads into a new folder, and give --adjust a copy of this folder's "
        "grades.csv.",
        path_.string(), kRecord);
  }
  if (record.format < kFolderVersion) upgrade_record(record);
  if (record.name.empty())
    record.name = digest(fmt::format("{} {}", fs::absolute(path_).string(),
                                     std::chrono::system_clock::now().time_since_epoch().count()));
  return record;
}

void GradeFolder::save(const ClassRecord& record) const {
  write_file(path_ / kRecord, record_json(record));
  // In place, since the lock is on this file. An older coursekit would delete students.
  const std::string marker = marker_text(kFolderVersion, assignment_);
  if (pwrite(lock_.get(), marker.data(), marker.size(), 0) < 0 ||
      ftruncate(lock_.get(), std::ssize(marker)) != 0)
    fail("{}: cannot be written: {}.", (path_ / kMarker).string(), std::strerror(errno));
  for (const fs::path& verdicts : entries_of(path_ / kVerdicts)) {
    if (verdicts.filename() != judge_) fs::remove_all(verdicts);
  }
}

std::string GradeFolder::keep(const std::string& bytes) const {
  std::string name = digest(bytes);
  if (!has_whole(name)) write_file(path_ / kFiles / name, bytes);
  return name;
}

std::string GradeFolder::fetch(const std::string& file) const {
  return file.empty() ? "" : read_file(path_ / kFiles / file);
}

bool GradeFolder::has_whole(const std::string& file) const {
  return fs::is_regular_file(path_ / kFiles / file) && digest(fetch(file)) == file;
}

GradeFolder::Judged GradeFolder::judge(const Manifest& manifest, const std::string& bytes) const {
  bool reused = true;
  Report whole =
      judge_handin(manifest, bytes, [&](const std::string& assignment, const std::string& text) {
        const fs::path file =
            path_ / kVerdicts / judge_ / (digest(assignment + "\n" + text) + ".json");
        if (const auto known = fs::exists(file) ? report_from_json(read_file(file)) : std::nullopt)
          return *known;
        reused = false;
        Report report = judge_in_child(assignment, text, isolation_);
        write_file(file, to_json(report));
        return report;
      });
  return {std::move(whole), reused};
}

}  // namespace coursekit
