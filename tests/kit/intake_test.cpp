// Who handed in what. Nothing is compiled here.
#include "grade/adjust.h"
#include "intake/choose.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

std::string code(const std::string& mark) {
  return "#include <iostream>\nint main() {} // " + mark;
}

class Intake : public InFolder {
 protected:
  // "student|id|what was chosen|late|flagged" for each student, the same zipped or not.
  Strings sorted(const Files& files) {
    const fs::path folder = at(std::to_string(++serial_));
    write_tree(folder, files);
    Strings unzipped = describe(folder);
    EXPECT_EQ(zipped(files), unzipped);
    return unzipped;
  }

  Strings zipped(const Files& files) {
    write_file(at("download.zip"), zip_of(files));
    return describe(at("download.zip"));
  }

  Strings unused;

 private:
  Strings describe(const fs::path& path) {
    const Scratch scratch;
    const Download download =
        sort_by_student(download_entries(path, scratch.path(), {}), "discs.cpp");
    std::vector<Unused> left = download.unused;
    Strings rows;
    for (const Submission& submission : download.students) {
      const Choice choice = choose_source(submission.uploads, "discs.cpp", code("starter"));
      const std::string chosen = choice.bytes             ? split(*choice.bytes, ' ').back()
                                 : choice.problem.empty() ? "no-file"
                                                          : "unreadable";
      rows.push_back(fmt::format(
          "{}|{}|{}{}{}", submission.student, submission.id, chosen, choice.late ? "|late" : "",
          choice.flags.empty() && submission.flags.empty() ? "" : "|flagged"));
      append(left, choice.unused);
    }
    unused.clear();
    for (const Unused& entry : left) unused.push_back(entry.entry + ": " + entry.reason);
    return rows;
  }

  int serial_ = 0;
};

TEST_F(Intake, Canvas) {
  EXPECT_THAT(
      sorted({{"doejane_123_456_discs.cpp", code("old")},
              {"doejane_LATE_123_1457_discs-1.cpp", code("new")},
              {"doejane_124_458_my hw 5.cpp", code("twin")},
              {"müller_3_125_459_2024_discs.cpp", code("digits")},
              {"roe_126_460_discs-7.cpp", code("seventh")},
              {"roe_126_461_discs-0b9c1c1e-7a1f-4c3e-9d5a-2f6e8b7a4c10.cpp", code("eighth")},
              {"LATE_anon_Ab3x9_462_discs.cpp", code("anonymous")},
              {"poe_127_text.html", "<p>sorry</p>"},
              {"zoe_128_463_discs.cpp", "%PDF-1.4"}}),
      ElementsAre("anon_Ab3x9||anonymous|late", "doejane|123|new|late", "doejane|124|twin",
                  "müller_3|125|digits|flagged", "poe|127|no-file", "roe|126|eighth",
                  "zoe|128|unreadable"));
  EXPECT_THAT(unused, Contains("doejane_123_456_discs.cpp: an earlier attempt"));
}

TEST_F(Intake, WorkIsNotLostToALaterUploadOfTheStarter) {
  EXPECT_THAT(
      sorted({{"doe_12_34_discs.cpp", code("work")}, {"doe_12_35_discs-1.cpp", code("starter")}}),
      ElementsAre("doe|12|work|flagged"));
}

TEST_F(Intake, Moodle) {
  EXPECT_THAT(sorted({{"Ann Lee_11_assignsubmission_file_/discs.cpp", code("a")},
                      {"Ann Lee_12_assignsubmission_file/src/nim.cpp", code("b")},
                      {"Bo Ng_13_assignsubmission_file_discs.cpp", code("c")},
                      {"Cy Oh_14_assignsubmission_onlinetext_/onlinetext.html", "hello"}}),
              ElementsAre("Ann Lee|11|a", "Ann Lee|12|b", "Bo Ng|13|c", "Cy Oh|14|no-file"));
}

