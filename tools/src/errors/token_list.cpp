#include "errors/token_list.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

int indent_columns(std::string_view line) {
  constexpr int kTab = 4;
  int columns = 0;
  for (const char c : line) {
    if (c != ' ' && c != '\t') break;
    columns += c == ' ' ? 1 : kTab - columns % kTab;
  }
  return columns;
}

// The lexer takes `"sum"endl` for one token. This is the length of the part in quotes.
size_t without_suffix(std::string_view token) {
  if (!token.starts_with('"') || token.ends_with('"')) return token.size();
  const auto found = search(token, R"(^("(?:[^"\\]|\\.)*")\w+$)");
  return found ? (*found)[1].size() : token.size();
}

}  // namespace

bool among(std::string_view token, std::string_view list) {
  while (!list.empty()) {
    const size_t length = std::min(list.find(' '), list.size());
    if (list.substr(0, length) == token) return true;
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return false;
}

TokenList::TokenList(const Outline& outline) {
  int line = 0;
  int indent = 0;
  bool directive = false;
  bool continued = false;
  for (const Token& token : outline.tree.tokens) {
    if (token.comment || token.begin < 0 || token.end <= token.begin) continue;
    const std::string_view text = outline.text_of(token);
    if (outline.line_at(token.begin) != line) {
      line = outline.line_at(token.begin);
      directive = (directive && continued) || text == "#";
      continued = trim(outline.line_text(line)).ends_with('\\');
      indent = indent_columns(outline.line_text(line));
    }
    if (directive) continue;
    const size_t length = without_suffix(text);
    const int cut = token.begin + static_cast<int>(length);
    tokens_.push_back({std::string(text.substr(0, length)), token.begin, cut, line, indent});
    if (cut < token.end)
      tokens_.push_back({std::string(text.substr(length)), cut, token.end, line, indent});
  }
  beyond_.begin = beyond_.end = static_cast<int>(outline.text.size());
  beyond_.line = outline.line_at(beyond_.begin);
  pair_brackets();
}

// A `(` or `[` that is still open when its statement ends is left without a partner.
void TokenList::pair_brackets() {
  std::vector<int> open;
  const auto top = [&] { return open.empty() ? -1 : open.back(); };
  for (int index = 0; index < size(); ++index) {
    const bool lambda = is(index - 1, ")") && is(partner(index - 1) - 1, "]");
    const bool ends_statement = is(index, "}") || (is(index, ";") && !is(top() - 1, "for")) ||
                                (is(index, "{") && !lambda && !opens_values(index));
    while (ends_statement && is(top(), "( [")) open.pop_back();
    if (is(index, ")") && is(top(), "[")) open.pop_back();
    if (among(at(top()).text + at(index).text, "() [] {}") && top() >= 0) {
      tokens_[index].partner = top();
      tokens_[top()].partner = index;
      open.pop_back();
    }
    tokens_[index].opener = top();
    if (is(index, "( [ {")) open.push_back(index);
  }
}

int TokenList::from(int offset) const {
  return static_cast<int>(
      ranges::partition_point(tokens_, [&](const Entry& token) { return token.end <= offset; }) -
      tokens_.begin());
}

int TokenList::surplus(std::string_view opening, std::string_view closing) const {
  return static_cast<int>(ranges::count(tokens_, opening, &Entry::text) -
                          ranges::count(tokens_, closing, &Entry::text));
}

bool TokenList::is_keyword(int index) const {
  return is(index,
            "and auto bool break case catch char class const constexpr continue default delete do "
            "double else enum explicit export extern false float for friend goto if inline int "
            "long namespace new not nullptr operator or private protected public register return "
            "short signed sizeof static struct switch template this throw true try typedef "
            "typename union unsigned using virtual void volatile while xor");
}

bool TokenList::is_type(int index) const {
  return is(index, "auto bool char double float int long short signed size_t string unsigned void");
}

bool TokenList::is_name(int index) const {
  const std::string& text = at(index).text;
  return !text.empty() && (is_letter(text[0]) || text[0] == '_') && !is_keyword(index) &&
         !is_type(index);
}

bool TokenList::is_number(int index) const {
  const std::string& text = at(index).text;
  return !text.empty() && (is_digit(text[0]) || (text[0] == '.' && is_digit(text.back())));
}

bool TokenList::is_value(int index) const {
  return is_name(index) || is_number(index) || is_text(index) || is_character(index) ||
         is(index, "true false nullptr");
}

bool TokenList::ends_value(int index) const {
  if (is(index, ")")) return !is(partner(index) - 1, "if for while switch");
  return is_value(index) || is(index, "]");
}

bool TokenList::opens_values(int index) const {
  return is(index - 1, "= , ( ]") || (is(index - 1, "{") && is(index - 2, "= ]"));
}

bool TokenList::divides_statements(int index) const {
  if (is(index, ";")) return !is(opener(index), "(");
  return is(index, "{ }") && !opens_values(is(index, "{") ? index : partner(index));
}

TokenRange TokenList::statement_at(int index) const {
  TokenRange statement{index, index};
  while (statement.first > 0 && !divides_statements(statement.first - 1)) --statement.first;
  while (statement.stop < size() && !divides_statements(statement.stop)) ++statement.stop;
  statement.stop = std::min(statement.stop + 1, size());
  return statement;
}

int TokenList::end_of_statement(int index) const {
  for (; index < size(); ++index) {
    if (!divides_statements(index)) continue;
    if (is(index, "{")) index = partner(index) < 0 ? size() : partner(index);
    if (!is(index + 1, "else")) break;
  }
  return index;
}

std::vector<TokenRange> TokenList::items(int opening) const {
  std::vector<TokenRange> found;
  const int closing = partner(opening);
  if (closing <= opening + 1) return found;
  int first = opening + 1;
  for (int index = first; index <= closing; ++index) {
    if (index < closing && (!is(index, ",") || opener(index) != opening)) continue;
    found.push_back({first, index});
    first = index + 1;
  }
  return found;
}

}  // namespace coursekit
