// A `;` or `,` that is missing.
#include "errors/scene.h"

namespace coursekit {
namespace {

// A `;` before code that does nothing would compile, and hide the real mistake.
bool starts_statement(const Scene& scene, int index) {
  const SourceWords& words = scene.words;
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

bool may_end_statement(const SourceWords& words, int index) {
  const int opening = words.partner(index);
  if (words.is(index, ")") && words.is(opening - 1, "while"))
    return words.is(opening - 2, "}") && words.is(words.partner(opening - 2) - 1, "do");
  if (words.is(index, "}"))
    return words.is(opening - 1, "= ]") || words.is(opening - 2, "struct class enum");
  return words.ends_value(index) || words.is(index, "++ -- break continue return");
}

void read_missing_semicolon(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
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
    Finding finding = scene.finding(Code::kMissingSemicolon, next - 1, {.quote = words[next - 1]});
    finding.at = scene.outline.position_at(words.end(next - 1));
    readings.push_back({finding, {scene.insert_after(next - 1, ";")}});
  }
}

void read_missing_comma(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  const int next = scene.here;
  const int opener = words.opener(next);
  const bool item = words.is_value(next) || words.is_type(next) || words.is(next, "const");
  const bool in_list = (words.is(opener, "(") && words.is_name(opener - 1)) ||
                       (words.is(opener, "{") && words.is(opener - 1, "="));
  const bool in_declaration =
      (words.is_type(next - 2) ||
       (words.is_type(scene.statement.first) && !words.is(opener, "(") &&
        (words.is(next - 2, ",") || scene.declares(next - 3)) && scene.meaning(next) == nullptr)) &&
      words.is_name(next) && !words.starts_line(next);
  if (words.ends_value(next - 1) && item && (in_list || in_declaration)) {
    readings.push_back({scene.finding(Code::kMissingComma, next, {.quote = words[next]}),
                        {scene.insert_after(next - 1, ",")}});
  }
}

}  // namespace

void read_separators(const Scene& scene, Readings& readings) {
  read_missing_comma(scene, readings);
  read_missing_semicolon(scene, readings);
}

}  // namespace coursekit
