// What must hold for any input. Meson gives RapidCheck a fixed seed.
#include <rapidcheck.h>

#include "base/pattern.h"
#include "base/source.h"
#include "gradebook/csv.h"
#include "intake/names.h"
#include "kit/testing.h"
#include "render/explain.h"
#include "screen/compare.h"

namespace coursekit {
namespace {

std::string made_of(const Strings& pieces) {
  return join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)), "");
}

std::string awkward_text() {
  return made_of(
      {"a",    "Peg 1",  "7", "2.5", " ",       "\n",           "\n", "\t",   "\r",
       "«",    "»",      "⟦", "⟧",   "⟦space⟧", "⟦no newline⟧", "é",  "\xff", std::string(1, '\0'),
       "\x1a", "\uFEFF", "%", "-"});
}

Screen awkward_screen() {
  Screen screen;
  screen.print(awkward_text());
  for (int reads = *rc::gen::inRange(0, 4); reads > 0; --reads) {
    screen.type(awkward_text());
    screen.print(awkward_text());
  }
  screen.waiting = *rc::gen::arbitrary<bool>();
  return screen;
}

// By its definition, which takes exponential time.
size_t longest_in_common(std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return 0;
  if (left[0] == right[0]) return 1 + longest_in_common(left.substr(1), right.substr(1));
  return std::max(longest_in_common(left.substr(1), right),
                  longest_in_common(left, right.substr(1)));
}

TEST(Properties, TheQuickMeasuresOfSimilarityAreExact) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = made_of({"a", "b", "c"}).substr(0, *rc::gen::inRange(0, 9));
    const std::string other = made_of({"a", "b", "c"}).substr(0, *rc::gen::inRange(1, 9)) + "a";
    const std::vector<double> scores = prefix_similarities(text, other);
    RC_ASSERT(scores.size() == text.size() + 1);
    for (size_t size = 0; size <= text.size(); ++size) {
      const std::string prefix = text.substr(0, size);
      RC_ASSERT(scores[size] == 2.0 * static_cast<double>(longest_in_common(prefix, other)) /
                                    static_cast<double>(size + other.size()));
      RC_ASSERT(is_as_similar(other, prefix, scores[size]));
      RC_ASSERT(!is_as_similar(other, prefix, scores[size] + 0.01));
    }
  }));
}

TEST(Properties, ATranscriptSurvivesAnyEditor) {
  EXPECT_TRUE(rc::check([] {
    const Screen screen = awkward_screen();
    std::string text = to_transcript(screen);
    replace_matches(text, "(?m)[ \t]+$|\n+\\z", "", true);
    RC_ASSERT(parse_transcript(decode_text("\uFEFF" + replace_all(text, "\n", "\r\n")), "") ==
              screen);
  }));
}

TEST(Properties, EveryDifferenceIsFoundAndNoOther) {
  EXPECT_TRUE(rc::check([] {
    const Screen expected = awkward_screen();
    Screen actual = expected;
    std::string& part = actual.output[*rc::gen::inRange<size_t>(0, actual.output.size())];
    part.replace(*rc::gen::inRange<size_t>(0, part.size() + 1), *rc::gen::inRange(0, 3),
                 *rc::gen::element<std::string>("", " ", "\n", "x", "4"));
    const std::optional<Difference> difference = first_difference(expected, actual);
    RC_ASSERT(difference.has_value() == (expected != actual));
    if (difference)
      RC_ASSERT(difference->expected != difference->actual &&
                !explain(*difference).message.empty());

    Messages messages;
    messages.learn(expected);
    const Comparison comparison =
        compare_play(expected, actual, messages, {}, wording_in(actual.output));
    RC_ASSERT((comparison.wrong.empty() && comparison.slips.empty()) == (expected == actual));
    for (const std::vector<Deviation>& deviations : {comparison.wrong, comparison.slips}) {
      for (const Deviation& at : deviations)
        RC_ASSERT(
            !explain(difference_at(expected, at.expected, actual, at.actual)).message.empty());
    }
  }));
}

TEST(Properties, DownloadNamesReadBack) {
  EXPECT_TRUE(rc::check([] {
    const std::string student = "d" + made_of({"oe", "_j", "é", "李", "-x", "'", "2", "_3x"});
    const std::string file = made_of({"5_", "hw", " ", "(1)", "_v", "-"}) + "x.cpp";
    const std::string id = std::to_string(*rc::gen::inRange(1'000'000, 9'999'999));
    const bool late = *rc::gen::arbitrary<bool>();
    RC_PRE(!search(student, R"(_\d{7})"));
    for (const auto& [layout, name] : std::vector<std::pair<Layout, std::string>>{
             {Layout::kCanvas,
              fmt::format("{}{}_{}_87654321_{}", student, late ? "_LATE" : "", id, file)},
             {Layout::kMoodle, fmt::format("{}_{}_assignsubmission_file_{}", student, id, file)},
             {Layout::kBrightspace,
              fmt::format("{}-77 - {} - Dec 5, 2024 926 PM - {}", id, student, file)}}) {
      const Label label = read_label(layout, name).value_or(Label{});
      RC_ASSERT(label.student == student && label.id == id && label.file == file);
      RC_ASSERT(label.late == (late && layout == Layout::kCanvas));
    }
  }));
}

TEST(Properties, CsvReadsBackAndHoldsNoFormula) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Strings> rows(*rc::gen::inRange(1, 5), Strings(3));
    std::string text;
    for (Strings& row : rows) {
      for (std::string& cell : row) {
        cell =
            as_text_cell(made_of({"a", ",", ";", "\"", "\n", " ", "\t", "=", "+", "-", "@", "é"}));
        RC_ASSERT(trim(cell).find_first_of("=+-@") != 0U);
      }
      text += csv_line(row);
    }
    RC_ASSERT(parse_csv(decode_text(text), ',').rows == rows);
  }));
}

}  // namespace
}  // namespace coursekit
