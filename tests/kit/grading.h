// What the tests of `grade` share. All students in them are made up.
#pragma once

#include "kit/testing.h"

namespace coursekit {

class Grading : public InFolder {
 protected:
  // The folder or archive `class`, into `out`.
  Finished grade(const std::string& assignment, const Strings& more = {},
                 const Strings& variables = {}) const {
    Strings arguments{"grade", assignment, at("class"), "--out", at("out")};
    append(arguments, more);
    return kit(arguments, variables);
  }

  // These files, as a download of their own, into `out`. It gives what `grade` says.
  std::string grade_lab(const std::string& download, const Files& files,
                        const Strings& more = {}) const {
    write_file(at(download), zip_of(files));
    Strings arguments{"grade", "gameof23", at(download), "--out", at("out")};
    append(arguments, more);
    const Finished finished = kit(arguments);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  // The class that `out` holds, with no download.
  std::string regrade(const Strings& more = {}) const {
    Strings arguments{"grade", "gameof23", "--out", at("out")};
    append(arguments, more);
    const Finished finished = kit(arguments);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  std::string saved(const std::string& name, const std::string& text) const {
    write_file(at(name), text);
    return at(name);
  }

  std::string output(const std::string& name) const { return read_file(at("out") / name); }

  Strings column(const std::string& title) const {
    Strings cells;
    for (const auto& row : read_table(at("out/grades.csv"))) cells.push_back(row.at(title));
    return cells;
  }

  // The options for a Canvas export of ann (1), bo (2) and cy (3), with a column out of 100.
  Strings with_roster(const Strings& more = {}) const {
    Strings options{"--roster", saved("export.csv",
                                      "Student,ID,Section,Lab (7)\nPoints Possible,,,100\n"
                                      "ann,1,A,\nbo,2,A,\ncy,3,A,\n")};
    append(options, more);
    return options;
  }

  // The scores in that export's gradebook.csv, such as "ann 98, cy 100".
  std::string imported() const {
    Strings scores;
    for (const auto& row : read_table(at("out/gradebook.csv"))) {
      if (!row.at("ID").empty()) scores.push_back(row.at("Student") + " " + row.at("Lab (7)"));
    }
    return join(scores, ", ");
  }

  // Programs for the lab that score 100, 96 and 0.
  const std::string right = solution("gameof23");
  const std::string flawed = edit(right, "number: \" << left", "number: 23\"");
  const std::string broken = edit(right, "return 0;", "return 0");
};

}  // namespace coursekit
