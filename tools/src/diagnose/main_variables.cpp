#include "diagnose/main_variables.h"

#include "base/wire.h"

namespace coursekit {

MainVariables::MainVariables(const Diagnosis& diagnosis, const Reply& reply, const Event* until)
    : outline_(diagnosis.outline) {
  // A variable counts as used once a line that names it has printed or called. The line that prints
  // the wrong value may print other text first, and that is not an earlier use. So its output since
  // the last read is passed over.
  const Event* last_read = reply.events.data();
  for (const Event& event : reply.events) {
    if (&event == until) break;
    if (event.what == EventKind::kRead) last_read = &event;
  }
  const int last_line = until != nullptr ? diagnosis.line_at(until->site) : 0;
  for (const Event& event : reply.events) {
    if (&event == until) break;
    const auto value =
        event.what == EventKind::kAssigned ? from_wire<Value>(event.text) : std::nullopt;
    if (value && value->kind == Value::kNumber &&
        static_cast<size_t>(event.number) < outline_.tree.nodes.size())
      history_[outline_.node(event.number).identity].push_back({event.number, value->number});
    const int line = diagnosis.line_at(event.site);
    if (line == 0 || (line == last_line && event.what == EventKind::kOutput && &event >= last_read))
      continue;
    for (const int name : names_on(line)) {
      const auto known = history_.find(outline_.node(name).identity);
      if (known != history_.end()) known->second.back().used = true;
    }
  }
}

std::vector<int> MainVariables::names_on(int line) const {
  if (outline_.function_at(line) != outline_.main) return {};
  std::vector<int> names = outline_.find(Kind::kName, outline_.functions[outline_.main].body);
  std::erase_if(names, [&](int name) {
    return outline_.line_of(name) != line || outline_.enclosing(Kind::kCall, name) < 0;
  });
  return names;
}

std::optional<Finding> MainVariables::blame_assignment(int name, Number actual,
                                                       Number expected) const {
  const auto known = outline_.kind(name) == Kind::kName
                         ? history_.find(outline_.node(name).identity)
                         : history_.end();
  if (known == history_.end() || known->second.back().value != actual || known->second.back().used)
    return std::nullopt;
  const std::vector<Assigned>& values = known->second;
  const Type type{.base = "double", .number = true, .spelling = ""};
  Finding found{Code::kWrongAssignment,
                outline_.position_of(values.back().name),
                {.variable = outline_.node(name).name,
                 .line = outline_.line_of(name),
                 .expected_value = TypedValue{type, Value::of_number(expected)},
                 .actual_value = TypedValue{type, Value::of_number(actual)}}};
  const Assigned* before = values.size() > 1 ? &values[values.size() - 2] : nullptr;
  if (before != nullptr && !before->used && before->value == expected &&
      outline_.kind(before->name) == Kind::kName) {
    found.code = Code::kOverwritten;
    found.facts.line = outline_.line_of(before->name);
  }
  return found;
}

bool MainVariables::has_unused(Number value) const {
  return ranges::any_of(history_, [&](const auto& entry) {
    return !entry.second.back().used && entry.second.back().value == value;
  });
}

}  // namespace coursekit
