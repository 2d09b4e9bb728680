#include "intake/choose.h"

#include <set>
#include <tuple>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

struct Candidate {
  Upload upload;
  std::string name;  // in lower case, and the same for each upload of one file
  std::string text_digest;
  bool untouched = false;
  bool has_main = false;
  bool well_named = false;
  bool source_suffix = false;

  // The best is the greatest.
  auto merit() const {
    return std::tuple(!untouched, upload.label.attempt, well_named, has_main, source_suffix);
  }
  auto recency() const {
    return std::tuple(upload.label.upload, upload.label.file.size(), upload.label.file);
  }
};

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

class Search {
 public:
  Search(const std::string& source_name, const std::string& starter, Choice& choice)
      : source_name_(source_name), starter_(without_spaces(starter)), choice_(choice) {}

  void look_at(const Upload& upload, int depth) {
    const FileEntry& entry = upload.entry;
    const FileKind kind = kind_of_file(upload.label.file);
    if (upload.label.receipt) return leave(upload, "the system's receipt");
    if (kind == FileKind::kJunk || kind_of_file(entry.path) == FileKind::kJunk)
      return leave(upload, "a system file or backup");
    const bool wanted = kind == FileKind::kSource || kind == FileKind::kArchive;
    if (!entry.problem.empty())
      return wanted ? refuse(upload, entry.problem) : leave(upload, entry.problem);
    if (entry.content.empty()) return leave(upload, "not a source file");
    if (kind == FileKind::kArchive && depth == kDeepestNesting) {
      return refuse(upload, fmt::format("archives are nested more than {} deep", kDeepestNesting));
    }
    try {
      return kind == FileKind::kArchive ? open(upload, depth) : consider(upload, wanted);
    } catch (const Error& problem) {
      refuse(upload, problem.what());
    }
  }

  std::vector<Candidate> candidates;
  std::vector<Upload> unreadable;

 private:
  void leave(const Upload& upload, const std::string& reason) {
    choice_.unused.push_back({upload.entry.path, reason});
  }

  void refuse(const Upload& upload, const std::string& reason) {
    leave(upload, reason);
    unreadable.push_back(upload);
    choice_.problem = fmt::format("{}: {}", upload.label.file, reason);
  }

  void open(const Upload& archive, int depth) {
    for (const FileEntry& entry : archive_entries(archive.entry.content, scratch_.path(), left_)) {
      if (entry.is_folder()) continue;
      Upload inner{entry, archive.label};
      inner.entry.path = archive.entry.path + "/" + entry.path;
      inner.label.file = entry.name();
      look_at(inner, depth + 1);
    }
  }

  void consider(const Upload& upload, bool source_suffix) {
    const std::string bytes = read_file(upload.entry.content, kLargestSource);
    const std::string problem = source_problem(bytes);
    const std::string text = problem.empty() ? decode_text(bytes) : "";
    if (!source_suffix && !search(text, R"((?m)^\s*#\s*include)"))
      return leave(upload, "not a source file");
    if (!problem.empty()) return refuse(upload, problem);
    const std::string name = lower(without_copy_mark(upload.label.file));
    candidates.push_back(
        {upload, name, digest(text), without_spaces(text) == starter_ || trim(text).empty(),
         search(text, R"(\bmain\s*\()").has_value(), name == source_name_, source_suffix});
  }

  const std::string& source_name_;
  std::string starter_;
  Choice& choice_;
  Scratch scratch_;
  ArchiveLimits left_ = kStudentLimits;
};

bool is_older(const Label& label, const Label& than) {
  return std::tie(label.attempt, label.upload) < std::tie(than.attempt, than.upload);
}

// Says why each other file lost, and asks for a person where it might have deserved to win.
void account_for_others(const std::vector<Candidate>& candidates, const Candidate& best,
                        Choice& choice) {
  std::set<std::string> earlier;
  Strings rivals;
  for (const Candidate& other : candidates) {
    if (&other == &best) continue;
    const Label& label = other.upload.label;
    const bool older = label.attempt < best.upload.label.attempt ||
                       (other.name == best.name && is_older(label, best.upload.label));
    std::string reason = "another source file was chosen";
    if (older) {
      reason = "an earlier attempt";
      earlier.insert(label.attempt + label.upload);
    } else if (other.untouched) {
      reason = "the untouched starter, or empty";
    } else if (other.text_digest == best.text_digest) {
      reason = "a copy of the chosen file";
    } else if (other.has_main) {
      rivals.push_back(other.upload.entry.path);
    }
    choice.unused.push_back({other.upload.entry.path, reason});
  }
  if (!earlier.empty())
    choice.notes.push_back(fmt::format("The latest of {} attempts.", earlier.size() + 1));
  if (!rivals.empty()) {
    choice.flags.push_back(fmt::format("Several programs were handed in. Graded {}, not {}.",
                                       best.upload.entry.path, capped(listed(rivals, "or"), 300)));
  }
}

}  // namespace

Choice choose_source(const std::vector<Upload>& uploads, const std::string& source_name,
                     const std::string& starter) {
  Choice choice;
  Search search(source_name, starter, choice);
  for (const Upload& upload : uploads) search.look_at(upload, 0);
  const std::vector<Candidate>& candidates = search.candidates;
  if (candidates.empty()) {
    choice.late = ranges::any_of(uploads, [](const Upload& upload) { return upload.label.late; });
    return choice;
  }

  const Candidate& best =
      *ranges::max_element(candidates, [](const Candidate& a, const Candidate& b) {
        return std::pair(a.merit(), a.recency()) < std::pair(b.merit(), b.recency());
      });
  const Label& label = best.upload.label;
  choice.bytes = read_file(best.upload.entry.content);
  choice.entry = best.upload.entry.path;
  choice.late = label.late;
  account_for_others(candidates, best, choice);
  if (best.untouched) choice.flags.emplace_back("The file is the untouched starter, or empty.");
  const auto is_later_attempt = [&](const Upload& other) {
    return other.label.attempt > label.attempt;
  };
  const auto is_later_upload = [&](const Candidate& other) {
    return other.name == best.name && is_older(label, other.upload.label);
  };
  if (ranges::any_of(uploads, is_later_attempt) || ranges::any_of(candidates, is_later_upload)) {
    choice.flags.emplace_back("The latest attempt has no program, so an earlier one was graded.");
  } else if (ranges::any_of(search.unreadable,
                            [&](const Upload& other) { return !is_older(other.label, label); })) {
    choice.flags.push_back("Another file could not be read. " + choice.problem);
  }
  choice.problem.clear();
  return choice;
}

}  // namespace coursekit
