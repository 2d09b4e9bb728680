#include "diagnose/compile_errors.h"

#include <fmt/core.h>

#include <array>

#include "base/pattern.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

struct Explanation {
  const char* pattern;
  const char* words;  // {} is the pattern's first group
};

// Matched against the student's line, whatever the compiler made of it.
constexpr std::array kByLine{
    Explanation{R"(^(?:[^"/]|"[^"]*"|/[^/])*([“”‘’]))",
                "This line has a curly quote ({}), as pasted from a PDF or a word processor. Type "
                "the quotes again, as straight ones."},
    Explanation{R"(^(?:[^"/]|"[^"]*"|/[^/])*([\x{A0}\x{200B}\x{202F}\x{FEFF}]))",
                "This line has a non-breaking space or another invisible character, as pasted from "
                "a PDF or a web page. Delete the line and type it again."},
    Explanation{R"(^(?:[^"/]|"[^"]*"|/[^/])*([–—−]))",
                "This line has a long dash ({}), as pasted from a PDF. Type a minus sign instead."},
    Explanation{R"(\b(?:int|double|char|bool|string) *\[ *\] *(\w+))",
                "In C++ the brackets go after the name, not after the type: `{}[]`."},
};

// Matched against the error, in the words of g++ or of clang++.
constexpr std::array kByError{
    Explanation{R"((?i)\b(windows\.h|conio\.h|stdafx\.h|pch\.h))",
                "`{}` exists only on Windows, and your program is graded on Linux. Delete this "
                "line, and whatever needs it."},
    Explanation{
        R"(^'?(.+?)(?:: No such file|' file not found))",
        "There is no header `{}`. Check its spelling. Your whole program must be one file."},
    Explanation{R"(^expected (?:'.' or )?'(;)'|^expected initializer before)",
                "A `;` is missing, on this line or at the end of the statement before it."},
    Explanation{R"(expected '(\})'|function.definition is not allowed here)",
                "A closing brace is missing somewhere above. Check that each opening one has its "
                "partner."},
    Explanation{R"(missing terminating '?(["']))",
                "A {} opens some text here, and none closes it."},
    Explanation{
        R"(ambiguating new declaration|differ only in their return type)",
        "This definition returns another type than its prototype does. Make the two agree."},
    Explanation{R"(too (few|many) arguments)",
                "This call has too {} arguments. Compare it with the function's prototype, and the "
                "prototype with the definition."},
    Explanation{R"(read-only|const-qualified type)",
                "This line changes something that is `const`. Either it should not be changed "
                "here, or it should not be `const`."},
    Explanation{R"(from 'const (\w+)\*' to '\w+\*'|discards qualifiers)",
                "This passes something `const` to a function that does not promise to leave it "
                "alone. If that function only reads it, make its parameter `const` too."},
    Explanation{R"(no matching function for call to '(\w+))",
                "The arguments here do not fit the prototype of `{}`. Compare their number, types "
                "and `const`."},
    Explanation{R"(redefinition of '(.+?)')", "`{}` is defined twice. Delete or rename one."},
};

template <class Table>
std::string look_up(const Table& table, std::string_view text) {
  for (const Explanation& entry : table) {
    if (const auto found = search(text, entry.pattern)) {
      return replace_all(entry.words, "{}", found->back());
    }
  }
  return "";
}

std::string header_of(const std::string& name) {
  for (const std::string_view entry :
       {"iostream cout cin cerr endl fixed left right", "iomanip setw setprecision setfill",
        "string string to_string getline", "vector vector", "cstdio printf scanf",
        "cstdlib exit system rand", "cmath sqrt pow round floor ceil", "climits INT_MAX INT_MIN",
        "algorithm sort min_element max_element", "sstream stringstream istringstream",
        "limits numeric_limits"}) {
    const Strings words = words_of(entry);
    if (std::find(words.begin() + 1, words.end(), name) != words.end()) return words.front();
  }
  return "";
}

