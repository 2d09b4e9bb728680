#include "diagnose/main_code.h"

#include "match/match.h"
#include "parse/syntax.h"

namespace coursekit {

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
    if (is_loop(outline_, node) && spans_line(node, line) &&
        has(functions_, outline_.function_at(line)))
      return node;
  }
  return -1;
}

}  // namespace coursekit
