#include "errors/warnings.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr size_t kMostWarnings = 20;

// Nothing for a warning that is only a matter of taste.
std::optional<Finding> finding_of(const ParserWarning& warning, Position at) {
  if (warning.option == "-Wreturn-type" && contains(warning.text, "non-void"))
    return {{Code::kMayNotReturn, at}};
  if (contains(warning.text, "assignment as a condition"))
    return {{Code::kAssignmentAsCondition, at}};
  if (warning.option == "-Wunused-comparison") return {{Code::kUnusedComparison, at}};
  if (warning.option == "-Wempty-body") return {{Code::kEmptyBody, at}};
  const auto variable = search(warning.text, "^variable '(.*?)'");
  if (variable && warning.option.ends_with("uninitialized"))
    return {{Code::kMaybeUnset, at, (*variable)[1]}};
  return std::nullopt;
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
    found.push_back({Code::kChainedComparison, outline.position_of(index),
                     capped(outline.text_of(outline.node(index)), 60)});
  }
}

void add_system_calls(const Outline& outline, std::vector<Finding>& found) {
  for (const int index : outline.find(Kind::kCall)) {
    const Node& call = outline.node(index);
    if (call.name != "system" || call.identity >= 0) continue;
    found.push_back(
        {Code::kSystemCall, outline.position_of(index), capped(outline.text_of(call), 60)});
  }
}

}  // namespace

std::vector<Finding> link_errors(const Outline& outline) {
  std::vector<Finding> found;
  if (!outline.main) found.push_back({Code::kNoMain});
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (function.defined() || outline.callers_of(id).empty()) continue;
    const FunctionId twin = outline.functions.id_where([&](const Function& other) {
      return other.defined() && other.prototypes.empty() &&
             similarity(lower(other.name), lower(function.name)) > 0.85;
    });
    found.push_back({.code = twin ? Code::kPrototypeDiffers : Code::kNeverDefined,
                     .at = outline.position_of(id),
                     .name = function.name,
                     .number = twin ? outline.position_of(twin).line : 0});
  }
  return found;
}

std::vector<Finding> likely_bugs(const Outline& outline) {
  std::vector<Finding> found;
  for (const ParserWarning& warning : outline.tree.warnings) {
    if (const auto finding = finding_of(warning, outline.position_at(warning.at)))
      found.push_back(*finding);
  }
  add_chained_comparisons(outline, found);
  add_system_calls(outline, found);
  ranges::stable_sort(found, {}, [](const Finding& finding) { return finding.at.line; });
  found.resize(std::min(found.size(), kMostWarnings));
  return found;
}

}  // namespace coursekit
