#include "match/signature.h"

#include <numeric>

#include "model/conversion.h"
#include "program/adapter.h"

namespace coursekit {
namespace {

constexpr size_t kMostShuffled = 6;  // parameters; more have too many orders to try

bool is_single_output(const Type& type) {
  return is_output(type) && type.shape == Shape::kSingle;
}

bool can_receive(const Type& own, const Type& wanted) {
  if (is_single_output(wanted) && own.indirect && can_hold(own.element(), wanted)) return true;
  // A type that the kit cannot look into may still be meant for it.
  if (wanted.is_class || wanted.is_stream()) return can_hold(own, wanted);
  if (!is_plain(own))
    return !wanted.is_text() && (own.shape == Shape::kSingle) == (wanted.shape == Shape::kSingle);
  return can_hold(own, wanted);
}

// An object that the kit cannot look into can only come from, and go to, another call.
bool can_carry(const Type& own, const Type& wanted) {
  return wanted.is_class ? can_hold(own, wanted) : is_plain(own) || own.is_void();
}

// A pointer can stand for one value, but not where it is used as a whole array.
bool indexes_one_value(const Role& role, const Outline& outline, const Function& function,
                       const std::vector<int>& order) {
  for (size_t at = 0; at < order.size(); ++at) {
    const Node& own = outline.node(function.parameters[at]);
    if (own.type.shape != Shape::kArray || !is_single_output(role.parameters[order[at]].type))
      continue;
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
  if (is_single_output(wanted) && own.indirect && same_type(own.element(), wanted))
    return {{Code::kPointerForReference, 0.3}};
  if (!same_type(own, wanted))
    return {{Code::kParameterType,
             own.shape == wanted.shape && own.number == wanted.number ? 0.1 : 0.3}};
  if (wanted.shape == Shape::kArray && !wanted.reference) {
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

// Both are said in the class, where the method is declared.
void fit_method(const Role& role, const Outline& outline, const Function& method,
                SignatureFit& fit) {
  const Finding problem{.at = outline.position_of(method.declaration()),
                        .facts = {.function = method.name}};
  const auto add_problem = [&](Code code) { add(fit, 0.02, {code, problem.at, problem.facts}); };
  if (role.parameters[0].type.constant && !outline.node(method.parameters[0]).type.constant)
    add_problem(Code::kMethodNotConst);
  if (role.is_private != outline.node(method.declaration()).is_private)
    add_problem(role.is_private ? Code::kMethodNotPrivate : Code::kMethodNotPublic);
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
  if (role.is_method()) words.erase(words.begin());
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
      const auto carries = [&](int parameter, int wanted) {
        return can_carry(outline.node(parameter).type, role.parameters[wanted].type);
      };
      bindings.push_back({function, order,
                          can_call(outline, own) && ranges::equal(own.parameters, order, carries) &&
                              can_carry(own.returns, role.returns) &&
                              !indexes_one_value(role, outline, own, order)});
    }
  } while (order.size() <= kMostShuffled && order.size() == own.parameters.size() &&
           ranges::next_permutation(order).found && (!role.is_method() || order.front() == 0));
  if (bindings.empty()) bindings.push_back({function, order, false});
  return bindings;
}

SignatureFit fit_signature(const Role& role, const Outline& outline, const Binding& binding) {
  const Function& function = outline.functions[binding.function];
  const Position at = outline.position_of(binding.function);
  const std::string& name = function.name;
  SignatureFit fit;
  if (!function.callable) {
    add(fit, 0.3,
        {function.is_member() ? Code::kUnusualMethod : Code::kTemplateFunction,
         at,
         {.function = name}});
    return fit;
  }
  const int objects = role.is_method() ? 1 : 0;
  if (function.parameters.size() != role.parameters.size()) {
    add(fit, 0.3 * missing_kinds(role, outline, function),
        {Code::kParameterCount,
         at,
         {.function = name,
          .names = parameter_words(role),
          .expected_number = std::ssize(role.parameters) - objects,
          .actual_number = std::ssize(function.parameters) - objects}});
  } else {
    if (!ranges::is_sorted(binding.order))
      add(fit, 0.2,
          {Code::kParameterOrder, at, {.function = name, .names = parameter_words(role)}});
    for (int position = objects; position < std::ssize(binding.order); ++position) {
      const Node& own = outline.node(function.parameters[position]);
      const RoleParameter& wanted = role.parameters[binding.order[position]];
      const auto problem = misfit(own.type, wanted.type);
      if (!problem) continue;
      add(fit, problem->second,
          {problem->first,
           outline.position_at(own.at),
           {.variable = own.name,
            .parameter = wanted.name,
            .position = position + 1,
            .expected_type = wanted.type,
            .actual_type = own.type}});
    }
  }
  if (role.is_method()) fit_method(role, outline, function, fit);
  if (!same_type(function.returns, role.returns)) {
    add(fit, 0.25,
        {Code::kReturnType,
         at,
         {.function = name, .expected_type = role.returns, .actual_type = function.returns}});
  } else if (function.returns.reference && !role.returns.reference) {
    add(fit, 0.02, {Code::kReturnsReference, at, {.function = name}});
  }
  return fit;
}

}  // namespace coursekit
