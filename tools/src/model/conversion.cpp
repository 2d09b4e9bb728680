#include "model/conversion.h"

#include <algorithm>
#include <cctype>

namespace coursekit {
namespace {

constexpr size_t kUnpaired = SIZE_MAX;

std::string bare_name(const std::string& written) {
  std::string name;
  for (const unsigned char c : written) {
    if (c != '_') name += static_cast<char>(std::tolower(c));
  }
  return name;
}

// As "w" and "boxWidth" are to "width".
bool has_like_name(const Type& one, const Type& other) {
  std::string shorter = bare_name(one.member);
  std::string longer = bare_name(other.member);
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  return longer.starts_with(shorter) ||
         (shorter.size() >= 3 && longer.find(shorter) != std::string::npos);
}

template <class Test>
bool members_agree(const Type& one, const Type& other, Test test) {
  if (one.parts.size() != other.parts.size()) return false;
  const std::vector<size_t> order = member_order(one, other);
  for (size_t at = 0; at < order.size(); ++at) {
    if (!test(one.parts[order[at]], other.parts[at])) return false;
  }
  return true;
}

// The length of a parameter's own array means nothing to a compiler.
bool same_extent(const Type& one, const Type& other) {
  return one.indirect == other.indirect && (one.indirect || one.length == other.length);
}

// By its name where both enums have the same names, and otherwise by its place.
Value converted_enumerator(const Value& value, const Type& from, const Type& to) {
  const auto same_name = [](const Enumerator& one, const Enumerator& other) {
    return bare_name(one.name) == bare_name(other.name);
  };
  const auto own = std::ranges::find(from.enumerators, value.text, &Enumerator::name);
  if (own == from.enumerators.end()) return value;
  if (!std::ranges::is_permutation(from.enumerators, to.enumerators, same_name))
    return Value::of_text(to.enumerators[own - from.enumerators.begin()].name);
  return Value::of_text(std::ranges::find_if(to.enumerators, [&](const Enumerator& other) {
                          return same_name(*own, other);
                        })->name);
}

bool holds_characters(const Type& type) {
  return type.is_text() || type.is_char_array();
}

}  // namespace

bool is_plain(const Type& type) {
  if (type.shape == Shape::kSingle && !type.is_struct())
    return type.number || type.is_text() || type.is_enum() || type.is_stream();
  const bool packed = type.shape == Shape::kVector && type.base == "bool";
  const bool endless = type.shape == Shape::kArray && !type.indirect && type.length == 0;
  return !packed && !endless && !type.parts.empty() && std::ranges::all_of(type.parts, is_plain);
}

bool holds_object(const Type& type) {
  return type.is_class || std::ranges::any_of(type.parts, holds_object);
}

bool same_type(const Type& one, const Type& other) {
  if (one.is_class && other.is_class) return one.base == other.base;
  if (one.is_enum() || other.is_enum()) return one.enumerators.size() == other.enumerators.size();
  if (one.shape != other.shape || one.parts.empty() != other.parts.empty()) return false;
  if (one.parts.empty()) return one.base == other.base;
  if (one.is_struct()) return members_agree(one, other, same_type);
  return same_extent(one, other) && same_type(one.element(), other.element());
}

bool same_layout(const Type& one, const Type& other) {
  if (!same_type(one, other) || one.size != other.size) return false;
  const auto same_enumerator = [](const Enumerator& left, const Enumerator& right) {
    return left.name == right.name && left.value == right.value;
  };
  if (!std::ranges::equal(one.enumerators, other.enumerators, same_enumerator)) return false;
  if (!one.is_struct()) return one.parts.empty() || same_layout(one.element(), other.element());
  return members_agree(one, other, [](const Type& left, const Type& right) {
    return left.offset == right.offset && same_layout(left, right);
  });
}

bool can_hold(const Type& own, const Type& wanted) {
  if (wanted.is_class) return own.is_class && own.base == wanted.base;
  if (own.is_enum() || wanted.is_enum()) return same_type(own, wanted);
  if (own.is_stream() || wanted.is_stream())
    return own.is_stream() && wanted.is_stream() &&
           own.is_input_stream() == wanted.is_input_stream();
  if (own.is_text() || wanted.is_text()) return holds_characters(own) && holds_characters(wanted);
  if (own.is_struct() && wanted.is_struct()) return members_agree(own, wanted, can_hold);
  if (own.parts.empty() || wanted.parts.empty()) return own.is_number() && wanted.is_number();
  if (own.is_struct() || wanted.is_struct()) return false;
  const bool fixed = own.shape == Shape::kArray && !own.indirect;
  return (!fixed || (same_extent(own, wanted) && wanted.shape == Shape::kArray)) &&
         can_hold(own.element(), wanted.element());
}

std::vector<size_t> member_order(const Type& from, const Type& to) {
  std::vector<size_t> order(to.parts.size(), kUnpaired);
  std::vector<bool> taken(from.parts.size());
  const auto pair_up = [&](auto suits) {
    for (size_t at = 0; at < order.size(); ++at) {
      for (size_t own = 0; own < taken.size() && order[at] == kUnpaired; ++own) {
        if (taken[own] || !suits(from.parts[own], to.parts[at])) continue;
        order[at] = own;
        taken[own] = true;
      }
    }
  };
  const auto alike = [](const Type& one, const Type& other) {
    return one.is_number() == other.is_number() && has_like_name(one, other);
  };
  const auto likes_in = [&](const Type& whole, const Type& member) {
    return std::ranges::count_if(whole.parts, [&](const Type& one) { return alike(one, member); });
  };
  pair_up([&](const Type& one, const Type& other) {
    return alike(one, other) && bare_name(one.member) == bare_name(other.member);
  });
  pair_up([&](const Type& one, const Type& other) {
    return same_type(one, other) && alike(one, other) && likes_in(from, other) == 1 &&
           likes_in(to, one) == 1;
  });
  // Where the members line up as they stand, a slip in one's type does not shuffle the others.
  const auto same_kind = [](const Type& one, const Type& other) {
    return one.is_number() == other.is_number() && holds_characters(one) == holds_characters(other);
  };
  if (!std::is_permutation(from.parts.begin(), from.parts.end(), to.parts.begin(), to.parts.end(),
                           same_type))
    pair_up(same_kind);
  pair_up(same_type);
  pair_up([](const Type&, const Type&) { return true; });
  return order;
}

Value converted(const Value& value, const Type& from, const Type& to) {
  if (value.kind == Value::kWord || value.kind == Value::kNothing) return value;
  if (from.is_enum() && same_type(from, to)) return converted_enumerator(value, from, to);
  if (holds_characters(from) && holds_characters(to)) {
    const std::optional<std::string> text = c_string_in(value);
    return to.is_text() && text ? Value::of_text(*text) : value;
  }
  const bool from_many = from.shape != Shape::kSingle && !from.parts.empty();
  const bool to_many = to.shape != Shape::kSingle && !to.parts.empty();
  if (to_many && !from_many) return Value::of_list({converted(value, from, to.element())});
  if (value.kind != Value::kList) return value;
  if (from_many && !to_many)
    return value.parts.empty() ? Value{} : converted(value.parts.front(), from.element(), to);

  Value result = Value::of_list({});
  if (from_many) {
    for (const Value& part : value.parts)
      result.parts.push_back(converted(part, from.element(), to.element()));
    return result;
  }
  if (from.parts.size() != to.parts.size() || value.parts.size() != from.parts.size()) return value;
  for (const size_t at : member_order(from, to))
    result.parts.push_back(
        converted(value.parts[at], from.parts[at], to.parts[result.parts.size()]));
  return result;
}

bool fits(const Value& value, const Type& type) {
  switch (value.kind) {
    case Value::kNumber: return type.is_number() || (type.is_enum() && value.number == kUnset);
    case Value::kObject: return type.is_class && type.base == value.parts.at(0).text;
    case Value::kText:
      if (type.is_enum())
        return std::ranges::count(type.enumerators, value.text, &Enumerator::name) > 0;
      if (type.is_stream()) return true;
      return holds_characters(type) && (type.length == 0 || value.text.size() < type.length);
    case Value::kWord: return type.indirect;
    case Value::kNothing: return false;
    case Value::kList: break;
  }
  if (type.shape == Shape::kSingle)
    return type.is_struct() && !type.is_class && std::ranges::equal(value.parts, type.parts, fits);
  return (type.length == 0 || value.parts.size() <= type.length) &&
         std::ranges::all_of(value.parts,
                             [&](const Value& part) { return fits(part, type.element()); });
}

bool is_pointed_at(const Value& value, const Type& type) {
  return type.is_pointer() && !fits(value, type) && fits(value, type.element());
}

bool same_value(const Value& seen, const Value& wanted, const Type& type, Tolerance tolerance) {
  if (wanted.kind == Value::kText) return c_string_in(seen) == wanted.text;
  if (seen.kind != wanted.kind) return false;
  if (wanted.kind == Value::kNumber) {
    const Number error = std::abs(seen.number - wanted.number);
    return (type.is_decimal() && error <= tolerance.around(wanted.number)) ||
           (error <= 1e-6L * std::max(1.0L, std::abs(wanted.number)) &&
            (!wanted.whole || error < 0.5L));
  }
  if (seen.text != wanted.text || seen.parts.size() != wanted.parts.size()) return false;
  for (size_t at = 0; at < wanted.parts.size(); ++at) {
    const size_t part = type.is_struct() ? at : 0;
    if (!same_value(seen.parts[at], wanted.parts[at],
                    part < type.parts.size() ? type.parts[part] : type, tolerance))
      return false;
  }
  return true;
}

std::optional<std::string> c_string_in(const Value& value) {
  if (value.kind == Value::kText) return value.text;
  std::string text;
  for (const Value& part : value.parts) {
    if (part.kind != Value::kNumber || !(std::abs(part.number) < 256)) break;
    if (part.number == 0) return text;
    text += static_cast<char>(static_cast<int>(part.number));
  }
  return std::nullopt;
}

}  // namespace coursekit
