// Who handed in what. Nothing is compiled here.
#include "base/error.h"
#include "intake/archive.h"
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

  Strings zipped(const Files& files) { return from_archive(zip_of(files)); }

  Strings from_archive(const std::string& bytes) {
    write_file(at("download.zip"), bytes);
    return describe(at("download.zip"));
  }

  Strings unused;
  std::optional<Layout> layout;

 private:
  // Or else the refusal.
  Strings describe(const fs::path& path) {
    const Scratch scratch;
    Download download;
    try {
      download = read_download({path, {"discs.cpp"}, layout}, scratch.path());
    } catch (const Error& problem) {
      return {problem.what()};
    }
    Assignment assignment;
    assignment.manifest.name = "discs";
    assignment.manifest.total_points = 100;
    assignment.starters = {code("starter")};
    std::vector<Unused> left = download.unused;
    Strings rows;
    for (const Submission& submission : download.students) {
      const Choice choice = choose_source(submission.uploads, assignment,
                                          [](const Assignment&, const std::string& bytes) {
                                            return bytes.ends_with("right") ? 100 : 0;
                                          });
      const std::string chosen = choice.bytes             ? split(*choice.bytes, ' ').back()
                                 : choice.problem.empty() ? "no-file"
                                                          : "unreadable";
      rows.push_back(fmt::format(
          "{}|{}|{}{}{}", submission.label.student, submission.label.id, chosen,
          choice.label.late ? "|late" : "",
          choice.flags.empty() && submission.flags.empty() && !submission.stray ? "" : "|flagged"));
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
              {"müller_125_459_20241234_discs.cpp", code("digits")},
              {"roe_126_460_discs-7.cpp", code("seventh")},
              {"roe_126_461_discs-0b9c1c1e-7a1f-4c3e-9d5a-2f6e8b7a4c10.cpp", code("eighth")},
              {"LATE_anon_Ab3x9_462_discs.cpp", code("anonymous")},
              {"poe_127_text.html", "<p>sorry</p>"},
              {"zoe_128_463_discs.cpp", "%PDF-1.4"}}),
      ElementsAre("anon_Ab3x9||anonymous|late", "doejane|123|new|late", "doejane|124|twin",
                  "müller|125|digits", "poe|127|no-file", "roe|126|eighth|flagged",
                  "zoe|128|unreadable"));
  EXPECT_THAT(unused, Contains("doejane_123_456_discs.cpp: an earlier attempt"));
}

TEST_F(Intake, WorkIsNotLostToALaterUploadOfTheStarter) {
  EXPECT_THAT(
      sorted({{"doe_12_34_discs.cpp", code("work")}, {"doe_12_35_discs-1.cpp", code("starter")}}),
      ElementsAre("doe|12|work|flagged"));
}

TEST_F(Intake, NamesThatOnlyLookLikeCanvasAreNotFolded) {
  EXPECT_THAT(
      sorted({{"ann_1600_01_lab4.cpp", code("a")}, {"bob_1600_01_lab4.cpp", code("b")}}),
      ElementsAre("ann_1600_01_lab4|ann_1600_01_lab4|a", "bob_1600_01_lab4|bob_1600_01_lab4|b"));
  const Files one_id{{"ann_1600_2_lab4.cpp", code("a")}, {"bob_1600_2_lab4.cpp", code("b")}};
  const Files in_folders{{"ann/lab_4_1_x.cpp", code("a")}, {"bob/lab_4_2_x.cpp", code("b")}};
  for (const Files& files :
       {one_id, in_folders,
        Files{{"ann_71_4_lab.cpp", code("a")}, {"bob_72_4_lab.cpp", code("b")}}})
    EXPECT_THAT(sorted(files), ElementsAre(HasSubstr("add --layout plain")));
  layout = Layout::kPlain;
  EXPECT_THAT(sorted(in_folders), ElementsAre("ann|ann|a", "bob|bob|b"));
  layout = Layout::kCanvas;
  EXPECT_THAT(sorted(one_id), ElementsAre("ann|1600|a", "bob|1600|b"));
  layout = Layout::kMoodle;
  EXPECT_THAT(sorted(one_id),
              ElementsAre(HasSubstr("nothing in this download is named as Moodle")));
}

