// Nothing is lost from one run of `grade` to the next.
#include "kit/grading.h"

namespace coursekit {
namespace {

using Regrade = Grading;

TEST_F(Regrade, ALateDownloadAddsToTheClassAndAnOldOneUndoesNothing) {
  const Files first{{"ann_1_11_a.cpp", right}, {"bo_2_12_b.cpp", broken}};
  grade_lab("first", first,
            {"--adjust", saved("marks.csv", "student,points,note\nann,-2,Terse.\n")});
  EXPECT_THAT(grade_lab("late", {{"bo_LATE_2_19_b.cpp", flawed}, {"cy_LATE_3_20_c.cpp", right}}),
              AllOf(HasSubstr("1 new, 1 with another\nfile, and 1 kept"),
                    HasSubstr("bo (2): 0 to 96; another file was handed in.")));
  EXPECT_THAT(grade_lab("first", first), HasSubstr("No score changed."));
  EXPECT_THAT(column("score"), ElementsAre("98", "96", "100"));
  EXPECT_THAT(output("feedback/ann-1.html"), HasSubstr("Terse."));
  EXPECT_EQ(read_table(at("out/changes.csv")).size(), 2U);

  // A file that came by e-mail is a student's if it is named after their page.
  grade_lab("mail", {{"bo-2.cpp", right}, {"di.cpp", right}});
  grade_lab("late", {{"bo_LATE_2_19_b.cpp", flawed}});
  EXPECT_THAT(column("score"), ElementsAre("98", "100", "100", "100"));
  EXPECT_THAT(column("id"), ElementsAre("1", "2", "3", ""));
  write_file(at("class/Ed_5_assignsubmission_file/a.cpp"), right);
  expect_refusal(grade("gameof23"), "this download is from Moodle");
}

TEST_F(Regrade, WithoutDatesAReplacedFileIsFlaggedAndDoesNotComeBack) {
  grade_lab("first", {{"ann.cpp", broken}, {"bo.cpp", right}});
  grade_lab("second", {{"ann.cpp", right}, {"bo.pdf", "%PDF-"}});
  EXPECT_THAT(column("needs_a_person"), ElementsAre(HasSubstr("This replaces ann.cpp"),
                                                    HasSubstr("has no program of theirs")));
  grade_lab("first", {{"ann.cpp", broken}, {"bo.cpp", right}});
  EXPECT_THAT(column("score"), ElementsAre("100", "100"));
}

TEST_F(Regrade, ALaterFileThatIsRefusedIsNamedWithItsReason) {
  grade_lab("first", {{"ann_1_11_a.cpp", flawed}});
  for (int again = 0; again < 2; ++again)
    grade_lab("second", {{"ann_1_21_a.cpp", right + std::string(200'000, '\n')}});
  EXPECT_THAT(column("score"), ElementsAre("96"));
  EXPECT_THAT(column("needs_a_person"), ElementsAre(HasSubstr("larger than 128 KB")));
  EXPECT_THAT(lines_of(output("unused.csv")),
              ElementsAre(testing::_, HasSubstr("larger than 128 KB")));
  EXPECT_THAT(output("feedback/ann-1.html"), HasSubstr("larger than 128 KB"));
}

TEST_F(Regrade, AnotherAssignmentsProgramReplacesNothing) {
  grade_lab("first", {{"ann_1_11_a.cpp", right}});
  const std::string other = solution("discs");
  EXPECT_THAT(grade_lab("second", {{"ann_1_21_a.cpp", other}}),
              HasSubstr("The file in the folder stays"));
  EXPECT_THAT(column("score"), ElementsAre("100"));
  write_tree(at("class"),
             {{"ann_1_21_a.cpp", other}, {"bo_2_22_a.cpp", other}, {"cy_3_23_a.cpp", other}});
  expect_refusal(grade("gameof23"), "another assignment's download");
}

TEST_F(Regrade, NamesakesInSectionsStayApartFromOneDownloadToTheNext) {
  grade_lab("first", {{"Section A/alex/a.cpp", right}, {"Section A/bo/a.cpp", right}});
  grade_lab("second", {{"Section B/alex/a.cpp", broken}, {"Section B/cy/a.cpp", right}});
  grade_lab("third", {{"Section B/alex/a.cpp", flawed}});
  EXPECT_THAT(column("id"), ElementsAre("alex", "Section B/alex", "bo", "cy"));
  EXPECT_THAT(column("score"), ElementsAre("100", "96", "100", "100"));
}

TEST_F(Regrade, WhatIsTypedInTheWrongPlaceIsNamed) {
  const Files files{{"ann.cpp", right}, {"bo.cpp", right}};
  EXPECT_THAT(grade_lab("class", files,
                        {"--adjust",
                         saved("marks.csv", "student,points,note,late\nann,1,,-10\nbo,,-10,\n")}),
              AllOf(HasSubstr("`late`, has numbers"), HasSubstr("Row 3 has no points"),
                    HasSubstr("Above the maximum:\n  ann: 101")));
  const std::string edited = edit(output("grades.csv"), "graded,no,100", "graded,no,90");
  write_file(at("out/grades.csv"), edited);
  EXPECT_THAT(grade_lab("class", files, {"--adjust", saved("copy.csv", edited)}),
              AllOf(HasSubstr("The score of bo is `90` there"), HasSubstr("had been edited")));
  EXPECT_EQ(output("grades-as-edited.csv"), edited);
}

TEST_F(Regrade, AnotherLayoutReplacesTheFirstReading) {
  const Files files{{"ann_1_11_a.cpp", right}, {"bo_2_12_b.cpp", flawed}};
  grade_lab("class", files, {"--layout", "plain"});
  grade_lab("class", files);
  EXPECT_THAT(column("student"), ElementsAre("ann", "bo"));
  EXPECT_EQ(entries_of(at("out/feedback")).size(), 2U);
}

TEST_F(Regrade, PartialResultsSaySoAndReplaceNothing) {
  const Files files{{"ann_1_11_a.cpp", right}, {"bo_2_12_b.cpp", flawed}};
  grade_lab("class", files, with_roster({"--only", "rule.named_constant"}));
  EXPECT_THAT(column("score"), ElementsAre("4", "0", ""));
  EXPECT_FALSE(fs::exists(at("out/gradebook.csv")));
  grade_lab("class", files, with_roster());
  const std::string whole =
      output("grades.csv") + output("gradebook.csv") + output("feedback/ann-1.html");
  EXPECT_THAT(grade_lab("class", files, {"--only", "rule.named_constant"}),
              AllOf(HasSubstr("reused: 2."), HasSubstr("partial/index.html")));
  EXPECT_EQ(output("grades.csv") + output("gradebook.csv") + output("feedback/ann-1.html"), whole);
  for (const char* page : {"partial/index.html", "partial/feedback/ann-1.html"})
    EXPECT_THAT(output(page), HasSubstr("These results are partial"));
}

TEST_F(Regrade, MarksForAnotherFileWaitForAPerson) {
  const Strings adjust{
      "--adjust",
      saved("marks.csv", "student,points,note\nann,95,Only a semicolon.\nbo,5,Bonus.\n")};
  grade_lab("first", {{"ann_1_11_a.cpp", broken}, {"bo_2_12_b.cpp", right}}, with_roster(adjust));
  EXPECT_THAT(column("needs_a_person")[1], HasSubstr("105, above the maximum"));
  const Files mended{{"ann_1_13_a.cpp", right}};
  EXPECT_THAT(grade_lab("second", mended, adjust),
              HasSubstr("ann (1): Marks were given for another file"));
  EXPECT_THAT(column("needs_a_person")[0],
              AllOf(HasSubstr("195, above the maximum"), HasSubstr("another file")));
  EXPECT_EQ(imported(), "bo 105");
  saved("marks.csv", "student,points,note\nann,-10%,Late.\n");
  EXPECT_THAT(grade_lab("second", mended, adjust),
              HasSubstr("bo (2): 105 to 100; the marks went from +5 to 0."));
  EXPECT_THAT(output("changes.csv"), HasSubstr("the notes were: Bonus."));
  EXPECT_EQ(imported(), "ann 90, bo 100");
  saved("marks.csv", "student,points,note\nann,-10%,A day late.\n");
  EXPECT_THAT(grade_lab("second", mended, adjust), HasSubstr("90 to 90; a note changed"));
}

TEST_F(Regrade, AForgottenStudentWhoIsOnTheRosterIsStillInTheClass) {
  const Strings roster{"--roster",
                       saved("roster.csv",
                             "Student,ID,SIS Login ID,Section,Lab (7)\n    Points "
                             "Possible,,,,100\n\"Lee, Ann\",1,ann,A,\n\"Ray, Bo\",2,bo,A,\n")};
  grade_lab("first", {{"leeann_1_11_a.cpp", flawed}, {"raybo_2_12_b.cpp", right}}, roster);
  EXPECT_THAT(grade_lab("second", {{"raybo_2_12_b.cpp", right}}, {"--forget", "1"}),
              AllOf(HasSubstr("96 to no score; their submission was taken out."),
                    HasSubstr("Handed in nothing")));
}

TEST_F(Regrade, AnOverrideShowsInTheFeedbackAndSurvivesACopyOfTheTable) {
  const Files files{{"ann.cpp", flawed}, {"bo.cpp", right}};
  grade_lab("class", files,
            {"--adjust",
             saved("marks.csv", "student,points,note,check\nann,3,Nearly.,rule.named_constant\n")});
  const std::string copy =
      edit(output("grades.csv"), ",0,,,,bo.cpp", ",-1,Names.,,A note of the kit's.,bo.cpp");
  grade_lab("class", files, {"--adjust", saved("copy.csv", copy)});
  EXPECT_THAT(column("score"), ElementsAre("99", "99"));
  EXPECT_EQ(column("adjustment_note")[1], "Names.");
  EXPECT_THAT(output("feedback/ann.html"), AllOf(HasSubstr("is set to 3 of 4, from 0. Nearly."),
                                                 HasSubstr("3&nbsp;of&nbsp;4, set by your TA")));
}

TEST_F(Regrade, APatchIsGradedShownAndKeptUntilTheFileChanges) {
  const Files files{{"ann_1_11_a.cpp", broken}, {"bo_2_12_b.cpp", flawed}};
  grade_lab("class", files);
  fs::copy(at("out/sources"), at("mended"), fs::copy_options::recursive);
  write_file(at("mended/ann-1/gameof23.cpp"), right);
  const Strings patches{"--patches", at("mended")};
  EXPECT_THAT(grade_lab("class", files, patches),
              HasSubstr("0 to 100; your mended copy was graded."));
  grade_lab("class", files);
  EXPECT_THAT(column("score"), ElementsAre("100", "96"));
  EXPECT_THAT(output("feedback/ann-1.html"),
              AllOf(HasSubstr("What your TA changed"),
                    testing::ContainsRegex("was [0-9]+</td><td> *return 0</td>")));
  EXPECT_EQ(output("sources/ann-1/gameof23.cpp"), broken);
  grade_lab("class", files, {"--forget", "ann"});
  EXPECT_THAT(column("score"), ElementsAre("100", "96"));

  grade_lab("late", {{"ann_1_21_a.cpp", flawed}, {"bo_2_22_b.cpp", right}}, patches);
  EXPECT_THAT(column("score"), ElementsAre("96", "100"));
  EXPECT_THAT(column("needs_a_person"), ElementsAre(HasSubstr("has since been replaced"), ""));
  write_file(at("mended/zed.cpp"), right);
  expect_refusal(grade("gameof23", patches), "there is no student `zed`");
}

TEST_F(Regrade, AFolderOfVersionOneKeepsItsClassAndItsMarks) {
  fs::copy(fixture("released/grades"), at("out"), fs::copy_options::recursive);
  const std::string table = output("grades.csv");
  const Files late{{"madeupada_LATE_101_9101_a.cpp", right}};
  grade_lab("late", late, {"--only", "rule.names"});
  EXPECT_EQ(output("grades.csv"), table);
  grade_lab("late", late);
  EXPECT_THAT(column("student"), ElementsAre("madeupada", "madeupben", "madeupdev"));
  EXPECT_THAT(column("score"), ElementsAre("100", "87.25", "20"));
  EXPECT_THAT(column("adjustment_note"),
              ElementsAre("", "The names say little.", "Only a semicolon."));
  EXPECT_THAT(output(".coursekit-grades"), testing::StartsWith("format: 3\n"));
}

}  // namespace
}  // namespace coursekit
