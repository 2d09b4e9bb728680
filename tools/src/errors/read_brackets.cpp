// Braces, parentheses and square brackets that lack a partner.
#include "errors/scene.h"

namespace coursekit {
namespace {

// How far in the statement that owns a brace starts, which is where its partner should stand.
int indent_of_block(const SourceWords& words, int brace) {
  const bool after_head = !words.starts_line(brace) && words.is(brace - 1, ")");
  return words.indent(after_head && words.partner(brace - 1) >= 0 ? words.partner(brace - 1)
                                                                  : brace);
}

// The compiler notices much later. The first line that falls back out of a block shows the place.
void read_unclosed_block(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  const int last = std::min(scene.here + 1, words.size() - 1);
  for (int index = 0; index <= last; ++index) {
    const bool closes = words.is(index, "}");
    const int brace = closes ? words.partner(index) : words.opener(index);
    if (!words.starts_line(index) || !words.is(brace, "{") ||
        words.is(index, "case default public private"))
      continue;
    const int own = indent_of_block(words, brace);
    // An `else` cannot be in the block of its own `if`, however it is indented.
    const bool early_else = words.is(index, "else") && index >= scene.here &&
                            words.is(words.partner(brace - 1) - 1, "if") &&
                            !words.is(index - 1, "}");
    if (!early_else && words.indent(index) >= (closes ? own : own + 1)) continue;
    const bool indents = !words.starts_line(brace + 1) || words.indent(brace + 1) > own ||
                         words.is(brace + 1, "case }");
    if (!indents) continue;
    readings.push_back({scene.finding(Code::kMissingBrace, brace, {.line = words.line(index)}),
                        {scene.insert_before(index, "}")}});
    break;
  }
  if (!scene.says(R"(expected '\}'|function.definition is not allowed)") ||
      words.is(scene.here, "else"))
    return;
  for (int index = 0; index < scene.here; ++index) {
    if (words.is(index, "{") && words.partner(index) < 0) {
      readings.push_back({scene.finding(Code::kMissingBrace, index)});
      return;
    }
  }
}

// The end of the head that a closing brace lines up with, if that head opens no block; or -1.
int head_without_brace(const SourceWords& words, int closing) {
  int first = closing - 1;
  while (first >= 0 && (!words.starts_line(first) || words.indent(first) > words.indent(closing)))
    --first;
  if (first < 0 || words.indent(first) != words.indent(closing)) return -1;
  int last = first;
  while (last < closing && (!words.starts_line(last + 1) || words.is(words.opener(last + 1), "(")))
    ++last;
  return words.is(last, ") else do") ? last : -1;
}

void read_unopened_block(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  int tried = 0;
  for (int index = 0; index < words.size() && tried < 2; ++index) {
    if (!words.is(index, "}")) continue;
    const int brace = words.partner(index);
    const bool too_deep =
        words.starts_line(index) && words.indent(index) > indent_of_block(words, brace);
    if (brace >= 0 && !too_deep) continue;
    const int head = head_without_brace(words, index);
    if ((head >= 0 ? head : index) > scene.here) return;
    ++tried;
    if (head >= 0) {
      const int first = words.is(head, ")") ? words.partner(head) - 1 : head;
      const std::string text = words[first] + (first == head ? "" : "(...)");
      readings.push_back({scene.finding(Code::kMissingOpeningBrace, head, {.quote = text}),
                          {scene.insert_after(head, "{")}});
    } else {
      readings.push_back({scene.finding(Code::kExtraBrace, index), {scene.replace(index, "")}});
    }
  }
}

void read_unpaired(const Scene& scene, const std::string& opening, const std::string& closing,
                   Readings& readings) {
  const SourceWords& words = scene.words;
  const int surplus = words.surplus(opening, closing);
  if (surplus == 0) return;
  const std::string& lone = surplus > 0 ? opening : closing;
  for (int index = scene.statement.first; index < scene.statement.stop; ++index) {
    if (words[index] != lone || words.partner(index) >= 0) continue;
    readings.push_back(
        {surplus > 0
             ? scene.finding(Code::kUnclosedBracket, index, {.quote = opening, .fix = closing})
             : scene.finding(Code::kUnopenedBracket, index, {.quote = closing, .fix = opening})});
  }
}

}  // namespace

void read_brackets(const Scene& scene, Readings& readings) {
  read_unpaired(scene, "[", "]", readings);
  read_unpaired(scene, "(", ")", readings);
  const int surplus = scene.words.surplus("{", "}");
  if (surplus > 0) read_unclosed_block(scene, readings);
  if (surplus < 0) read_unopened_block(scene, readings);
}

}  // namespace coursekit
