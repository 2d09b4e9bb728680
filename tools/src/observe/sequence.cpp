#include "observe/sequence.h"

#include "base/error.h"
#include "model/conversion.h"

namespace coursekit {

bool suits(const CallOrder& order, const Role& role) {
  return ranges::equal(
      order.arguments, role.parameters, [](const Value& argument, const RoleParameter& parameter) {
        return fits(argument, parameter.type) || is_pointed_at(argument, parameter.type);
      });
}

std::string heading_of(const CallOrder& order) {
  std::string heading;
  for (const CallOrder& earlier : order.earlier) heading += heading_of(earlier) + "; ";
  Strings arguments;
  ranges::transform(order.arguments, std::back_inserter(arguments), written);
  heading += fmt::format("{}({})", order.function, join(arguments, ", "));
  if (order.times > 1) heading += fmt::format(" {} times", order.times);
  if (order.seed != kUsualSeed) heading += fmt::format(" with seed {}", order.seed);
  if (!order.typed.empty()) heading += " typing " + join(order.typed, " ");
  return replace_all(heading, "\n", "\\n");
}

// They are named `box`, `box2` and so on.
Value Sequence::new_object(const std::string& type) {
  const auto earlier = ranges::count_if(calls_, [&](const CallOrder& call) {
    return call.made.kind == Value::kObject && call.made.parts.at(0).text == type;
  });
  return Value::of_object(
      calls_.size(),
      lower(type.substr(0, 1)) + type.substr(1) + (earlier > 0 ? std::to_string(earlier + 1) : ""),
      type);
}

RoleId Sequence::role_called(const std::string& name, const CallOrder& order) const {
  return manifest_.roles.id_where([&](const Role& role) {
    return (role.name == name || "." + role.id == order.function) && suits(order, role);
  });
}

CallOrder Sequence::add(CallOrder order) {
  RoleId role = manifest_.role_named(order.function);
  if (order.function.starts_with('.')) {
    if (order.arguments.at(0).kind != Value::kObject)
      fail("the test {} calls `{}` on the result of a call that returns no object. Mend the test.",
           test_, order.function.substr(1));
    const std::string name = order.arguments[0].parts.at(0).text + "::" + order.function.substr(1);
    role = role_called(name, order);
    if (!role)
      fail(
          "the test {} calls {}, but the manifest has no `{}` with such parameters. Mend the one "
          "or the other.",
          test_, heading_of(order), name);
  } else if (contains(order.function, "::")) {
    const std::string type = order.function.substr(0, order.function.find("::"));
    order.arguments.insert(order.arguments.begin(), order.made = new_object(type));
    role = role_called(order.function, order);
    if (!role &&
        (order.arguments.size() > 1 || ranges::count(manifest_.classes, type, &Type::base) == 0))
      fail(
          "the test {} makes {}, but the manifest has no such class or constructor. Mend the one "
          "or the other.",
          test_, heading_of(order));
  } else if (!role || !manifest_.roles[role].has_objects()) {
    return order;
  }
  if (role) order.function = manifest_.roles[role].id;
  if (role && manifest_.roles[role].returns.is_class)
    order.made = new_object(manifest_.roles[role].returns.base);
  if (order.times != 1)
    fail("the test {} uses twice() with an object. Write the call twice instead.", test_);
  CallOrder whole = order;
  whole.earlier = calls_;
  calls_.push_back(std::move(order));
  return whole;
}

}  // namespace coursekit
