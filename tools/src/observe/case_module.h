// What the judge and an assignment's compiled GoogleTest cases know of each other.
// tests/support implements the module's side.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "injected/protocol.h"

namespace coursekit {

enum class ValueKind { kNumber, kArray, kText };

// Stands for a variable that the function must set, and is shown as "?". No test expects it.
constexpr int kUnset = -7777;

struct Argument {
  ValueKind kind = ValueKind::kNumber;
  Value value;
};

struct CallOrder {
  std::string function;
  std::vector<Argument> arguments;
  std::vector<std::string> typed;
  int times = 1;
};

struct CallOutcome {
  Value result;                  // has no numbers if the function gave none
  std::vector<Value> arguments;  // as the caller finds them afterwards
  std::vector<std::string> parameter_names;
};

using Caller = std::function<CallOutcome(const CallOrder&)>;

struct CaseName {
  std::string suite;  // the function's id in CamelCase
  std::string name;
};

struct CaseModule {
  std::vector<CaseName> (*list)();
  // Runs one case, and gives the text of each assertion that failed.
  std::vector<std::string> (*run)(const CaseName& name, const Caller& caller);
};

// The module defines `extern "C" const CaseModule coursekit_cases`.
constexpr const char* kCaseModuleSymbol = "coursekit_cases";

}  // namespace coursekit
