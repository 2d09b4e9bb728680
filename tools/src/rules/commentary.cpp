#include "rules/commentary.h"

#include "base/pattern.h"
#include "screen/messages.h"

namespace coursekit {
namespace {

// A shorter line, such as "Draw the board", may well be the student's own words too.
constexpr size_t kTellingLength = 25;

std::string type_pattern() {
  return R"((?:std::)?(?:void|bool|char|short|int|long|float|double|unsigned|signed|auto|const|)"
         R"(constexpr|static|string|size_t|vector|[io]?stringstream)\b)";
}

// In code, a word follows another only after a type or a keyword.
bool reads_as_prose(std::string text) {
  replace_matches(text,
                  R"(\b(?:)" + type_pattern() +
                      R"(|(?:return|else|do|new|delete|case|using|namespace|struct|enum)\b))",
                  "@", true);
  return search(text, R"(\w\s+\w|[^\x00-\x7f])").has_value();
}

bool has_shape_of_code(const std::string& text) {
  const std::string type = type_pattern();
  const std::string target = R"([*(]*[A-Za-z_][\w.:]*(?:\[.*\])?\)?)";
  static const Strings shapes{
      "^" + type + R"(.*\w.*[;{]$)",                                   // a declaration
      "^" + type + R"(.*\w\s*\(\s*(?:\)|)" + type + R"(.*[),])\W*$)",  // a function's head
      "^" + type + R"([^(]*\)$)",                                      // and its last line
      R"(^(?:\}\s*)?(?:else\s+)?(?:if|for|while|switch)\s*\(.*(?:[);{}]|&&|\|\|)$)",
      R"(^(?:\}\s*)?(?:else|do)\s*\{?$)",
      R"(^(?:\}\s*)?else\s.*(?:[=(<>+]|return|break).*;$)",
      R"(^(?:return|break|continue|delete|using)\b.*;$)",
      R"(^(?:case\s+\S+|default)\s*:(?:.*;)?$)",
      R"(^(?:(?:std::)?(?:cout|cerr|cin)\s*)(?:<<|>>))",
      R"(^(?:<<|>>)\s*(?:""|.*;$))",
      "^" + target + R"(\s*(?:[-+*/%]?=|<<|>>).*;$)",
      R"(^(?:\+\+|--))" + target + ";$",
      "^" + target + R"((?:\+\+|--);$)",
      R"(^[A-Za-z_][\w.:]*\(.*\)\s*;$)",  // a call
      R"(^[^(]*\);$)",                    // and its last line
      R"(^\{.*;\s*\}$)",
  };
  return ranges::any_of(shapes,
                        [&](const std::string& shape) { return search(text, shape).has_value(); });
}

}  // namespace

Commentary::Commentary(const Outline& outline, const std::string& starter)
    : outline_(outline),
      own_(outline.tree.tokens.size()),
      prose_(own_.size()),
      has_code_(own_.size()) {
  const std::string given = message_key(starter);
  bool after_given = false;
  for (size_t index = 0; index < own_.size(); ++index) {
    after_given = after_given && token(index).comment;
    if (!token(index).comment) continue;
    for (const std::string& line : lines_of(outline.text_of(token(index)))) {
      const std::string key = message_key(line);
      const bool telling = key.size() >= kTellingLength || key.starts_with("todo");
      const bool marker = search(line, R"(^\W*\[\w+\]\W*(Stage \d+)?\W*$)").has_value();
      after_given = marker || (telling && contains(given, key)) ||
                    (after_given && contains(starter, trim(line) + "\n"));
      const std::string words = without_code(line);
      if (words != line) has_code_[index] = true;
      if (ranges::none_of(words, is_letter)) continue;
      prose_[index] += words + "\n";
      if (!after_given) own_[index] += words + "\n";
    }
  }
}

bool Commentary::starts_its_line(size_t index) const {
  for (;
       index > 0 && outline_.line_at(token(index - 1).end) == outline_.line_at(token(index).begin);
       --index) {
    if (!token(index - 1).comment) return false;
  }
  return true;
}

Commentary::Comments Commentary::above(int offset) const {
  Comments found;
  // From the start of the line, so that an attribute does not come between.
  size_t index = outline_.token_from(outline_.line_start(outline_.line_at(offset)));
  while (index < own_.size() && token(index).comment) ++index;
  for (; index > 0 && token(index - 1).comment && starts_its_line(index - 1); --index) {
    found.insert(found.begin(), index - 1);
  }
  return found;
}

Commentary::Comments Commentary::within_and_beside(int begin, int end) const {
  Comments found;
  const int last_line = outline_.line_at(end);
  for (size_t index = outline_.token_from(begin);
       index < own_.size() && outline_.line_at(token(index).begin) <= last_line; ++index) {
    if (token(index).comment) found.push_back(index);
  }
  return found;
}

Commentary::Comments Commentary::below(int offset) const {
  Comments found;
  int line = outline_.line_at(offset);
  size_t index = outline_.token_from(offset);
  while (index < own_.size() && outline_.line_at(token(index).begin) == line) ++index;
  for (; index < own_.size() && outline_.line_at(token(index).begin) <= line + 1; ++index) {
    if (!token(index).comment) return {};
    found.push_back(index);
    line = outline_.line_at(token(index).end);
  }
  return found;
}

Commentary::Comments Commentary::first_inside(int brace) const {
  Comments comments;
  for (size_t at = outline_.token_from(brace) + 1;
       at < outline_.tree.tokens.size() && token(at).comment; ++at)
    comments.push_back(at);
  return comments;
}

Commentary::Comments Commentary::at_top() const {
  const std::vector<Node>& nodes = outline_.tree.nodes;
  const auto code =
      ranges::find_if(nodes, [](const Node& node) { return node.kind != Kind::kOther; });
  Comments found = all();
  if (code != nodes.end())
    std::erase_if(found, [&](size_t index) { return token(index).begin > code->begin; });
  return found;
}

Commentary::Comments Commentary::all() const {
  return within_and_beside(0, static_cast<int>(outline_.text.size()));
}

std::string Commentary::text(const Comments& comments) const {
  std::string text;
  for (const size_t index : comments) text.append(outline_.text_of(token(index))).append("\n");
  return text;
}

std::string Commentary::prose(const Comments& comments) const {
  std::string text;
  for (const size_t index : comments) text += prose_[index];
  return text;
}

bool Commentary::is_only_code(const Comments& comments) const {
  return own_text(comments).empty() &&
         ranges::any_of(comments, [&](size_t index) { return has_code_[index]; });
}

std::string Commentary::own_text(const Comments& comments) const {
  std::string text;
  for (const size_t index : comments) text += own_[index];
  return text;
}

std::string without_code(const std::string& line) {
  std::string text = line;
  replace_matches(text, R"(^[\s/*!]*|\s*\*+/\s*$)", "", true);
  if (search(text, R"(^#\s*(?:include\s*[<"]\S+|define\s+[A-Z_]+\s+\S+)\s*$)")) return "";
  replace_matches(text, R"("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')", "\"\"", true);
  const size_t remark = std::min(text.find("//"), text.size());
  const std::string code = trim(text.substr(0, remark));
  return !reads_as_prose(code) && has_shape_of_code(code) ? text.substr(remark) : line;
}

}  // namespace coursekit
