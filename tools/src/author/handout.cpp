#include "author/handout.h"

#include <set>

#include "base/error.h"
#include "base/pattern.h"
#include "judge/judge.h"

namespace coursekit {
namespace {

constexpr std::string_view kEnd = "<!-- end -->";

std::string fenced(const std::string& text) {
  return "```text\n" + text + "```\n";
}

std::string shown(const Screen& screen) {
  std::string text = to_transcript(screen);
  for (const char* code : {"⟦empty line⟧", "⟦no newline⟧"}) text = replace_all(text, code, "");
  return fenced(replace_all(text, "⟦waits for input⟧", "«…»"));
}

// The first appearance of each, with its white space made visible.
std::string messages_of(const HandoutFacts& facts) {
  std::vector<Screen> screens = facts.games;
  for (const Recording& call : facts.calls) screens.push_back(call.screen);
  std::set<std::string> seen;
  std::string text;
  for (const Screen& screen : screens) {
    for (const std::string& part : screen.output) {
      const Strings lines = split(part, '\n');
      for (const std::string& line : lines) {
        if (trim(line).empty() || !file_named_in(line).empty() ||
            !seen.insert(message_key(line)).second)
          continue;
        text += visible(&line == &lines.back() ? line : line + "\n") + "\n";
      }
    }
  }
  return fenced(text);
}

std::string stages_of(const Manifest& manifest) {
  std::string text = "| Stage | What | Points | Check it with |\n|---|---|---|---|\n";
  const std::vector<Check> checks = all_checks(manifest);
  for (int stage = 1; stage <= std::ssize(manifest.stages); ++stage) {
    double points = 0;
    for (const Check& check : checks) points += check.stage == stage ? check.max_score : 0;
    text += fmt::format("| {0} | {1} | {2} | `coursekit check --stage {0}` |\n", stage,
                        manifest.stages[stage - 1], points_text(points));
  }
  return text;
}

std::string points_of(const Manifest& manifest) {
  std::string functions;
  std::array<double, 3> sums{};
  for (const Role& role : manifest.roles) {
    functions +=
        fmt::format("| `{}` | {} | {} | {} |\n", role.id, points_text(role.signature_points),
                    points_text(role.behavior_points), points_text(role.output_points));
    sums = {sums[0] + role.signature_points, sums[1] + role.behavior_points,
            sums[2] + role.output_points};
  }
  std::string text;
  if (sums != std::array<double, 3>{}) {
    text = fmt::format(
        "| Function | Signature | Behaviour | Output |\n|---|---|---|---|\n{}| Together | {} | {} "
        "| {} |\n\n",
        functions, points_text(sums[0]), points_text(sums[1]), points_text(sums[2]));
  }
  text += "| Check | Passes when | Points |\n|---|---|---|\n";
  for (const Check& check : all_checks(manifest)) {
    if (check.id.is_of_function()) continue;
    text += fmt::format("| `{}` | {} | {} |\n", check.id.text(), check.title,
                        points_text(check.max_score));
  }
  if (manifest.hidden_points() > 0)
    text += fmt::format("| hidden tests | they run when your work is graded | {} |\n",
                        points_text(manifest.hidden_points()));
  return text + fmt::format("\nThat makes {} points in all.\n", points_text(manifest.total_points));
}

// With its command line, as a terminal would show it.
std::string first_run_of(const std::string& id, const HandoutFacts& facts,
                         const std::string& where) {
  Strings ids;
  ranges::transform(facts.manifest.games, std::back_inserter(ids), &Game::id);
  if (!has(ids, id))
    fail("{}: no game that students see is called `{}`. {}", where, id, suggestion(id, ids));
  const GameRun& plan = ranges::find(facts.manifest.games, id, &Game::id)->runs.front();
  Screen screen = facts.play(plan);
  screen.output.front().insert(
      0,
      trim(fmt::format("$ ./{} {}", facts.manifest.name, command_text(plan.command_line))) + "\n");
  return shown(screen);
}

std::string generate(const std::string& kind, const std::string& argument,
                     const HandoutFacts& facts, const std::string& where) {
  if (kind == "messages") return messages_of(facts);
  if (kind == "stages") return stages_of(facts.manifest);
  if (kind == "points") return points_of(facts.manifest);
  if (kind == "game") return shown(facts.play({split_typing(argument)}));
  if (kind == "run") return first_run_of(argument, facts, where);
  if (kind != "call")
    fail("{}: unknown part `{}`. {}", where, kind,
         suggestion(kind, {"messages", "stages", "points", "game", "run", "call"}));
  Strings headings;
  for (const Recording& call : facts.calls) {
    if (call.heading == argument) return shown(call.screen);
    headings.push_back(call.heading);
  }
  fail("{}: no test that students see makes the call `{}`, or it failed. {}", where, argument,
       suggestion(argument, headings));
}

}  // namespace

std::string refreshed_handout(const std::string& markdown, const std::string& name,
                              const HandoutFacts& facts) {
  const Strings lines = lines_of(markdown);
  std::string text;
  Problems problems;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    text += *line + "\n";
    const auto part = search(*line, R"(^<!-- generated (\w+):? *(.*?) *-->)");
    if (!part) continue;
    const std::string where = fmt::format("{}:{}", name, line - lines.begin() + 1);
    line = std::find_if(line + 1, lines.end(),
                        [](const std::string& other) { return other.starts_with("<!-- "); });
    if (line == lines.end() || trim(*line) != kEnd)
      fail("{}: this part has no end. Put `{}` after it.", where, kEnd);
    problems.attempt([&] {
      text += fmt::format("{}\n{}\n", generate((*part)[1], (*part)[2], facts, where), kEnd);
    });
  }
  problems.fail_if_any();
  return text;
}

}  // namespace coursekit
