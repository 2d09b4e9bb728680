#include "render/sentences.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/catalog.h"
#include "render/values.h"

namespace coursekit {
namespace {

constexpr size_t kLongestSaid = 600;

std::string access_text(const Access& access) {
  const char* verb = access.way == Access::kReads    ? "reads"
                     : access.way == Access::kWrites ? "writes"
                                                     : "uses";
  return access.element
             ? fmt::format("{} element {} of an array of {}", verb, *access.element, access.size)
             : verb;
}

// How a sentence about a crash begins. If the crash was inside a function that is right, the
// mistake is in what its caller gave it.
std::string who_crashed(const Facts& facts, const std::string& line) {
  if (!facts.other_function.empty())
    return fmt::format("`{}` passes its own tests, but when line {} calls it here, it",
                       facts.other_function, line);
  return facts.line > 0 ? fmt::format("Your code at line {}", line) : "Your code";
}

// What an edit was seen to do.
std::string what_it_mends(const Facts& facts) {
  const std::string& function = facts.tested.function;
  if (facts.tested.for_a_slip) return "makes this text come out right";
  if (facts.found_by == FoundBy::kPartialEdit)
    return fmt::format("{}. That change alone does not make every test pass",
                       function.empty() ? "gets this run past the place where it now goes wrong"
                                        : "makes this call go right");
  const std::string of_games =
      facts.tested.with_stand_ins
          ? "makes your program pass every whole run that the checker tries, once the functions "
            "that it calls are right"
          : "makes your program pass every whole run that the checker tries";
  return (function.empty() ? of_games : fmt::format("makes `{}` pass its tests", function)) +
         (facts.tested.leaves_slips ? ", apart from the checks of the exact text" : "");
}

std::string value_text(const std::optional<TypedValue>& value) {
  return value ? in_words(*value) : "";
}

}  // namespace

std::string sentence_for(const Finding& finding, const LineMap& lines) {
  return fill_in(wording_of(finding), finding.facts, lines);
}

std::string fill_in(std::string_view wording, const Facts& facts, const LineMap& lines) {
  const std::string line = lines[facts.line].words();
  Strings quoted;
  for (const std::string& name : facts.names) quoted.push_back("`" + name + "`");
  using fmt::arg;
  return fmt::format(
      fmt::runtime(wording), arg("function", facts.function),
      arg("other_function", facts.other_function), arg("variable", facts.variable),
      arg("parameter", facts.parameter), arg("parameter_words", facts.parameter_words),
      arg("position", facts.position), arg("quote", facts.quote),
      arg("other_quote", facts.other_quote), arg("fix", facts.fix),
      arg("type_name", facts.type_name), arg("character", facts.character), arg("file", facts.file),
      arg("other_file", facts.other_file), arg("said", capped(trim(facts.said), kLongestSaid)),
      arg("check", facts.check.text()), arg("line", line), arg("stage", facts.stage),
      arg("expected_number", facts.expected_number), arg("actual_number", facts.actual_number),
      arg("expected_type", in_words(facts.expected_type)),
      arg("actual_type", in_words(facts.actual_type)),
      arg("expected_value", value_text(facts.expected_value)),
      arg("actual_value", value_text(facts.actual_value)),
      arg("expected_text", in_words(facts.expected_text)),
      arg("actual_text", in_words(facts.actual_text)), arg("access", access_text(facts.access)),
      // The rest are phrases that are made from those.
      arg("names", listed(quoted)), arg("any_name", listed(quoted, "or")),
      arg("parameter_list",
          quoted.empty() ? "nothing" : replace_all(join(facts.names, ", "), "_", " ")),
      arg("belongs", is_plural(facts.expected_text) ? "belong" : "belongs"),
      arg("s", facts.actual_number == 1 ? "" : "s"),
      arg("this_parameter", facts.variable.empty() ? fmt::format("Parameter {}", facts.position)
                                                   : "`" + facts.variable + "`"),
      arg("mends", what_it_mends(facts)),
      arg("went_right", facts.tested.function.empty()
                            ? "this run got past the place where it now goes wrong"
                            : "this call went right"),
      arg("your_code", who_crashed(facts, line)),
      arg("too_many",
          trim(facts.actual_text.text).empty() ? " too many" : ", which is not expected"),
      arg("at_the_end", facts.expected_text.ends_line ? " at the end of the line" : ""));
}

}  // namespace coursekit
