#include "base/joined.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

// Each line of the kit's ends in this macro, which stands for nothing.
constexpr std::string_view kTag = " COURSEKIT_LINE";
constexpr std::string_view kFirstLine = "#define COURSEKIT_LINE\n";
constexpr std::string_view kNewSource = "#pragma coursekit_source ";

std::string kits_line(const std::string& text) {
  return fmt::format("{}{}\n", text, kTag);
}

void add_file(const SourceFile& file, const SourceFiles& files, std::set<std::string>& added,
              std::string& text) {
  const Strings lines = lines_of(file.content);
  const Strings code = lines_of(without_comments(file.content));
  for (size_t at = 0; at < lines.size(); ++at) {
    const auto other = ranges::find(files, included_by(code[at]), &SourceFile::name);
    if (other == files.end()) {
      text += lines[at] + "\n";
      continue;
    }
    text += kits_line("#ifndef") + lines[at] + "\n" + kits_line("#endif");
    if (!added.insert(other->name).second) continue;
    text += kits_line(fmt::format("#pragma coursekit_file \"{}\"", other->name));
    add_file(*other, files, added, text);
    text += kits_line(fmt::format("#pragma coursekit_file \"{}\"", file.name));
  }
}

}  // namespace

std::string SourceLine::text() const {
  return file.empty() ? std::to_string(number) : fmt::format("{}:{}", file, number);
}

std::string SourceLine::words() const {
  return file.empty() ? std::to_string(number) : fmt::format("{} of {}", number, file);
}

std::string SourceLine::path_from(const fs::path& program) const {
  return fmt::format("{}:{}", (file.empty() ? program : program.parent_path() / file).string(),
                     number);
}

std::string joined(const SourceFiles& files) {
  if (files.size() == 1 && files[0].name.empty()) return files[0].content;
  SourceFiles sources = files;
  std::erase_if(
      sources, [](const SourceFile& file) { return kind_of_file(file.name) == FileKind::kHeader; });
  ranges::sort(sources, {}, [](const SourceFile& file) {
    return std::pair(!defines_main(file.content), file.name);
  });
  std::string text(kFirstLine);
  std::set<std::string> added;
  for (const SourceFile& source : sources) {
    if (!added.insert(source.name).second) continue;
    text += kits_line(fmt::format("{}\"{}\"", kNewSource, source.name));
    add_file(source, files, added, text);
  }
  return text;
}

bool is_joined(std::string_view text) {
  return text.starts_with(kFirstLine);
}

SourceFiles split_joined(const std::string& text) {
  if (!is_joined(text)) return {{"", text}};
  const LineMap map(text);
  SourceFiles files;
  int number = 0;
  for (const std::string& line : lines_of(text)) {
    if (map.is_kits(++number)) continue;
    const std::string name = map[number].file;
    auto file = ranges::find(files, name, &SourceFile::name);
    if (file == files.end()) file = files.insert(file, {name, ""});
    file->content += line + "\n";
  }
  return files;
}

std::string with_name_apart(const std::string& text, int line, const std::string& name) {
  Strings lines = lines_of(text);
  const auto starts_source = [](const std::string& one) { return one.starts_with(kNewSource); };
  const auto at = lines.begin() + std::clamp<ptrdiff_t>(line - 1, 0, std::ssize(lines));
  const auto first = at - lines.begin();
  lines.insert(std::find_if(at, lines.end(), starts_source),
               fmt::format("#undef {}{}", name, kTag));
  lines.insert(lines.begin() + first,
               fmt::format("#define {0} {0}{1}{2}{3}", name, kApartSuffix, line, kTag));
  return join(lines, "\n") + "\n";
}

LineMap::LineMap(std::string_view text) {
  if (!is_joined(text)) return;
  std::map<std::string, int> counts;
  std::string file = "program.cpp";
  for (const std::string& line : lines_of(text)) {
    const bool is_kits = line.starts_with('#') && line.ends_with(kTag);
    const auto named = is_kits ? search(line, R"re(^#pragma \w+ "([^./][^/]*)" )re") : std::nullopt;
    if (named) file = (*named)[1];
    lines_.push_back(is_kits ? SourceLine{} : SourceLine{++counts[file], file});
  }
}

SourceLine LineMap::operator[](int line) const {
  if (lines_.empty() || line <= 0) return {line};
  for (size_t at = line - 1; at < lines_.size(); ++at) {
    if (lines_[at].number > 0) return lines_[at];
  }
  const auto last = std::find_if(lines_.rbegin(), lines_.rend(),
                                 [](const SourceLine& one) { return one.number > 0; });
  return last == lines_.rend() ? SourceLine{} : *last;
}

bool LineMap::is_kits(int line) const {
  return line > 0 && line <= std::ssize(lines_) && lines_[line - 1].number == 0;
}

int LineMap::line_of(const SourceLine& line) const {
  if (lines_.empty()) return line.number;
  // An error at the end of a file may be placed after its last line.
  int found = 0;
  for (int at = 1; at <= std::ssize(lines_); ++at) {
    if (lines_[at - 1].file == line.file && lines_[at - 1].number <= line.number) found = at;
  }
  return found;
}

}  // namespace coursekit