TEST_F(Intake, Blackboard) {
  EXPECT_THAT(sorted({{"HW_5_ann_lee_attempt_2024-03-01-09-00-00_discs.cpp", code("old")},
                      {"HW_5_ann_lee_attempt_2024-03-02-08-00-00_nim.cpp", code("new")},
                      {"HW_5_ann_lee_attempt_2024-03-02-08-00-00.txt", "Comments:\n#include"},
                      {"HW_5_bng_attempt_2024-03-02-08-00-00.txt", "Name: Bo"}}),
              ElementsAre("ann_lee|ann_lee|new", "bng|bng|no-file"));
}

TEST_F(Intake, Brightspace) {
  EXPECT_THAT(sorted({{"11-900 - Ann Lee - Dec 5, 2024 1149 AM - discs.cpp", code("morning")},
                      {"11-900 - Ann Lee - Dec 5, 2024 926 PM - discs.cpp", code("evening")},
                      {"11-900 - Ann Lee - Nov 30, 2024 1159 PM - discs.cpp", code("november")},
                      {"12-900 - Bo Ng - Dec 5, 2024 1201 AM/discs.cpp", code("night")},
                      {"12-900 - Bo Ng - Dec 5, 2024 1201 PM/discs.cpp", code("noon")},
                      {"index.html", "<p>"}}),
              ElementsAre("Ann Lee|11|evening", "Bo Ng|12|noon"));
  EXPECT_THAT(unused, Contains("index.html: it is no student's"));
}

TEST_F(Intake, AutograderIo) {
  EXPECT_THAT(
      sorted({{"cs1_hw5/ann@example.edu_bo@example.edu-2024-03-01T09:00:00.5+00:00/discs.cpp",
               code("old")},
              {"cs1_hw5/ann@example.edu_bo@example.edu-2024-03-02T09:00:00.5+00:00/discs.cpp",
               code("new")}}),
      ElementsAre("ann@example.edu_bo@example.edu|ann@example.edu_bo@example.edu|new"));
}

TEST_F(Intake, FoldersAndLooseFiles) {
  EXPECT_THAT(sorted({{"class/ann/hw5/discs.cpp", code("a")},
                      {"class/bo/", ""},
                      {"__MACOSX/class/._ann", "x"},
                      {"class/notes.txt", "x"}}),
              ElementsAre("ann|ann|a", "bo|bo|no-file"));
  EXPECT_THAT(sorted({{"ann/hw5/discs.cpp", code("alone")}}), ElementsAre("ann|ann|alone"));
  EXPECT_THAT(sorted({{"ann.cpp", code("a")},
                      {"Bo Ng.CPP", code("b")},
                      {"cy.docx", "x"},
                      {"di.zip", zip_of({{"x/y.cc", code("d")}})}}),
              ElementsAre("ann|ann|a", "Bo Ng|Bo Ng|b", "cy|cy|no-file", "di|di|d"));
}

TEST_F(Intake, FindsTheSourceAmongClutter) {
  const std::string clutter = zip_of({{"hw5/a.out", "\177ELF"},
                                      {"__MACOSX/hw5/._mine.cpp", "x"},
                                      {"hw5/mine.cpp~", code("backup")},
                                      {"hw5/discs.cpp", code("starter")},
                                      {"hw5/mine.cpp", code("mine")}});
  EXPECT_THAT(sorted({{"ann/work.zip", clutter},
                      {"bo/discs.cpp.txt", code("text")},
                      {"cy/one.cpp", code("one")},
                      {"cy/two.cpp", code("two")},
                      {"di/discs.cpp", code("starter")},
                      {"ed/work.zip", "PK\x03\x04 cut short"}}),
              ElementsAre("ann|ann|mine", "bo|bo|text", "cy|cy|two|flagged",
                          "di|di|starter|flagged", "ed|ed|unreadable"));
  EXPECT_EQ(unused.size(), 6U);
}

