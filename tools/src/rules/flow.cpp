#include "rules/flow.h"

namespace coursekit {
namespace {

// What a function initializes the variable with, or assigns to it or to a part of it.
std::vector<int> values_stored(const Outline& outline, int identity, int definition) {
  std::vector<int> values;
  for (int index = definition; index < outline.node(definition).after; ++index) {
    const Node& node = outline.node(index);
    if (node.after == index + 1) continue;
    bool stores = node.kind == Kind::kVariable && node.identity == identity;
    if (node.kind == Kind::kBinary && outline.operator_of(index) == "=") {
      const std::vector<int> names = nodes_from(outline, index + 1, Kind::kName);
      stores = !names.empty() && outline.node(names.front()).identity == identity;
    }
    if (stores) values.push_back(outline.children(index).back());
  }
  return values;
}

}  // namespace

std::vector<int> nodes_in(const Outline& outline, const std::vector<FunctionId>& functions,
                          Kind kind) {
  std::vector<int> found;
  for (const FunctionId function : functions) {
    if (outline.functions[function].defined())
      append(found, outline.find(kind, outline.functions[function].definition));
  }
  return found;
}

FunctionId function_called(const Outline& outline, int call) {
  return outline.functions.id_where([&](const Function& function) {
    return function.defined() &&
           outline.node(function.definition).identity == outline.node(call).identity;
  });
}

std::vector<int> arguments_given(const Outline& outline, int call) {
  std::vector<int> arguments = outline.children(call);
  if (!arguments.empty()) arguments.erase(arguments.begin());  // the function's name
  for (int& argument : arguments) argument = outline.bare(argument);
  return arguments;
}

std::vector<int> nodes_from(const Outline& outline, int expression, Kind kind) {
  std::vector<int> found = outline.find(kind, expression);
  if (outline.kind(expression) == kind) found.insert(found.begin(), expression);
  return found;
}

std::vector<int> sources_of(const Outline& outline, int expression, int definition) {
  std::vector<int> sources{expression};
  std::vector<int> followed{-1};  // the library's names lead nowhere
  for (size_t next = 0; next < sources.size(); ++next) {
    for (const int name : nodes_from(outline, sources[next], Kind::kName)) {
      const int identity = outline.node(name).identity;
      if (has(followed, identity)) continue;
      followed.push_back(identity);
      append(sources, values_stored(outline, identity, definition));
    }
  }
  return sources;
}

}  // namespace coursekit
