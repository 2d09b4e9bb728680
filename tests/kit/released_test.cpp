// The two promises, held against what earlier releases wrote: what they offered keeps working, and
// what users stored with them still opens. OwnCourse builds the first release's assignment too.
#include <nlohmann/json.hpp>

#include "base/pattern.h"
#include "base/source.h"
#include "judge/judge.h"
#include "kit/testing.h"
#include "render/explain.h"

namespace coursekit {
namespace {

using Json = nlohmann::json;
using Released = InFolder;

fs::path released(const fs::path& path) {
  return fixture("released") / path;
}

// Every field is still there and of its type. All but the explanations have their old values too.
void expect_fields(const Json& then, const Json& now, const std::string& key = "") {
  ASSERT_STREQ(now.type_name(), then.type_name()) << key;
  if (then.is_object()) {
    for (const auto& field : then.items()) {
      if (field.key() == "hint") continue;  // only where the manifest has one that fits
      ASSERT_TRUE(now.contains(field.key())) << field.key() << " is gone from " << now;
      expect_fields(field.value(), now.at(field.key()), field.key());
    }
  } else if (key == "checks") {
    ASSERT_EQ(now.size(), then.size());
    for (size_t at = 0; at < then.size(); ++at) expect_fields(then[at], now[at]);
  } else if (!has(Strings{"line", "typed", "findings", "message", "explanation"}, key)) {
    EXPECT_EQ(now, then) << key;
  }
}

// Every cell of grades.csv is still there. A flag may be in other words.
void expect_same_table(const fs::path& released_table, const fs::path& table) {
  const Table then = read_table(released_table);
  const Table now = read_table(table);
  ASSERT_EQ(now.size(), then.size());
  for (size_t at = 0; at < then.size(); ++at) {
    for (const auto& [title, cell] : then[at]) {
      if (title == "needs_a_person") {
        EXPECT_EQ(now[at].at(title).empty(), cell.empty()) << now[at].at(title);
      } else {
        EXPECT_EQ(now[at].at(title), cell) << title;
      }
    }
  }
}

TEST_F(Released, CommandsFlagsAndCheckIdsAreAllThere) {
  for (const fs::path& file : entries_of(released("help"))) {
    Strings command = split(file.stem().string(), '-');
    const bool listing = command.front() == "list" && command.size() == 2;
    if (!listing) command.emplace_back("--help");
    const Finished now = kit(command);
    EXPECT_EQ(now.status, 0) << file;
    if (listing) {
      EXPECT_EQ(now.out, read_file(file));
      continue;
    }
    for (const std::string& line : lines_of(read_file(file))) {
      const auto option = search(line, R"(^  (--[-\w]+|[A-Z]+)(?:.*\{(.*)\})?)");
      // handouts/changelog.md gives the upgrade step for this one.
      if (!option || (*option)[1] == "--canvas-column") continue;
      EXPECT_THAT(now.out, HasSubstr("  " + (*option)[1] + " "));
      for (const std::string& choice : words_of((*option)[2]))
        EXPECT_THAT(words_of(now.out), Contains(choice));
    }
  }
}

TEST_F(Released, ReportsKeepTheirFieldsAndStillOpen) {
  fs::copy(fixture("programs/first_try.cpp"), at("discs.cpp"));
  fs::copy(released("work"), at("work"));
  for (const auto& [folder, name] : Files{{"", "first_try.json"}, {"work", "work.json"}}) {
    const std::string then = read_file(released("reports") / name);
    const Finished now =
        run_in(at(folder), {in_build("tools/coursekit"), "check", "--format", "json"});
    EXPECT_EQ(now.status, 1);
    expect_fields(Json::parse(then), Json::parse(now.out));
    const Json reopened = Json::parse(to_json(report_from_json(then).value_or(Report{})));
    for (const Json& change : Json::diff(Json::parse(then), reopened))
      EXPECT_EQ(change.at("op"), "add") << change;
  }
}

TEST_F(Released, AManifestsPatternsOnMessagesStillChooseItsHints) {
  Assignment assignment = load_assignment("discs");
  write_file(at("discs/manifest.yaml"), read_file(released("manifests/discs.yaml")));
  assignment.manifest = read_manifest(at("discs/manifest.yaml"));
  const Report then =
      report_from_json(read_file(released("reports/first_try.json"))).value_or(Report{});
  // A hint for a cause would take their place, so none of these causes is sought.
  Program program(read_source(fixture("programs/first_try.cpp")), Isolation::kNone, {});
  const Report now = report_on(assignment.manifest, "discs.cpp",
                               judge(assignment, program, Selection{.only = {"rule.header"}}));
  EXPECT_EQ(now.score(), then.score());
  for (const Check& check : then.checks) {
    if (check.id.is_of_function()) {
      EXPECT_EQ(check_of(now, check.id.text()).hint, check.hint) << check.id;
    }
  }
  EXPECT_THAT(check_of(now, "read_move.behavior").hint, HasSubstr("After an empty peg"));
  write_file(at("gameof23/manifest.yaml"), read_file(released("manifests/gameof23.yaml")));
  EXPECT_EQ(all_checks(read_manifest(at("gameof23/manifest.yaml"))).size(), 28U);
}

TEST_F(Released, AHintForACodeThatIsGoneGoesToItsSuccessor) {
  write_file(at("discs/manifest.yaml"),
             edit(read_file(released("manifests/discs.yaml")), "hints:\n",
                  "hints:\n  - {code: [extra-call, stale-argument], ask: Is it needed}\n"));
  EXPECT_THAT(read_manifest(at("discs/manifest.yaml")).hints.at(0).codes,
              ElementsAre(Code::kExtraStatement, Code::kWrongArgument));
}

TEST_F(Released, AGradeFolderAndItsAdjustmentsGiveTheSameMarks) {
  fs::copy(released("grades"), at("grades"), fs::copy_options::recursive);
  ASSERT_EQ(kit({"grade", "gameof23", released("class"), "--out", at("grades"), "--adjust",
                 released("adjustments.csv")})
                .status,
            0);
  for (const char* file : {"unused.csv", "sources/madeupben-102/gameof23.cpp"})
    EXPECT_EQ(read_file(at("grades") / file), read_file(released("grades") / file)) << file;
  EXPECT_FALSE(fs::exists(at("grades/canvas.csv")));
  expect_same_table(released("grades/grades.csv"), at("grades/grades.csv"));
  for (const fs::path& report : entries_of(released("grades/reports")))
    expect_fields(Json::parse(read_file(report)),
                  Json::parse(read_file(at("grades/reports") / report.filename())));
}

TEST_F(Released, AFolderOfVersionTwoKeepsItsMarksPatchAndRoster) {
  const fs::path then = released("version-2");
  fs::copy(then / "grades", at("grades"), fs::copy_options::recursive);
  for (const char* sheet : {"", "marks.csv", "applied.csv", "copy.csv"}) {
    Strings command{"grade", "gameof23", then / "late", "--out", at("grades")};
    if (*sheet != '\0') append(command, {"--adjust", then / sheet});
    const Finished graded = kit(command);
    EXPECT_THAT(graded.out, HasSubstr("No score changed.")) << sheet << graded.err;
    EXPECT_EQ(read_file(at("grades/gradebook.csv")), read_file(then / "grades/gradebook.csv"));
    expect_same_table(then / "grades/grades.csv", at("grades/grades.csv"));
  }

  // That sheet does not say that Ada's new level was meant to replace her old one.
  ASSERT_EQ(
      kit({"grade", "gameof23", "--out", at("grades"), "--adjust", then / "saved.csv"}).status, 0);
  const Table table = read_table(at("grades/grades.csv"));
  EXPECT_THAT(table.at(0).at("needs_a_person"),
              AllOf(HasSubstr("Two sheets changed"), HasSubstr("left out of the import")));
  EXPECT_EQ(table.at(2).at("score"), "91");
  EXPECT_EQ(table.at(3).at("score"), "98");

  // Its sheet is still known after both have moved.
  write_file(at("marks.csv"),
             edit(read_file(then / "marks.csv"), "dev,-5,One semicolon was mended.,,\n", ""));
  fs::copy(then / "grades", at("moved"), fs::copy_options::recursive);
  ASSERT_EQ(kit({"grade", "gameof23", "--out", at("moved"), "--adjust", at("marks.csv")}).status,
            0);
  EXPECT_EQ(read_table(at("moved/grades.csv")).at(2).at("score"), "96");
}

TEST_F(Released, ATranscriptStillPasses) {
  EXPECT_EQ(
      kit({"transcript", "check", files_of("gameof23").solution_binary, released("transcript.txt")})
          .status,
      0);
}

}  // namespace
}  // namespace coursekit
