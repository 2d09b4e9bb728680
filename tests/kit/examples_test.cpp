// No example is false. For every seeded mistake and a third of the mechanical ones, each call or
// game that the report shows is read back from its text alone, and run on the solution and on the
// mutant.
#include "author/mistakes.h"
#include "base/pattern.h"
#include "base/wire.h"
#include "judge/judge.h"
#include "kit/testing.h"
#include "match/signature.h"
#include "render/explain.h"

namespace coursekit {
namespace {

constexpr size_t kOneMechanicalIn = 3;  // neighbours change the same line, and show much the same
constexpr size_t kOneSearchIn = 7;

Value value_from(const std::string& text) {
  if (text.starts_with('"')) return Value::of_text(text.substr(1, text.size() - 2));
  Value list = Value::of_list({});
  for (const std::string& item : split(text, ',')) {
    const std::string word =
        search(item, R"(\?|true|false|-?[\d.]+(e[-+]\d+)?)").value_or(Strings{""})[0];
    if (!word.empty())
      list.parts.push_back(Value::of_number(word == "?"       ? kUnset
                                            : word == "true"  ? 1
                                            : word == "false" ? 0
                                                              : std::stold(word)));
  }
  return trim(text).starts_with('{') ? list : list.parts.empty() ? Value{} : list.parts.front();
}

CoutFormat format_from(const std::string& text) {
  CoutFormat format;
  for (const auto& [name, flag] : {std::pair{"fixed", std::ios::fixed},
                                   {"left", std::ios::left},
                                   {"right", std::ios::right}}) {
    if (contains(text, name)) format.flags |= flag;
  }
  if (const auto precision = search(text, R"(setprecision\((-?\d+))"))
    format.precision = std::stoi((*precision)[1]);
  return format;
}

// A mutant's functions have the names and the order of parameters that their roles have.
Conditions conditions_of(const Manifest& manifest, const Explanation& shown,
                         const Program& mutant) {
  Conditions conditions;
  for (const std::string& name : shown.stand_ins) {
    StandIn one{mutant.outline().definition_named(name), manifest.role_named(name), {}};
    while (one.order.size() < manifest.roles[one.role].parameters.size())
      one.order.push_back(static_cast<int>(one.order.size()));
    conditions.stand_ins.push_back(one);
  }
  return conditions;
}

Reply run_example(Program& program, const Explanation& shown, const Conditions& conditions) {
  Request request{
      .typed = shown.typed, .format = format_from(shown.cout), .conditions = conditions};
  if (const auto call = search(shown.called, R"(^(\w+)\((.*)\)(, and then again)?$)")) {
    request.function = program.outline().definition_named((*call)[1]);
    request.times = (*call)[3].empty() ? 1 : 2;
    std::string rest = (*call)[2];
    while (const auto argument = search(rest, R"(^(\{[^}]*\}|"[^"]*"|[^,]+)(, )?)")) {
      request.arguments.push_back(value_from((*argument)[1]));
      rest.erase(0, (*argument)[0].size());
    }
  }
  return *program.call(request);
}

// `claim` is such as "it returned 3" or "it leaves peg as 2".
void expect_value(const Manifest& manifest, const Explanation& shown, const std::string& claim,
                  const Reply& reply) {
  const Strings parts =
      search(claim, R"(^it (?:return\w+|\w+ (\w+) as) (.*)$)").value_or(Strings(3));
  const Role& role =
      manifest.roles[manifest.role_named(shown.called.substr(0, shown.called.find('(')))];
  const auto parameter =
      ranges::find(role.parameters, parts[1], &RoleParameter::name) - role.parameters.begin();
  const auto event = ranges::find_if(reply.events, [&](const Event& one) {
    return parts[1].empty() ? one.what == EventKind::kResult
                            : one.what == EventKind::kArgument && one.number == parameter;
  });
  ASSERT_NE(event, reply.events.end()) << claim;
  EXPECT_TRUE(from_wire<Value>(event->text) == value_from(parts[2])) << claim;
}

// The text between two reads, with the value that is typed at its end.
Strings parts_of(const Reply& reply) {
  const Screen screen = screen_of(reply);
  Strings parts = screen.output;
  for (size_t at = 0; at < screen.typed.size(); ++at) parts[at] += "«" + screen.typed[at] + "»";
  if (screen.waiting) parts.back() += "«?»";
  return parts;
}

// Between the same two reads, the solution prints the one line and the mutant the other.
void expect_lines(const Explanation& shown, const Reply& right, const Reply& wrong) {
  const Strings expected = parts_of(right);
  const Strings actual = parts_of(wrong);
  const std::string start = shown.actual.substr(
      0,
      shown.actual.find(" more bytes not shown]") == std::string::npos ? std::string::npos : 100);
  bool found = false;
  for (size_t at = 0; at < std::min(expected.size(), actual.size()); ++at) {
    found = found || (expected[at] != actual[at] && contains(expected[at], shown.expected) &&
                      contains(printable(actual[at]), start));
  }
  EXPECT_TRUE(found) << shown.expected << " | " << shown.actual;
  EXPECT_NE(shown.expected, shown.actual);
}

// False if it shows no call or game.
bool expect_true_example(const Manifest& manifest, const Explanation& shown, Program& solution,
                         Program& mutant) {
  const bool cut_short = shown.expected.empty() && shown.actual.empty();
  if (cut_short &&
      (shown.code == Code::kPrintsToCerr || (shown.called.empty() && shown.typed.empty())))
    return false;
  SCOPED_TRACE(shown.called + " typing " + join(shown.typed, " "));
  const Reply right = run_example(solution, shown, {});
  const Reply wrong = run_example(mutant, shown, conditions_of(manifest, shown, mutant));
  EXPECT_FALSE(was_cut_short(right));
  if (cut_short) {
    EXPECT_TRUE(was_cut_short(wrong));
  } else if (shown.screen_column > 0) {
    expect_lines(shown, right, wrong);
  } else {
    expect_value(manifest, shown, shown.expected, right);
    expect_value(manifest, shown, shown.actual, wrong);
  }
  return true;
}

void prove_examples(const std::string& name) {
  count_on_one_core();
  const Assignment assignment = load_assignment(name);
  Program right(solution(name), Isolation::kNone, {});
  ASSERT_FALSE(right.build());
  std::vector<Mistake> mutants = seeded_mistakes(files_of(name).tests / "mistakes.yaml",
                                                 right.outline(), all_checks(assignment.manifest));
  const size_t seeded = mutants.size();
  const std::vector<Mistake> mechanical = mechanical_mistakes(right.outline(), name);
  for (size_t at = 0; at < mechanical.size(); at += kOneMechanicalIn)
    mutants.push_back(mechanical[at]);
  size_t examples = 0;
  for (size_t at = 0; at < mutants.size(); ++at) {
    SCOPED_TRACE(mutants[at].where + ": " + mutants[at].what);
    Program mutant(mutants[at].source, Isolation::kNone, {});
    // The search for a cause doubles the time, and changes no example. So only some have it.
    // `verify` runs it on every seeded mistake.
    const bool with_causes = at % kOneSearchIn == 0;
    const Verdict verdict =
        judge(assignment, mutant,
              with_causes ? std::nullopt : std::optional(Selection{.only = {"rule"}}));
    const Report report =
        report_from_json(to_json(report_on(assignment.manifest, name, verdict))).value_or(Report{});
    expect_sound(report);
    EXPECT_TRUE(at >= seeded || report.faults.size() == 1);
    for (const Explanation& shown : report.checks)
      examples += expect_true_example(assignment.manifest, shown, right, mutant) ? 1 : 0;
    for (const Explanation& shown : report.faults)
      examples += expect_true_example(assignment.manifest, shown, right, mutant) ? 1 : 0;
  }
  fmt::print("{} examples were run again.\n", examples);
  EXPECT_GT(examples, mutants.size());
}

TEST(Examples, OfDiscsAreTrue) {
  prove_examples("discs");
}
TEST(Examples, OfTheLabAreTrue) {
  prove_examples("gameof23");
}

}  // namespace
}  // namespace coursekit
