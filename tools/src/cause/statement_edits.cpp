// Edits that drop, move or add a statement, or that change how an `if`, a loop or a declaration is
// built.
#include <fmt/format.h>

#include "cause/edits.h"
#include "cause/missing_steps.h"

namespace coursekit {
namespace {

constexpr size_t kFurthestMove = 3;  // statements

class StatementEditor {
 public:
  StatementEditor(const Outline& outline, int node)
      : outline_(outline),
        node_(node),
        kind_(outline.kind(outline.bare(node))),
        begin_(outline.node(node).begin),
        text_(statement_text(outline, node)),
        parent_(outline.node(node).parent) {
    if (outline.kind(parent_) != Kind::kBlock) return;
    const std::vector<int> all = outline.children(parent_);
    following_.assign(ranges::find(all, node) + 1, all.end());
  }

  std::vector<Edit> list() {
    if (kind_ == Kind::kDeclaration) {
      edit_declaration();
    } else if (kind_ != Kind::kBlock) {
      if (bodies_of(outline_, node_).empty()) edit_simple();
      if (kind_ == Kind::kIf && condition_of(outline_, node_) >= 0) edit_if();
      if (is_loop(outline_, node_)) edit_loop();
      move_down();
      for (const std::string& step : steps_before(outline_, node_))
        edits_.push_back({kNewCode, node_, {before(node_, step)}, Code::kMissingStatement});
      for (const std::string& step : steps_after(outline_, node_))
        edits_.push_back({kNewCode, node_, {after(node_, step)}, Code::kMissingStatement});
      move_across_braces();
    }
    return edits_;
  }

 private:
  Splice whole(int statement, const std::string& text) const {
    return {statement, outline_.node(statement).begin, end_of_statement(outline_, statement), text};
  }
  Splice before(int statement, const std::string& text) const {
    return {statement, outline_.node(statement).begin, outline_.node(statement).begin, text + " "};
  }
  Splice after(int statement, const std::string& text) const {
    const int end = end_of_statement(outline_, statement);
    return {statement, end, end, " " + text};
  }
  void offer(Rank rank, Code code, const std::string& text) {
    edits_.push_back({rank, node_, {whole(node_, text)}, code});
  }

  // Those of a body, whether or not it has braces.
  std::vector<int> statements_in(int body) const {
    return outline_.kind(body) == Kind::kBlock ? outline_.children(body) : std::vector{body};
  }
  bool can_be_host(int statement) const {
    return is_statement(outline_, statement) && outline_.kind(statement) != Kind::kDeclaration &&
           outline_.kind(statement) != Kind::kBlock && outline_.kind(statement) != Kind::kLabel;
  }
  // Whether it would compile beside the other statement.
  bool can_move(int statement, int place) const {
    if (!can_be_host(statement) || !can_be_host(place)) return false;
    return can_stand_at(outline_, statement, place);
  }
  // It lands just after the other statement, or just before it.
  void offer_move(int statement, int place, bool lands_after) {
    if (!can_move(statement, place)) return;
    const std::string text = statement_text(outline_, statement);
    Edit edit{kOtherShape,
              statement,
              {whole(statement, ";"), lands_after ? after(place, text) : before(place, text)},
              Code::kMisplacedStatement};
    if (place < statement && statement < outline_.node(place).after)
      edit.splices.front().host = place;
    edits_.push_back(edit);
  }

  Strings variables_to_set() const {
    Strings names;
    for (const int variable : variables_in_sight(outline_, node_)) {
      const Node& node = outline_.node(variable);
      if (node.type.is_number() && !node.type.constant) names.push_back(node.name);
    }
    return names;
  }

