#include "render/sentences.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/catalog.h"
#include "render/values.h"

namespace coursekit {
namespace {

struct FactWriter {
  std::string operator()(std::monostate /*nothing*/) const { return ""; }
  std::string operator()(int64_t number) const { return std::to_string(number); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const Access& access) const {
    const char* verb = access.way == Access::kReads    ? "reads"
                       : access.way == Access::kWrites ? "writes"
                                                       : "uses";
    return access.element
               ? fmt::format("{} element {} of an array of {}", verb, *access.element, access.size)
               : verb;
  }
  template <class Other>
  std::string operator()(const Other& other) const {
    return in_words(other);
  }
};

// Of a crash. `other` is a right function that it happened in.
std::string subject_of(const Finding& finding) {
  if (!finding.other.empty())
    return fmt::format("`{}` passes its own tests, but with what line {} gives it, it",
                       finding.other, finding.number);
  return finding.number > 0 ? fmt::format("Your code at line {}", finding.number) : "Your code";
}

}  // namespace

std::string sentence_for(const Finding& finding) {
  Strings quoted;
  for (const std::string& name : finding.names) quoted.push_back("`" + name + "`");
  const std::string actual = std::visit(FactWriter{}, finding.actual);
  const auto* part = std::get_if<LinePart>(&finding.expected);
  return fmt::format(
      fmt::runtime(wording_of(finding)), fmt::arg("name", finding.name),
      fmt::arg("other", finding.other), fmt::arg("number", finding.number),
      fmt::arg("expected", std::visit(FactWriter{}, finding.expected)), fmt::arg("actual", actual),
      fmt::arg("s", actual == "1" ? "" : "s"), fmt::arg("names", listed(quoted)),
      fmt::arg("any_name", listed(quoted, "or")),
      fmt::arg("plain_names",
               quoted.empty() ? "nothing" : replace_all(join(finding.names, ", "), "_", " ")),
      fmt::arg("quotation", capped(trim(finding.name), 600)),
      fmt::arg("parameter", finding.name.empty() ? fmt::format("Parameter {}", finding.number)
                                                 : "`" + finding.name + "`"),
      fmt::arg("your_code", subject_of(finding)),
      fmt::arg("at_the_end", part != nullptr && part->ends_line ? " at the end of the line" : ""));
}

}  // namespace coursekit
