// Mistakes below the level of statements: characters, quotes, comments and preprocessor lines.
#include <array>

#include "base/pattern.h"
#include "errors/library.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

bool is_closed_quote(std::string_view token) {
  return search(token, R"(^(?:"(?:[^"\\]|\\(?s:.))*"|'(?:[^'\\]|\\.)*')\w*$)").has_value();
}

// The line of the error, with spaces for its comments and for whatever is properly quoted.
std::string bare_error_line(const Scene& scene) {
  const Outline& outline = scene.outline;
  std::string line(outline.line_text(scene.place.line));
  const int start = outline.line_start(scene.place.line);
  const int stop = start + static_cast<int>(line.size());
  for (const Token& token : outline.tree.tokens) {
    if (token.end <= start || token.begin >= stop) continue;
    if (!token.comment && !is_closed_quote(outline.text_of(token))) continue;
    for (int at = std::max(token.begin, start); at < std::min(token.end, stop); ++at)
      line[at - start] = ' ';
  }
  return line;
}

Replacement replace_error_line(const Scene& scene, const std::string& text) {
  const int start = scene.outline.line_start(scene.place.line);
  return {start, start + static_cast<int>(scene.outline.line_text(scene.place.line).size()), text};
}

std::string nearest_header(const std::string& typed) {
  const std::string stem = lower(typed.ends_with(".h") ? typed.substr(0, typed.size() - 2) : typed);
  for (const std::string& header : library_headers()) {
    if (stem == header) return header;
  }
  for (const std::string& header : library_headers()) {
    if (is_typo_of(stem, header)) return header;
  }
  return "";
}

void read_includes(const Scene& scene, Readings& readings) {
  if (const auto absent = search(scene.said, R"(^'?(.+?)(?:: No such file|' file not found))")) {
    const std::string& name = (*absent)[1];
    if (among(lower(name), "windows.h conio.h stdafx.h pch.h"))
      readings.push_back({{Code::kWindowsHeader, scene.place, {.file = name}}});
    if (const std::string header = nearest_header(trim(name)); !header.empty()) {
      readings.push_back({{Code::kMisspelledHeader, scene.place, {.fix = header, .file = name}},
                          {replace_error_line(scene, "#include <" + header + ">")}});
    }
    readings.push_back({{Code::kUnknownHeader, scene.place, {.file = name}}});
  }
  const std::string_view line = scene.outline.line_text(scene.place.line);
  const auto parts = search(line, R"(^\s*#?\s*(\w+)[\s<("']+([\w.]+))");
  if (!parts || ((*parts)[1] != "include" && !is_typo_of((*parts)[1], "include"))) return;
  if (search(line, R"(^\s*#\s*include\s*(<.*>|".*"))")) return;
  if (const std::string header = nearest_header((*parts)[2]); !header.empty()) {
    readings.push_back({{Code::kMalformedInclude, scene.place, {.file = header}},
                        {replace_error_line(scene, "#include <" + header + ">")}});
  }
}

// As in Python. A `#` before a mistyped directive is not meant as one.
void read_hash_comment(const Scene& scene, Readings& readings) {
  const std::string line = bare_error_line(scene);
  const size_t hash = line.find('#');
  const auto parts = search(line, R"(^(?:[^#]*[;{})])?\s*#+\s+(\pL+))");
  const auto is_meant = [&](const std::string& directive) {
    return lower((*parts)[1]) == directive || is_typo_of((*parts)[1], directive);
  };
  if (!parts || ranges::any_of(Strings{"include", "define", "pragma"}, is_meant) ||
      !scene.says("invalid preprocessing directive|stray '#'|expected (expression|unqualified-id)"))
    return;
  const int at = scene.outline.line_start(scene.place.line) + static_cast<int>(hash);
  readings.push_back({{Code::kHashComment, scene.outline.position_at(at)}, {{at, at + 1, "//"}}});
}

void read_defines(const Scene& scene, Readings& readings) {
  const Outline& outline = scene.outline;
  for (const Macro& macro : outline.constant_macros()) {
    const std::string name(outline.text_of(outline.tree.tokens[macro.name]));
    if (scene.find(name) < 0) continue;
    Reading reading{{Code::kMalformedDefine,
                     outline.position_at(outline.tree.tokens[macro.name].begin),
                     {.quote = name}}};
    for (const size_t index : {macro.name + 1, macro.end - 1}) {
      const Token& token = outline.tree.tokens[index];
      if (among(outline.text_of(token), "= ;"))
        reading.edit.push_back({token.begin, token.end, " "});
    }
    if (!reading.edit.empty()) readings.push_back(reading);
  }
}

}  // namespace

void read_characters(const Scene& scene, Readings& readings) {
  if (scene.says("unterminated .*comment"))
    readings.push_back({{Code::kUnclosedComment, scene.place}});
  if (scene.outline.tree.tokens.empty()) return;
  const std::string line = bare_error_line(scene);
  const auto add_if_found = [&](Code code, const char* pattern, const char* fix = "") {
    if (const auto found = search(line, pattern))
      readings.push_back({{code, scene.place, {.quote = found->back(), .fix = fix}}});
  };
  add_if_found(Code::kCurlyQuote, "[“”‘’]");
  add_if_found(Code::kLongDash, "[–—−]");
  // clang++ takes these for spaces, and so may have stopped for another reason.
  if (scene.says("stray|character")) add_if_found(Code::kInvisibleCharacter, R"([\x{A0}\x{202F}])");
  add_if_found(Code::kInvisibleCharacter, R"(\x{200B}|.\x{FEFF})");
  for (const auto& [symbol, plain] : std::array<std::pair<const char*, const char*>, 5>{
           {{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"×", "*"}, {"÷", "/"}}})
    add_if_found(Code::kMathSymbol, symbol, plain);
  if (!contains(line, "#") && !contains(line, "R\""))
    add_if_found(Code::kUnclosedQuote, R"((?:^|\D)(["']))");
}

void read_directives(const Scene& scene, Readings& readings) {
  read_includes(scene, readings);
  read_hash_comment(scene, readings);
  read_defines(scene, readings);
  const std::string line = bare_error_line(scene);
  if (search(line, R"((?i)^\s*(us\w+\s*na\w+.*|(using|namespace)\s+std\s*;\s*)$)") &&
      !search(line, R"(using\s+namespace\s+std\b)")) {
    readings.push_back({{Code::kMalformedUsing, scene.place},
                        {replace_error_line(scene, "using namespace std;")}});
  }
}

}  // namespace coursekit