  void edit_simple() {
    const int inner = outline_.bare(node_);
    const Type& returns = outline_.node(outline_.enclosing(Kind::kFunction, node_)).type;
    const bool assigns = is_assignment(outline_, inner);
    // If the tests pass without it, any change inside it that passes has only made it harmless.
    offer(kOtherSign, assigns ? Code::kOverwritten : Code::kExtraStatement, ";");
    if (loop_repeating(outline_, node_) >= 0) {
      if (kind_ == Kind::kBreak) offer(kOtherSign, Code::kWrongJump, "continue;");
      if (kind_ == Kind::kReturn || text_.starts_with("continue"))
        offer(kOtherSign, Code::kWrongJump, "break;");
    }
    if (kind_ == Kind::kCall && outline_.node(inner).type.is_number() &&
        is_own_call(outline_, inner)) {
      for (const std::string& name : variables_to_set()) {
        offer(kNearMiss, Code::kResultDropped, name + " = " + text_);
        offer(kOtherSign, Code::kResultDropped, name + " += " + text_);
      }
      if (returns.is_number()) offer(kNearMiss, Code::kResultDropped, "return " + text_);
    }
    if (kind_ == Kind::kReturn && returns.is_number() && text_.starts_with("return")) {
      for (const std::string& name : variables_to_set())
        offer(kOtherShape, Code::kWrongJump, replace_all(text_, "return", name + " ="));
    }
    const int target = assigns ? outline_.bare(inner + 1) : -1;
    if (outline_.kind(target) == Kind::kName && outline_.node(target).type.is_number()) {
      edits_.push_back(
          {kForced,
           inner,
           {after(node_, fmt::format("{0} = coursekit_force({0});", outline_.node(target).name))}});
    }
  }

  void edit_if() {
    const std::vector<int> branches = bodies_of(outline_, node_);
    if (branches.size() == 1 && text_.starts_with("if"))
      edits_.push_back(
          {kOtherSign, node_, {{node_, begin_, begin_ + 2, "while"}}, Code::kRunsOnce});
    if (branches.size() == 2) {
      const int gap = end_of_statement(outline_, branches[0]);
      edits_.push_back({kOtherName,
                        branches[1],
                        {{node_, gap, outline_.node(branches[1]).begin, " "}},
                        Code::kWrongStructure});
    }
    int last = node_;  // of a chain of `else if`
    while (bodies_of(outline_, last).size() == 2 &&
           outline_.kind(bodies_of(outline_, last)[1]) == Kind::kIf)
      last = bodies_of(outline_, last)[1];
    if (bodies_of(outline_, last).size() != 1 || following_.empty() ||
        !can_be_host(following_.front()))
      return;
    const int next = following_.front();
    // A `return` at the end of a loop is far more often inside the wrong brace than short of an
    // `else`.
    edits_.push_back({outline_.kind(next) == Kind::kReturn ? kNewCode : kOtherName,
                      next,
                      {after(node_, "else " + statement_text(outline_, next)), whole(next, ";")},
                      Code::kWrongStructure});
    // The second `if` may have been meant as a plain `else`.
    if (outline_.kind(next) != Kind::kIf || bodies_of(outline_, next).size() != 1) return;
    edits_.push_back(edits_.back());
    edits_.back().splices.front() =
        after(node_, "else " + statement_text(outline_, bodies_of(outline_, next).front()));
  }

  void edit_loop() {
    const int condition = condition_of(outline_, node_);
    if (condition < 0) return;
    const int body = bodies_of(outline_, node_).front();
    const std::string test(outline_.text_of(outline_.node(condition)));
    const std::string steps = statement_text(outline_, body);
    const Strings tokens = outline_.tokens_of(body);
    if (kind_ == Kind::kWhile) {
      offer(kOtherShape, Code::kWrongLoop, fmt::format("do {} while ({});", steps, test));
      if (!has(tokens, "break") && !has(tokens, "continue"))
        offer(kOtherName, Code::kWrongLoop, fmt::format("if ({}) {}", test, steps));
    }
    if (kind_ == Kind::kDo)
      offer(kOtherShape, Code::kWrongLoop, fmt::format("while ({}) {}", test, steps));
  }

  void move_down() {
    for (size_t at = 0; at < std::min(following_.size(), kFurthestMove); ++at) {
      if (is_case(outline_, following_[at])) return;
      offer_move(node_, following_[at], true);
      if (at > 0) offer_move(following_[at], node_, false);
    }
  }

  // Out of this `if` or loop, or into it from below or above.
  void move_across_braces() {
    if (!following_.empty()) {
      for (const int body : bodies_of(outline_, following_.front())) {
        if (!statements_in(body).empty()) offer_move(node_, statements_in(body).front(), false);
      }
    }
    for (const int body : bodies_of(outline_, node_)) {
      const std::vector<int> inside = statements_in(body);
      if (inside.empty()) continue;
      if (!following_.empty()) offer_move(following_.front(), inside.back(), true);
      offer_move(inside.back(), node_, true);
      offer_move(inside.front(), node_, false);
    }
  }

