// Edits of one operator, number or name.
#include <fmt/format.h>

#include <functional>

#include "base/pattern.h"
#include "cause/edits.h"

namespace coursekit {
namespace {

constexpr size_t kMostNames = 8;  // of the variables in sight, the nearest

// The first of each is the one that it is most often typed for.
Strings other_signs(const std::string& sign) {
  static const std::map<std::string, Strings> others{{"<", {"<=", ">", ">=", "==", "!="}},
                                                     {"<=", {"<", ">=", ">", "==", "!="}},
                                                     {">", {">=", "<", "<=", "==", "!="}},
                                                     {">=", {">", "<=", "<", "==", "!="}},
                                                     {"==", {"!=", "<=", ">=", "<", ">"}},
                                                     {"!=", {"==", "<", ">", "<=", ">="}},
                                                     {"&&", {"||"}},
                                                     {"||", {"&&"}},
                                                     {"&", {"&&"}},
                                                     {"|", {"||"}},
                                                     {"+", {"-", "*"}},
                                                     {"-", {"+", "/"}},
                                                     {"*", {"/", "+"}},
                                                     {"/", {"*", "%", "-"}},
                                                     {"%", {"/"}},
                                                     {"=", {"+=", "-=", "*="}},
                                                     {"+=", {"=", "-=", "*="}},
                                                     {"-=", {"+=", "=", "/="}},
                                                     {"*=", {"+=", "=", "/="}},
                                                     {"/=", {"*=", "%=", "="}},
                                                     {"%=", {"/="}},
                                                     {"++", {"--"}},
                                                     {"--", {"++"}}};
  const auto found = others.find(sign);
  return found == others.end() ? Strings{} : found->second;
}

class ExpressionEditor {
 public:
  ExpressionEditor(const Outline& outline, int node)
      : outline_(outline),
        node_(node),
        type_(outline.node(node).type),
        text_(text_of(node)),
        user_(parent_of(outline, node)),
        operands_(operands_of(outline, node)) {}

  std::vector<Edit> list() {
    const Kind kind = outline_.kind(node_);
    if (kind == Kind::kString) edit_text();
    if (kind == Kind::kName) offer_hidden_member();
    if (kind == Kind::kName) offer_other_objects();
    if (!type_.is_number()) return edits_;
    if (kind == Kind::kBinary && operands_.size() == 2) edit_binary();
    if (kind == Kind::kUnary && operands_.size() == 1) edit_unary();
    const int top = top_of(outline_, node_);
    if (host_of(outline_, node_) == top && is_value_host(outline_, top)) {
      if (kind == Kind::kLiteral) edit_literal();
      if (top == condition_of(outline_, user_) ||
          (outline_.kind(user_) == Kind::kChoice && top == user_ + 1))
        edit_condition();
      edit_value();
    } else if (kind == Kind::kName || kind == Kind::kSubscript) {
      edit_target();
    }
    return edits_;
  }

 private:
  std::string text_of(int node) const { return std::string(outline_.text_of(outline_.node(node))); }
  // With its parentheses, if it has any.
  std::string operand_text(size_t at) const { return text_of(top_of(outline_, operands_.at(at))); }
  bool is_flag() const { return type_.base == "bool"; }

  void offer(Rank rank, const std::string& text, std::optional<Code> code = {}) {
    if (text != text_) edits_.push_back({rank, node_, {replacing(outline_, node_, text)}, code});
  }

  // The names of the nearest variables that pass the test.
  template <class Test>
  Strings names_in_sight(Test test) const {
    Strings names;
    for (const int variable : variables_in_sight(outline_, node_)) {
      const Node& node = outline_.node(variable);
      if (names.size() < kMostNames && node.name != text_ && test(node.type))
        names.push_back(node.name);
    }
    return names;
  }
  Strings numbers_in_sight() const {
    return names_in_sight(
        [&](const Type& type) { return type.is_number() && (type.base == "bool") == is_flag(); });
  }
  // 0, 1, and the first few others that its function has, in its code or else in its messages.
  Strings numbers_nearby() const {
    constexpr size_t kMostNumbers = 4;
    Strings numbers{"0", "1"};
    const int function = outline_.enclosing(Kind::kFunction, node_);
    Strings words;
    for (const int literal : outline_.find(Kind::kLiteral, function))
      words.push_back(text_of(literal));
    for (const int text : outline_.find(Kind::kString, function))
      append(words, words_of(text_of(text)));
    for (const std::string& word : words) {
      if (numbers.size() < kMostNumbers && search(word, R"(^[1-9]\d{0,8}$)") && !has(numbers, word))
        numbers.push_back(word);
    }
    return numbers;
  }
  // The first `int` that the condition of the loop around it names; empty if there is none.
  std::string loop_counter() const {
    const int condition = condition_of(outline_, loop_repeating(outline_, node_));
    for (const int name :
         condition < 0 ? std::vector<int>{} : outline_.find(Kind::kName, condition)) {
      if (outline_.node(name).type.base == "int") return outline_.node(name).name;
    }
    return "";
  }
  Strings arrays_in_sight() const {
    return names_in_sight(
        [](const Type& type) { return type.shape != Shape::kSingle && type.number; });
  }

