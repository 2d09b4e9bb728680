// Each learning system, from its download and its export to a gradebook and feedback.
#include "base/source.h"
#include "intake/entries.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

class Systems : public Grading {
 protected:
  std::map<std::string, std::string> feedback() const {
    const Scratch scratch;
    ArchiveLimits left = kDownloadLimits;
    std::map<std::string, std::string> files;
    for (const FileEntry& entry : archive_entries(at("out/feedback.zip"), scratch.path(), left))
      files[entry.path] = entry.content.empty() ? "" : read_file(entry.content);
    return files;
  }
};

using testing::Key;

TEST_F(Systems, Canvas) {
  const std::string titles = "\uFEFFStudent;ID;SIS User ID;SIS Login ID;Section;";
  const std::string roster =
      saved("export.csv",
            titles +
                "Lab 3 (76);Lab 4 (77);Current Score\n;;;;;;Manual Posting;\n"
                "    Points Possible;;;;;10,00;20,00;(read only)\n"
                "Léa, Ann;101;007;alea;A and B;9,00;;90,00\nNg, Bo;102;008;bng;A;8,00;12,00;\nOh, "
                "Cy;103;009;coh;A;;5,00;\n"
                "Po, Di;104;010;dpo;A;;EX;\nRo, Ed_2;105;011;ero;A;;;\nStudent, Test;999;;;A;;;\n");
  const Files files{{"léaann_101_9001_20231234_linked.cpp", flawed},
                    {"ngbo_LATE_102_9002_hw.zip", zip_of({{"a.cpp", right}})},
                    {"podi_104_9004_a.cpp", right},
                    {"roed_2_105_9005_a.cpp", right},
                    {"zedzoe_106_9006_a.cpp", right}};
  write_tree(at("class"), files);
  expect_refusal(grade("gameof23", {"--roster", roster}), "--column: `Lab 3 (76)` or `Lab 4 (77)`");
  EXPECT_THAT(
      grade_lab("download", files,
                {"--roster", roster, "--column", "lab 4", "--adjust",
                 saved("marks.csv", "student,points,note,line\nalea,-1,A poor */ name.,12\n")}),
      AllOf(HasSubstr("Ng, Bo (102): 12,00 becomes 20."),
            HasSubstr("Handed in nothing:\n  Oh, Cy (103)\n"), Not(HasSubstr("late policy"))));
  EXPECT_THAT(column("status"),
              ElementsAre("graded", "graded", "not-handed-in", "graded", "graded", "graded"));
  EXPECT_THAT(column("needs_a_person")[5],
              testing::StartsWith("This student is not on the roster. Give a fresh"));
  const std::string gradebook = titles +
                                "Lab 4 (77)\r\n\"    Points Possible\";;;;;\"20,00\"\r\n"
                                "\"Léa, Ann\";101;007;alea;A and B;19\r\n\"Ng, "
                                "Bo\";102;008;bng;A;20\r\n\"Ro, Ed_2\";105;011;ero;A;20\r\n";
  EXPECT_EQ(output("gradebook.csv"), gradebook);

  const auto returned = feedback();
  ASSERT_THAT(returned,
              ElementsAre(Key("léaann_101_9001_feedback.cpp"), Key("ngbo_102_9002_feedback.zip")));
  const std::string& source = returned.begin()->second;
  EXPECT_THAT(lines_of(source).at(11), HasSubstr("// <<< Your TA: A poor * / name. (-1)"));
  EXPECT_THAT(source, HasSubstr("// Score: 95 of 100."));
  EXPECT_EQ(check("gameof23", source).score(), 96);
  grade_lab("download", files);
  EXPECT_EQ(output("gradebook.csv"), gradebook);
  EXPECT_THAT(regrade({"--adjust", saved("late.csv", "student,points\nbng,-10%\n")}),
              HasSubstr("late policy"));
}

TEST_F(Systems, MoodlesDraftsLocksAndLatenessAreShown) {
  const std::string roster =
      saved("sheet.csv",
            "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified "
            "(submission),Last modified (grade),Feedback comments\n"
            "Participant 1,Ann Lee,Draft (not submitted),,10.00,Yes,\"Monday, 7 December 2026, "
            "9:26 PM\",-,\n"
            "Participant 2,Bo Ng,Submitted for grading - 2 days 3 hours "
            "late,,10.00,Yes,\"Monday, 7 December 2026, 9:26 PM\",-,Keep this\n"
            "Participant 3,Cy Oh,Submitted for grading,,10.00,No,\"Monday, 7 December 2026, 9:26 "
            "PM\",-,\n");
  EXPECT_THAT(grade_lab("download",
                        {{"Ann Lee_1_assignsubmission_file/a.cpp", right},
                         {"Bo Ng_2_assignsubmission_file/a.cpp", right},
                         {"Cy Oh_3_assignsubmission_file/a.cpp", right}},
                        {"--roster", roster}),
              HasSubstr("Import gradebook.csv before you upload feedback.zip"));
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre(HasSubstr("is a draft"), "", HasSubstr("is locked")));
  EXPECT_THAT(column("late"), ElementsAre("no", "yes", "no"));
  EXPECT_THAT(output("gradebook.csv"),
              AllOf(HasSubstr("Bo Ng"), Not(HasSubstr("Ann Lee")), Not(HasSubstr("comments"))));
}

