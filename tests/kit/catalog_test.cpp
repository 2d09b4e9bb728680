// The catalog's records agree with the guide, the lessons and the tests.
#include "assignment/lessons.h"
#include "kit/marked_program.h"

namespace coursekit {
namespace {

TEST(Catalog, IsTheListInTheGuide) {
  std::string table;
  std::string_view topic;
  for (const Code code : all_codes()) {
    const FaultRecord& record = record_of(code);
    table += record.topic == topic
                 ? ", "
                 : fmt::format("{}| {} | ", topic.empty() ? "" : " |\n", record.topic);
    table += fmt::format("`{}`", record.name);
    if (!record.note.empty()) table += fmt::format(" ({})", record.note);
    topic = record.topic;
  }
  const std::string guide = read_file(in_source("handouts/faults.md"));
  const std::string rule = "|---|---|\n";
  EXPECT_EQ(guide.substr(guide.rfind(rule) + rule.size()), table + " |\n");
}

TEST(Catalog, HasEachNameOnce) {
  for (const Code code : all_codes()) EXPECT_EQ(code_named(name_of(code)), code);
}

TEST(Catalog, ShowsOnlyFactsThatExist) {
  for (const Code code : all_codes()) {
    EXPECT_NO_THROW(fill_in(record_of(code).sentence, {})) << code;
    for (const SpecialSentence& special : record_of(code).special)
      EXPECT_NO_THROW(fill_in(special.sentence, {})) << code;
  }
}

TEST(Catalog, NamesOnlyLessonsThatExist) {
  Strings names{""};
  ranges::transform(read_lessons(), std::back_inserter(names), &Lesson::name);
  for (const Code code : all_codes()) EXPECT_THAT(names, Contains(record_of(code).lesson));
}

TEST(Catalog, NamesOnlyTestsThatExist) {
  std::string tests;
  for (const fs::path& file : entries_of(in_source("tests/kit"))) {
    if (file.extension() == ".cpp") tests += read_file(file);
  }
  for (const Code code : all_codes()) {
    const FaultExample& example = record_of(code).example;
    if (example.form != FaultExample::kTestedBy) continue;
    EXPECT_TRUE(
        contains(tests, "(" + replace_all(std::string(example.parts[0]), ".", ", ") + ") {"))
        << code;
  }
}

}  // namespace
}  // namespace coursekit
