// The tests of matching and diagnosis work on outlines and runs that are written down, and not
// observed. These hold that a real program gives the same.
#include "kit/sketch.h"

#include "kit/testing.h"
#include "program/program.h"

namespace coursekit {
namespace {

constexpr const char* kProgram = R"(#include <iostream>
int ask() { int mark = 0; std::cout << "Mark? "; std::cin >> mark; return mark; }
void show(const int marks[], int& size) { std::cout << "The mark is " << marks[size] << "\n"; }
int main() { int marks[1] = {ask()}; int size = 0; show(marks, size); }
)";

const Strings kSketch{R"(int ask() { "Mark? " })",
                      R"(void show(const int[] marks, int& size) { "The mark is " "\n" })",
                      "int main() { ask show }"};

// All that matching and diagnosis ask of an outline's functions.
Strings summary_of(const Outline& outline) {
  Strings lines;
  for (const Function& function : outline.functions) {
    std::string line = function.returns.base + " " + function.name;
    for (const int parameter : function.parameters) {
      const Type& type = outline.node(parameter).type;
      line += fmt::format(" ({} {} {} {} {})", outline.node(parameter).name, type.base,
                          static_cast<int>(type.shape), type.constant, type.reference);
    }
    for (const int text : outline.find(Kind::kString, function.body))
      line += outline.node(text).name;
    for (const FunctionId callee : function.calls) line += " " + outline.functions[callee].name;
    lines.push_back(line);
  }
  return lines;
}

Strings summary_of(const Reply& reply) {
  Strings steps;
  for (const Event& event : reply.events) {
    const bool enters = event.what == EventKind::kEnter;
    steps.push_back(fmt::format("{} {}", static_cast<int>(event.what),
                                enters ? std::to_string(event.number) : event.text));
  }
  steps.push_back(std::to_string(static_cast<int>(reply.ending)));
  return steps;
}

TEST(Sketches, AreWhatTheParserAndARunGive) {
  Program program(kProgram, Isolation::kNone, {});
  const Outline sketch = sketch_outline(kSketch);
  EXPECT_EQ(summary_of(sketch), summary_of(program.outline()));
  ASSERT_FALSE(program.build());
  EXPECT_EQ(summary_of(*sketch_reply(sketch, {">main", ">ask", "Mark? ", "«3»", "<", ">show",
                                              "The mark is 3\n", "<", "<"})),
            summary_of(*program.call({.typed = {"3"}})));
  EXPECT_EQ(summary_of(*sketch_reply(sketch, {">main", ">ask", "Mark? "}, Ending::kWantsInput)),
            summary_of(*program.call({})));
}

}  // namespace
}  // namespace coursekit