TEST_F(Systems, MoodleWithGroupsInGerman) {
  const std::string titles =
      "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert "
      "(Bewertung)";
  const auto row = [](const std::string& start, const std::string& grade,
                      const char* comment = "") {
    return "Teilnehmer/in" + start + "," + grade + ",\"50,00\",-" + comment + "\r\n";
  };
  const std::string roster =
      saved("sheet.csv",
            titles + ",Feedback als Kommentar\r\n" + row("7,Cy Oh,Keine Abgabe,Team B", "", ",") +
                row("8,Ann Lee,Abgegeben,Team A", "", ",Bleibt") +
                row("9,Bo Ng,Abgegeben,Team A", "", ",") + row("10,Di Po,Abgegeben,", "", ","));
  grade_lab("download",
            {{"Team A_7_assignsubmission_file/a.cpp", flawed},
             {"Di Po_10_assignsubmission_file_/a.cpp", right}},
            {"--roster", roster, "--adjust",
             saved("marks.csv", "student,points,note\nTeam A,-1,Names.\nBo Ng,-10%,Absent.\n")});
  EXPECT_THAT(column("student"), ElementsAre("Ann Lee", "Bo Ng", "Cy Oh", "Di Po"));
  EXPECT_THAT(column("score"), ElementsAre("95", "85", "", "100"));
  EXPECT_EQ(output("gradebook.csv"),
            titles + "\r\n" + row("8,Ann Lee,Abgegeben,Team A", "\"47,5\"") +
                row("9,Bo Ng,Abgegeben,Team A", "\"42,5\"") + row("10,Di Po,Abgegeben,", "50"));
  EXPECT_THAT(feedback(), ElementsAre(Key("Di Po_10_assignsubmission_file_/feedback.html"),
                                      Key("Team A_7_assignsubmission_file_/feedback.html")));
  for (const char* page : {"feedback/Team-A-7.html", "feedback/Ann-Lee-8.html"})
    EXPECT_THAT(output(page), AllOf(HasSubstr("Names."), Not(HasSubstr("Absent."))));
}

TEST_F(Systems, ANameThatIsOnlyAlikeGetsNobodysScore) {
  const std::string groups = saved(
      "sheet.csv",
      "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)\n"
      "Participant 1,Ann Lee,x,Group 1.1,,10.00,-\nParticipant 2,Bo Ng,x,Group 11,,10.00,-\n");
  grade_lab("moodle", {{"Group 1.1_7_assignsubmission_file/a.cpp", right}}, {"--roster", groups});
  EXPECT_THAT(column("status"), ElementsAre("graded", "not-handed-in"));
  fs::remove_all(at("out"));
  const std::string names = saved(
      "export.csv",
      "Username,Last Name,First Name,HW Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n"
      "#a,Lee,Kim,,#\n#b,Kim,Lee,,#\n#c,Li,Yang,,#\n#d,Oh,Cy,,#\n");
  grade_lab("brightspace",
            {{"1-9 - Lee Kim - Dec 5, 2024 926 PM/a.cpp", right},
             {"2-9 - Li Yang - Dec 5, 2024 926 PM/a.cpp", right}},
            {"--roster", names});
  grade_lab("mail", {{"Cy-Oh-d.cpp", flawed}});
  EXPECT_THAT(output("gradebook.csv"), testing::EndsWith("Indicator\r\n#b,10,#\r\n#d,9.6,#\r\n"));
}

TEST_F(Systems, AWorksheetOfAnotherAssignmentIsRefused) {
  write_file(at("class/Ann Lee_7_assignsubmission_file/a.cpp"), right);
  const std::string other = saved("sheet.csv",
                                  "Identifier,Full name,Status,Grade,Maximum Grade,Last modified "
                                  "(grade)\nParticipant 7,Bo Ng,Submitted,,10.00,-\n");
  expect_refusal(grade("gameof23", {"--roster", other}), "this very assignment's worksheet");
  expect_refusal(grade("gameof23", {"--roster", saved("marks.csv", "student,points\n")}),
                 "is not a gradebook export");
}

