#include "assignment/inputs.h"

#include <fmt/format.h>

namespace coursekit {
namespace {

constexpr size_t kLongestArray = 1000;
constexpr Number kLargestSpan = 4e18L;

std::optional<std::pair<Number, Number>> ends_of(std::string_view item,
                                                 const Variables& variables) {
  const size_t dots = item.find("..");
  const std::optional<Number> low = evaluate(item.substr(0, dots), variables);
  const std::optional<Number> high =
      dots == std::string_view::npos ? low : evaluate(item.substr(dots + 2), variables);
  if (!low || !high) return std::nullopt;
  return std::pair(*low, *high);
}

// The most that any of its numbers is written with.
int decimals_in(std::string_view item) {
  size_t most = 0;
  for (size_t dot = 1; dot < item.size(); ++dot) {
    if (item[dot] != '.' || !is_digit(item[dot - 1])) continue;
    most = std::max(most,
                    std::min(item.find_first_not_of("0123456789", dot + 1), item.size()) - dot - 1);
  }
  return static_cast<int>(most);
}

// A `char` is written as a word of one letter.
Value as_type(Value value, const Type& type) {
  if (value.kind == Value::kText && type.is_number())
    return Value::of_number(value.text.empty() ? ' ' : value.text.front());
  for (Value& element : value.parts) element = as_type(element, type.element());
  return value;
}

std::optional<Value> draw_value(const Domain& domain, const Variables& variables,
                                const Chooser& choose) {
  const Choices choices(domain.items, domain.is_text, variables);
  if (!domain.items.empty() && choices.size() == 0) return std::nullopt;
  if (!domain.length) return choices.at(choose({domain.name}, choices));
  const Choices lengths({*domain.length}, false, variables);
  if (lengths.size() == 0) return std::nullopt;
  const Number wanted = lengths.at(choose({domain.name, Slot::kLength}, lengths)).number;
  if (wanted < 0 || wanted > kLongestArray) return std::nullopt;
  const auto length = static_cast<size_t>(wanted);
  Value list = Value::of_list({});
  for (size_t at = 0; at < length; ++at) {
    list.parts.push_back(
        domain.items.empty()
            ? Value::of_number(kUnset)
            : choices.at(choose({domain.name, Slot::kElement, at, length}, choices)));
  }
  return list;
}

// Calls visit(name, type, value) for each part of an argument that is no struct.
template <class Visit>
void each_input(const std::string& name, const Type& type, Value& value, const Visit& visit) {
  if (!type.is_struct()) return visit(name, type, value);
  value.kind = Value::kList;
  value.parts.resize(type.parts.size());
  for (size_t at = 0; at < type.parts.size(); ++at) {
    Type member = type.parts[at];
    member.reference = type.reference && !name.starts_with("this");  // which the call may only fill
    member.constant = type.constant;
    each_input(name + "_" + member.member, member, value.parts[at], visit);
  }
}

template <class Visit>
std::vector<Value> each_input(const Role& role, std::vector<Value> arguments, const Visit& visit) {
  arguments.resize(role.parameters.size());
  for (size_t at = 0; at < arguments.size(); ++at) {
    const RoleParameter& parameter = role.parameters[at];
    if (at == 0 && role.is_constructor()) {
      arguments[at] = Value::unmade();
    } else if (parameter.type.is_output_stream()) {
      arguments[at] = Value::of_text("");
    } else {
      each_input(parameter.name, parameter.type, arguments[at], visit);
    }
  }
  return arguments;
}

// The indices of one array's elements.
std::vector<size_t> random_array(Random& random, size_t length, size_t size) {
  const size_t one = random_index(random, size);
  const size_t other = random_index(random, size);
  const size_t between = (one > other ? one - other : other - one) + 1;
  const size_t style = random() % 6;
  std::vector<size_t> indices(length, one);
  for (size_t& index : indices) {
    if (style == 0) index = random() % size;
    if (style == 1 && random() % 2 == 0) index = other;
    if (style == 2) index = std::min(one, other) + random() % between;
    if (style == 3) index = random() % 2 == 0 ? 0 : random() % size;
  }
  if (random() % 3 != 0) {
    const size_t odd_one = random_index(random, length);
    indices[odd_one] = random_index(random, size);
  }
  return indices;
}

}  // namespace

Choices::Choices(const Strings& items, bool is_text, const Variables& variables) {
  for (const std::string& item : items) {
    const auto ends = is_text ? std::nullopt : ends_of(item, variables);
    if (!ends) {
      spans_.push_back({item});
    } else if (ends->first <= ends->second) {
      const int decimals = decimals_in(item);
      const Number steps = std::round((ends->second - ends->first) * std::pow(10.0L, decimals));
      spans_.push_back(
          {"", ends->first, static_cast<size_t>(std::min(steps, kLargestSpan)) + 1, decimals});
    }
  }
}

size_t Choices::size() const {
  size_t total = 0;
  for (const Span& span : spans_) total += span.size;
  return total;
}

std::string Choices::text_at(size_t index) const {
  auto span = spans_.begin();
  for (; index >= span->size; ++span) index -= span->size;
  if (span->decimals < 0) return span->word;
  if (span->decimals == 0) return std::to_string(std::llround(span->low + index));
  const Number scale = std::pow(10.0L, span->decimals);
  return fmt::format("{:.{}f}", (std::round(span->low * scale) + index) / scale + 0.0L,
                     span->decimals);
}

Value Choices::at(size_t index) const {
  const std::string text = text_at(index);
  auto span = spans_.begin();
  for (; index >= span->size; ++span) index -= span->size;
  if (span->decimals < 0) return Value::of_text(text);
  Value number = Value::of_number(span->decimals == 0 ? std::stold(text) : std::stod(text));
  number.whole = span->decimals == 0;
  return number;
}

size_t Choices::nearest(const Value& value) const {
  size_t best = 0;
  Number least = INFINITY;
  size_t start = 0;
  for (const Span& span : spans_) {
    const bool same_word = value.kind == Value::kText
                               ? span.word == value.text
                               : span.word.size() == 1 && span.word[0] == value.number;
    if (span.decimals < 0 && same_word) return start;
    if (span.decimals >= 0 && value.kind == Value::kNumber) {
      const Number steps = std::round((value.number - span.low) * std::pow(10.0L, span.decimals));
      const size_t index = start + static_cast<size_t>(std::clamp<Number>(steps, 0, span.size - 1));
      if (const Number distance = std::abs(at(index).number - value.number); distance < least) {
        least = distance;
        best = index;
      }
    }
    start += span.size;
  }
  return best;
}

bool is_range(std::string_view item, const Variables& variables) {
  return ends_of(item, variables).has_value();
}

std::vector<RoleParameter> inputs_of(const Role& role) {
  std::vector<RoleParameter> inputs;
  each_input(role, {}, [&](const std::string& name, const Type& type, Value& /*value*/) {
    inputs.push_back({name, type});
  });
  return inputs;
}

Variables variables_of(const Role& role, const std::vector<Value>& arguments) {
  Variables variables;
  each_input(role, arguments, [&](const std::string& name, const Type& /*type*/, Value& value) {
    variables[name] = value;
  });
  return variables;
}

std::optional<Drawn> draw_arguments(const Role& role, const Chooser& choose) {
  Drawn drawn;
  const Inputs inputs = role.inputs.value_or(Inputs{});
  for (const Domain& domain : inputs.variables) {
    const std::optional<Value> value = draw_value(domain, drawn.variables, choose);
    if (!value) return std::nullopt;
    drawn.variables[domain.name] = *value;
  }
  for (const std::string& condition : inputs.conditions) {
    if (evaluate(condition, drawn.variables) != 1) return std::nullopt;
  }
  drawn.arguments =
      each_input(role, {}, [&](const std::string& name, const Type& type, Value& value) {
        const auto found = drawn.variables.find(name);
        value = found == drawn.variables.end() ? Value::of_number(kUnset)
                                               : as_type(found->second, type);
      });
  return drawn;
}

size_t random_index(Random& random, size_t size) {
  const size_t way = random() % 12;
  if (way < 3) return std::min(way / 2, size - 1);
  if (way < 6) return size - 1 - std::min((way - 3) / 2, size - 1);
  const uint64_t high = random();
  return ((high << 32) | random()) % size;
}

Chooser random_chooser(Random& random) {
  return
      [&random, array = std::vector<size_t>()](const Slot& slot, const Choices& choices) mutable {
        if (slot.part != Slot::kElement) return random_index(random, choices.size());
        if (slot.element == 0) array = random_array(random, slot.length, choices.size());
        return array[slot.element];
      };
}

}  // namespace coursekit