std::string explain_undeclared(const std::string& name, const Outline& outline) {
  const std::string header = header_of(name);
  if (!header.empty() && !contains(outline.text, "<" + header + ">")) {
    return fmt::format("`{}` comes from a header. Add `#include <{}>` at the top.", name, header);
  }
  if (!header.empty() && !contains(outline.text, "using namespace std")) {
    return fmt::format("`{}` needs `using namespace std;` after the #include lines.", name);
  }
  if (ranges::any_of(outline.functions,
                     [&](const Function& function) { return function.name == name; })) {
    return fmt::format("`{}` is used before it is declared. Put its prototype above `main`.", name);
  }
  return fmt::format(
      "`{}` is not declared at this point. Check its spelling and capitals, and "
      "that it is declared earlier, inside the same braces or outside them.",
      name);
}

std::string explain(const CompileError& error, const Outline& outline) {
  std::string words = look_up(kByLine, outline.line_text(error.line));
  if (words.empty()) words = look_up(kByError, error.compiler_said);
  if (!words.empty()) return words;
  for (
      const char* pattern :
      {R"('(\w+)' (?:was not declared|has not been declared|does not name a type|is not a member of 'std'))",
       R"((?:undeclared identifier|unknown type name|no member named) '(\w+)')"}) {
    if (const auto found = search(error.compiler_said, pattern)) {
      return explain_undeclared((*found)[1], outline);
    }
  }
  return "The compiler stopped here. Look at this line and the one before it.";
}

}  // namespace

bool exceeded_limits(const Finished& compiler) {
  return compiler.timed_out || compiler.status > 128 ||
         search(compiler.err,
                "(?i)out of memory|memory exhausted|limit exceeded|Killed signal|"
                "File too large|relocation (overflow|truncated)");
}

CompileError explain_compile_error(const Finished& compiler, const Outline& outline) {
  CompileError error;
  // An error inside a header is shown at the student's line that led there.
  const std::string place = fmt::format(R"({}:(\d{{1,9}}))", kStudentFile);
  for (const std::string& line : lines_of(compiler.err.substr(0, kMegabyte))) {
    const auto said = search(line, R"(^\S.*?\berror: (.*)$)");
    if (said && !error.compiler_said.empty()) break;
    const auto at = search(line, place);
    if (at && (error.compiler_said.empty() || error.line == 0)) error.line = std::stoi((*at)[1]);
    if (said) error.compiler_said = capped((*said)[1], 400);
  }
  if (error.compiler_said.empty()) error.compiler_said = capped(trim(compiler.err), 400);
  error.explanation =
      error.line == 0 && exceeded_limits(compiler)
          ? "The compiler ran out of time, memory or space. Look for a huge array, a strange "
            "#include, or a template that never ends."
          : explain(error, outline);
  return error;
}

std::vector<Finding> link_errors(const Outline& outline) {
  std::vector<Finding> found;
  if (outline.main < 0) found.push_back({0, "There is no `main` function, so nothing can start."});
  for (int index = 0; index < std::ssize(outline.functions); ++index) {
    const Function& function = outline.functions[index];
    const auto calls_it = [&](const Function& other) { return has(other.calls, index); };
    if (function.defined() || ranges::none_of(outline.functions, calls_it)) continue;
    const Function* twin = first(outline.functions, [&](const Function& other) {
      return other.defined() && other.prototypes.empty() &&
             similarity(lower(other.name), lower(function.name)) > 0.85;
    });
    found.push_back(
        {outline.line_of(function.prototypes.front()),
         twin == nullptr
             ? fmt::format("`{}` has a prototype and is called, but is not written yet.",
                           function.name)
             : fmt::format("The prototype of `{}` differs from its definition on line {}, so the "
                           "program does not link. Make the names, types, `const` and `&` agree.",
                           function.name, outline.line_of(twin->definition))});
  }
  return found;
}

}  // namespace coursekit