TEST_F(Intake, ArchivesHaveLimits) {
  std::string nested = zip_of({{"discs.cpp", code("deep")}});
  for (int depth = 0; depth < kDeepestNesting; ++depth) nested = zip_of({{"inner.zip", nested}});
  Files many;
  Files heavy;
  for (size_t at = 0; at <= kStudentLimits.entries; ++at)
    many.emplace_back(fmt::format("{}.png", at), "");
  for (size_t at = 0; at < 70; ++at)
    heavy.emplace_back(fmt::format("{}.cpp", at), std::string(kMegabyte, ' '));
  EXPECT_THAT(sorted({{"a/x.zip", nested},
                      {"b/x.zip", zip_of(many)},
                      {"c/x.zip", zip_of(heavy)},
                      {"d/discs.cpp", std::string(kMegabyte + 1, ' ')}}),
              ElementsAre("a|a|unreadable", "b|b|unreadable", "c|c|unreadable", "d|d|unreadable"));
  EXPECT_THAT(unused,
              ElementsAre(HasSubstr("nested"), HasSubstr("limit on entries"),
                          HasSubstr("limit on unpacked size"), HasSubstr("larger than 1 MB")));
}

TEST_F(Intake, NoNameOrLinkReachesOutside) {
  write_file(at("canary.cpp"), code("secret"));
  const std::string escape = "../../../../../../../.." + at("escaped.cpp").string();
  const std::string hostile = zip_of({{escape, code("dots")},
                                      {at("escaped.cpp"), code("absolute")},
                                      {"link", "->" + at("").string()},
                                      {"link/escaped.png", "x"},
                                      {"discs.cpp", "->" + at("canary.cpp").string()}});
  EXPECT_THAT(sorted({{"ann/x.zip", hostile}, {"bo/discs.cpp", "->" + at("canary.cpp").string()}}),
              ElementsAre("ann|ann|unreadable", "bo|bo|unreadable"));
  EXPECT_THAT(zipped({{"ann/discs.cpp", code("a")},
                      {escape, code("dots")},
                      {at("escaped.cpp"), code("absolute")}}),
              ElementsAre("ann|ann|a"));
  EXPECT_THAT(unused, AllOf(testing::SizeIs(2), testing::Each(HasSubstr("leads outside"))));
  EXPECT_FALSE(fs::exists(at("escaped.cpp")) || fs::exists(at("escaped.png")));
}

class Adjustments : public InFolder {
 protected:
  std::string read(const std::string& text) const {
    write_file(at("adjust.csv"), text);
    try {
      Strings rows;
      for (const Adjustment& adjustment : read_adjustments(at("adjust.csv"), students_))
        rows.push_back(points_text(adjustment.points) + adjustment.note);
      return join(rows, "|");
    } catch (const std::runtime_error& problem) {
      return problem.what();
    }
  }

 private:
  std::vector<Submission> students_{{"Émile", "1", "Émile-1", {}, {}},
                                    {"twin", "2", "twin-2", {}, {}},
                                    {"twin", "3", "twin-3", {}, {}}};
};

TEST_F(Adjustments, AreReadAsSpreadsheetsSaveThem) {
  for (const char* text : {"student,points,note\nÉmile,-1.5,names\n3,+2,\n",
                           "\uFEFFMarks for week 5;;\r\n;;\r\nNOTE;Student;Points\r\nnames;éMILE "
                           ";-1,5\r\n;;\r\n;twin-3;2\r\n",
                           "sep=,\nStudent,Points,Note\n\xC9mile,\"-1,5\",names\n3,1\n3,1",
                           "1\t\u22121.5\tnames\n3\t2\n"}) {
    EXPECT_EQ(read(text), "-1.5names|0|2") << text;
  }
}

TEST_F(Adjustments, ABadRowIsNamed) {
  EXPECT_THAT(read("student,points\n\nEmile,1\n"),
              AllOf(HasSubstr("row 3"), HasSubstr("Did you mean `Émile`?")));
  EXPECT_THAT(read("student,points\ntwin,1\n"), HasSubstr("twin-2 or twin-3"));
  EXPECT_THAT(read("student,points\n1,two\n"), HasSubstr("row 2: `two` is not a number"));
  EXPECT_THAT(read("student,points,note\n1,-1,5,names\n"), HasSubstr("is this -1,5 points?"));
  EXPECT_THAT(read("who,what\n"), HasSubstr("no row of titles"));
}

}  // namespace
}  // namespace coursekit
