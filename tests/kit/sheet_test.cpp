// A TA's sheet is read exactly, or refused by row. Nothing is compiled here.
#include "kit/testing.h"
#include "record/marks.h"

namespace coursekit {
namespace {

class Adjustments : public InFolder {
 protected:
  // Each student's marks, or else the refusal.
  std::string read(const std::string& text, const std::string& name = "adjust.csv") {
    write_file(at(name), text);
    try {
      Check check;
      check.id = {Aspect::kRule, "names"};
      check.max_score = 4;
      apply_sheet(read_sheet(at(name)), people_, {check}, record_);
    } catch (const std::runtime_error& problem) {
      return problem.what();
    }
    Strings rows;
    for (const Person& person : people_) {
      Strings marks;
      for (const Mark& mark : marks_of(person, record_))
        marks.push_back(fmt::format("{}{}{}{}", mark.check, points_text(mark.points),
                                    mark.percent ? "%" : "", mark.note));
      rows.push_back(join(marks, "&"));
    }
    return join(rows, "|");
  }

 private:
  Handin work_;
  std::vector<Person> people_{{"Émile", "1", "Émile-1", "a", &work_},
                              {"twin", "2", "twin-2", "b", &work_},
                              {"twin", "3", "twin-3", "c", &work_}};
  ClassRecord record_;
};

TEST_F(Adjustments, AreReadAsSpreadsheetsSaveThem) {
  for (const char* text :
       {"student,points,note\nÉmile,-1.5,names\n3,+2,\n",
        "\uFEFFMarks for week 5;;\r\n;;\r\nNOTE;Student;Points\r\nnames;éMILE "
        ";-1,5\r\n;;\r\n;twin-3;2\r\n",
        "sep=,\nStudent,Points,Note\n\xC9mile,\"-1,5\",names\n3,2", "1\t\u22121.5\tnames\n3\t2\n",
        "student,points,note\nE\u0301mile, -1.5E+00, \"names\"\n3,2\n",
        "points,student,note\n-1.5,1,names\n2,3\n",
        "student,id,notes,adjustment,adjustment_note\nÉmile,1,Two "
        "attempts.,-1.5,names\ntwin,2,,0,\ntwin,3,,2,\n"}) {
    EXPECT_EQ(read(text), "-1.5names||2") << text;
  }
}

TEST_F(Adjustments, ANoteArrivesWhole) {
  EXPECT_EQ(read("student,points,note\n1,-1,Good, but terse\n2,0,a 5\" margin\n3,1,\"\"\"x\"\" is "
                 "poor,\nand y\"\n"),
            "-1Good, but terse|0a 5\" margin|1\"x\" is poor,\nand y");
}

TEST_F(Adjustments, HavePercentagesAndOverrides) {
  EXPECT_EQ(read("student,points,note,check\n1,-10%,late,\n1,3,,rule.names\n"),
            "-10%late&rule.names3||");
}

TEST_F(Adjustments, ASheetReplacesOnlyItsOwnMarksAndItsOwnStudents) {
  read("student,points\n1,1\n2,2\n");
  EXPECT_EQ(read("student,points\n2,5\n3,3\n", "late.csv"), "1|5|3");
  EXPECT_EQ(read("student,points\n3,0\n"), "|5|");
}

TEST_F(Adjustments, ABadRowIsNamed) {
  for (const auto& [text, words] :
       Files{{"student,points\n\nEmile,1\n",
              "row 3: there is no student `Emile` in this class. Did you mean `Émile`?"},
             {"student,points\ntwin,1\n", "twin-2 or twin-3"},
             {"student,points\n1,two\n", "row 2: `two` is not a number"},
             {"student,points,note\n1,-1,5,names\n", "is this -1,5 points?"},
             {"who,what\n", "no row of titles"},
             {"student,points,note\n1,-1,\"x\" is a poor name\n2,-3,secret\n", "row 2: a quote"},
             {"student,points,note\n1,-1,\"unclosed\n2,-3,secret\n", "row 2: a quote"},
             {"student,points,note\n1,-1,\"unclosed\n2,-3,secret\"\n", "row 2: its note runs on"},
             {"student,note,points\n1,Good, but terse,-1\n", "row 2"},
             {"student,points,note,by\n1,-1,Good, but terse\n", "row 2: this row has more cells"},
             {"student,id,points\nÉmile,2,1\n", "row 2: the id `2` is that of `twin`"},
             {"student,id,points\nZed,2,1\n", "not of `Zed`"},
             {"student,points\n,1\n", "row 2: this names no student"},
             {"student,points,check\n1,5,rule.names\n", "from 0 to 4"},
             {"student,points,check\n1,1,rule.name\n", "Did you mean `rule.names`?"},
             {"student,points,check\n1,1,rule.names\n1,2,rule.names\n", "row 3: an earlier row"},
             {"coursekit adjustments 3\n", "Use a newer one"}}) {
    EXPECT_THAT(read(text), HasSubstr(words)) << text;
  }
}

}  // namespace
}  // namespace coursekit
