#include "errors/error_context.h"

#include "base/pattern.h"

namespace coursekit {

ErrorContext::ErrorContext(const Outline& file, std::string error, int error_offset)
    : outline(file),
      said(std::move(error)),
      offset(error_offset),
      place(file.position_at(error_offset)),
      tokens(file),
      declarations(declarations_in(tokens)),
      here(tokens.from(error_offset)),
      statement(tokens.statement_at(here)) {
  // Some readers take quadratic time, and a table of values can be one huge statement.
  constexpr int kReach = 200;
  statement = {std::max(statement.first, here - kReach), std::min(statement.stop, here + kReach)};
}

int ErrorContext::top_of_file() const {
  // A byte order mark must stay first.
  if (outline.text.starts_with("\xEF\xBB\xBF")) return 3;
  int line = outline.lines.line_of({1, outline.lines[place.line].file});
  // If that line is an #include of a header, the line before it hides it.
  if (!included_by(outline.line_text(line)).empty() && outline.lines.is_kits(line + 1)) --line;
  return outline.line_start(std::max(line, 1));
}

bool ErrorContext::says(const std::string& pattern) const {
  return search(said, pattern).has_value();
}

int ErrorContext::find(std::string_view list) const {
  for (int index = statement.first; index < statement.stop; ++index) {
    if (tokens.is(index, list)) return index;
  }
  return -1;
}

const Declared* ErrorContext::visible(const std::string& name, int index) const {
  const Declared* latest = nullptr;
  for (const Declared& declared : declarations) {
    if (declared.at > index) break;
    if (index <= declared.scope_end && declared.name == name) latest = &declared;
  }
  return latest;
}

const Declared* ErrorContext::meaning(int index) const {
  return tokens.is_name(index) && !tokens.is_member(index) ? visible(tokens[index], index)
                                                           : nullptr;
}

const Declared* ErrorContext::variable(int index) const {
  const Declared* declared = meaning(index);
  return declared != nullptr && !declared->function ? declared : nullptr;
}

const Declared* ErrorContext::function_around(int index) const {
  const auto found = ranges::find_if(declarations, [&](const Declared& declared) {
    const int closing = tokens.partner(declared.body);
    return declared.body >= 0 && declared.at < index && (closing < 0 || index <= closing);
  });
  return found == declarations.end() ? nullptr : &*found;
}

bool ErrorContext::declares(int index) const {
  return ranges::binary_search(declarations, index, {}, &Declared::at);
}

std::string ErrorContext::text_of(TokenRange range) const {
  if (range.size() <= 0) return "";
  return std::string(outline.text_of(replace(range, "")));
}

Finding ErrorContext::finding(Code code, int index, Facts facts) const {
  constexpr size_t kLongest = 80;
  for (std::string* text : {&facts.function, &facts.other_function, &facts.variable, &facts.quote,
                            &facts.other_quote, &facts.fix})
    *text = capped(*text, kLongest);
  return {code, outline.position_at(tokens.begin(index)), std::move(facts)};
}

Replacement ErrorContext::insert_before(int index, const std::string& text) const {
  return {tokens.begin(index), tokens.begin(index), text};
}

Replacement ErrorContext::insert_after(int index, const std::string& text) const {
  return {tokens.end(index), tokens.end(index), text};
}

Replacement ErrorContext::replace(int index, const std::string& text) const {
  return {tokens.begin(index), tokens.end(index), text};
}

Replacement ErrorContext::replace(TokenRange range, const std::string& text) const {
  const int begin = tokens.begin(range.first);
  return {begin, range.size() > 0 ? tokens.end(range.stop - 1) : begin, text};
}

}  // namespace coursekit
