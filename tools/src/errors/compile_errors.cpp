#include "errors/compile_errors.h"

#include <array>

#include "base/pattern.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

struct Sign {
  Code code;
  const char* pattern;  // its last group is the finding's name
};

// Matched against the student's line, whatever the compiler made of it.
constexpr std::array kByLine{
    Sign{Code::kCurlyQuote, R"(^(?:[^"/]|"[^"]*"|/[^/])*([“”‘’]))"},
    Sign{Code::kInvisibleCharacter,
         R"(^(?:[^"/]|"[^"]*"|/[^/])*([\x{A0}\x{200B}\x{202F}\x{FEFF}]))"},
    Sign{Code::kLongDash, R"(^(?:[^"/]|"[^"]*"|/[^/])*([–—−]))"},
    Sign{Code::kBracketsAfterType, R"(\b(?:int|double|char|bool|string) *\[ *\] *(\w+))"},
};

// Matched against the error, in the words of g++ or of clang++.
constexpr std::array kByError{
    Sign{Code::kWindowsHeader, R"((?i)\b(windows\.h|conio\.h|stdafx\.h|pch\.h))"},
    Sign{Code::kUnknownHeader, R"(^'?(.+?)(?:: No such file|' file not found))"},
    Sign{Code::kMissingSemicolon, R"(^expected (?:'.' or )?'(;)'|^expected initializer before)"},
    Sign{Code::kMissingBrace, R"(expected '(\})'|function.definition is not allowed here)"},
    Sign{Code::kUnclosedQuote, R"(missing terminating '?(["']))"},
    Sign{Code::kReturnTypeDiffers,
         R"(ambiguating new declaration|differ only in their return type)"},
    Sign{Code::kTooFewArguments, R"(too few arguments)"},
    Sign{Code::kTooManyArguments, R"(too many arguments)"},
    Sign{Code::kChangesConst, R"(read-only|const-qualified type)"},
    Sign{Code::kDropsConst, R"(from 'const (\w+)\*' to '\w+\*'|discards qualifiers)"},
    Sign{Code::kArgumentsDiffer, R"(no matching function for call to '(\w+))"},
    Sign{Code::kDefinedTwice, R"(redefinition of '(.+?)')"},
    Sign{
        Code::kUndeclaredName,
        R"('(\w+)' (?:was not declared|has not been declared|does not name a type|is not a member of 'std'))"},
    Sign{Code::kUndeclaredName,
         R"((?:undeclared identifier|unknown type name|no member named) '(\w+)')"},
};

template <class Table>
std::optional<Finding> look_up(const Table& table, std::string_view text) {
  for (const Sign& sign : table) {
    if (const auto found = search(text, sign.pattern))
      return Finding{.code = sign.code, .name = found->back()};
  }
  return std::nullopt;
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

Code why_undeclared(const Finding& finding, const Outline& outline) {
  const std::string& header = finding.other;
  if (!header.empty() && !contains(outline.text, "<" + header + ">")) return Code::kMissingInclude;
  if (!header.empty() && !contains(outline.text, "using namespace std")) return Code::kMissingUsing;
  return ranges::find(outline.functions, finding.name, &Function::name) != outline.functions.end()
             ? Code::kUsedBeforeDeclared
             : Code::kUndeclaredName;
}

}  // namespace

CompileFault diagnose_build(const BuildFailure& failure, const Outline& outline,
                            const EditTrial& /*try_edit*/) {
  std::string said;
  Position at;
  // An error inside a header is shown at the student's line that led there.
  for (const std::string& line : lines_of(failure.output)) {
    const auto error = search(line, R"(^\S.*?\berror: (.*)$)");
    if (error && !said.empty()) break;
    if (student_line_in(line) > 0 && (said.empty() || at.line == 0)) {
      const auto column = search(line, R"(:\d+:(\d{1,9}))");
      at = {student_line_in(line), column ? std::stoi((*column)[1]) : 0};
    }
    if (error) said = capped((*error)[1], 400);
  }
  if (said.empty()) said = capped(trim(failure.output), 400);
  if (at.line == 0 && failure.over_limits) return {{Code::kCompilerLimit}, said};

  Finding finding = look_up(kByLine, outline.line_text(at.line))
                        .value_or(look_up(kByError, said).value_or(Finding{Code::kCompileError}));
  finding.at = at;
  if (finding.code == Code::kUndeclaredName) {
    finding.other = header_of(finding.name);
    finding.code = why_undeclared(finding, outline);
  }
  return {finding, said};
}

}  // namespace coursekit
