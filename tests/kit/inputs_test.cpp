// What a manifest may say of generated inputs, and how they are drawn and stored.
#include "assignment/inputs.h"

#include "assignment/generated.h"
#include "base/error.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

class InputRanges : public InFolder {
 protected:
  Role role_with(const std::string& parameters, const std::string& inputs) const {
    write_file(at("lab/manifest.yaml"),
               fmt::format("format: 1\ntitle: x\ntotal_points: 0\nstages: [x]\nfunctions:\n  - id: "
                           "f\n    stage: 1\n    returns: void\n"
                           "    parameters: [{}]\n    inputs:\n      {}\n",
                           parameters, replace_all(inputs, "\n", "\n      ")));
    return read_manifest(at("lab/manifest.yaml")).roles.front();
  }
};

TEST_F(InputRanges, AreWorkedOutFromEarlierInputs) {
  const Variables variables{{"size", Value::of_number(3)},
                            {"marks", Value::of_list({Value::of_number(4), Value::of_number(6)})}};
  EXPECT_EQ(evaluate("2 * size - -1 + marks[size - 2]", variables), 13);
  EXPECT_EQ(evaluate("sum(marks) >= (size + 2) * 2", variables), 1);
  for (const char* bad : {"", "size +", "marks", "other", "size[0]", "(size", "1 2", "1.2.3"})
    EXPECT_EQ(evaluate(bad, variables), std::nullopt) << bad;
  const Choices choices({"-1..size", "0.25..0.50", "quit", "size..0"}, false, variables);
  ASSERT_EQ(choices.size(), 5U + 26 + 1);
  EXPECT_EQ(choices.text_at(0) + " " + choices.text_at(6) + " " + choices.text_at(31),
            "-1 0.26 quit");
  EXPECT_EQ(choices.text_at(choices.nearest(Value::of_number(99))), "3");
}

TEST_F(InputRanges, HoldForEveryDraw) {
  const Role role = role_with(R"("const int[] marks", int size, int at, char grade, int& best)",
                              "size: 1..5\nmarks: {length: size, each: 0..9}\nat: 0..size - "
                              "1\ngrade: [A, B]\nwhere: marks[at] > 0");
  Random random;
  std::set<size_t> sizes;
  for (int draws = 0; draws < 300; ++draws) {
    const std::vector<Value> arguments =
        draw_arguments(role, random_chooser(random)).value_or(Drawn{}).arguments;
    if (arguments.empty()) continue;
    sizes.insert(arguments[0].parts.size());
    EXPECT_EQ(arguments[0].parts.size(), arguments[1].number);
    EXPECT_GT(arguments[0].parts.at(static_cast<size_t>(arguments[2].number)).number, 0);
    EXPECT_THAT(arguments[3].number, testing::AnyOf('A', 'B'));
    EXPECT_EQ(arguments[4].number, kUnset);
  }
  EXPECT_THAT(sizes, ElementsAre(1, 2, 3, 4, 5));
}

TEST_F(InputRanges, ThatAreWrongAreRefusedAtTheirLine) {
  for (const auto& [inputs, words] :
       Files{{"size: 1..5", "does not say what `marks` may be"},
             {"size: 1..5\nmarks: 0..9", "yaml:12: `marks` has elements"},
             {"marks: {length: size, each: 0..9}\nsize: 1..5",
              "yaml:11: `size` cannot be worked out"},
             {"size: 1 to 5", "`1 to 5` cannot be worked out"},
             {"size: 1\nmarks: {length: 1}\ntyping: 1..most", "yaml:13: `1..most`"}}) {
    const std::string text = inputs;
    EXPECT_THAT([&] { role_with(R"("const int[] marks", int size)", text); },
                testing::ThrowsMessage<Error>(HasSubstr(words)));
  }
}

TEST_F(InputRanges, SurviveBeingStored) {
  const GeneratedTest test{
      {"", {{"Name? ", "⟦test \n"}, {"a b"}}, {}},
      {Value::of_text("say \"é\", 5%}\n"),
       Value::of_list({Value::of_number(0.1), Value::of_number(kUnset)}), Value::of_list({})},
      {Value{}, Value::null(), Value::of_number(-9'007'199'254'740'993)}};
  write_file(at("f.txt"), "heading\n" + generated_text(test) + generated_text(test));
  const std::vector<GeneratedTest> read = read_generated(at("f.txt"));
  ASSERT_EQ(read.size(), 2U);
  EXPECT_TRUE(read[0].arguments == test.arguments && read[1].outcome == test.outcome &&
              read[0].recording.screen == test.recording.screen);
  write_file(at("f.txt"), "heading\n⟦test {1, \n");
  EXPECT_THAT([&] { read_generated(at("f.txt")); },
              testing::ThrowsMessage<Error>(HasSubstr("f.txt:2: this line is damaged")));
}

}  // namespace
}  // namespace coursekit
