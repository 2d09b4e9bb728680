#include "diagnose/main_code.h"

#include "match/match.h"

namespace coursekit {
namespace {

bool is_loop_kind(Kind kind) {
  return kind == Kind::kWhile || kind == Kind::kFor || kind == Kind::kDo;
}

}  // namespace

MainCode::MainCode(const Diagnosis& diagnosis)
    : outline_(diagnosis.outline),
      functions_(with_own_helpers(outline_, diagnosis.seen.matches, outline_.main)) {}

std::vector<int> MainCode::find(Kind kind) const {
  std::vector<int> found;
  for (const FunctionId function : functions_)
    append(found, outline_.find(kind, outline_.functions[function].body));
  return found;
}

std::vector<int> MainCode::calls_of(FunctionId function) const {
  if (!function) return {};
  std::vector<int> calls = find(Kind::kCall);
  std::erase_if(calls, [&](int call) {
    return outline_.node(call).identity < 0 ||
           outline_.node(call).name != outline_.functions[function].name;
  });
  return calls;
}

bool MainCode::spans_line(int node, int line) const {
  return outline_.line_at(outline_.node(node).begin) <= line &&
         line <= outline_.line_at(outline_.node(node).end);
}

int MainCode::loop_around(int line) const {
  for (int node = 0; node < std::ssize(outline_.tree.nodes); ++node) {
    if (is_loop_kind(outline_.kind(node)) && spans_line(node, line) &&
        has(functions_, outline_.function_at(line)))
      return node;
  }
  return -1;
}

int MainCode::guard_of(int node, int line) const {
  int guard = -1;
  for (int part = node, outer = outline_.node(node).parent; outer >= 0;
       part = outer, outer = outline_.node(outer).parent) {
    const Kind kind = outline_.kind(outer);
    if ((kind != Kind::kIf && !is_loop_kind(kind)) || (part == outer + 1 && kind != Kind::kDo))
      continue;
    if (!spans_line(part, line) || line == condition_of(outer).line) guard = outer;
  }
  return guard;
}

int MainCode::outermost_if(int node) const {
  int outermost = -1;
  while ((node = outline_.enclosing(Kind::kIf, node)) >= 0) outermost = node;
  return outermost;
}

Position MainCode::condition_of(int statement) const {
  const bool last = outline_.kind(statement) == Kind::kDo;
  return outline_.position_at(
      outline_.node(last ? outline_.children(statement).back() : statement).begin);
}

}  // namespace coursekit