  void edit_binary() {
    const std::string sign = sign_of(outline_, node_);
    const std::string left = operand_text(0);
    const std::string right = operand_text(1);
    const bool has_decimals = ranges::any_of(operands_, [&](int operand) {
      return outline_.node(top_of(outline_, operand)).type.is_decimal();
    });
    Rank rank = kNearMiss;
    for (const std::string& other : other_signs(sign)) {
      if (!other.starts_with('%') || !has_decimals)
        offer(rank, fmt::format("{} {} {}", left, other, right));
      rank = kOtherSign;
    }
    if (is_assignment(outline_, node_)) {
      const Type& source = outline_.node(operands_[1]).type;
      if (sign == "=" && source.reference && !source.constant)
        offer(kOtherName, right + " = " + left);
      if (sign == "=" && !is_statement(outline_, top_of(outline_, node_)))
        offer(kNearMiss, fmt::format("{} == ({})", left, right));
      return;
    }
    if (sign == "==" && is_statement(outline_, node_) &&
        outline_.node(operands_[0]).type.reference && !outline_.node(operands_[0]).type.constant)
      offer(kNearMiss, left + " = " + right, Code::kUnusedComparison);
    if (is_comparison(outline_, node_) || sign == ",") return;
    offer(right == "1" ? kNearMiss : kOtherValue, left);
    offer(left == "1" ? kNearMiss : kOtherValue, right);
    if (sign == "-" || sign == "/" || sign == "%")
      offer(kOtherSign, fmt::format("({}) {} ({})", right, sign, left));
    if (sign == "/" && !has_decimals) divide_exactly();
    if ((sign == "&&" || sign == "||") && sign_of(outline_, outline_.node(node_).parent) != sign &&
        sign_of(outline_, node_ + 1) == sign)
      offer(kNearMiss, replace_all(text_, sign, other_signs(sign).front()));
    regroup(sign, left, right);
  }

  // The quotient is no longer whole, so its host is one that can hold a fraction.
  void divide_exactly() {
    Splice splice = replacing(outline_, node_,
                              fmt::format("1.0 * ({}) / {}", operand_text(0), operand_text(1)));
    while (splice.host >= 0 && is_value_host(outline_, splice.host) &&
           !outline_.node(splice.host).type.is_decimal() &&
           outline_.node(splice.host).type.base != "bool") {
      const int user = outline_.node(splice.host).parent;
      if (outline_.kind(user) == Kind::kSubscript || sign_of(outline_, user) == "%") return;
      splice.host = host_of(outline_, user);
    }
    edits_.push_back({kNearMiss, node_, {splice}, Code::kWrongType});
  }

  // As if parentheses were missing: `a + b / 2`, or `a || b && c`.
  void regroup(const std::string& sign, const std::string& left, const std::string& right) {
    for (size_t side = 0; side < 2; ++side) {
      const int inner = operands_[side];
      const std::string inner_sign = sign_of(outline_, inner);
      if (outline_.kind(inner) != Kind::kBinary || is_comparison(outline_, inner) ||
          operand_text(side) != text_of(inner) ||
          (type_.is_decimal() && (sign == "%" || inner_sign == "%")))
        continue;
      const std::vector<int> parts = outline_.children(inner);
      const std::string first = text_of(parts.front());
      const std::string second = text_of(parts.back());
      offer(kOtherSign,
            side == 0 ? fmt::format("{} {} ({} {} {})", first, inner_sign, second, sign, right)
                      : fmt::format("({} {} {}) {} {}", left, sign, first, inner_sign, second));
    }
  }

