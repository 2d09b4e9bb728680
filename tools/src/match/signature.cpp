#include "match/signature.h"

#include <fmt/core.h>

#include <numeric>

#include "program/adapter.h"

namespace coursekit {
namespace {

constexpr size_t kMostShuffled = 6;  // parameters; more have too many orders to try

bool is_output(const Type& type) {
  return type.reference && !type.constant;
}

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

std::string in_words(const Type& type) {
  if (type.base == "void" && type.shape == Shape::kSingle) return "nothing (`void`)";
  if (type.shape == Shape::kArray) return fmt::format("an array of `{}`", type.base);
  if (type.shape == Shape::kVector) return "a `vector`";
  return fmt::format("{} `{}`", contains("aeiou", type.base.substr(0, 1)) ? "an" : "a", type.base);
}

void add(SignatureFit& fit, double cost, std::string problem) {
  fit.nearness -= cost;
  fit.problems.push_back(std::move(problem));
}

void fit_parameter(SignatureFit& fit, const std::string& name, const Type& own,
                   const Type& wanted) {
  if (is_output(wanted) && own.shape == Shape::kArray && own.base == wanted.base) {
    add(fit, 0.3, name + " is a pointer or an array. It should be one value, passed by reference.");
  } else if (own.shape != wanted.shape || own.base != wanted.base) {
    add(fit, own.shape == wanted.shape && own.number == wanted.number ? 0.1 : 0.3,
        fmt::format("{} is {}, but should be {}.", name, in_words(own), in_words(wanted)));
  } else if (wanted.shape == Shape::kArray) {
    if (wanted.constant && !own.constant) {
      add(fit, 0.02, name + " is an array that the function only reads, so it should be `const`.");
    } else if (!wanted.constant && own.constant) {
      add(fit, 0.15, name + " is `const`, but the function must change this array.");
    } else if (own.reference) {
      add(fit, 0.02, name + " is a reference to a pointer. An array is passed without `&`.");
    }
  } else if (is_output(wanted) && !own.reference) {
    add(fit, 0.15, name + " is passed by value, so the caller never sees its new value.");
  } else if (is_output(wanted) && own.constant) {
    add(fit, 0.15, name + " is `const`, but the function must change it for the caller.");
  } else if (!is_output(wanted) && is_output(own)) {
    add(fit, 0.15,
        name +
            " is passed by reference, so the function could change the caller's "
            "variable. It only needs to read it.");
  } else if (wanted.reference && !own.reference) {
    add(fit, 0.02, name + " is copied on every call. It should be a `const` reference.");
  }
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

std::string parameter_list(const Role& role) {
  Strings names;
  for (const RoleParameter& parameter : role.parameters)
    names.push_back(replace_all(parameter.name, "_", " "));
  return names.empty() ? "nothing" : join(names, ", ");
}

std::vector<Binding> bindings_for(const Role& role, const Outline& outline, int function) {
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
  SignatureFit fit;
  if (!function.callable) {
    add(fit, 0.3,
        fmt::format("`{}` should be an ordinary function, not a template.", function.name));
    return fit;
  }
  if (function.parameters.size() != role.parameters.size()) {
    add(fit, 0.3 * missing_kinds(role, outline, function),
        fmt::format("`{}` takes {}, but should take {}: {}.", function.name,
                    counted(function.parameters.size(), "parameter"), role.parameters.size(),
                    parameter_list(role)));
  } else {
    if (!ranges::is_sorted(binding.order)) {
      add(fit, 0.2,
          fmt::format("`{}` uses its parameters in another order than the one asked for: {}.",
                      function.name, parameter_list(role)));
    }
    for (size_t at = 0; at < binding.order.size(); ++at) {
      const Node& own = outline.node(function.parameters[at]);
      fit_parameter(fit,
                    own.name.empty() ? fmt::format("Parameter {}", at + 1) : "`" + own.name + "`",
                    own.type, role.parameters[binding.order[at]].type);
    }
  }
  if (function.returns.base != role.returns.base || function.returns.shape != role.returns.shape) {
    add(fit, 0.25,
        fmt::format("`{}` returns {}, but should return {}.", function.name,
                    in_words(function.returns), in_words(role.returns)));
  } else if (function.returns.reference) {
    add(fit, 0.02,
        fmt::format("`{}` returns a reference, but should return a value.", function.name));
  }
  return fit;
}

}  // namespace coursekit
