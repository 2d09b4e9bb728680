// Operators and separators that are mistyped or missing.
#include <array>

#include "base/pattern.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

// Two tokens, and the one that they were meant to be.
constexpr std::array<std::array<std::string_view, 3>, 18> kSplitOperators{{
    {"=", "<", "<="},
    {"=", ">", ">="},
    {"<", "=", "<="},
    {">", "=", ">="},
    {"=", "=", "=="},
    {"!", "=", "!="},
    {"<", ">", "!="},
    {"==", "=", "=="},
    {"!=", "=", "!="},
    {"<", "<", "<<"},
    {">", ">", ">>"},
    {"<<", "<", "<<"},
    {">>", ">", ">>"},
    {"+", "=", "+="},
    {"-", "=", "-="},
    {"*", "=", "*="},
    {"&", "&", "&&"},
    {"|", "|", "||"},
}};

void read_symbol_at(const Scene& scene, int index, Readings& readings) {
  const Words& words = scene.words;
  const auto add = [&](int length, const std::string& meant) {
    const Stretch typed{index, index + length};
    readings.push_back({scene.finding(Code::kWrongSymbol, index, scene.text_of(typed), meant),
                        {scene.replace(typed, meant)}});
  };
  for (const auto& [first, second, meant] : kSplitOperators) {
    if (words[index] == first && words[index + 1] == second) add(2, std::string(meant));
  }
  if (words.is(index, "AND OR") && words.ends_value(index - 1))
    add(1, words[index] == "OR" ? "||" : "&&");
  if (words.is(index, ":") && words.is(index - 1, "std")) add(1, "::");
  if (words.is(index, ";") && (words.is(index - 2, "case") || words.is(index - 1, "default")))
    add(1, ":");
  const bool ends_line = words.starts_line(index + 1) && !words.is(words.opener(index), "( [");
  // After a comma, a line that is indented further goes on with the same statement.
  if (words.is(index, ": . ,") && ends_line && words.ends_value(index - 1) &&
      scene.find("case default ?") < 0 &&
      words.indent(index + 1) <= words.indent(scene.statement.first))
    add(1, ";");
  if (words.is(index, "&& ||") && words.is(index + 1, "== != < <= > >=")) {
    readings.push_back(
        {scene.finding(Code::kIncompleteComparison, index + 1, words[index + 1], words[index])});
  }
}

// `(int a; int b)`
void read_semicolons_in_list(const Scene& scene, Readings& readings) {
  const Words& words = scene.words;
  const int first = scene.statement.stop - 1;
  if (!words.is(first, ";") || !words.is(words.opener(first - 1), "(") ||
      !words.is_name(words.opener(first - 1) - 1) || words.starts_line(first + 1))
    return;
  Reading reading{scene.finding(Code::kWrongSymbol, first, ";", ",")};
  for (int index = first; words.line(index) == words.line(first) && index < words.size(); ++index) {
    if (words.is(index, ")")) break;
    if (words.is(index, ";")) reading.edit.push_back(scene.replace(index, ","));
  }
  readings.push_back(reading);
}

void read_missing_times(const Scene& scene, Readings& readings) {
  const Words& words = scene.words;
  if (const auto parts = search(words[scene.here], R"(^([\d.]+)([A-Za-z_]\w*)$)");
      parts && scene.visible((*parts)[2], scene.here) != nullptr) {
    readings.push_back({scene.finding(Code::kMissingOperator, scene.here, (*parts)[1], (*parts)[2]),
                        {scene.replace(scene.here, (*parts)[1] + "*" + (*parts)[2])}});
  }
  if (!scene.says("cannot be used as a function|called object type")) return;
  for (int index = scene.statement.first + 1; index < scene.statement.stop; ++index) {
    if (!words.is(index, "(") || !words.ends_value(index - 1) || words.is_name(index - 1) ||
        words.starts_line(index) || words.is_text(index - 1))
      continue;
    readings.push_back({scene.finding(Code::kMissingOperator, index, words[index - 1], "("),
                        {scene.insert_before(index, "*")}});
    return;
  }
}

