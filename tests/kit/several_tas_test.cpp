// Sheets that several TAs write by hand, and their copies of grades.csv, through `grade` itself.
#include "gradebook/csv.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

class SeveralTas : public Grading {
 protected:
  void SetUp() override {
    grade_lab("class",
              {{"ann_1_11_a.cpp", right}, {"bo_2_12_a.cpp", right}, {"cy_3_13_a.cpp", right}},
              with_roster());
  }

  // The table, with this student's adjustment and note typed in.
  static std::string filled_in(const std::string& table, const std::string& student,
                               const std::string& points, const std::string& note) {
    Csv csv = parse_csv(replace_all(table, "\r\n", "\n"), ',');
    std::string text;
    const size_t at = column_titled(csv.rows.front(), {"adjustment"});
    for (Strings& row : csv.rows) {
      if (row.front() == student) std::tie(row[at], row[at + 1]) = std::tie(points, note);
      text += csv_line(row);
    }
    return text;
  }

  std::string adjust(const std::string& name, const std::string& text) const {
    return regrade({"--adjust", saved(name, text)});
  }
};

TEST_F(SeveralTas, CopiesOfOneTableBothCount) {
  const std::string table = output("grades.csv");
  const std::string first = filled_in(table, "ann", "-5", "Terse.");
  adjust("a/grades.csv", first);
  adjust("b/grades.csv", filled_in(table, "bo", "-2", "Names."));
  EXPECT_THAT(adjust("a/grades.csv", first), HasSubstr("nothing that is not applied already"));
  EXPECT_EQ(imported(), "ann 95, bo 98, cy 100");
  EXPECT_THAT(column("needs_a_person"), testing::Each(""));

  // A goes on in her copy, and then types the old values back.
  adjust("a/grades.csv", filled_in(first, "cy", "-1", ""));
  EXPECT_EQ(imported(), "ann 95, bo 98, cy 99");
  adjust("a/grades.csv", first);
  EXPECT_EQ(imported(), "ann 95, bo 98, cy 100");

  // C changes the row that B did, without having seen that. A fresh copy shows both, and settles
  // it.
  adjust("c/grades.csv", filled_in(table, "bo", "-3", "Late."));
  EXPECT_EQ(imported(), "ann 95, cy 100");
  adjust("c/grades.csv", filled_in(output("grades.csv"), "bo", "-4", "Agreed."));
  EXPECT_EQ(imported(), "ann 95, bo 96, cy 100");
}

TEST_F(SeveralTas, ATotalIsNotSilentlyChargedAgain) {
  const std::string late = "student,points,note,criterion\n";
  adjust("old/grades.csv", filled_in(output("grades.csv"), "bo", "-10", "Late."));
  adjust("late.csv", late + "ann,-10%,Late.,late\nbo,-10%,A day late.,late\n");
  EXPECT_EQ(imported(), "ann 90, cy 100");
  adjust("new/grades.csv", filled_in(output("grades.csv"), "ann", "-10", "A day late."));
  adjust("more.csv", late + "ann,-5,Late.,late\n");
  EXPECT_EQ(imported(), "cy 100");
}

TEST_F(SeveralTas, ATaskAboutATotalNamesWhatItReplaced) {
  adjust("marks.csv", "student,points,note\nann,-1.5,Terse.\n");
  const std::string table = output("grades.csv");
  adjust("a/grades.csv", filled_in(table, "ann", "-4", "Terse."));
  adjust("a/grades.csv", table);
  EXPECT_THAT(column("needs_a_person")[0],
              HasSubstr("give again what it replaced: -1.5 \"Terse.\" from marks.csv"));
}

TEST_F(SeveralTas, AnOldTableUndoesNoNewerMark) {
  const std::string table = output("grades.csv");
  write_file(at("out/grades.csv"), filled_in(table, "bo", "-2", "Names."));
  EXPECT_THAT(adjust("marks.csv", "student,points\nann,-5\n"), HasSubstr("had been edited"));
  adjust("edited.csv", output("grades-as-edited.csv"));
  EXPECT_EQ(imported(), "ann 95, bo 98, cy 100");

  // A run that is killed after it has saved the record leaves the table of the run before.
  const std::string before = output("grades.csv");
  adjust("marks.csv", "student,points\nann,-6\n");
  write_file(at("out/grades.csv"), before);
  EXPECT_THAT(adjust("old.csv", before), Not(HasSubstr("had been edited")));
  EXPECT_EQ(imported(), "ann 94, bo 98, cy 100");
}

TEST_F(SeveralTas, ASheetOfLatenessErasesNoOtherMark) {
  regrade({"--adjust", saved("marks.csv", "student,points,note\nann,-5,Terse.\n"), "--adjust",
           saved("late.csv", "student,points\nann,-10%\nbo,-10%\n")});
  EXPECT_THAT(column("score"), ElementsAre("85", "90", "100"));
  EXPECT_THAT(column("needs_a_person")[0],
              AllOf(HasSubstr("-5 \"Terse.\" from marks.csv"), HasSubstr("-10% from late.csv")));
  EXPECT_EQ(imported(), "bo 90, cy 100");
  EXPECT_THAT(output("index.html"),
              AllOf(HasSubstr("1 task for a person"), HasSubstr("leaves out 1 score")));
}

TEST_F(SeveralTas, ASheetIsStillKnownAfterItMovesWithItsFolder) {
  adjust("marks.csv", "student,points\nann,-5\n");
  fs::create_directory(at("week 5"));
  for (const char* name : {"out", "marks.csv"}) fs::rename(at(name), at("week 5") / name);
  ASSERT_EQ(kit({"grade", "gameof23", "--out", at("week 5/out"), "--adjust",
                 saved("week 5/marks.csv", "student,points\n")})
                .status,
            0);
  EXPECT_EQ(read_table(at("week 5/out/grades.csv")).at(0).at("score"), "100");
}

TEST_F(SeveralTas, AFolderThatLostItsRecordIsRefusedAndItsTableMarksANewOne) {
  adjust("marks.csv", "student,points,note\nann,-5,Terse.\nann,-10%,Late.\n");
  const std::string table = output("grades.csv");
  fs::remove_all(at("out/.class"));
  expect_refusal(grade("gameof23"), "has lost .class/record.json");
  EXPECT_EQ(output("grades.csv"), table);
  EXPECT_FALSE(fs::exists(at("out/.class")));
  fs::remove_all(at("out"));
  ASSERT_EQ(grade("gameof23", with_roster({"--adjust", saved("copy.csv", table)})).status, 0);
  EXPECT_EQ(imported(), "ann 85, bo 100, cy 100");
}

}  // namespace
}  // namespace coursekit
