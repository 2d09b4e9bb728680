// What an instructor is told about a mistake in a manifest.
#include "judge/judge.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

class Manifests : public InFolder {
 protected:
  static std::string text() { return read_file(files_of("discs").manifest); }

  std::string problem_with(const std::string& manifest) const {
    write_file(at("discs/manifest.yaml"), manifest);
    try {
      return fmt::format("{} checks", all_checks(read_manifest(at("discs/manifest.yaml"))).size());
    } catch (const std::runtime_error& problem) {
      return problem.what();
    }
  }
};

TEST_F(Manifests, TolerateCrlfAndAByteOrderMark) {
  EXPECT_EQ(problem_with("\uFEFF" + replace_all(text(), "\n", "\r\n")), "74 checks");
}

TEST_F(Manifests, AMistakeGetsItsLineAndASuggestion) {
  for (const auto& [from, to, words] : std::vector<std::array<std::string, 3>>{
           {"returns: bool", "retruns: bool", "Did you mean `returns`?"},
           {"returns: bool", "returns: boool", "Did you mean `bool`?"},
           {"calls: [draw_row]", "calls: [draw_rows]", "Did you mean `draw_row`?"},
           {"{id: no_globals,", "{id: no_global,", "Did you mean `no_globals`?"},
           {"prototypes, stage: 9, points", "prototypes, stage: 9, pionts",
            "Did you mean `points`?"},
           {"function: draw_row}", "funktion: draw_row}", "Did you mean `function`?"},
           {"stage: 5", "stage: 12", "there is no stage 12"},
           {"points: 6}", "points: six}", "expected a number"},
           {"id: ask_discs", "id: ask_peg", "used twice"},
           {"test: TooFewDiscs", "test: (TooFew", "not a regular expression"},
           {"code: passed-by-value", "code: pased-by-value", "Did you mean `passed-by-value`?"},
           {"format: 1", "format: 2", "Use a newer one"}}) {
    const size_t line = split(text().substr(0, text().find(from)), '\n').size();
    EXPECT_THAT(problem_with(edit(text(), from, to)),
                AllOf(HasSubstr(fmt::format("manifest.yaml:{}: ", line)), HasSubstr(words)));
  }
}

}  // namespace
}  // namespace coursekit
