#include "screen/screen.h"

#include <array>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

constexpr std::string_view kOpenTyped = "«";
constexpr std::string_view kCloseTyped = "»";
constexpr std::string_view kOpenCode = "⟦";
constexpr std::string_view kCloseCode = "⟧";
constexpr std::string_view kWaits = "⟦waits for input⟧";
constexpr std::string_view kNoNewline = "⟦no newline⟧";
constexpr std::string_view kEmptyLine = "⟦empty line⟧";
constexpr std::string_view kFileStart = "══ the file ";
constexpr std::string_view kFileEnd = " ══";
constexpr std::string_view kVersion = "⟦transcript ";

std::string escaped(std::string_view text, bool keep_newlines) {
  constexpr std::array<std::string_view, 5> kReserved{kOpenTyped, kCloseTyped, kOpenCode,
                                                      kCloseCode, "\uFEFF"};
  std::string result;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, std::max<size_t>(character_size(text), 1));
    text.remove_prefix(character.size());
    if (character == " " && text.starts_with('\n')) {
      result += "⟦space⟧";
    } else if (character == "\t" || (character == "\n" && !keep_newlines) ||
               printable(character) != character || has(kReserved, character)) {
      for (const char byte : character)
        result += fmt::format("⟦{:02x}⟧", static_cast<unsigned char>(byte));
    } else {
      result += character;
    }
  }
  return result;
}

bool remove_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

std::string unescaped(std::string_view text, const std::string& where) {
  if (contains(text, kOpenTyped) || contains(text, kCloseTyped)) {
    fail("{}: a typed value is written «like this», one to a line and at its end.", where);
  }
  std::string result;
  for (size_t at = text.find(kOpenCode); at != std::string_view::npos; at = text.find(kOpenCode)) {
    result += text.substr(0, at);
    const auto code = search(text.substr(at), "^⟦(space|[0-9a-f]{2})⟧");
    if (!code) {
      fail("{}: unknown code here. Inside a line, use ⟦space⟧ or a byte such as ⟦09⟧.", where);
    }
    result += (*code)[1] == "space" ? ' ' : static_cast<char>(std::stoi((*code)[1], nullptr, 16));
    text.remove_prefix(at + (*code)[0].size());
  }
  return result.append(text);
}

void add_line(Screen& screen, std::string_view line, bool last, const std::string& where) {
  screen.waiting = last && remove_suffix(line, kWaits);
  if (screen.waiting || (last && remove_suffix(line, kNoNewline))) {
    return screen.print(unescaped(line, where));
  }
  const size_t open = line.find(kOpenTyped);
  if (open != std::string_view::npos && remove_suffix(line, kCloseTyped)) {
    screen.print(unescaped(line.substr(0, open), where));
    return screen.type(unescaped(line.substr(open + kOpenTyped.size()), where));
  }
  screen.print((line == kEmptyLine ? "" : unescaped(line, where)) + "\n");
}

// The kit writes as codes whatever this takes away.
std::string without_editors_space(std::string text) {
  replace_matches(text, "(?m)[ \t]+$", "", true);
  while (text == "\n" || text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace

bool reads_after(const Screen& screen, size_t part) {
  return part < screen.typed.size() || screen.waiting;
}

std::string_view prompt_of(const Screen& screen, size_t part) {
  const std::string_view text = screen.output[part];
  const size_t last = text.find_last_not_of(" \t\r\n");
  if (!reads_after(screen, part) || last == std::string_view::npos) return {};
  const std::string_view line = text.substr(text.rfind('\n', last) + 1);
  return line.substr(0, line.find('\n'));
}

std::string file_heading(const std::string& name) {
  return fmt::format("{}{}{}", kFileStart, name, kFileEnd);
}

std::string file_named_in(std::string_view line) {
  remove_suffix(line, "\n");
  if (!line.starts_with(kFileStart)) return "";
  line.remove_prefix(kFileStart.size());
  return remove_suffix(line, kFileEnd) ? std::string(line) : "";
}

std::string without_file_headings(std::string_view text) {
  return replace_all(text, kFileStart, "== the file ");
}

Strings split_typing(std::string_view text) {
  Strings typed;
  while (const auto value = search(text, R"re(^\s*(?:"((?:[^"]* [^"]*)?)"(?:\s|$)|(\S+)))re")) {
    typed.push_back((*value)[1] + (*value)[2]);
    text.remove_prefix((*value)[0].size());
  }
  return typed;
}

std::string typing_text(const Strings& typed) {
  Strings values;
  for (const std::string& value : typed) {
    values.push_back(has(value, '"')                    ? "«" + value + "»"
                     : value.empty() || has(value, ' ') ? '"' + value + '"'
                                                        : value);
  }
  return join(values, " ");
}

std::string as_seen(const Screen& screen) {
  std::string text = screen.output.front();
  for (size_t at = 0; at < screen.typed.size(); ++at)
    text += "«" + screen.typed[at] + "»\n" + screen.output[at + 1];
  return screen.waiting ? text + "«?»" : text;
}

std::string to_transcript(const Screen& screen) {
  std::string text;
  for (size_t at = 0; at < screen.typed.size(); ++at) {
    text +=
        fmt::format("{}«{}»\n", escaped(screen.output[at], true), escaped(screen.typed[at], false));
  }
  text += escaped(screen.output.back(), true);
  if (screen.waiting) return fmt::format("{}{}\n", text, kWaits);
  if (!text.empty() && !text.ends_with('\n')) return fmt::format("{}{}\n", text, kNoNewline);
  if (text == "\n" || text.ends_with("\n\n")) text.insert(text.size() - 1, kEmptyLine);
  return text;
}

Screen parse_transcript(std::string_view text, const std::string& name, size_t first_line) {
  const Strings lines = lines_of(text);
  Screen screen;
  for (size_t at = 0; at < lines.size(); ++at) {
    const std::string where = fmt::format("{}:{}", name, at + first_line);
    if (at > 0 || !lines[at].starts_with(kVersion)) {
      add_line(screen, lines[at], at + 1 == lines.size(), where);
    } else if (lines[at] != "⟦transcript 1⟧") {
      fail("{}: this coursekit reads transcripts of version 1. Use a newer one.", where);
    }
  }
  return screen;
}

std::string read_expected(const fs::path& path) {
  return without_editors_space(read_recorded(path));
}

Screen read_transcript(const fs::path& path) {
  const std::string text = read_text(path);
  if (has(text, '\0')) {
    fail("{}: a binary file, not a transcript. The program comes first.", path.string());
  }
  return parse_transcript(without_editors_space(text), path.string());
}

}  // namespace coursekit
