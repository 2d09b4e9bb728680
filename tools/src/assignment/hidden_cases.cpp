#include "assignment/hidden_cases.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

// A comment, a literal, a word, or any other character.
size_t token_size(std::string_view rest) {
  if (const auto raw = search(rest, R"(^R"(\w*)\()"))
    return std::min(rest.find(")" + (*raw)[1] + '"'), rest.size()) + (*raw)[1].size() + 2;
  const auto token = search(
      rest, R"(^(?://[^\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w'.]*|\w+))");
  return token ? (*token)[0].size() : 1;
}

}  // namespace

std::vector<CaseText> cases_in(std::string_view text) {
  std::vector<CaseText> cases;
  int depth = 0;
  bool inside = false;
  size_t lead = 0;  // where the comments before the next code begin
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const size_t line_end = std::min(text.find('\n', at), text.size() - 1) + 1;
    const auto head = inside || !is_letter(rest[0])
                          ? std::nullopt
                          : search(rest, R"(^(HIDDEN_)?TEST\s*\(\s*(\w+)\s*,\s*(\w+))");
    if (head) {
      cases.push_back(
          {(*head)[2], (*head)[3], !(*head)[1].empty(), std::min(lead, at), text.size()});
      inside = true;
    }
    if (inside && rest[0] == '{') ++depth;
    if (inside && rest[0] == '}' && --depth == 0) {
      cases.back().end = search(rest, R"(^\}[ \t;]*(//.*)?(\n|$))") ? line_end : at + 1;
      inside = false;
    }
    if (!is_space(rest[0]) && !rest.starts_with("//") && !rest.starts_with("/*")) lead = line_end;
    at += token_size(rest);
  }
  return cases;
}

std::string without_hidden_cases(std::string text) {
  const std::vector<CaseText> cases = cases_in(text);
  for (auto one = cases.rbegin(); one != cases.rend(); ++one) {
    if (one->hidden) text.erase(one->begin, one->end - one->begin);
  }
  return text;
}

}  // namespace coursekit
