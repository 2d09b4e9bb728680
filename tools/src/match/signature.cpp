#include "match/signature.h"

#include <numeric>

#include "program/adapter.h"

namespace coursekit {
namespace {

constexpr size_t kMostShuffled = 6;  // parameters; more have too many orders to try

bool can_receive(const Type& own, const Type& wanted) {
  if (own.is_text() || wanted.is_text()) return own.is_text() == wanted.is_text();
  if (wanted.shape == Shape::kArray) return own.shape != Shape::kSingle;
  return own.shape == Shape::kSingle || (own.shape == Shape::kArray && is_output(wanted));
}

// A pointer can stand for one value, but not where it is used as a whole array.
bool indexes_one_value(const Role& role, const Outline& outline, const Function& function,
                       const std::vector<int>& order) {
  for (size_t at = 0; at < order.size(); ++at) {
    const Node& own = outline.node(function.parameters[at]);
    if (own.type.shape != Shape::kArray || !is_output(role.parameters[order[at]].type)) continue;
    const auto indexes_it = [&](int subscript) {
      return outline.node(outline.bare(subscript + 1)).identity == own.identity;
    };
    if (ranges::any_of(outline.find(Kind::kSubscript, function.body), indexes_it)) return true;
  }
  return false;
}

void add(SignatureFit& fit, double cost, Finding problem) {
  fit.nearness -= cost;
  fit.problems.push_back(std::move(problem));
}

// What is wrong with a parameter, and how much that takes off the fit.
std::optional<std::pair<Code, double>> misfit(const Type& own, const Type& wanted) {
  if (is_output(wanted) && own.shape == Shape::kArray && own.base == wanted.base)
    return {{Code::kPointerForReference, 0.3}};
  if (own.shape != wanted.shape || own.base != wanted.base)
    return {{Code::kParameterType,
             own.shape == wanted.shape && own.number == wanted.number ? 0.1 : 0.3}};
  if (wanted.shape == Shape::kArray) {
    if (wanted.constant && !own.constant) return {{Code::kArrayNotConst, 0.02}};
    if (!wanted.constant && own.constant) return {{Code::kConstArray, 0.15}};
    if (own.reference) return {{Code::kReferenceToPointer, 0.02}};
    return std::nullopt;
  }
  if (is_output(wanted) && !own.reference) return {{Code::kPassedByValue, 0.15}};
  if (is_output(wanted) && own.constant) return {{Code::kConstReference, 0.15}};
  if (!is_output(wanted) && is_output(own)) return {{Code::kNeedlessReference, 0.15}};
  if (wanted.reference && !own.reference) return {{Code::kCopiedParameter, 0.02}};
  return std::nullopt;
}

// With another number of parameters there is nothing to pair, so only the kinds are counted.
double missing_kinds(const Role& role, const Outline& outline, const Function& function) {
  const auto own = ranges::count_if(
      function.parameters, [&](int at) { return outline.node(at).type.shape != Shape::kSingle; });
  const auto wanted = ranges::count_if(role.parameters, [](const RoleParameter& parameter) {
    return parameter.type.shape != Shape::kSingle;
  });
  return static_cast<double>(
             std::abs(std::ssize(function.parameters) - std::ssize(role.parameters))) +
         0.5 * static_cast<double>(std::abs(own - wanted));
}

}  // namespace

bool is_output(const Type& type) {
  return type.reference && !type.constant;
}

Strings parameter_names(const Role& role) {
  Strings names;
  ranges::transform(role.parameters, std::back_inserter(names), &RoleParameter::name);
  return names;
}

Strings parameter_words(const Role& role) {
  Strings words;
  for (const RoleParameter& parameter : role.parameters)
    words.push_back(parameter.words.empty() ? parameter.name : parameter.words);
  return words;
}

std::vector<Binding> bindings_for(const Role& role, const Outline& outline, FunctionId function) {
  const Function& own = outline.functions[function];
  std::vector<int> order(role.parameters.size());
  std::iota(order.begin(), order.end(), 0);
  const auto receives = [&](int parameter, int wanted) {
    return can_receive(outline.node(parameter).type, role.parameters[wanted].type);
  };
  std::vector<Binding> bindings;
  do {
    if (ranges::equal(own.parameters, order, receives)) {
      bindings.push_back({function, order,
                          can_call(outline, own) && !indexes_one_value(role, outline, own, order)});
    }
  } while (order.size() <= kMostShuffled && order.size() == own.parameters.size() &&
           ranges::next_permutation(order).found);
  if (bindings.empty()) bindings.push_back({function, order, false});
  return bindings;
}

SignatureFit fit_signature(const Role& role, const Outline& outline, const Binding& binding) {
  const Function& function = outline.functions[binding.function];
  const Position at = outline.position_of(binding.function);
  const std::string& name = function.name;
  SignatureFit fit;
  if (!function.callable) {
    add(fit, 0.3, {Code::kTemplateFunction, at, name});
    return fit;
  }
  if (function.parameters.size() != role.parameters.size()) {
    add(fit, 0.3 * missing_kinds(role, outline, function),
        {.code = Code::kParameterCount,
         .at = at,
         .name = name,
         .names = parameter_words(role),
         .expected = std::ssize(role.parameters),
         .actual = std::ssize(function.parameters)});
  } else {
    if (!ranges::is_sorted(binding.order))
      add(fit, 0.2,
          {.code = Code::kParameterOrder, .at = at, .name = name, .names = parameter_words(role)});
    for (int position = 0; position < std::ssize(binding.order); ++position) {
      const Node& own = outline.node(function.parameters[position]);
      const RoleParameter& wanted = role.parameters[binding.order[position]];
      const auto problem = misfit(own.type, wanted.type);
      if (!problem) continue;
      add(fit, problem->second,
          {.code = problem->first,
           .at = outline.position_at(own.at),
           .name = own.name,
           .other = wanted.name,
           .number = position + 1,
           .expected = wanted.type,
           .actual = own.type});
    }
  }
  if (function.returns.base != role.returns.base || function.returns.shape != role.returns.shape) {
    add(fit, 0.25,
        {.code = Code::kReturnType,
         .at = at,
         .name = name,
         .expected = role.returns,
         .actual = function.returns});
  } else if (function.returns.reference) {
    add(fit, 0.02, {Code::kReturnsReference, at, name});
  }
  return fit;
}

}  // namespace coursekit