  bool must_be_whole(int variable) const {
    return ranges::any_of(outline_.find(Kind::kName, parent_), [&](int name) {
      if (outline_.node(name).identity != outline_.node(variable).identity) return false;
      int user = parent_of(outline_, name);
      while (has(Strings{"+", "-", "*", "/"}, sign_of(outline_, user)))
        user = parent_of(outline_, user);
      const bool is_passed = outline_.kind(top_of(outline_, name)) == Kind::kName &&
                             (is_own_call(outline_, user) || sign_of(outline_, user) == "&");
      return is_passed || sign_of(outline_, user).starts_with('%') ||
             has(std::array{Kind::kSubscript, Kind::kNew, Kind::kSwitch}, outline_.kind(user)) ||
             (outline_.kind(user) == Kind::kVariable && !outline_.node(user).type.is_number());
    });
  }

  // A declaration's host is its whole block, in which the variable is used.
  void edit_declaration() {
    const std::vector<int> variables = outline_.children(node_);
    if (outline_.kind(parent_) != Kind::kBlock || variables.empty() ||
        outline_.kind(variables.front()) != Kind::kVariable ||
        outline_.kind(outline_.node(parent_).parent) == Kind::kSwitch)
      return;
    for (const int variable : variables) {
      const Node& array = outline_.node(variable);
      const size_t close = outline_.text.find(']', array.at);
      if (array.type.shape == Shape::kArray && !array.type.indirect &&
          close < static_cast<size_t>(array.end)) {
        const int at = static_cast<int>(close);
        if (outline_.text[at - 1] != '[')
          edits_.push_back(
              {kOtherValue, variable, {{parent_, at, at, " * 4 + 100"}}, Code::kArrayTooSmall});
      }
    }
    const Node& first = outline_.node(variables.front());
    if (!first.type.is_number() || first.type.reference) return;
    // A type that several variables share changes for them all, so no one of them is named.
    const int retyped = variables.size() == 1 ? variables.front() : node_;
    const auto retype = [&](Rank rank, const std::string& type, Code code) {
      edits_.push_back({rank, retyped, {{parent_, begin_, first.at, type + " "}}, code});
    };
    const auto is_plain_number = [&](int variable) {
      return outline_.node(variable).type.is_number();
    };
    if (!ranges::all_of(variables, is_plain_number)) return;
    if (variables.size() == 1 && has(variables_to_set(), first.name)) {
      retype(kNearMiss, "", Code::kShadowedVariable);
      edits_.push_back({kNearMiss,
                        variables.front(),
                        {{parent_, begin_, first.end, ""}},
                        Code::kShadowedVariable});
    }
    const std::string constness = first.type.constant ? "const " : "";
    const bool may_be_decimal =
        ranges::none_of(variables, [&](int variable) { return must_be_whole(variable); });
    const bool has_fractions =
        has(outline_.tokens_of(parent_), "/") ||
        ranges::any_of(outline_.find(Kind::kConversion, node_), [&](int value) {
          return outline_.node(outline_.bare(value)).type.is_decimal();
        });
    if (!may_be_decimal || first.type.base == "bool") return;
    if (first.type.size < sizeof(int) || first.type.base.starts_with("unsigned"))
      retype(kOtherName, constness + "int", Code::kTypeTooSmall);
    if (first.type.is_decimal()) retype(kOtherShape, constness + "int", Code::kWrongType);
    if (first.type.base != "double" && (has_fractions || first.type.is_decimal()))
      retype(kOtherName, constness + "double",
             first.type.is_decimal() ? Code::kTypeTooSmall : Code::kWrongType);
  }

  const Outline& outline_;
  int node_;
  Kind kind_;
  int begin_;
  std::string text_;
  int parent_;
  std::vector<int> following_;  // the later statements of its block
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> statement_edits(const Outline& outline, int node) {
  if (!is_statement(outline, node) || outline.kind(node) == Kind::kLabel ||
      outline.enclosing(Kind::kFunction, node) < 0)
    return {};
  return StatementEditor(outline, node).list();
}

}  // namespace coursekit
