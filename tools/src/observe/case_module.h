// What the judge and an assignment's compiled GoogleTest cases know of each other.
// tests/support implements the module's side.
#pragma once

#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/value.h"

namespace coursekit {

enum class ValueKind { kNumber, kArray, kText };

struct Argument {
  ValueKind kind = ValueKind::kNumber;
  Value value;
  bool whole = false;  // the test wrote it with a type such as `int`, and so means it exactly
};

// As the test wrote it. Recorded calls are filed under this text, so it never changes.
inline std::string written(const Argument& argument) {
  if (argument.kind == ValueKind::kText) return '"' + argument.value.text + '"';
  std::string text;
  for (const Number number : argument.value.numbers) {
    if (!text.empty()) text += ", ";
    const bool exact = argument.whole && number == std::round(number);
    text += number == kUnset ? "?"
            : exact          ? fmt::format("{:.0f}", number)
                             : fmt::format("{}", static_cast<double>(number));
  }
  return argument.kind == ValueKind::kArray ? "{" + text + "}" : text;
}

struct CallOrder {
  std::string function;
  std::vector<Argument> arguments;
  std::vector<std::string> typed;
  int times = 1;
};

struct CallOutcome {
  size_t number = 0;             // how many calls its case made before it
  Value result;                  // has no numbers if the function gave none
  std::vector<Value> arguments;  // as the caller finds them afterwards
  std::vector<std::string> parameter_names;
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
