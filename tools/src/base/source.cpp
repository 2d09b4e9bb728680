#include "base/source.h"

#include <iconv.h>

#include <array>

#include "base/error.h"
#include "base/text.h"

namespace coursekit {
namespace {

// What cannot be converted becomes '?'.
std::string to_utf8(std::string_view bytes, const char* encoding, size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) {
    fail("this machine cannot read {} text. Save the file as UTF-8.", encoding);
  }
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  while (iconv(converter, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1)) {
    const size_t skipped = std::min(unit, in_left);
    in += skipped;
    in_left -= skipped;
    *out++ = '?';
    --out_left;
  }
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return text;
}

// Without a mark, UTF-16 shows itself by a zero in every other byte.
bool has_zeros_from(std::string_view bytes, size_t start) {
  std::array<size_t, 2> zeros{};
  for (size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
  return zeros[start] * 3 > bytes.size() && zeros[1 - start] * 50 < bytes.size();
}

// Pasting mixes the two encodings in one file, so each stray byte is converted alone.
std::string mend_stray_bytes(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const size_t size = (bytes[0] & 0x80) == 0 ? 1 : character_size(bytes);
    text +=
        size > 0 ? std::string(bytes.substr(0, size)) : to_utf8(bytes.substr(0, 1), "CP1252", 1);
    bytes.remove_prefix(std::max<size_t>(size, 1));
  }
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  constexpr std::string_view kMark = "\uFEFF";
  std::string text;
  if (bytes.starts_with("\xFF\xFE") || has_zeros_from(bytes, 1)) {
    text = to_utf8(bytes, "UTF-16LE", 2);
  } else if (bytes.starts_with("\xFE\xFF") || has_zeros_from(bytes, 0)) {
    text = to_utf8(bytes, "UTF-16BE", 2);
  } else {
    text = mend_stray_bytes(bytes);
  }
  while (text.starts_with(kMark)) text.erase(0, kMark.size());
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
  return replace_all(replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
}

std::string decode_name(std::string_view bytes) {
  return mend_stray_bytes(bytes) == bytes ? std::string(bytes) : to_utf8(bytes, "CP437", 1);
}

std::string read_text(const fs::path& path) {
  return decode_text(read_file(path));
}

std::string source_problem(std::string_view bytes) {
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
  const std::string text = decode_text(bytes);
  const auto controls = ranges::count_if(text, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1B';
  });
  if (has(text, '\0') || static_cast<size_t>(controls) * 20 > text.size()) {
    return "this is a binary file, not C++ source. Name the .cpp file that you edit.";
  }
  return "";
}

std::string read_source(const fs::path& path) {
  const std::string bytes = read_file(path, kLargestSource);
  const std::string problem = source_problem(bytes);
  if (!problem.empty()) fail("{}: {}", path.string(), problem);
  return decode_text(bytes);
}

}  // namespace coursekit