  void edit_unary() {
    const std::string sign = sign_of(outline_, node_);
    const std::string operand = operand_text(0);
    if (sign == "!" || sign == "-") offer(kNearMiss, operand);
    if (!is_assignment(outline_, node_)) return;
    const bool comes_first = text_.starts_with(sign);
    const std::string other = other_signs(sign).front();
    // Counting the wrong way also lifts a limit on the count, and that limit is the likelier slip.
    offer(kOtherShape, comes_first ? other + operand : operand + other);
    if (is_value_host(outline_, node_)) {
      offer(kOtherSign, comes_first ? operand + sign : sign + operand);
      offer(kOtherSign, fmt::format("({} {} 1)", operand, sign.front()));
    } else {
      for (const std::string& name : numbers_in_sight())
        offer(kNewCode, fmt::format("{} {}= {}", operand, sign.front(), name));
    }
  }

  void edit_literal() {
    if (is_flag()) return offer(kNearMiss, text_ == "true" ? "false" : "true");
    if (!search(text_, R"(^\d{1,9}(\.\d*)?$)")) return;
    const double value = std::stod(text_);
    std::set<double> tried{value};
    const auto offer_number = [&](Rank rank, double other) {
      if (tried.insert(other).second)
        offer(rank, type_.is_decimal() ? fmt::format("({:f})", other) : fmt::format("({})", other));
    };
    for (const double other : {value + 1, value - 1, 0.0, 1.0}) offer_number(kOtherSign, other);
    for (const double other : {value + 2, value - 2, value * 10, value * 2, 10.0, 100.0})
      offer_number(kOtherValue, other);
    if (value >= 10) offer_number(kOtherValue, std::trunc(value / 10));
  }

  // A number that is written into a message, where a variable belongs.
  void edit_text() {
    const auto number = search(text_, R"(^("[^\\"]*?)\b\d+\b(.*")$)");
    if (!number || outline_.node(user_).name != "operator<<") return;
    for (const std::string& name : names_in_sight(std::mem_fn(&Type::is_number)))
      offer(kOtherValue, fmt::format(R"({}" << {} << "{})", (*number)[1], name, (*number)[2]));
  }

  void edit_condition() {
    edits_.push_back(
        {kForced,
         node_,
         {replacing(outline_, node_, "coursekit_force(static_cast<bool>(" + text_ + "))")}});
    offer(kOtherValue, "!(" + text_ + ")");
    if (outline_.kind(user_) == Kind::kIf) {
      offer(kOtherShape, "true");
      offer(kOtherShape, "false");
    }
    int first = node_;
    while (!is_comparison(outline_, first) && first + 1 < outline_.node(node_).after) ++first;
    if (!is_comparison(outline_, first)) return;
    for (const int operand : operands_of(outline_, first)) {
      if (outline_.kind(operand) == Kind::kLiteral || !outline_.node(operand).type.reference ||
          !outline_.node(operand).type.is_number())
        continue;
      const auto add = [&](const char* join, const char* sign, const std::string& other) {
        offer(kNewCode,
              fmt::format("({}) {} {} {} {}", text_, join, text_of(operand), sign, other));
      };
      add("&&", ">", "0");
      add("||", "<", "0");
      add("||", "<=", "0");
      if (operand != operands_of(outline_, first).front()) continue;
      for (const std::string& name : names_in_sight(std::mem_fn(&Type::is_number))) {
        add("||", ">", name);
        add("||", ">=", name);
        add("&&", "<=", name);
      }
    }
  }

  // It is all that a variable or a caller is given.
  bool is_whole_value() const {
    return outline_.kind(user_) == Kind::kVariable || outline_.kind(user_) == Kind::kReturn ||
           (is_assignment(outline_, user_) && top_of(outline_, node_) != user_ + 1);
  }

