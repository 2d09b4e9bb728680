// One student's line of the class's table: all that stays in memory once they are graded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assignment/manifest.h"
#include "record/tally.h"
#include "render/report.h"

namespace coursekit {

enum class Outcome { kGraded, kDoesNotCompile, kNoFile, kUnreadable, kError, kNotHandedIn };

std::string_view name_of(Outcome outcome);

// The checks of one function, or all the games, or all the rules.
struct Cell {
  double score = 0;
  double max_score = 0;
  Status status = Status::kSkipped;  // the worst of them

  // The points, or the status where none are at stake.
  std::string text() const;
};

struct Column {
  std::string title;  // the function's id, "games" or "rules"
  double max_score = 0;
};

// One fault of one student's. Those with the same topic and hint are taught again together.
struct TopicMistake {
  std::string topic;
  std::string hint;
  std::string example;
  SourceLine place{};
};

struct WeighedMark : CountedMark {
  double worth = 0;    // what it adds to the score
  std::string text{};  // for the student, without its worth
};

struct Row {
  Person person;
  Outcome outcome = Outcome::kError;
  double checked_score = 0;
  std::vector<WeighedMark> marks{};
  std::vector<Cell> cells{};  // one for each column; none without a verdict
  // For each check that a mark sets or once set: what it earned, and its maximum.
  std::map<std::string, std::pair<double, double>> check_scores{};
  std::vector<TopicMistake> mistakes{};
  Strings notes{};
  std::vector<Flag> flags{};  // those that are not settled
  std::string failure{};      // what went wrong in the grader, if anything did
  std::string held{};         // why its score goes to no learning system, if it does not
  std::string fingerprint{};  // of the file as it was handed in
  std::string comment{};      // its feedback in a few lines

  bool is_late() const {
    return person.handin != nullptr &&
           (person.handin->label.late || (person.roster_row != nullptr && person.roster_row->late));
  }
  double adjustment() const;
  std::string adjustment_note() const;
  // An error is never a score, and neither is handing in nothing, until a TA gives one.
  bool has_score() const;
  double score() const;
  std::string score_text() const;
  bool exceeds(double max_score) const { return has_score() && score() > max_score + 0.005; }
  bool goes_to_the_system() const { return has_score() && held.empty(); }
};

struct Change {
  std::string student;
  std::string id;
  std::string before;
  std::string after;
  std::string why;
  std::string old_note{};  // so that a mark which was replaced by mistake can be found again

  std::string in_full() const {
    return old_note.empty() ? why : why + "; the notes were: " + old_note;
  }
};

// It points into the record and the roster.
struct ClassResult {
  const Manifest* manifest = nullptr;
  const ClassRecord* record = nullptr;
  const Roster* roster = nullptr;
  GradeColumn roster_column{};
  Strings only{};  // the checks of partial results
  double max_score = 0;
  std::vector<Column> columns{};
  std::vector<Row> rows{};
  std::vector<Row> groups{};
  std::vector<Unused> unused{};  // nobody's, in this download
  std::vector<Change> changes{};
  LikelyVersions versions{};
  Strings starters{};  // their fingerprints
};

std::string column_of(const Check& check);

// With their marks, and with what a person should look at. `report` is null for a student who
// handed in nothing, and after a fault of the grader's, which `problem` then describes.
Row row_of(const Person& person, const Report* report, const std::string& problem,
           const ClassResult& result);

// "+2", "-1.5", "0".
std::string signed_points(double points);

}  // namespace coursekit