TEST_F(Intake, WrappersAndSectionsAreLookedThrough) {
  const Files canvas{{"ann_1_11_discs.cpp", code("a")}, {"bo_2_12_discs.cpp", code("b")}};
  const Files folders{{"ann/discs.cpp", code("a")}, {"bo/discs.cpp", code("b")}};
  EXPECT_THAT(sorted({{"week 5/submissions.zip", zip_of(canvas)}}),
              ElementsAre("ann|1|a", "bo|2|b"));
  EXPECT_THAT(sorted({{"all.zip", zip_of(folders)}}), ElementsAre("ann|ann|a", "bo|bo|b"));
  EXPECT_THAT(sorted({{"sec1/ann_1_11_discs.cpp", code("old")},
                      {"sec2/bo_2_12_discs.cpp", code("b")},
                      {"late/ann_LATE_1_19_nim.cpp", code("a")},
                      {"sec2/cy.cpp", code("c")}}),
              ElementsAre("ann|1|a|late", "bo|2|b", "cy|cy|c|flagged"));
  EXPECT_THAT(
      sorted({{"sec1/ann/discs.cpp", code("a")},
              {"sec1/bo/discs.cpp", code("b")},
              {"sec2/ann/discs.cpp", code("twin")},
              {"late/cy.cpp", code("c")}}),
      ElementsAre("ann|sec1/ann|a|flagged", "ann|sec2/ann|twin|flagged", "bo|bo|b", "cy|cy|c"));
  for (const std::string top : {"", "hw5/"}) {
    EXPECT_THAT(sorted({{top + "discs.cpp", code("starter")},
                        {top + "solution/discs.cpp", code("key")},
                        {top + "ann/discs.cpp", code("a")},
                        {top + "bo/discs.cpp", code("b")}}),
                ElementsAre("ann|ann|a", "bo|bo|b"));
    EXPECT_EQ(unused.size(), 2U);
  }
}

TEST_F(Intake, OneStudentsFoldersAreNoClass) {
  EXPECT_THAT(sorted({{"subs/ann/discs.cpp", code("a")}}), ElementsAre("ann|ann|a"));
  EXPECT_THAT(sorted({{"ann/src/discs.cpp", code("a")}, {"ann/docs/plan.pdf", "x"}}),
              ElementsAre("ann|ann|a"));
}

TEST_F(Intake, FoldersThatCanBeReadInTwoWaysAreRefused) {
  const Files days{{"monday/ann/discs.cpp", code("a")},
                   {"monday/bo/discs.cpp", code("right")},
                   {"tuesday/cy/discs.cpp", code("c")}};
  const Files pair{{"kim/ann.cpp", code("a")}, {"kim/bo.cpp", code("right")}};
  EXPECT_THAT(sorted(days),
              ElementsAre(AllOf(HasSubstr("`monday/`"), HasSubstr("--layout sections"))));
  EXPECT_THAT(sorted(pair), ElementsAre(HasSubstr("--layout single")));
  layout = Layout::kSections;
  EXPECT_THAT(sorted(days), ElementsAre("ann|ann|a", "bo|bo|right", "cy|cy|c"));
  layout = Layout::kPlain;
  EXPECT_THAT(sorted(days), ElementsAre("monday|monday|right|flagged", "tuesday|tuesday|c"));
  EXPECT_THAT(sorted(pair), ElementsAre("ann|ann|a", "bo|bo|right"));
  layout = Layout::kSingle;
  EXPECT_THAT(sorted(pair), ElementsAre("kim|kim|right|flagged"));
}

TEST_F(Intake, EveryLooseFileHasARow) {
  EXPECT_THAT(sorted({{"ann.cpp", code("a")},
                      {"bob.txt", code("b")},
                      {"cy.cpp.txt", code("c")},
                      {"di.pdf", "%PDF-"},
                      {"ed", code("e")},
                      {"README.txt", "x"}}),
              ElementsAre("ann|ann|a", "bob|bob|b", "cy|cy|c", "di|di|no-file", "ed|ed|e"));
}

TEST_F(Intake, AnArchiveIsKnownByItsContent) {
  ArchiveWriter tar(Packing::kTarGz);
  tar.add("hw/discs.cpp", code("packed"));
  EXPECT_THAT(sorted({{"ann_1_11_hw.tar-1.gz", tar.finish()},
                      {"bo_2_12_essay.docx", zip_of({{"word/x.cpp", code("no")}})}}),
              ElementsAre("ann|1|packed", "bo|2|no-file"));
}