  void edit_value() {
    const Kind kind = outline_.kind(node_);
    const bool is_leaf = kind != Kind::kBinary && kind != Kind::kUnary && kind != Kind::kChoice;
    const Rank of_name = kind == Kind::kLiteral ? kOtherValue : kOtherName;
    if (is_leaf || is_whole_value()) {
      // `x = x` would only drop the statement, and that is an edit of its own.
      const std::string target = sign_of(outline_, user_) == "=" ? text_of(user_ + 1) : "";
      for (const std::string& name : numbers_in_sight()) {
        if (name != target) offer(is_leaf ? of_name : kOtherShape, name);
      }
    }
    // Forcing a written-out value to be the right answer would show nothing.
    if (is_whole_value() && !is_assignment(outline_, user_) && kind != Kind::kLiteral)
      edits_.push_back(
          {kForced, node_, {replacing(outline_, node_, "coursekit_force(" + text_ + ")")}});
    if (is_flag()) {
      for (const std::string& flag : is_whole_value() ? numbers_in_sight() : Strings{}) {
        offer(kOtherValue, fmt::format("{} && ({})", flag, text_));
        offer(kOtherValue, fmt::format("{} || ({})", flag, text_));
      }
      if (kind != Kind::kLiteral && !is_comparison(outline_, node_))
        offer(kOtherValue, "!(" + text_ + ")");
      return;
    }
    if (kind == Kind::kSubscript) offer(kOtherName, "(" + operand_text(1) + ")");
    if (kind == Kind::kName || kind == Kind::kLiteral) {
      const std::string counter = loop_counter();
      for (const std::string& array : arrays_in_sight()) {
        if (!type_.is_decimal() && outline_.kind(user_) != Kind::kSubscript)
          offer(of_name, fmt::format("{}[{}]", array, text_));
        if (!counter.empty() && counter != text_)
          offer(kOtherValue, fmt::format("{}[{}]", array, counter));
      }
    }
    if (kind != Kind::kLiteral) {
      if (!has(Strings{"+", "-"}, sign_of(outline_, user_))) {
        offer(kOtherValue, "((" + text_ + ") + 1)");
        offer(kOtherValue, "((" + text_ + ") - 1)");
      }
      for (const std::string& number : is_leaf ? numbers_nearby() : Strings{})
        offer(kOtherValue, number);
    }
    if (kind == Kind::kName) offer_calls_of_helpers();
    if (is_whole_value()) edit_whole_value();
  }

  // As in `width = width;`, where a parameter hides the member.
  void offer_hidden_member() {
    for (const int field : fields_in_sight(outline_, node_)) {
      if (outline_.node(field).name == text_ && declaration_of(outline_, node_) != field)
        offer(kNearMiss, "this->" + text_, Code::kHiddenMember);
    }
  }

  void offer_other_objects() {
    const int variable = declaration_of(outline_, node_);
    if (variable < 0 || !outline_.node(variable).type.is_class) return;
    const Type& own = outline_.node(variable).type;
    for (const std::string& name : names_in_sight([&](const Type& type) {
           return type.base == own.base && (own.constant || !type.constant);
         }))
      offer(kOtherName, name);
  }

  // Of those that make one number of another.
  void offer_calls_of_helpers() {
    for (const Function& helper : outline_.functions) {
      if (!can_be_called_at(helper, node_) || !helper.returns.is_number() ||
          helper.parameters.size() != 1 || !outline_.find(Kind::kString, helper.body).empty())
        continue;
      const Type& parameter = outline_.node(helper.parameters[0]).type;
      if (parameter.is_number() && !parameter.reference)
        offer(kNewCode, helper.name + "(" + text_ + ")");
    }
  }

  void edit_whole_value() {
    if (outline_.kind(user_) == Kind::kVariable) {
      offer(kOtherValue, "1000000");
      // This also lifts a limit on a count, and that limit is the likelier slip.
      offer(kOtherShape, "-1000000");
    }
    for (const std::string& name : numbers_in_sight()) {
      offer(kNewCode, fmt::format("{} - ({})", name, text_));
      offer(kNewCode, fmt::format("({}) - {}", text_, name));
      offer(kNewCode, fmt::format("({}) + {}", text_, name));
    }
  }

  // What is assigned to, read into, or passed by reference.
  void edit_target() {
    if (sign_of(outline_, user_) == "&" && outline_.kind(user_) != Kind::kUnary) return;
    for (const std::string& name : names_in_sight([&](const Type& type) {
           return type.is_number() && !type.constant && type.base == type_.base;
         }))
      offer(kOtherName, name);
  }

  const Outline& outline_;
  int node_;
  const Type& type_;
  std::string text_;
  int user_;
  std::vector<int> operands_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> expression_edits(const Outline& outline, int node) {
  const Kind kind = outline.kind(node);
  if ((kind < Kind::kCall && kind != Kind::kOther) || kind == Kind::kConversion ||
      kind == Kind::kParentheses)
    return {};
  return ExpressionEditor(outline, node).list();
}

}  // namespace coursekit
