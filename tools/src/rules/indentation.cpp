// The rule that each block is indented, and in one way. Any width and brace style will do.
#include <map>

#include "parse/syntax.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// Judges a file as it looks with tabs of one width.
class Indentation {
 public:
  Indentation(const Outline& outline, const Strings& starter_lines, int tab_width)
      : outline_(outline), starter_lines_(starter_lines), tab_width_(tab_width) {}

  RuleResult check() {
    for (const int block : outline_.find(Kind::kBlock)) learn_habit(block);
    for (int index = 0; index < std::ssize(outline_.tree.nodes); ++index) {
      const Kind kind = outline_.kind(index);
      if (kind == Kind::kBlock) check_block(index);
      if (kind == Kind::kIf || kind == Kind::kFor || kind == Kind::kWhile || kind == Kind::kDo)
        check_bare_bodies(index);
    }
    return result_;
  }

 private:
  int indent_at(int offset) const {
    int width = 0;
    for (const char c : outline_.line_text(outline_.line_at(offset))) {
      if (c != ' ' && c != '\t') break;
      width += c == ' ' ? 1 : tab_width_ - width % tab_width_;
    }
    return width;
  }

  // Only what starts a line has an indentation, and the starter's lines are not the student's.
  bool is_judged(int offset) const {
    const int line = outline_.line_at(offset);
    const std::string_view text = outline_.line_text(line);
    return outline_.line_start(line) + static_cast<int>(text.find_first_not_of(" \t")) == offset &&
           !(text.starts_with(' ') && has(starter_lines_, text));
  }

  std::string_view token_before(int index) const {
    size_t at = outline_.token_from(outline_.node(index).begin);
    while (at > 0 && outline_.tree.tokens[at - 1].comment) --at;
    return at == 0 ? "" : outline_.text_of(outline_.tree.tokens[at - 1]);
  }

  bool is_else_if(int index) const {
    return outline_.kind(index) == Kind::kIf &&
           outline_.kind(outline_.node(index).parent) == Kind::kIf && token_before(index) == "else";
  }

  // Every branch of an `else if` chain is measured from its first `if`.
  int outer_indent(int owner) const {
    while (is_else_if(owner)) owner = outline_.node(owner).parent;
    return indent_at(outline_.node(owner).begin);
  }

  void complain(int offset, Code code) { result_.add({code, outline_.position_at(offset)}); }

  // The judged statements of a block.
  struct Block {
    int outer = 0;               // the indentation of the line that opens it
    std::vector<int> starts{};   // offsets
    std::map<int, int> votes{};  // how many have each indentation beyond `outer`
  };

  Block measure(int block) const {
    const Node& node = outline_.node(block);
    const Kind around = outline_.kind(node.parent);
    if (around == Kind::kSwitch || around == Kind::kLambda || outline_.text[node.begin] != '{')
      return {};  // many styles
    Block found{outer_indent(around == Kind::kBlock ? block : node.parent)};
    for (const int statement : outline_.children(block)) {
      const int begin = outline_.node(statement).begin;
      if (outline_.kind(statement) == Kind::kLabel || !is_judged(begin)) continue;
      found.starts.push_back(begin);
      if (indent_at(begin) > found.outer) ++found.votes[indent_at(begin)];
    }
    return found;
  }

  // Some brace styles indent a function's body less than any other block.
  std::pair<bool, int> step_of(int block, int width) const {
    return {outline_.kind(outline_.node(block).parent) == Kind::kFunction, width};
  }

  void learn_habit(int block) {
    const Block found = measure(block);
    if (found.votes.size() == 1) ++habit_[step_of(block, found.votes.begin()->first - found.outer)];
  }

  // Of a block's indentations, the one that the file's tidy blocks use most, or else its own most.
  int usual_indent(int block, const Block& found) const {
    const auto support = [&](const auto& vote) {
      const auto known = habit_.find(step_of(block, vote.first - found.outer));
      return std::pair(known == habit_.end() ? 0 : known->second, vote.second);
    };
    return found.votes.empty() ? 0 : ranges::max_element(found.votes, {}, support)->first;
  }

  // It is indented just like the body of the statement before it, which has no braces. So is any
  // statement between the two.
  bool seems_part_of_bare_body(int block, int begin) const {
    bool seems = false;
    for (const int statement : outline_.children(block)) {
      if (outline_.node(statement).begin == begin) break;
      if (indent_at(outline_.node(statement).begin) == indent_at(begin)) continue;
      int body = statement;
      while (!bodies_of(outline_, body).empty() && outline_.kind(body) != Kind::kDo)
        body = bodies_of(outline_, body).back();
      seems = outline_.kind(body) != Kind::kBlock &&
              indent_at(outline_.node(body).begin) == indent_at(begin);
    }
    return seems;
  }

  void check_block(int block) {
    const Node& node = outline_.node(block);
    const Block found = measure(block);
    const auto& [outer, starts, votes] = found;
    const int usual = usual_indent(block, found);
    const auto model =
        ranges::find_if(starts, [&](int begin) { return indent_at(begin) == usual; });
    for (const int begin : starts) {
      if (indent_at(begin) <= outer) {
        complain(begin, Code::kNotIndented);
      } else if (indent_at(begin) > usual && seems_part_of_bare_body(block, begin)) {
        complain(begin, Code::kOutsideBareBody);
      } else if (indent_at(begin) != usual) {
        // "The other statements" would mislead where most of them are wrong too.
        const bool outvoted = votes.at(indent_at(begin)) > votes.at(usual);
        result_.add({Code::kNotAligned,
                     outline_.position_at(begin),
                     {.line = outvoted ? outline_.line_at(*model) : 0}});
      }
    }
    const int brace = node.end - 1;
    if (is_judged(brace) && !starts.empty() && indent_at(brace) != outer &&
        indent_at(brace) != indent_at(node.begin) && !votes.contains(indent_at(brace)) &&
        indent_at(brace) != indent_at(outline_.node(node.parent).begin)) {
      complain(brace, Code::kBraceNotAligned);
    }
  }

  // The body of an `if` or a loop that has no braces.
  void check_bare_bodies(int owner) {
    const std::vector<int> parts = outline_.children(owner);
    for (const int part : parts) {
      const int begin = outline_.node(part).begin;
      const bool is_body = has(Strings{")", "else", "do"}, token_before(part));
      if (is_body && outline_.kind(part) != Kind::kBlock && !is_else_if(part) && is_judged(begin) &&
          begin != outline_.node(owner).begin && indent_at(begin) <= outer_indent(owner)) {
        complain(begin, Code::kBodyNotIndented);
      }
    }
  }

  const Outline& outline_;
  const Strings& starter_lines_;
  int tab_width_;
  std::map<std::pair<bool, int>, int> habit_;  // how many tidy blocks take each step
  RuleResult result_;
};

// The student's tab width is unknown, so the kindest one counts.
RuleResult check_indentation(const RuleInput& input, const Rule& /*rule*/) {
  const Strings starter_lines = lines_of(join(input.assignment.starters, "\n"));
  RuleResult best = Indentation(input.outline, starter_lines, 4).check();
  for (const int tab_width : {8, 2, 3}) {
    if (best.findings.empty()) break;
    RuleResult other = Indentation(input.outline, starter_lines, tab_width).check();
    if (other.findings.size() < best.findings.size()) best = std::move(other);
  }
  return best;
}

const RuleRegistration kIndentationRule({
    .id = "indentation",
    .title = "blocks are indented consistently",
    .check = check_indentation,
});

}  // namespace
}  // namespace coursekit
