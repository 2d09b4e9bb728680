#include "errors/scene.h"

#include "base/pattern.h"

namespace coursekit {

Scene::Scene(const Outline& file, std::string error, int error_offset)
    : outline(file),
      said(std::move(error)),
      offset(error_offset),
      place(file.position_at(error_offset)),
      words(file),
      declarations(declarations_in(words)),
      here(words.from(error_offset)),
      statement(words.statement_at(here)) {
  // Some readers take quadratic time, and a table of values can be one huge statement.
  constexpr int kReach = 200;
  statement = {std::max(statement.first, here - kReach), std::min(statement.stop, here + kReach)};
}

bool Scene::says(const std::string& pattern) const {
  return search(said, pattern).has_value();
}

int Scene::find(std::string_view list) const {
  for (int index = statement.first; index < statement.stop; ++index) {
    if (words.is(index, list)) return index;
  }
  return -1;
}

const Declared* Scene::visible(const std::string& name, int index) const {
  const Declared* latest = nullptr;
  for (const Declared& declared : declarations) {
    if (declared.at > index) break;
    if (index <= declared.scope_end && declared.name == name) latest = &declared;
  }
  return latest;
}

const Declared* Scene::meaning(int index) const {
  return words.is_name(index) && !words.is_member(index) ? visible(words[index], index) : nullptr;
}

const Declared* Scene::variable(int index) const {
  const Declared* declared = meaning(index);
  return declared != nullptr && !declared->function ? declared : nullptr;
}

const Declared* Scene::function_around(int index) const {
  const auto found = ranges::find_if(declarations, [&](const Declared& declared) {
    const int closing = words.partner(declared.body);
    return declared.body >= 0 && declared.at < index && (closing < 0 || index <= closing);
  });
  return found == declarations.end() ? nullptr : &*found;
}

bool Scene::declares(int index) const {
  return ranges::binary_search(declarations, index, {}, &Declared::at);
}

std::string Scene::text_of(Stretch stretch) const {
  if (stretch.size() <= 0) return "";
  return std::string(outline.text_of(replace(stretch, "")));
}

Finding Scene::finding(Code code, int index, Facts facts) const {
  constexpr size_t kLongest = 80;
  for (std::string* text : {&facts.function, &facts.other_function, &facts.variable, &facts.quote,
                            &facts.other_quote, &facts.fix})
    *text = capped(*text, kLongest);
  return {code, outline.position_at(words.begin(index)), std::move(facts)};
}

Replacement Scene::insert_before(int index, const std::string& text) const {
  return {words.begin(index), words.begin(index), text};
}

Replacement Scene::insert_after(int index, const std::string& text) const {
  return {words.end(index), words.end(index), text};
}

Replacement Scene::replace(int index, const std::string& text) const {
  return {words.begin(index), words.end(index), text};
}

Replacement Scene::replace(Stretch stretch, const std::string& text) const {
  const int begin = words.begin(stretch.first);
  return {begin, stretch.size() > 0 ? words.end(stretch.stop - 1) : begin, text};
}

}  // namespace coursekit
