// What the judge and an assignment's compiled GoogleTest cases know of each other.
// tests/support implements the module's side.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/type.h"
#include "model/value.h"

namespace coursekit {

// As the test wrote it. Recorded calls are filed under this text, so it never changes.
inline std::string written(const Value& value) {
  if (value.kind == Value::kText) return '"' + value.text + '"';
  if (value.kind == Value::kNumber && value.number == kUnset) return "?";
  if (value.kind == Value::kNumber)
    return value.whole ? fmt::format("{:.0f}", value.number)
                       : fmt::format("{}", static_cast<double>(value.number));
  if (value.kind != Value::kList) return value.kind == Value::kNothing ? "nothing" : value.text;
  std::string text;
  for (const Value& part : value.parts) text += (text.empty() ? "" : ", ") + written(part);
  return "{" + text + "}";
}

struct CallOrder {
  // A role's id. The module may also give ".area" for a method of the first argument, and
  // "Box::Box" to make an object. That stays so only where no constructor is a role.
  std::string function;
  std::vector<Value> arguments;
  std::vector<std::string> typed;
  int times = 1;
  uint32_t seed = kUsualSeed;
  // The judge fills these in, for a call that has objects.
  std::vector<CallOrder> earlier{};  // the case's other such calls, each without this list
  Value made{};                      // the object that it makes or returns
};

struct CallOutcome {
  size_t number = 0;             // how many calls its case made before it
  Value result;                  // nothing, if the function gave none
  std::vector<Value> arguments;  // as the caller finds them afterwards
  std::vector<std::string> parameter_names;
  std::vector<Type> parameter_types{};
  Type returns{};
  Tolerance tolerance{};
};

using Caller = std::function<CallOutcome(const CallOrder&)>;

// What one of the kit's own matchers wanted of a call, and found.
struct Mismatch {
  std::optional<size_t> parameter;  // none: the result
  Value expected;
  Value actual;
  bool truth = false;  // all that counted was whether it is zero
};

struct FailedAssertion {
  std::optional<size_t> call;        // its number, if the assertion is surely about one call
  std::optional<Mismatch> mismatch;  // none after any other assertion
  std::string text;                  // GoogleTest's, only ever to be quoted
};

struct CaseName {
  std::string suite;  // the function's id in CamelCase
  std::string name;

  std::string text() const { return suite + "." + name; }
};

struct CaseModule {
  std::vector<CaseName> (*list)();
  std::vector<FailedAssertion> (*run)(const CaseName& name, const Caller& caller);
};

// The module defines `extern "C" const CaseModule coursekit_cases`.
constexpr const char* kCaseModuleSymbol = "coursekit_cases";

}  // namespace coursekit
