#include "author/mistakes.h"

#include <map>

#include "assignment/yaml_entry.h"
#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

// An edit names its function rather than a message, so that it outlives a change of wording.
std::string edited(const YamlEntry& entry, const Outline& solution) {
  std::vector<std::pair<size_t, size_t>> places;
  if (!entry.has_key("in")) places.emplace_back(0, solution.text.size());
  for (const Function& function : solution.functions) {  // several may share the name
    if (function.defined() && function.name == entry.text_or("in", ""))
      places.emplace_back(solution.node(function.definition).begin,
                          solution.node(function.definition).end);
  }
  const std::string pattern =
      entry.has_key("pattern") ? entry.pattern("pattern") : literal_pattern(entry["from"].text());
  for (const auto& [begin, end] : places) {
    std::string part = solution.text.substr(begin, end - begin);
    if (replace_matches(part, pattern, entry.text_or("to", ""), entry.flag("everywhere")))
      return solution.text.substr(0, begin) + part + solution.text.substr(end);
  }
  return "";
}

Strings replacements_for(const std::string& token) {
  static const std::map<std::string, Strings> kSwaps{{"<", {"<=", ">"}},
                                                     {"<=", {"<", ">"}},
                                                     {">", {">=", "<"}},
                                                     {">=", {">", "<"}},
                                                     {"==", {"!=", "<=", ">="}},
                                                     {"!=", {"=="}},
                                                     {"&&", {"||"}},
                                                     {"||", {"&&"}},
                                                     {"+", {"-"}},
                                                     {"-", {"+"}},
                                                     {"+=", {"="}},
                                                     {"-=", {"+="}},
                                                     {"*", {"/"}},
                                                     {"/", {"*"}}};
  const auto found = kSwaps.find(token);
  return found == kSwaps.end() ? Strings{} : found->second;
}

}  // namespace

std::vector<Mistake> seeded_mistakes(const fs::path& file, const Outline& solution,
                                     const std::vector<Check>& checks) {
  Strings ids;
  for (const Check& check : checks) ids.push_back(check.id.text());
  std::vector<Mistake> mistakes;
  if (!fs::exists(file)) return mistakes;
  const YamlEntry top = YamlEntry::open(file);
  top.allow({"format", "mistakes"});
  const auto read = [&](const YamlEntry& entry) {
    entry.allow({"what", "blame", "in", "from", "pattern", "to", "everywhere", "at"});
    Mistake& mistake = mistakes.emplace_back(
        Mistake{entry.where(), entry["what"].text(), edited(entry, solution), {}});
    for (const std::string& id : entry.texts("blame")) {
      const auto known = ranges::find(ids, id);
      if (known == ids.end())
        entry.refuse(fmt::format("there is no check `{}`. {}", id, suggestion(id, ids)));
      mistake.blame.push_back(checks[known - ids.begin()].id);
    }
    mistake.at = entry.text_or("at", "");
    if (mistake.blame.empty())
      entry.refuse("`blame:` is missing here. Name the check that must fail.");
  };
  Problems problems;
  for (const YamlEntry& entry : top.list("mistakes")) problems.attempt([&] { read(entry); });
  problems.fail_if_any();
  return mistakes;
}

std::vector<Mistake> mechanical_mistakes(const Outline& solution, const std::string& file) {
  std::vector<Mistake> mistakes;
  const auto change = [&](int begin, int end, const std::string& to) {
    const int line = solution.line_at(begin);
    const std::string from = capped(lines_of(solution.text.substr(begin, end - begin)).front(), 50);
    mistakes.push_back(
        {fmt::format("{}:{}", solution.lines[line].path_from(file),
                     begin - solution.line_start(line) + 1),
         to.empty() ? fmt::format("without `{}`", from) : fmt::format("`{}` for `{}`", to, from),
         std::string(solution.text).replace(begin, end - begin, to),
         {},
         "",
         to.empty() ? 0 : line});
  };
  for (int index = 0; index < std::ssize(solution.tree.nodes); ++index) {
    const Node& node = solution.node(index);
    const std::string text(solution.text_of(node));
    if (node.kind == Kind::kBinary) {
      const Token& token = solution.tree.tokens[solution.token_from(solution.node(index + 1).end)];
      for (const std::string& other : replacements_for(solution.operator_of(index)))
        change(token.begin, token.end, other);
    } else if (node.kind == Kind::kLiteral && !text.empty() && text.size() < 9 &&
               ranges::all_of(text, is_digit)) {
      for (const int step : {1, -1})
        change(node.begin, node.end, fmt::format("({})", std::stoi(text) + step));
    }
    if (solution.kind(node.parent) == Kind::kBlock && node.kind != Kind::kDeclaration &&
        !text.empty()) {
      change(node.begin, node.end, "");
    }
  }
  return mistakes;
}

std::string misjudgement(const Mistake& mistake, const Report& report) {
  if (report.compile_error) return "it does not compile: " + report.compile_error->compiler_said;
  for (const CheckId& id : mistake.blame) {
    const Status status = report.find(id)->status;
    if (status != Status::kFail)
      return fmt::format("{} is `{}`, not `fail`", id.text(), name_of(status));
  }
  const ReportedFault& fault = report.faults.at(0);
  const Outline changed(mistake.source, {});
  const std::string pointed(changed.line_text(changed.lines.line_of(fault.place())));
  const std::string shows(
      changed.line_text(changed.lines.line_of({fault.shows_at, fault.shows_in})));
  if (!contains(pointed, mistake.at) && !contains(shows, mistake.at))
    return fmt::format("it points to line {}, `{}`, and not to `{}`", fault.place().words(),
                       trim(pointed), mistake.at);
  // A wrong function spoils games, and an edit may break a rule in passing. No other function may
  // fail.
  const bool about_rules = mistake.blame.front().aspect == Aspect::kRule;
  for (const Check& check : report.checks) {
    const bool blamed = ranges::any_of(mistake.blame, [&](const CheckId& id) {
      return about_rules ? id == check.id : id.group() == check.id.group();
    });
    if (check.status == Status::kFail && !blamed && (about_rules || check.id.is_of_function()))
      return fmt::format("{} is blamed as well", check.id.text());
  }
  return "";
}

}  // namespace coursekit
