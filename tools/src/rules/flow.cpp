#include "rules/flow.h"

#include "match/match.h"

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

int user_of(const Outline& outline, int index) {
  int user = outline.node(index).parent;
  while (outline.kind(user) == Kind::kParentheses || outline.kind(user) == Kind::kChoice)
    user = outline.node(user).parent;
  return user;
}

bool is_for_counter(const Outline& outline, int variable) {
  const int statement = outline.node(variable).parent;
  if (outline.kind(statement) == Kind::kFor) return true;
  if (outline.kind(statement) != Kind::kDeclaration) return false;
  if (outline.kind(outline.node(statement).parent) == Kind::kFor) return true;
  return ranges::any_of(outline.find(Kind::kFor, outline.node(statement).parent), [&](int loop) {
    return outline.node(loop).after > loop + 2 && outline.kind(loop + 1) == Kind::kBinary &&
           outline.operator_of(loop + 1) == "=" &&
           outline.node(loop + 2).identity == outline.node(variable).identity;
  });
}

std::vector<int> array_allocations(const Outline& outline, const Matches& matches) {
  if (!outline.main) return {};
  std::vector<int> found =
      nodes_in(outline, with_own_helpers(outline, matches, outline.main), Kind::kNew);
  std::erase_if(found, [&](int index) { return !outline.is_array_form(index); });
  return found;
}

}  // namespace coursekit
