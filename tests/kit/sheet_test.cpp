// A TA's sheet is read exactly, or refused by row. Nothing is compiled here.
#include "kit/testing.h"
#include "record/marks.h"
#include "record/tally.h"

namespace coursekit {
namespace {

class Adjustments : public InFolder {
 protected:
  // Each student's marks, with a `?` for each flag; or else the refusal.
  std::string read(const std::string& text, const std::string& name = "adjust.csv") {
    write_file(at(name), text);
    fs::last_write_time(at(name), fs::last_write_time(at(name)) + std::chrono::minutes(++saves_));
    try {
      Check check;
      check.id = {Aspect::kRule, "names"};
      check.max_score = 4;
      apply_sheet(read_sheet(at(name)), people_, {check}, at("out"), record_);
    } catch (const std::runtime_error& problem) {
      return problem.what();
    }
    Strings rows;
    for (const Person& person : people_) {
      Strings marks;
      const Tally tally = tally_of(person, record_, likely_versions(record_));
      for (const CountedMark& one : tally.marks)
        marks.push_back(one.mark.check + one.mark.points_cell() + one.mark.note);
      if (name != "adjust.csv") ranges::sort(marks);
      rows.push_back(join(marks, "&") + std::string(tally.flags.size(), '?'));
    }
    return join(rows, "|");
  }

  void start_again() { record_ = {}; }

 private:
  Handin work_;
  std::vector<Person> people_{{"Émile", "1", "Émile-1", "a", &work_},
                              {"twin", "2", "twin-2", "b", &work_},
                              {"twin", "3", "twin-3", "c", &work_}};
  ClassRecord record_;
  int saves_ = 0;
};

TEST_F(Adjustments, AreReadAsSpreadsheetsSaveThem) {
  for (const char* text :
       {"student,points,note\nÉmile,-1.5,names\n3,+2,\n",
        "\uFEFFMarks for week 5;;\r\n;;\r\nNOTE;Student;Points\r\nnames;éMILE "
        ";-1,5\r\n;;\r\n;twin-3;2\r\n",
        "sep=,\nStudent,Points,Note\n\xC9mile,\"-1,5\",names\n3,2", "1\t\u22121.5\tnames\n3\t2\n",
        "student,points,note\nE\u0301mile, -1.5E+00, \"names\"\n3,2\n",
        "points,student,note\n-1.5,1,names\n2,3\n",
        "ID,Adjustment Note,Adjustment,Rules\n1,names,-1.5,20\n3,,2,20\n",
        "student,id,notes,adjustment,adjustment_note\nÉmile,1,Two "
        "attempts.,-1.5,names\ntwin,2,,0,\ntwin,3,,2,\n"}) {
    start_again();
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

TEST_F(Adjustments, ASheetThatIsEditedChangesOnlyItsOwnMarks) {
  read("student,points\n1,1\n2,2\n");
  EXPECT_EQ(read("student,points\n3,3\n", "late.csv"), "1|2|3");
  EXPECT_EQ(read("student,points\n1,1\n2,4\n"), "1|4|3");
  EXPECT_EQ(read("student,points\n2,5\n"), "|5|3");
  EXPECT_EQ(read("student,points\n"), "||3");
  EXPECT_EQ(read("student,points\n1,1\n2,2\n"), "1|2|3");
}

TEST_F(Adjustments, ASecondSheetMayBeACorrectionUnlessItsCriterionSaysOtherwise) {
  read("student,points,note\n1,-5,a\n2,-5,a\n3,-5,a\n", "marks.csv");
  EXPECT_EQ(read("student,points,note,criterion\n1,-10%,b,\n2,-10%,b,late\n3,0,,\n", "late.csv"),
            "-10%b&-5a?|-10%b&-5a|-5a");
  EXPECT_EQ(read("student,points,note,criterion\n2,-10%,b,late\n", "late.csv"),
            "-5a|-10%b&-5a|-5a");
  EXPECT_EQ(read("student,points,note,criterion\n2,-20%,b,late\n", "other.csv"), "-5a|-5a?|-5a");
}

TEST_F(Adjustments, SheetsOfOneNameAreNotTakenForOneSheet) {
  read("student,points\n1,1\n", "a/marks.csv");
  fs::remove(at("a/marks.csv"));
  EXPECT_EQ(read("student,points\n2,2\n", "b/marks.csv"), "1|2|");
  // Saved over the other, it may be a third TA's sheet, or the second's with all its rows changed.
  EXPECT_EQ(read("student,points\n3,3\n", "b/marks.csv"), "1|2?|3");
}

TEST_F(Adjustments, OneSharedRowDoesNotMakeTwoSheetsOne) {
  const std::string late = "student,points,note,criterion\n3,-10%,late,late\n";
  const std::string first = late + "1,-1,a,\n1,-2,b,\n";
  read(first, "a/marks.csv");
  fs::remove(at("a/marks.csv"));
  EXPECT_EQ(read(late + "2,-3,c,\n", "b/marks.csv"), "-1a&-2b|-3c|-10%late");
  start_again();
  read(first, "marks.csv");
  EXPECT_EQ(read(late + "2,-3,c,\n", "marks.csv"), "-1a&-2b??|-3c|-10%late");
}

TEST_F(Adjustments, ACriterionIsTheSameInAnyLetterCase) {
  read("student,points,criterion\n1,-5,late\n", "a.csv");
  EXPECT_EQ(read("student,points,criterion\n1,-6,Late\n", "b.csv"), "?||");
}

TEST_F(Adjustments, ASheetUnderAnotherNameCountsOnceAndWhatItLacksIsAskedAbout) {
  const std::string first = "student,points\n1,1\n2,2\n";
  read(first, "marks.csv");
  EXPECT_EQ(read(first, "marks (1).csv"), "1|2|");
  EXPECT_EQ(read(first + "3,3\n", "more.csv"), "1|2|3");
  EXPECT_EQ(read("student,points\n1,1\n3,3\n", "final.csv"), "1|2?|3");
}

TEST_F(Adjustments, ACopyOfTheTableThatDoesNotSayWhatItHeldErasesNothing) {
  read("student,points,note\n1,-5,a\n2,-5,a\n", "marks.csv");
  EXPECT_EQ(read("student,adjustment,adjustment_note\n1,0,\n2,-1,b\n3,-2,c\n", "copy.csv"),
            "-5a|-1b&-5a?|-2c");
}

TEST_F(Adjustments, ARowOfTheViewsSheetThatIsEditedTakesThePlaceOfTheSavedOne) {
  const auto sheet = [](const std::string& points) {
    return "student,id,action,points,note,submission,change_id,replaces\ntwin,twin-2,add," +
           points + ",a,none,v1.ce84c3e1,\n";
  };
  EXPECT_EQ(read(sheet("-1"), "saved.csv"), "|-1a|");
  EXPECT_EQ(read(sheet("-2"), "edited.csv"), "|-2a|");
  start_again();
  read(sheet("-2"), "edited.csv");
  EXPECT_EQ(read(sheet("-1"), "saved.csv"), "|-2a|");
  // The same file is edited again, and then put back as it was saved.
  EXPECT_EQ(read(sheet("-3"), "edited.csv"), "|-3a|");
  EXPECT_EQ(read(sheet("-1"), "edited.csv"), "|-3a?|");
  EXPECT_EQ(read(sheet("-3"), "edited.csv"), "|-3a|");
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
             {"coursekit adjustments 4\n", "Use a newer one"}}) {
    EXPECT_THAT(read(text), HasSubstr(words)) << text;
  }
}

}  // namespace
}  // namespace coursekit
