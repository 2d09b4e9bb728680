#include "intake/candidates.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

class SourceSearch {
 public:
  Candidates found;

  void look_at(const Upload& upload, const std::string& outer, int depth) {
    const FileEntry& entry = upload.entry;
    const FileKind kind = entry.packed ? FileKind::kArchive : kind_of_file(upload.label.file);
    if (upload.label.receipt) return leave(upload, "the system's receipt");
    if (kind == FileKind::kJunk || kind_of_file(entry.path) == FileKind::kJunk)
      return leave(upload, "a system file or backup");
    const bool wanted = kind == FileKind::kSource || kind == FileKind::kArchive;
    if (!entry.problem.empty())
      return wanted ? refuse(upload, entry.problem) : leave(upload, entry.problem);
    if (entry.content.empty()) return leave(upload, "not a source file");
    if (kind == FileKind::kArchive && depth == kDeepestNesting)
      return refuse(upload, fmt::format("archives are nested more than {} deep", kDeepestNesting));
    // A file that cannot even be opened is the machine's fault, and stops the run.
    const std::string bytes = read_file(entry.content, kLargestStudentArchive);
    try {
      return kind == FileKind::kArchive ? open(upload, outer, depth)
                                        : consider({upload, outer, bytes, ""}, wanted);
    } catch (const Error& problem) {
      refuse(upload, problem.what());
    }
  }

 private:
  void leave(const Upload& upload, const std::string& reason) {
    found.unused.push_back({upload.entry.path, reason});
  }

  void refuse(const Upload& upload, const std::string& reason) {
    leave(upload, reason);
    found.unreadable.push_back(upload);
    found.problem = fmt::format("{}: {}", upload.label.file, reason);
  }

  void open(const Upload& archive, const std::string& outer, int depth) {
    for (const FileEntry& entry : archive_entries(archive.entry.content, scratch_.path(), left_)) {
      if (entry.is_folder()) continue;
      Upload inner{entry, archive.label};
      inner.entry.path = archive.entry.path + "/" + entry.path;
      inner.label.file = entry.name();
      look_at(inner, outer, depth + 1);
    }
  }

  void consider(Candidate candidate, bool source_suffix) {
    if (candidate.bytes.size() > kLargestSource)
      fail("it is larger than {}", size_text(kLargestSource));
    candidate.text = decode_text(candidate.bytes);
    const std::string problem = source_problem(candidate.bytes, candidate.text);
    if (!problem.empty()) candidate.text.clear();
    if (!source_suffix && !search(candidate.text, R"((?m)^\s*#\s*include)"))
      return leave(candidate.upload, "not a source file");
    if (!problem.empty()) return refuse(candidate.upload, problem);
    found.sources.push_back(std::move(candidate));
  }

  Scratch scratch_;
  ArchiveLimits left_ = kStudentLimits;
};

}  // namespace

Candidates find_sources(const std::vector<Upload>& uploads) {
  SourceSearch search;
  for (const Upload& upload : uploads) search.look_at(upload, upload.label.file, 0);
  return std::move(search.found);
}

}  // namespace coursekit