// A `;` before code that does nothing would compile, and hide the real mistake.
bool starts_statement(const Scene& scene, int index) {
  const Words& words = scene.words;
  if (index == words.size() || words.is(index, "} cout cin cerr std ++ --")) return true;
  if (words.is_keyword(index) || words.is_type(index)) return !words.is(index, "true false and or");
  if (!words.is_name(index) && !words.is(index, "*")) return false;
  if (words.is_name(index + 1) || words.is(index, "vector")) return true;
  for (int next = index + 1; next < scene.statement.stop; ++next) {
    if (words.is(next, "= += -= *= /= %= ++ --")) return true;
    if (words.is(next, "("))
      return words.is(words.partner(next) + 1, "; .") || words.starts_line(words.partner(next) + 1);
  }
  return false;
}

bool may_end_statement(const Words& words, int index) {
  const int opening = words.partner(index);
  if (words.is(index, ")") && words.is(opening - 1, "while"))
    return words.is(opening - 2, "}") && words.is(words.partner(opening - 2) - 1, "do");
  if (words.is(index, "}"))
    return words.is(opening - 1, "= ]") || words.is(opening - 2, "struct class enum");
  return words.ends_value(index) || words.is(index, "++ -- break continue return");
}

void read_missing_semicolon(const Scene& scene, Readings& readings) {
  const Words& words = scene.words;
  // The compiler may go a few words into the next statement, or stop a word short of it.
  for (int next = std::min(scene.here + 1, words.size()); next >= scene.statement.first; --next) {
    if (!may_end_statement(words, next - 1)) continue;
    const int opener = words.opener(next - 1);
    const bool in_for = words.is(opener - 1, "for") && words.is(opener, "(");
    if (words.is(opener, "( [") && !in_for) continue;
    const bool at_break = words.starts_line(next) || next == words.size() || words.is(next, "}");
    const bool fits =
        in_for ? next == scene.here && (words.is_name(next) || words.is(next, "++ --"))
               : starts_statement(scene, next) &&
                     (at_break ||
                      (next == scene.here && !words.is_type(next - 2) && !words.is(next + 1, "(")));
    if (!fits || (next > scene.here && !scene.says("expected"))) continue;
    Finding finding = scene.finding(Code::kMissingSemicolon, next - 1, words[next - 1]);
    finding.at = scene.outline.position_at(words.end(next - 1));
    readings.push_back({finding, {scene.insert_after(next - 1, ";")}});
  }
}

void read_missing_comma(const Scene& scene, Readings& readings) {
  const Words& words = scene.words;
  const int next = scene.here;
  const int opener = words.opener(next);
  const bool item = words.is_value(next) || words.is_type(next) || words.is(next, "const");
  const bool in_list = (words.is(opener, "(") && words.is_name(opener - 1)) ||
                       (words.is(opener, "{") && words.is(opener - 1, "="));
  const bool in_declaration =
      words.is_type(next - 2) && words.is_name(next) && !words.starts_line(next);
  if (words.ends_value(next - 1) && item && (in_list || in_declaration)) {
    readings.push_back({scene.finding(Code::kMissingComma, next, words[next]),
                        {scene.insert_after(next - 1, ",")}});
  }
}

}  // namespace

void read_operators(const Scene& scene, Readings& readings) {
  // After a `,` or `:` that should be a `;`, the compiler goes on into the next line.
  const int first = std::max(scene.statement.first, scene.here - 3);
  for (int index = first; index <= scene.here + 1; ++index) read_symbol_at(scene, index, readings);
  read_semicolons_in_list(scene, readings);
  read_missing_times(scene, readings);
}

void read_separators(const Scene& scene, Readings& readings) {
  read_missing_comma(scene, readings);
  read_missing_semicolon(scene, readings);
}

}  // namespace coursekit
