// Mistakes below the level of statements: characters, quotes, comments and preprocessor lines.
#include <array>

#include "base/pattern.h"
#include "errors/error_context.h"
#include "errors/library.h"

namespace coursekit {
namespace {

bool is_closed_quote(std::string_view token) {
  return search(token, R"(^(?:"(?:[^"\\]|\\(?s:.))*"|'(?:[^'\\]|\\.)*')\w*$)").has_value();
}

// The line of the error, with spaces for its comments and for whatever is properly quoted.
std::string bare_error_line(const ErrorContext& context) {
  const Outline& outline = context.outline;
  std::string line(outline.line_text(context.place.line));
  const int start = outline.line_start(context.place.line);
  const int stop = start + static_cast<int>(line.size());
  for (const Token& token : outline.tree.tokens) {
    if (token.end <= start || token.begin >= stop) continue;
    if (!token.comment && !is_closed_quote(outline.text_of(token))) continue;
    for (int at = std::max(token.begin, start); at < std::min(token.end, stop); ++at)
      line[at - start] = ' ';
  }
  return line;
}

Replacement replace_error_line(const ErrorContext& context, const std::string& text) {
  const int start = context.outline.line_start(context.place.line);
  return {start, start + static_cast<int>(context.outline.line_text(context.place.line).size()),
          text};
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

void guess_includes(const ErrorContext& context, Guesses& guesses) {
  if (const auto absent = search(context.said, R"(^'?(.+?)(?:: No such file|' file not found))")) {
    const std::string& name = (*absent)[1];
    if (among(lower(name), "windows.h conio.h stdafx.h pch.h"))
      guesses.push_back({{Code::kWindowsHeader, context.place, {.file = name}}});
    if (const std::string header = nearest_header(trim(name)); !header.empty()) {
      guesses.push_back({{Code::kMisspelledHeader, context.place, {.fix = header, .file = name}},
                         {replace_error_line(context, "#include <" + header + ">")}});
    }
    guesses.push_back({{Code::kUnknownHeader, context.place, {.file = name}}});
  }
  const std::string_view line = context.outline.line_text(context.place.line);
  const auto parts = search(line, R"(^\s*#?\s*(\w+)[\s<("']+([\w.]+))");
  if (!parts || ((*parts)[1] != "include" && !is_typo_of((*parts)[1], "include"))) return;
  if (search(line, R"(^\s*#\s*include\s*(<.*>|".*"))")) return;
  if (const std::string header = nearest_header((*parts)[2]); !header.empty()) {
    guesses.push_back({{Code::kMalformedInclude, context.place, {.file = header}},
                       {replace_error_line(context, "#include <" + header + ">")}});
  }
}

// As in Python. A `#` before a mistyped directive is not meant as one.
void guess_hash_comment(const ErrorContext& context, Guesses& guesses) {
  const std::string line = bare_error_line(context);
  const size_t hash = line.find('#');
  const auto parts = search(line, R"(^(?:[^#]*[;{})])?\s*#+\s+(\pL+))");
  const auto is_meant = [&](const std::string& directive) {
    return lower((*parts)[1]) == directive || is_typo_of((*parts)[1], directive);
  };
  if (!parts || ranges::any_of(Strings{"include", "define", "pragma"}, is_meant) ||
      !context.says(
          "invalid preprocessing directive|stray '#'|expected (expression|unqualified-id)"))
    return;
  const int at = context.outline.line_start(context.place.line) + static_cast<int>(hash);
  guesses.push_back({{Code::kHashComment, context.outline.position_at(at)}, {{at, at + 1, "//"}}});
}

void guess_defines(const ErrorContext& context, Guesses& guesses) {
  const Outline& outline = context.outline;
  for (const Macro& macro : outline.constant_macros()) {
    const std::string name(outline.text_of(outline.tree.tokens[macro.name]));
    if (context.find(name) < 0) continue;
    Guess guess{{Code::kMalformedDefine,
                 outline.position_at(outline.tree.tokens[macro.name].begin),
                 {.quote = name}}};
    for (const size_t index : {macro.name + 1, macro.end - 1}) {
      const Token& token = outline.tree.tokens[index];
      if (among(outline.text_of(token), "= ;")) guess.edit.push_back({token.begin, token.end, " "});
    }
    if (!guess.edit.empty()) guesses.push_back(guess);
  }
}

}  // namespace

void guess_characters(const ErrorContext& context, Guesses& guesses) {
  if (context.says("unterminated .*comment"))
    guesses.push_back({{Code::kUnclosedComment, context.place}});
  if (context.says("conflict marker")) guesses.push_back({{Code::kConflictMarker, context.place}});
  if (context.outline.tree.tokens.empty()) return;
  const std::string line = bare_error_line(context);
  const auto add_if_found = [&](Code code, const char* pattern, const char* fix = "") {
    if (const auto found = search(line, pattern))
      guesses.push_back({{code, context.place, {.quote = found->back(), .fix = fix}}});
  };
  add_if_found(Code::kCurlyQuote, "[“”‘’]");
  add_if_found(Code::kLongDash, "[–—−]");
  // clang++ takes these for spaces, and so may have stopped for another reason.
  if (context.says("stray|character"))
    add_if_found(Code::kInvisibleCharacter, R"([\x{A0}\x{202F}])");
  add_if_found(Code::kInvisibleCharacter, R"(\x{200B}|.\x{FEFF})");
  for (const auto& [symbol, plain] : std::array<std::pair<const char*, const char*>, 5>{
           {{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"×", "*"}, {"÷", "/"}}})
    add_if_found(Code::kMathSymbol, symbol, plain);
  if (!contains(line, "#") && !contains(line, "R\""))
    add_if_found(Code::kUnclosedQuote, R"((?:^|\D)(["']))");
}

void guess_directives(const ErrorContext& context, Guesses& guesses) {
  guess_includes(context, guesses);
  guess_hash_comment(context, guesses);
  guess_defines(context, guesses);
  const std::string line = bare_error_line(context);
  if (search(line, R"((?i)^\s*(us\w+\s*na\w+.*|(using|namespace)\s+std\s*;\s*)$)") &&
      !search(line, R"(using\s+namespace\s+std\b)")) {
    guesses.push_back({{Code::kMalformedUsing, context.place},
                       {replace_error_line(context, "using namespace std;")}});
  }
}

}  // namespace coursekit
