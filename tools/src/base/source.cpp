#include "base/source.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"

namespace coursekit {
namespace {

// Without what editors add around the text and its lines.
std::string as_typed(std::string text) {
  constexpr std::string_view kMark = "\uFEFF";
  while (text.starts_with(kMark)) text.erase(0, kMark.size());
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  return replace_all(replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

}  // namespace

FileKind kind_of_file(const std::string& path) {
  if (search(
          path,
          R"((?i)(^|/)(__MACOSX(/|$)|\.[^./]|#[^/]*#$|thumbs\.db$|desktop\.ini$|CMakeFiles(/|$))|(~|\.bak|\.orig|\.sw.|\.save)$)")) {
    return FileKind::kJunk;
  }
  if (search(path, R"((?i)\.(cpp|cc|cxx|c\+\+|cp|c)$)")) return FileKind::kSource;
  if (search(path, R"((?i)\.(h|hpp|hh|hxx|h\+\+|tpp|inl)$)")) return FileKind::kHeader;
  if (search(path, R"((?i)\.(zip|tar|tgz|tar\.(gz|bz2|xz)|7z|rar)$)")) return FileKind::kArchive;
  return search(path, R"((?i)(\.txt|(^|/)[^./]+)$)") ? FileKind::kMaybeSource : FileKind::kOther;
}

std::string decode_text(std::string_view bytes) {
  return as_typed(to_utf8(bytes));
}

std::string read_recorded(const fs::path& path) {
  return as_typed(read_file(path));
}

std::string read_text(const fs::path& path) {
  return decode_text(read_file(path));
}

std::string source_problem(std::string_view bytes, const std::string& text) {
  const auto document = [](std::string_view kind) {
    return fmt::format(
        "this is {}, not C++ source. Copy the code into a code editor, and save it "
        "as plain text.",
        kind);
  };
  if (bytes.starts_with("%PDF-")) return document("a PDF file");
  if (bytes.starts_with("{\\rtf")) return document("an RTF (rich text) file");
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return document("a Word document");
  if (bytes.starts_with("PK\x03\x04")) {
    return document(contains(bytes, "word/") ? "a Word document"
                                             : "a zip archive or Word document");
  }
  const auto controls = ranges::count_if(text, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1B';
  });
  if (has(text, '\0') || static_cast<size_t>(controls) * 20 > text.size()) {
    return "this is a binary file, not C++ source. Name the .cpp file that you edit, and save it "
           "as UTF-8.";
  }
  return "";
}

std::string without_comments(std::string text) {
  const std::string piece =
      R"re(^(?:(//[^\n]*|/\*(?s:.*?)\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'))re";
  for (size_t at = 0; (at = text.find_first_of("/\"'", at)) != std::string::npos;) {
    const auto found = search(std::string_view(text).substr(at), piece);
    const size_t end = at + (found ? (*found)[0].size() : 1);
    for (; at < end; ++at) {
      if (found && !(*found)[1].empty() && text[at] != '\n') text[at] = ' ';
    }
  }
  return text;
}

std::string read_source(const fs::path& path) {
  const std::string bytes = read_file(path, kLargestSource);
  std::string text = decode_text(bytes);
  const std::string problem = source_problem(bytes, text);
  if (!problem.empty()) fail("{}: {}", path.string(), problem);
  return text;
}

}  // namespace coursekit