TEST_F(Systems, BlackboardFromUtf16) {
  std::string bytes = "\xFF\xFE";
  for (const char c :
       std::string("\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Total Pts: up to 10 "
                   "Score] |1\"\t\"HW5 [Total Pts: 10 Score] |409586\"\n"
                   "\"Lee\"\t\"Ann\"\t\"s_ann\"\t\"\"\t\"Needs "
                   "Grading\"\n\"Ng\"\t\"Bo\"\t\"s_"
                   "bo\"\t\"\"\t\"\"\n\"Oh\"\t\"Ann\"\t\"ann\"\t\"3\"\t\"3\"\n"))
    bytes += {c, '\0'};
  const Files files{{"HW5_s_ann_attempt_2024-12-05-11-49-00_a.cpp", flawed},
                    {"HW5_s_bo_attempt_2024-12-05-11-49-00_a.cpp", right}};
  grade_lab("download", files);
  EXPECT_THAT(column("id"), ElementsAre("ann", "bo"));
  grade_lab("download", files, {"--roster", saved("export.xls", bytes)});
  EXPECT_EQ(output("gradebook.csv"),
            "\"Last Name\",\"First Name\",\"Username\",\"HW5 [Total Pts: 10 Score] "
            "|409586\"\r\n\"Lee\",\"Ann\",\"s_ann\",\"9.6\"\r\n\"Ng\",\"Bo\",\"s_bo\",\"10\"\r\n");
  EXPECT_THAT(
      read_table(at("out/gradebook-with-comments.csv")).at(0).at("Feedback to Learner"),
      AllOf(HasSubstr("Score: 96 of 100. Tests: edition "), HasSubstr("rule.named_constant")));
  EXPECT_THAT(output("feedback/ann.html"), HasSubstr("from the attempt of 2024-12-05"));
  grade_lab("late", {{"HW5 Late_ann_attempt_2024-12-09-11-49-00_a.cpp", right}});
  EXPECT_THAT(output("gradebook.csv"), HasSubstr("\"ann\",\"10\""));
}

TEST_F(Systems, BrightspaceByName) {
  const std::string item = "HW 5 Points Grade <Numeric MaxPoints:25 Weight:10>";
  const std::string roster =
      saved("export.csv", "OrgDefinedId,Username,Last Name,First Name,Email," + item +
                              ",End-of-Line Indicator\n"
                              "#001,#alee,Lee,Ann,a@example.edu,,#\n#002,#bng,Ng,Bo,,,#\n#003,#"
                              "bng2,Ng,Bo,,,#\n#004,#coh,Oh,Cy,,,#\n");
  const Files files{{"11-9 - Ann Lee - Dec 5, 2024 926 PM/a.cpp", flawed},
                    {"12-9 - Bo Ng - Dec 5, 2024 926 PM/a.cpp", right}};
  grade_lab("download", files,
            {"--roster", roster, "--adjust", saved("marks.csv", "student,points\ncoh,0\n")});
  EXPECT_THAT(column("needs_a_person"),
              Contains(HasSubstr("This may be the work of Bo Ng (002) or Bo Ng (003).")));
  EXPECT_EQ(output("gradebook.csv"),
            "OrgDefinedId,Username," + item +
                ",End-of-Line Indicator\r\n#001,#alee,24,#\r\n#004,#coh,0,#\r\n");
  EXPECT_THAT(feedback(), ElementsAre(Key("11-9 - Ann Lee - Dec 5, 2024 926 PM/feedback.html")));

  // The 0 was for handing in nothing.
  grade_lab("late", {{"14-9 - Cy Oh - Dec 9, 2024 926 PM/a.cpp", right}});
  EXPECT_THAT(column("needs_a_person").back(), HasSubstr("given for another file"));
}

TEST_F(Systems, FoldersAndTeamsAreMatchedToARoster) {
  const std::string roster =
      saved("export.csv",
            "Student,ID,SIS Login ID,Section,Lab (7)\nPoints Possible,,,,10.00\n"
            "\"Lee, Ann\",1,a_lee@example.edu,A,\n\"Ng, Bo\",2,bng@example.edu,A,\n");
  grade_lab("teams", {{"cs1/a_lee@example.edu_bng@example.edu-2024-12-05T11:49:00/a.cpp", flawed}},
            {"--roster", roster});
  EXPECT_THAT(column("score"), ElementsAre("96", "96"));
  fs::remove_all(at("out"));
  grade_lab("loose", {{"Ann Lee.cpp", right}, {"bng.cpp", right}, {"2.cpp", flawed}},
            {"--roster", roster});
  EXPECT_THAT(lines_of(read_text(at("out/gradebook.csv"))),
              ElementsAre(testing::_, testing::_, "\"Lee, Ann\",1,a_lee@example.edu,A,10"));
}

}  // namespace
}  // namespace coursekit
