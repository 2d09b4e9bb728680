#include "diagnose/warnings.h"

#include <fmt/core.h>

#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr size_t kMostWarnings = 20;

// Empty for a warning that is only a matter of taste.
std::string plain_words(const ParserWarning& warning) {
  if (warning.option == "-Wreturn-type" && contains(warning.text, "non-void")) {
    return "This function can reach its end without a `return`, so its result may be anything.";
  }
  if (contains(warning.text, "assignment as a condition")) {
    return "This condition uses `=`, which stores a value. To compare, use `==`.";
  }
  if (warning.option == "-Wunused-comparison") {
    return "This statement compares, and does nothing with the answer. To store a value, use `=`.";
  }
  if (warning.option == "-Wempty-body") {
    return "The `;` here ends the `if` or loop, so the lines below are not part of it.";
  }
  const auto variable = search(warning.text, "^variable '(.*?)'");
  if (variable && warning.option.ends_with("uninitialized")) {
    return fmt::format("`{}` may be read before it is set. Give it a value first.", (*variable)[1]);
  }
  return "";
}

bool orders(const Outline& outline, int index) {
  return outline.kind(index) == Kind::kBinary &&
         has(Strings{"<", "<=", ">", ">="}, outline.operator_of(index));
}

void add_chained_comparisons(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kBinary)) {
    if (!orders(outline, index)) continue;
    int left = index + 1;
    while (outline.kind(left) == Kind::kConversion && outline.node(left).after > left + 1) ++left;
    if (!orders(outline, left)) continue;
    found.push_back({outline.line_of(index),
                     fmt::format("`{}` does not test a range: the first comparison gives 0 or 1, "
                                 "and that is compared next. Join two comparisons with `&&`.",
                                 capped(outline.text_of(outline.node(index)), 60))});
  }
}

void add_system_calls(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kCall)) {
    const Node& call = outline.node(index);
    if (call.name != "system" || call.identity >= 0) continue;
    found.push_back({outline.line_of(index),
                     fmt::format("`{}` runs another program, which the grader's machine may not "
                                 "have. The checker skips it. Delete this call.",
                                 capped(outline.text_of(call), 60))});
  }
}

}  // namespace

std::vector<Finding> likely_bugs(const Outline& outline) {
  std::vector<Finding> found;
  for (const ParserWarning& warning : outline.tree.warnings) {
    const std::string message = plain_words(warning);
    if (!message.empty()) found.push_back({outline.line_at(warning.at), message});
  }
  add_chained_comparisons(outline, found);
  add_system_calls(outline, found);
  ranges::stable_sort(found, {}, &Finding::line);
  found.resize(std::min(found.size(), kMostWarnings));
  return found;
}

}  // namespace coursekit
