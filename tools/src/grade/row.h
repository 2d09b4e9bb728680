// One student's line of the class's table: all that stays in memory once they are graded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/adjust.h"
#include "intake/names.h"
#include "render/report.h"

namespace coursekit {

enum class Outcome { kGraded, kDoesNotCompile, kNoFile, kUnreadable, kError };

std::string_view name_of(Outcome outcome);

// The checks of one function, or all the games, or all the rules.
struct Cell {
  double score = 0;
  double max_score = 0;
  Status status = Status::kSkipped;  // the worst of them

  // The points, or the status where none are at stake.
  std::string text() const;
};

// The check that shows a fault, with the fault's hint, or else the check's title.
struct CommonMistake {
  std::string check;
  std::string hint;

  auto operator<=>(const CommonMistake&) const = default;
};

struct Row {
  std::string student;
  std::string id;
  std::string slug;
  std::string entry;  // the file that was graded
  Outcome outcome = Outcome::kError;
  bool late = false;
  double checked_score = 0;
  Adjustment adjustment;
  std::vector<Cell> cells;  // one for each column; none after an error
  std::vector<CommonMistake> mistakes;
  Strings notes;
  Strings flags;
  std::vector<Unused> unused;

  // Empty after an error, which is never a score.
  std::string score_text() const;
  double score() const;
};

struct ClassResult {
  std::string title;
  Layout layout = Layout::kPlain;
  double max_score = 0;
  Strings columns;
  std::vector<Row> rows;
  std::vector<Unused> unused;  // nobody's
};

// The function's id, "games" or "rules".
std::string column_of(const Check& check);

void fill_cells(const Report& report, const Strings& columns, Row& row);

}  // namespace coursekit
