// The calls of one case that have objects: a constructor, methods, and functions that take or
// return an object. Each is one request, which first makes the calls before it again.
#pragma once

#include "assignment/manifest.h"
#include "observe/case_module.h"

namespace coursekit {

class Sequence {
 public:
  Sequence(const Manifest& manifest, std::string test)
      : manifest_(manifest), test_(std::move(test)) {}

  // The order with its role's id, the calls before it, and the object that it makes. One that has
  // no objects stays as it is. A call that fits no role is an Error.
  CallOrder add(CallOrder order);

 private:
  Value new_object(const std::string& type);
  RoleId role_called(const std::string& name, const CallOrder& order) const;

  const Manifest& manifest_;
  std::string test_;
  std::vector<CallOrder> calls_;
};

// Whether the arguments suit the role's parameters.
bool suits(const CallOrder& order, const Role& role);

// "ask(1) typing 4": the name that a call is recorded under. Earlier calls are part of it.
std::string heading_of(const CallOrder& order);

}  // namespace coursekit