TEST_F(Intake, IgnoredFilesDoNotCountAgainstALimit) {
  Files files{{"hw/discs.cpp", code("a")}};
  for (size_t at = 0; at < kStudentLimits.entries + 100; ++at)
    files.emplace_back(fmt::format("hw/.git/objects/{}", at), "x");
  EXPECT_THAT(sorted({{"ann_1_11_hw.zip", zip_of(files)}}), ElementsAre("ann|1|a"));
  EXPECT_THAT(unused, ElementsAre("ann_1_11_hw.zip/hw/.git: a system file or backup"));
}

TEST_F(Intake, ANameThatIsNotTheUtf8ItClaimsStillHasARow) {
  const std::string zip =
      zip_of({{"léa_1_11_discs.cpp", code("a")}, {"bo_2_12_discs.cpp", code("b")}});
  EXPECT_THAT(from_archive(replace_all(zip, "léa_",
                                       "l\x82"
                                       "aa_")),
              ElementsAre("bo|2|b", "léaa|1|a"));
}

TEST_F(Intake, ADownloadThatCannotBeUnpackedIsRefusedOnce) {
  // In both of an entry's headers: the flag for encryption, and the method Deflate64.
  for (const auto& [offset, value] : {std::pair{6, '\x09'}, {8, '\x09'}}) {
    std::string zip = zip_of({{"ann_1_11_discs.cpp", code("a")}});
    zip[offset] = zip[zip.find("PK\x01\x02") + offset + 2] = value;
    EXPECT_THAT(from_archive(zip), ElementsAre(HasSubstr("unpack it yourself")));
  }
}

TEST_F(Intake, OfSeveralProgramsTheBestIsTakenAndFlagged) {
  EXPECT_THAT(sorted({{"ann/main.cpp", code("hello")},
                      {"ann/tempCodeRunnerFile.cpp", "cout << x;"},
                      {"ann/discs.cpp", "// TODO"},
                      {"ann/a.cpp", code("right")},
                      {"bo/discs.cpp", code("b")},
                      {"bo/discs (1).cpp", code("b")}}),
              ElementsAre("ann|ann|right|flagged", "bo|bo|b"));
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
              ElementsAre("HW_5_ann_lee|HW_5_ann_lee|new", "HW_5_bng|HW_5_bng|no-file"));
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

TEST_F(Intake, BrightspaceInOtherLocales) {
  EXPECT_THAT(sorted({{"11-900 - Ann Lee - 5 December, 2024 1149 AM/discs.cpp", code("morning")},
                      {"11-900 - Ann Lee - 5 December, 2024 926 PM/discs.cpp", code("evening")},
                      {"12-900 - Bo Ng-Li - 5 déc. 2024 0926/discs.cpp", code("december")},
                      {"12-900 - Bo Ng-Li - 30 novembre 2024 2359/discs.cpp", code("november")},
                      {"13-900 - u0123 - Cy Oh- Dec 5, 2024 926 PM - a - b.cpp", code("c")},
                      {"14-900 - Di Po - 5 grudnia 2024 0926/discs.cpp", code("right")},
                      {"14-900 - Di Po - 6 grudnia 2024 0926/discs.cpp", code("other")}}),
              ElementsAre("Ann Lee|11|evening", "Bo Ng-Li|12|december", "Cy Oh|13|c",
                          "Di Po|14|right|flagged"));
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
  for (size_t at = 0; at < 520; ++at)
    heavy.emplace_back(fmt::format("test{}.cpp", at), std::string(128 * kKilobyte, ' '));
  EXPECT_THAT(sorted({{"a/x.zip", nested},
                      {"b/x.zip", zip_of(many)},
                      {"c/x.zip", zip_of(heavy)},
                      {"d/discs.cpp", std::string(128 * kKilobyte + 1, ' ')}}),
              ElementsAre("a|a|unreadable", "b|b|unreadable", "c|c|unreadable", "d|d|unreadable"));
  EXPECT_THAT(unused,
              ElementsAre(HasSubstr("nested"), HasSubstr("limit on entries"),
                          HasSubstr("limit on unpacked size"), HasSubstr("larger than 128 KB")));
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

}  // namespace
}  // namespace coursekit
