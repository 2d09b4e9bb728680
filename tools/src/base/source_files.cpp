#include "base/source_files.h"

#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

// Each file follows as its size, a space, its name, a zero byte and its bytes. No source file has a
// zero byte first, so none can pass for several.
constexpr std::string_view kPackedMark{"\0files\n", 7};

bool is_source(const SourceFile& file) {
  return kind_of_file(file.name) != FileKind::kHeader;
}

// What cannot be read matters only if it turns out to be part of the program.
std::string text_or_nothing(const fs::path& file) {
  try {
    return read_source(file);
  } catch (const Error&) {
    return "";
  }
}

}  // namespace

std::string included_by(std::string_view line) {
  const auto found = contains(line, "include")
                         ? search(line, R"re(^\s*#\s*include\s*"(?:\./)?([^"]+)")re")
                         : std::nullopt;
  return found ? (*found)[1] : "";
}

std::set<size_t> reached_from(size_t first, const SourceFiles& files) {
  std::vector<size_t> reached{first};
  for (size_t next = 0; next < reached.size(); ++next) {
    for (const std::string& line : lines_of(without_comments(files[reached[next]].content))) {
      const size_t at = ranges::find(files, included_by(line), &SourceFile::name) - files.begin();
      if (at < files.size() && !has(reached, at)) reached.push_back(at);
    }
  }
  return {reached.begin(), reached.end()};
}

bool defines_main(const std::string& text) {
  return search(without_comments(text), R"(\bmain\s*\([^()]*\)\s*(\{|try\b))").has_value();
}

std::vector<std::vector<size_t>> programs_among(const SourceFiles& files, bool all_sources) {
  std::vector<size_t> firsts;
  std::map<size_t, std::set<size_t>> others;  // the sources with no `main`, and what each reaches
  for (size_t at = 0; at < files.size(); ++at) {
    if (!is_source(files[at])) continue;
    if (defines_main(files[at].content)) {
      firsts.push_back(at);
    } else {
      others[at] = reached_from(at, files);
    }
  }
  for (const auto& other : others) firsts.push_back(other.first);
  std::vector<std::vector<size_t>> programs;
  std::set<size_t> taken;
  for (const size_t first : firsts) {
    if (others.contains(first) && taken.contains(first)) continue;
    std::set<size_t> members = reached_from(first, files);
    for (size_t before = 0; std::exchange(before, members.size()) < members.size();) {
      for (const auto& [other, reached] : others) {
        if (all_sources || ranges::any_of(reached, [&](size_t at) { return members.contains(at); }))
          members.insert(reached.begin(), reached.end());
      }
    }
    std::vector<size_t>& program = programs.emplace_back(1, first);
    for (size_t at = 0; at < files.size() && (all_sources || members.size() > 1); ++at) {
      if (at != first && (members.contains(at) || !is_source(files[at]))) program.push_back(at);
    }
    taken.merge(members);
  }
  return programs;
}

std::vector<fs::path> code_in(const fs::path& folder) {
  std::vector<fs::path> paths = entries_of(folder.empty() ? "." : folder);
  std::erase_if(paths, [](const fs::path& path) {
    const FileKind kind = kind_of_file(path.filename());
    std::error_code unreadable;
    return (kind != FileKind::kSource && kind != FileKind::kHeader) ||
           !fs::is_regular_file(path, unreadable);
  });
  return paths;
}

SourceFiles read_program_files(const fs::path& path, bool all_sources) {
  SourceFiles files{{path.filename(), read_source(path)}};
  if (!all_sources && !search(files[0].content, R"((?m)^\s*#\s*include\s*")") &&
      is_source(files[0]))
    return {{"", files[0].content}};
  for (const fs::path& other : code_in(path.parent_path())) {
    if (other.filename() != path.filename())
      files.push_back({other.filename(), text_or_nothing(other)});
  }
  std::vector<std::vector<size_t>> programs = programs_among(files, all_sources);
  std::erase_if(programs, [](const std::vector<size_t>& program) { return !has(program, 0U); });
  Strings mains;
  for (const std::vector<size_t>& program : programs) mains.push_back(files[program[0]].name);
  if (mains.size() > 1 && mains[0] != files[0].name)
    fail("{} could be part of {}, which each have a `main`. Name the one to check.", path.string(),
         listed(mains, "or"));
  if (programs.empty() || programs[0].size() == 1) return {{"", files[0].content}};
  SourceFiles program;
  for (const size_t at : programs[0])
    program.push_back({files[at].name, read_source(path.parent_path() / files[at].name)});
  if (const std::string problem = size_problem(program); !problem.empty())
    fail("{}: {}.", path.string(), problem);
  return program;
}

std::string size_problem(const SourceFiles& files) {
  size_t size = 0;
  for (const SourceFile& file : files) size += file.content.size();
  if (files.size() <= kMostSourceFiles && size <= kLargestSource) return "";
  return fmt::format(
      "a program may have at most {} files, of {} in all. Move other work out of its folder",
      kMostSourceFiles, size_text(kLargestSource));
}

std::string packed(SourceFiles files) {
  if (files.size() == 1 && files[0].name.empty()) return files[0].content;
  ranges::sort(files, {}, &SourceFile::name);
  std::string bytes(kPackedMark);
  for (const SourceFile& file : files)
    bytes += fmt::format("{} {}", file.content.size(), file.name) + '\0' + file.content;
  return bytes;
}

SourceFiles unpacked(std::string_view bytes) {
  if (!bytes.starts_with(kPackedMark)) return {{"", std::string(bytes)}};
  SourceFiles files;
  for (bytes.remove_prefix(kPackedMark.size()); !bytes.empty();) {
    const std::string_view heading = bytes.substr(0, bytes.find('\0'));
    const size_t size = std::stoul(std::string(heading));
    files.push_back({std::string(heading.substr(heading.find(' ') + 1)),
                     std::string(bytes.substr(heading.size() + 1, size))});
    bytes = bytes.substr(heading.size() + 1 + size);
  }
  return files;
}

SourceFiles decoded_files(std::string_view bytes) {
  SourceFiles files = unpacked(bytes);
  for (SourceFile& file : files) file.content = decode_text(file.content);
  return files;
}

std::string all_text(std::string_view bytes) {
  std::string text;
  for (const SourceFile& file : decoded_files(bytes)) text += file.content;
  return text;
}

}  // namespace coursekit
