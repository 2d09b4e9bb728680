// The verdict on one file. Every format is made from this.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnose/compile_errors.h"
#include "parse/outline.h"
#include "screen/difference.h"

namespace coursekit {

enum class Status { kPass, kFail, kMissing, kBlocked, kSkipped };

std::string_view name_of(Status status);

struct Check {
  std::string id;
  std::string title;
  int stage = 0;
  Status status = Status::kPass;
  double score = 0;
  double max_score = 0;
  std::string message;
  std::string blocked_by;  // a check's id, or "compile"

  // The first thing that went wrong.
  std::string test;    // "Suite.Case"
  std::string called;  // "paint(0, 3, 12)"
  Strings typed;
  Difference difference;  // with column 0, its two lines are sentences and not screen text
  int line = 0;
  std::string hint;
  std::vector<Finding> findings;  // of a rule

  bool needs_work() const { return status != Status::kPass && status != Status::kSkipped; }
  // A behaviour check or a game: it passes only if something in the program works.
  bool proves_work() const { return id.ends_with(".behavior") || id.starts_with("game."); }
  // Sets the status, and the score that goes with it.
  void settle(Status verdict, std::string words = "");
  void block(const std::string& other, std::string words);
};

// A check's id up to its dot: a function's id, "game" or "rule".
inline std::string group_of(const std::string& id) {
  return id.substr(0, id.find('.'));
}

Check new_check(std::string id, std::string title, int stage, double points);

struct Report {
  std::string assignment;
  std::string title;
  std::string file;
  Strings stages;
  std::optional<CompileError> compile_error;
  std::vector<std::pair<std::string, std::string>> functions;  // id and name; no name if missing
  std::vector<Check> checks;
  std::vector<Finding> warnings;

  double score() const;
  double max_score() const;
  bool needs_work() const;
  const Check* find(const std::string& id) const;
  // The one check that a student should look at now, or null.
  const Check* next_step() const;
};

// `only` holds check ids, or the part of them before the dot. Stage 0 is every stage.
struct Selection {
  int stage = 0;
  Strings only;

  bool takes(const Check& check) const;
  // Drops the other checks, and so their points.
  void apply_to(Report& report) const;
};

}  // namespace coursekit
