// A verdict in words: what every format is made from, and what a grade folder keeps.
// Its sentences are for showing. Whatever decides anything looks at its ids, codes and numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "model/verdict.h"

namespace coursekit {

std::string_view name_of(Status status);

// Something to say about one line of the student's file. Line 0 is the file as a whole.
struct Remark {
  int line = 0;
  std::string message;
  std::optional<Code> code{};
  std::string file{};  // here and below, it is empty in a program of one file

  SourceLine place() const { return {line, file}; }

  bool explains_lower_bound() const {
    return code == Code::kLowerBound || code == Code::kMethodsUnseen;
  }
};

// A symptom in words. `called`, `cout`, `typed`, `expected` and `actual` are of one and the same
// run.
struct Explanation {
  std::optional<Code> code;
  std::string message;
  int line = 0;
  std::string test;     // "Suite.Case"
  std::string called;   // "paint(0, 3, 12)"
  std::string cout;     // what earlier output had left set, where that matters
  std::string command;  // "./count notes.txt"
  Strings typed;
  Strings stand_ins;
  Strings before;  // the screen leading up to it
  std::string expected;
  std::string actual;
  size_t screen_column = 0;  // where those two lines differ; 0 if they are values, and no lines
  std::string hint;
  std::vector<Remark> findings;  // of a rule
  // Only a fault has these.
  int column = 0;
  int end_column = 0;
  int shows_at = 0;
  std::optional<FoundBy> found_by;
  Quotation quotation;
  std::vector<CallAtCrash> calls;
  std::string file;
  std::string shows_in;  // the file of `shows_at`

  SourceLine place() const { return {line, file}; }
};

struct Check : Explanation {
  CheckId id;
  std::string title;
  int stage = 0;
  Status status = Status::kPass;
  double score = 0;
  double max_score = 0;
  std::optional<CheckId> blocked_by;
  bool hidden = false;

  bool needs_work() const { return coursekit::needs_work(status); }
};

struct ReportedFault : Explanation {
  CheckId origin;
  std::string function;
  std::vector<Cost> costs;
  double points = 0;  // their sum, rounded so that the faults add up to exactly what was lost

  bool costs_check(const CheckId& id) const {
    return ranges::find(costs, id, &Cost::check) != costs.end();
  }
};

struct CompileError {
  int line = 0;
  std::string compiler_said;  // its first error, in its own words
  std::string explanation;
  std::string file{};

  SourceLine place() const { return {line, file}; }
};

struct RolePlayer {
  std::string role;
  std::string function{};  // empty if it is missing
  bool guessed = false;
};

struct Report {
  std::string assignment;
  std::string title;
  std::string edition;  // of the tests
  std::string file;
  Strings stages;
  std::optional<CompileError> compile_error;
  std::vector<RolePlayer> functions;
  std::vector<Check> checks;
  std::vector<ReportedFault> faults;  // the one behind the next step first, and then by stage
  std::vector<Remark> warnings;
  bool lower_bound = false;
  double hidden_points = 0;          // of hidden tests that were not run
  size_t left_out = 0;               // checks that a selection dropped, and that need work
  bool has_part_of_a_stage = false;  // such a check is in the stage of one that is shown

  double score() const;
  double max_score() const;
  bool needs_work() const;
  // The fault of each program that was missing or did not compile.
  std::vector<const ReportedFault*> refusals() const;
  // The score is a lower bound, and this check is one that may deserve more.
  bool may_be_low(const Check& check) const {
    return lower_bound && check.id.runs_program() && check.needs_work();
  }
  const Check* find(const CheckId& id) const;
  // The one check that a student should look at now, or null.
  const Check* next_step() const;

  // Puts the faults in their order, and rounds their points. It follows any change to the checks.
  void tally();
};

// `only` holds check ids, or the part of them before the dot. Stage 0 is every stage.
struct Selection {
  int stage = 0;
  Strings only;
  bool with_hidden = true;

  bool takes(const Check& check) const;
  // Drops the other checks, and so their points, and the faults that cost only those.
  void apply_to(Report& report) const;
};

}  // namespace coursekit
