// What diagnosis makes of one file. It holds no sentence of the kit's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/joined.h"
#include "model/check_id.h"
#include "model/finding.h"
#include "model/match.h"

namespace coursekit {

enum class Status { kPass, kFail, kMissing, kBlocked, kSkipped };

inline bool needs_work(Status status) {
  return status != Status::kPass && status != Status::kSkipped;
}

// One call or game: enough to run it again.
struct Example {
  std::string test{};                   // "Suite.Case"
  std::string function{};               // the student's name for it; empty for a game
  std::vector<TypedValue> arguments{};  // in the order of the student's parameters
  int times = 1;
  CoutFormat cout{};  // the usual one, unless the call goes otherwise with it
  std::vector<std::string> typed{};
  std::string command{};                 // how the program was started, if with arguments
  std::vector<std::string> stand_ins{};  // the student's functions that the solution's stood in for
  std::vector<Example> earlier{};        // the calls that made and changed its objects
  Value made{};                          // the object that it makes or returns
};

// The very run behind a symptom, so that it can be shown whole or traced.
struct Rerun {
  std::string request{};  // in the form of base/wire.h; empty if no run shows the symptom
  bool crashed = false;   // at a place of its own, and not by running out of time or memory
  size_t typed = 0;       // the screens part after so many typed values,
  size_t printed = 0;     // and so many more bytes
  std::string expected_screen{};
  std::string actual_screen{};
};

// One running function at a crash.
struct CallAtCrash {
  std::string function;
  int line = 0;
  std::vector<std::pair<std::string, std::string>> values;  // each variable's name and value
  std::string file{};  // only in a report, where `line` is that file's own
};

// What was seen to be wrong. The example, the difference and the first finding's expected and
// actual all come from one and the same run.
struct Symptom {
  std::vector<Finding> findings{};  // the gravest first
  Example example{};
  Difference difference{};
  Rerun rerun{};
  int shows_at = 0;  // the line where the run shows it, if the first finding may be elsewhere
};

struct Cost {
  CheckId check;
  double points = 0;
};

// One mistake.
struct Fault {
  CheckId origin;  // the check that shows it best
  Symptom symptom;
  std::string function;              // the student's function that it is in; empty if none
  std::vector<Cost> costs;           // every check that it keeps from passing
  Quotation quotation{};             // its line and the neighbours
  std::vector<CallAtCrash> calls{};  // the innermost first

  const Finding& finding() const { return symptom.findings.front(); }
};

struct CheckResult {
  CheckId id;
  int stage = 0;
  double max_score = 0;
  double score = 0;
  Status status = Status::kPass;
  std::optional<CheckId> blocked_by{};
  Symptom symptom{};  // its own, which may be only a consequence of the fault
  FaultId fault{};    // the one behind that symptom
  bool hidden = false;
};

// One of the assignment's GoogleTest cases. A failure that is only a helper's is none.
struct CaseResult {
  RoleId role;
  std::string test;
  Status status = Status::kPass;
  Symptom symptom{};
};

struct NamedFunction {
  std::string name;
  int line = 0;
};

struct Verdict {
  std::optional<std::string> compiler_said;  // its first error, if the file was not judged at all
  std::vector<CheckResult> checks;
  ListOf<FaultId, Fault> faults;  // their costs add up to what the checks lost
  std::vector<CaseResult> cases;  // of the functions that could be called
  std::vector<Finding> warnings;
  bool lower_bound = false;  // with stand-ins, which cannot run here, the score might be higher
  Matches matches;
  ListOf<FunctionId, NamedFunction> functions;
  LineMap lines{};
};

void add_cost(Fault& fault, const Cost& cost);

// For two that turn out to be one mistake. It leaves `from` with no costs, until
// drop_merged_faults() removes it and renumbers the others.
void merge_faults(FaultId from, FaultId into, Verdict& verdict);
void drop_merged_faults(Verdict& verdict);

}  // namespace coursekit
