// Operators that are mistyped or missing.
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
  const SourceWords& words = scene.words;
  const auto add = [&](int length, const std::string& meant) {
    const Stretch typed{index, index + length};
    readings.push_back(
        {scene.finding(Code::kWrongSymbol, index, {.quote = scene.text_of(typed), .fix = meant}),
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
  if (words.is(index, "==") && scene.declares(index - 1)) add(1, "=");
  if (words.is(index, "\\ /") && words.is(index - 1, "<<") && words.is(index + 1, "n"))
    add(2, R"("\n")");
  if (words.is(index, "delete") && words.is(index + 2, "[") && words.is(index + 3, "]"))
    add(4, "delete[] " + words[index + 1]);
  const bool parameter = words.is_type(index - 1) && words.is(words.opener(index), "(");
  if (parameter && words.is_name(index) && words.is(index + 1, "&")) add(2, "&" + words[index]);
  if (parameter && words.is(index, "&") && words.is(index + 2, "[") && words.is(index + 3, "]"))
    add(4, words[index + 1] + "[]");
  const bool ends_line = words.starts_line(index + 1) && !words.is(words.opener(index), "( [");
  // After a comma, a line that is indented further goes on with the same statement.
  if (words.is(index, ": . ,") && ends_line && words.ends_value(index - 1) &&
      scene.find("case default ?") < 0 &&
      words.indent(index + 1) <= words.indent(scene.statement.first))
    add(1, ";");
  if (words.is(index, "&& ||") && words.is(index + 1, "== != < <= > >=")) {
    readings.push_back({scene.finding(Code::kIncompleteComparison, index + 1,
                                      {.quote = words[index + 1], .other_quote = words[index]})});
  }
}

// `(int a; int b)`
void read_semicolons_in_list(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  const int first = scene.statement.stop - 1;
  if (!words.is(first, ";") || !words.is(words.opener(first - 1), "(") ||
      !words.is_name(words.opener(first - 1) - 1) || words.starts_line(first + 1))
    return;
  Reading reading{scene.finding(Code::kWrongSymbol, first, {.quote = ";", .fix = ","})};
  for (int index = first; words.line(index) == words.line(first) && index < words.size(); ++index) {
    if (words.is(index, ")")) break;
    if (words.is(index, ";")) reading.edit.push_back(scene.replace(index, ","));
  }
  readings.push_back(reading);
}

void read_missing_times(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  if (const auto parts = search(words[scene.here], R"(^([\d.]+)([A-Za-z_]\w*)$)");
      parts && scene.visible((*parts)[2], scene.here) != nullptr) {
    readings.push_back({scene.finding(Code::kMissingOperator, scene.here,
                                      {.quote = (*parts)[1], .other_quote = (*parts)[2]}),
                        {scene.replace(scene.here, (*parts)[1] + "*" + (*parts)[2])}});
  }
  if (!scene.says("cannot be used as a function|called object type")) return;
  for (int index = scene.statement.first + 1; index < scene.statement.stop; ++index) {
    if (!words.is(index, "(") || !words.ends_value(index - 1) || words.is_name(index - 1) ||
        words.starts_line(index) || words.is_text(index - 1))
      continue;
    readings.push_back({scene.finding(Code::kMissingOperator, index,
                                      {.quote = words[index - 1], .other_quote = "("}),
                        {scene.insert_before(index, "*")}});
    return;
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

}  // namespace coursekit
