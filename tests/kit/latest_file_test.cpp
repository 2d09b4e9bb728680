// Nothing takes the place of a student's latest file.
#include "grade/likeness.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

class LatestFile : public Grading {
 protected:
  // Moodle's names have no dates, and a browser calls each of its downloads the same.
  std::string grade_moodle(const std::string& source, int day) const {
    const fs::path file = at("class/Ann Lee_7_assignsubmission_file/a.cpp");
    write_file(file, source);
    fs::last_write_time(file, start_ + std::chrono::days(day));
    const Finished finished = grade("gameof23");
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

 private:
  fs::file_time_type start_ = fs::file_time_type::clock::now() - std::chrono::days(30);
};

TEST_F(LatestFile, AnOlderDownloadOfTheSameNameChangesNothing) {
  grade_moodle(flawed, 2);
  grade_moodle(right, 3);
  const Strings flags = column("needs_a_person");
  EXPECT_THAT(grade_moodle(flawed, 2), HasSubstr("The file in the folder stays"));
  EXPECT_EQ(column("needs_a_person"), flags);
  grade_moodle(broken, 1);  // which the folder has never seen
  EXPECT_THAT(column("score"), ElementsAre("100"));
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre(HasSubstr("was saved before the one that is graded")));
}

TEST_F(LatestFile, AWorseFileOfUnknownAgeIsHeldAndItsFlagStays) {
  grade_moodle(right, 1);
  for (int again = 0; again < 2; ++again) {
    EXPECT_THAT(grade_moodle(flawed, 2), HasSubstr("Left out of what you import"));
    EXPECT_THAT(column("needs_a_person"),
                ElementsAre(HasSubstr("to which the checks gave more: 100.")));
  }
}

TEST_F(LatestFile, AMendedCopyOfAReplacedFileIsNotGraded) {
  grade_lab("first", {{"ann_1_11_a.cpp", broken}});
  const Strings patches{"--patches", fs::path(saved("mended/ann-1.cpp", right)).parent_path()};
  grade_lab("second", {{"ann_1_21_a.cpp", flawed}}, patches);
  regrade(patches);
  EXPECT_THAT(column("score"), ElementsAre("96"));
  EXPECT_THAT(column("needs_a_person"), ElementsAre(HasSubstr("has since been replaced")));
  saved("mended/ann-1.cpp", edit(flawed, "return 0;", "return 0; // mended"));
  regrade(patches);
  EXPECT_THAT(column("notes"), ElementsAre(HasSubstr("mended copy was graded")));
  EXPECT_THAT(column("needs_a_person"), ElementsAre(""));

  // Another TA's untouched copy undoes nothing, and their own mending is noticed.
  const Strings others{"--patches", fs::path(saved("other/ann-1.cpp", flawed)).parent_path()};
  EXPECT_THAT(regrade(others), HasSubstr("No score changed."));
  saved("other/ann-1.cpp", flawed + "// mended\n");
  EXPECT_THAT(regrade(others), HasSubstr("has taken the place of another"));
}

TEST_F(LatestFile, AClassmatesEqualFileHasARowOfItsOwn) {
  for (const char* name : {"ann.zip", "bo.zip"})
    grade_lab(name, {{"gameof23.cpp", right}}, {"--layout", "single"});
  EXPECT_THAT(column("student"), ElementsAre("ann", "bo"));
}

TEST_F(LatestFile, TheRightDownloadReplacesAnotherAssignments) {
  const std::string other = "int main() {}\n";
  const Files wrong{{"ann_1_91_a.cpp", other}, {"bo_2_92_a.cpp", other}};
  grade_lab("wrong", wrong, with_roster());
  grade_lab("right", {{"ann_1_11_a.cpp", right}});
  grade_lab("wrong", wrong);
  EXPECT_EQ(imported(), "ann 100");
  EXPECT_THAT(column("needs_a_person")[1], HasSubstr("seems to be another assignment's"));
}

TEST_F(LatestFile, AFirstDownloadOfAnotherAssignmentIsHeldUntilTheRightOneComes) {
  const std::string other = solution("discs");
  EXPECT_THAT(grade_lab("wrong", {{"ann.cpp", other}, {"bo.cpp", other}, {"cy.cpp", other}}),
              HasSubstr("Left out of what you import"));
  EXPECT_THAT(column("needs_a_person"),
              testing::Each(HasSubstr("seems to be another assignment's")));
  grade_lab("right", {{"ann.cpp", right}, {"bo.cpp", right}, {"cy.cpp", right}});
  EXPECT_THAT(column("needs_a_person"), testing::Each(""));
  EXPECT_THAT(column("score"), testing::Each("100"));
}

TEST_F(LatestFile, ARenamedStudentKeepsTheirRowAndMarks) {
  const Files first{{"leeann_101_11_a.cpp", flawed}};
  grade_lab("first", first, {"--adjust", saved("marks.csv", "student,points\n101,-1\n")});
  grade_lab("second", {{"ngann_101_11_a.cpp", flawed}});
  EXPECT_THAT(column("student"), ElementsAre("ngann"));
  EXPECT_THAT(column("score"), ElementsAre("95"));
  EXPECT_THAT(column("needs_a_person"), ElementsAre(""));
}

TEST_F(LatestFile, ADamagedFileIsRepairedOrRefused) {
  grade_lab("class", {{"ann.cpp", right}, {"bo.cpp", flawed}});
  const std::string table = output("grades.csv");
  const fs::path stored = at("out/.class/files") / digest(right);
  write_file(stored, "");
  EXPECT_THAT(regrade(), HasSubstr("It restored 1 file"));
  fs::remove(stored);
  fs::remove_all(at("out/sources"));
  expect_refusal(kit({"grade", "gameof23", "--out", at("out")}),
                 "Give the download that has ann.cpp");
  EXPECT_EQ(grade("gameof23").status, 0);
  EXPECT_EQ(output("grades.csv"), table);
  write_file(at("out/.class/record.json"), "{}");
  expect_refusal(grade("gameof23"), "is damaged");
}

TEST_F(LatestFile, AlikeFilesAreListedWithoutTheStarters) {
  const std::string renamed =
      "/* Mine. */" + replace_all(replace_all(right, "human", "é_2"), "    ", "\t");
  EXPECT_EQ(fingerprint_of(renamed), fingerprint_of(right));
  for (const char* other :
       {"while (a < 1) s = \"// x\";", "if (a < 2) s = \"// x\";", "if (a < 1) s = \"// y\";"})
    EXPECT_NE(fingerprint_of(other), fingerprint_of("if (a < 1) s = \"// x\";"));
  const std::string untouched = starter("gameof23");
  grade_lab("class", {{"ann.cpp", right},
                      {"bo.cpp", flawed},
                      {"cy.cpp", renamed},
                      {"di.cpp", untouched},
                      {"ed.cpp", "// Ed\n" + untouched}});
  EXPECT_THAT(
      output("index.html"),
      testing::ContainsRegex("\"alike\">\n<li><a[^>]*>ann</a>; <a[^>]*>cy</a></li>\n</ul>"));
}

}  // namespace
}  // namespace coursekit
