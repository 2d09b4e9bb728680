#include "intake/candidates.h"

#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

class SourceSearch {
 public:
  Candidates found;  // with each file as a candidate of its own

  void look_at(const Upload& upload, const std::string& outer, int depth) {
    const FileEntry& entry = upload.entry;
    const FileKind kind = entry.packed ? FileKind::kArchive : kind_of_file(upload.label.file);
    if (upload.label.receipt) return leave(upload, "the system's receipt");
    if (kind == FileKind::kJunk || kind_of_file(entry.path) == FileKind::kJunk)
      return leave(upload, "a system file or backup");
    const bool wanted =
        kind == FileKind::kSource || kind == FileKind::kHeader || kind == FileKind::kArchive;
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
    candidate.entries = {candidate.upload.entry.path};
    found.sources.push_back(std::move(candidate));
  }

  Scratch scratch_;
  ArchiveLimits left_ = kStudentLimits;
};

// It becomes a file's name in the grade folder, and a string in the text that is compiled.
std::string safe_name(const std::string& name) {
  constexpr size_t kLongest = 100;
  std::string safe = printable(name);
  replace_matches(safe, R"([/\\"\n\t:]|^\.)", "_", true);
  return safe.size() > kLongest ? digest(name) + fs::path(safe).extension().string().substr(0, 8)
                                : safe;
}

// A learning system renames a file that is handed in again, and an #include still has the old name.
// Of two such namesakes, the later takes that name.
SourceFiles as_named_in_code(const std::vector<const Candidate*>& folder) {
  SourceFiles files;
  for (const Candidate* one : folder)
    files.push_back({safe_name(one->upload.label.file), one->text});
  std::map<std::string, SourceFile*> latest;
  for (SourceFile& file : files) {
    SourceFile*& best = latest[without_copy_mark(file.name)];
    if (best == nullptr ||
        std::pair(best->name.size(), best->name) < std::pair(file.name.size(), file.name))
      best = &file;
  }
  for (const auto& [name, file] : latest) {
    const auto includes_it = [&, &own = file->name](const SourceFile& other) {
      return contains(other.content, '"' + own + '"');
    };
    if (ranges::count(files, name, &SourceFile::name) == 0 && ranges::none_of(files, includes_it))
      file->name = name;
  }
  return files;
}

void add_programs(const std::vector<const Candidate*>& folder, bool all_sources,
                  Candidates& found) {
  const SourceFiles files = as_named_in_code(folder);
  std::set<size_t> used;
  for (const std::vector<size_t>& members : programs_among(files, all_sources)) {
    used.insert(members.begin(), members.end());
    Candidate program = *folder[members.front()];
    if (members.size() > 1) {
      SourceFiles own;
      program.text.clear();
      program.entries.clear();
      for (const size_t at : members) {
        own.push_back({files[at].name, folder[at]->bytes});
        program.text += folder[at]->text;
        program.entries.push_back(folder[at]->upload.entry.path);
      }
      program.bytes = packed(own);
      if (const std::string problem = size_problem(own); !problem.empty()) {
        found.unused.push_back({program.upload.entry.path, problem});
        found.unreadable.push_back(program.upload);
        found.problem = fmt::format("{}: {}", program.upload.label.file, problem);
        continue;
      }
    }
    found.sources.push_back(std::move(program));
  }
  for (size_t at = 0; at < folder.size(); ++at) {
    if (!used.contains(at))
      found.unused.push_back(
          {folder[at]->upload.entry.path, "a header that no source file includes"});
  }
}

}  // namespace

Candidates find_sources(const std::vector<Upload>& uploads, bool all_sources) {
  SourceSearch search;
  for (const Upload& upload : uploads) search.look_at(upload, upload.label.file, 0);
  const std::vector<Candidate> files = std::exchange(search.found.sources, {});
  std::map<std::pair<std::string, fs::path>, std::vector<const Candidate*>> folders;
  for (const Candidate& file : files)
    folders[{file.upload.label.attempt, fs::path(file.upload.entry.path).parent_path()}].push_back(
        &file);
  for (const auto& folder : folders) add_programs(folder.second, all_sources, search.found);
  return std::move(search.found);
}

}  // namespace coursekit
