#include "assignment/expression.h"

#include "base/text.h"

namespace coursekit {
namespace {

// Recursive descent, with one function for each level of precedence.
class Evaluator {
 public:
  Evaluator(std::string_view text, const Variables& variables)
      : rest_(text), variables_(variables) {}

  std::optional<Number> whole() {
    const Number value = comparison();
    return sound_ && trim(rest_).empty() ? std::optional(value) : std::nullopt;
  }

 private:
  bool take(std::string_view sign) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  Number closed_by(std::string_view sign, Number value) {
    sound_ = take(sign) && sound_;
    return value;
  }

  Number comparison() {
    const Number left = sum();
    if (take("<=")) return left <= sum() ? 1 : 0;
    if (take(">=")) return left >= sum() ? 1 : 0;
    if (take("==")) return left == sum() ? 1 : 0;
    if (take("!=")) return left != sum() ? 1 : 0;
    if (take("<")) return left < sum() ? 1 : 0;
    if (take(">")) return left > sum() ? 1 : 0;
    return left;
  }

  Number sum() {
    Number value = product();
    while (true) {
      const int sign = take("+") ? 1 : take("-") ? -1 : 0;
      if (sign == 0) return value;
      value += sign * product();
    }
  }

  Number product() {
    Number value = factor();
    while (take("*")) value *= factor();
    return value;
  }

  std::string word() {
    size_t size = 0;
    while (size < rest_.size() && (is_letter(rest_[size]) || is_digit(rest_[size]) ||
                                   rest_[size] == '_' || rest_[size] == '.'))
      ++size;
    std::string text(rest_.substr(0, size));
    rest_.remove_prefix(size);
    return text;
  }

  Value variable(const std::string& name, Value::Kind kind) {
    const auto found = variables_.find(name);
    sound_ = sound_ && found != variables_.end() && found->second.kind == kind;
    return sound_ ? found->second : Value{};
  }

  Number factor() {
    if (take("-")) return -factor();
    if (take("(")) return closed_by(")", sum());
    if (take("sum(")) {
      Number total = 0;
      for (const Value& element : variable(word(), Value::kList).parts) total += element.number;
      return closed_by(")", total);
    }
    const std::string text = word();
    if (!text.empty() && is_digit(text.front())) {
      char* end = nullptr;
      const Number value = std::strtold(text.c_str(), &end);
      // A leading zero makes it a word, so that it is typed just as it is written.
      const bool is_padded = text.size() > 1 && text[0] == '0' && is_digit(text[1]);
      sound_ = sound_ && *end == '\0' && !is_padded;
      return value;
    }
    if (!take("[")) return variable(text, Value::kNumber).number;
    const std::vector<Value> elements = variable(text, Value::kList).parts;
    const Number index = closed_by("]", sum());
    return index >= 0 && index < elements.size() ? elements[static_cast<size_t>(index)].number
                                                 : NAN;
  }

  std::string_view rest_;
  const Variables& variables_;
  bool sound_ = true;
};

}  // namespace

std::optional<Number> evaluate(std::string_view text, const Variables& variables) {
  return Evaluator(text, variables).whole();
}

}  // namespace coursekit
