// Mistakes in the shape of an `if`, a loop, a `switch` or a `return`.
#include "errors/scene.h"

namespace coursekit {
namespace {

void read_lone_else(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  // g++ may place the error at the end of the word before.
  const int lone = words.is(scene.here, "else") ? scene.here : scene.here + 1;
  if (!words.is(lone, "else") || !words.is(lone - 1, "; { }") ||
      !scene.says(R"('else'|expected expression)"))
    return;
  const int line = words.line(lone);
  int head = lone - 1;
  while (head > words.opener(lone) &&
         (!words.is(head, "if else") || words.opener(head) != words.opener(lone)))
    --head;
  if (words.is(head, "if") && words.partner(head + 1) >= 0) {
    const int body = words.partner(head + 1) + 1;
    const int stray = words.is(body, "{") ? words.partner(body) + 1 : body;
    if (words.is(stray, ";")) {
      readings.push_back({scene.finding(Code::kSemicolonEndsIf, stray, {.line = line}),
                          {scene.replace(stray, "")}});
    }
    if (!words.is(body, "{ ;")) {
      readings.push_back({scene.finding(Code::kIfNeedsBraces, head, {.line = line}),
                          {scene.insert_before(body, "{"), scene.insert_before(lone, "}")}});
    }
  }
  readings.push_back({scene.finding(Code::kElseWithoutIf, lone)});
}

void read_else_condition(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const int closing = words.is(word + 1, "(") ? words.partner(word + 1) : -1;
  const int last = scene.statement.stop - 1;
  const bool in_parentheses =
      closing >= 0 &&
      (words.is(closing + 1, "{") || words.is_name(closing + 1) || words.is_keyword(closing + 1));
  const bool bare =
      words.is_name(word + 1) && words.is(word + 2, "== != < <= > >=") && words.is(last, "{");
  if (in_parentheses || bare) readings.push_back({scene.finding(Code::kElseWithCondition, word)});
}

void read_condition(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const int closing = words.is(word + 1, "(") ? words.partner(word + 1) : -1;
  if (words.is_value(word + 1) || words.is(word + 1, "! not") ||
      (closing >= 0 && words.is(closing + 1, "&& || and or == != < <= > >=")))
    readings.push_back(
        {scene.finding(Code::kConditionNeedsParentheses, word, {.quote = words[word]})});

  if (words.is(word + 1, "{") || closing == word + 2)
    readings.push_back({scene.finding(Code::kMissingCondition, word, {.quote = words[word]})});
  if (words.is(word, "while") && words.is(word + 1, "(") && words.partner(word + 1) < 0)
    readings.push_back({scene.finding(Code::kWrongSymbol, word, {.quote = "while", .fix = "for"}),
                        {scene.replace(word, "for")}});

  if (!scene.says("assign|lvalue|conver|read-only|overloaded '='|operator=")) return;
  Reading reading;
  for (int index = word + 2; index < closing; ++index) {
    if (!words.is(index, "=") || scene.declares(index - 1)) continue;
    // Parentheses of its own, as in `(c = next()) != 0`, show that an assignment is meant.
    if (words.is(words.partner(words.opener(index)) + 1, "== != < <= > >=")) continue;
    if (reading.edit.empty()) reading.finding = scene.finding(Code::kAssignmentInCondition, index);
    reading.edit.push_back(scene.replace(index, "=="));
  }
  if (!reading.edit.empty()) readings.push_back(reading);
}

void read_for_head(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  Reading reading{scene.finding(Code::kCommasInFor, word)};
  int dividers = 0;
  for (int index = word + 2; index < words.partner(word + 1); ++index) {
    if (words.opener(index) != word + 1 || !words.is(index, ", ;")) continue;
    ++dividers;
    if (words.is(index, ",")) reading.edit.push_back(scene.replace(index, ";"));
  }
  if (dividers == 2 && !reading.edit.empty()) readings.push_back(reading);
  const int semicolons = dividers - static_cast<int>(reading.edit.size());
  if (semicolons > 0 && semicolons != 2 && words.is(scene.here, ") ;") &&
      scene.here <= words.partner(word + 1))
    readings.push_back({scene.finding(Code::kForNeedsThreeParts, word)});
}

void read_switch(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  if (scene.says("duplicate case value")) readings.push_back({{Code::kDuplicateCase, scene.place}});
  if (scene.says("switch quantity not an integer|statement requires expression of integer type"))
    readings.push_back({{Code::kSwitchNeedsInteger, scene.place}});
  if (!scene.says("jump to case label|cannot jump from switch")) return;
  const int block = words.opener(scene.here);
  for (const Declared& declared : scene.declarations) {
    const bool set =
        words.is(declared.at + 1, "= ( {") || among(declared.type.base, "string vector");
    if (set && declared.at < scene.here && words.opener(declared.at) == block)
      readings.push_back(
          {scene.finding(Code::kDeclarationInCase, declared.at, {.variable = declared.name})});
  }
}

void read_jumps(const Scene& scene, Readings& readings) {
  if (scene.says("^'?break'? statement not"))
    readings.push_back({{Code::kOutsideLoop, scene.place, {.quote = "break"}}});
  if (scene.says("^'?continue'? statement not"))
    readings.push_back({{Code::kOutsideLoop, scene.place, {.quote = "continue"}}});
  const Declared* function = scene.function_around(scene.here);
  if (function == nullptr) return;
  if (scene.says("return-statement with a value|should not return a value") &&
      function->type.base == "void")
    readings.push_back({{Code::kVoidReturnsValue, scene.place, {.function = function->name}}});
  if (scene.says("return-statement with no value|should return a value"))
    readings.push_back({{Code::kReturnWithoutValue, scene.place, {.function = function->name}}});
}

}  // namespace

void read_control(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  read_lone_else(scene, readings);
  for (int index = scene.statement.first; index <= scene.here; ++index) {
    if (words.is(index, "else")) read_else_condition(scene, index, readings);
    if (words.is(index, "if while switch")) read_condition(scene, index, readings);
    if (words.is(index, "for")) read_for_head(scene, index, readings);
  }
  if (scene.says("^expected 'while'") && words.is(scene.here - 1, "}") &&
      !words.is(scene.here, "While"))
    readings.push_back({scene.finding(Code::kDoWithoutWhile, scene.here - 1)});
  read_switch(scene, readings);
  read_jumps(scene, readings);
}

}  // namespace coursekit
