#include "assignment/read_entries.h"

#include "assignment/read_inputs.h"
#include "base/pattern.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

constexpr size_t kLongestTypedLine = 1000;

// Ids become file names and parts of check ids.
template <class Item>
std::string read_id(const YamlEntry& parent, const std::vector<Item>& earlier) {
  const YamlEntry entry = parent["id"];
  std::string id = entry.text();
  if (contains(id, "::"))
    entry.refuse(fmt::format(
        "an id has no `::`. Write `name: {}`, and give it an id such as `box_area`.", id));
  if (!search(id, "^[a-z][a-z0-9_]*$") || has(Strings{"game", "rule", "exact_text"}, id)) {
    entry.refuse(fmt::format("`{}` cannot be an id. Use a name like `first_move`.", id));
  }
  if (ranges::any_of(earlier, [&](const Item& item) { return item.id == id; })) {
    entry.refuse(fmt::format("the id `{}` is used twice. Rename one.", id));
  }
  return id;
}

// Hidden cases take half of the points for behaviour, unless they are given their own.
void read_points(const YamlEntry& points, Role& role) {
  points.allow({"signature", "behavior", "output", "hidden"});
  role.signature_points = points["signature"].number();
  role.behavior_points = points["behavior"].number();
  role.output_points = points["output"].number();
  if (points.has_key("hidden") && !role.has_hidden_cases)
    points.refuse(
        fmt::format("cases.cpp has no HIDDEN_TEST of `{}` to earn the points for `hidden`. "
                    "Add one, or take them out.",
                    role.id));
  if (points.has_key("hidden")) {
    role.hidden_points = points["hidden"].number();
  } else if (role.has_hidden_cases) {
    role.hidden_points = std::floor(role.behavior_points * 50) / 100;
    role.behavior_points -= role.hidden_points;
  }
}

// A method's `const` is that of its object.
void read_name(const YamlEntry& entry, const Structs& structs, Role& role) {
  role.name = entry.text_or("name", role.id);
  const auto parts = search(role.name, R"(^(?:(\w+)::)?(\w+|operator[^\w\s]+)$)");
  if (!parts) entry["name"].refuse("write a name like `readAge`, or a method's like `Box::area`.");
  const std::string& owner = (*parts)[1];
  if (owner.empty()) {
    if (entry.has_key("const") || entry.has_key("private") ||
        words_of(role.name) != Strings{role.name})
      entry.refuse(
          "only a method can be `const`, `private` or an operator. Add its class, as in `name: "
          "Box::area`.");
    return;
  }
  if (!structs.contains(owner) || !structs.at(owner).is_class)
    entry["name"].refuse(
        fmt::format("there is no class `{0}`. Add `classes: {{{0}: []}}` at the top.", owner));
  Type object = structs.at(owner);
  object.reference = true;
  object.constant = entry.flag("const");
  role.parameters.push_back({"this", object, "the object"});
  role.is_private = entry.flag("private");
  if (role.is_constructor() && (entry.has_key("returns") || object.constant))
    entry.refuse("a constructor has no `returns` and no `const`. Take that out.");
}

// Words, which a `|` may divide; or a list with one typed line in each item.
GameRun read_run(const YamlEntry& entry) {
  GameRun run;
  Strings values;
  if (entry.is_map()) {
    entry.allow({"typing", "arguments", "seed"});
    if (entry.has_key("typing")) run = read_run(entry["typing"]);
    if (entry.has_key("arguments"))
      run.command_line = entry["arguments"].is_list() ? entry.texts("arguments")
                                                      : split_typing(entry["arguments"].text());
    if (entry.has_key("seed")) run.seed = static_cast<uint32_t>(entry["seed"].number());
    return run;
  }
  if (!entry.is_list()) values = split_typing(entry.text());
  if (entry.is_list())
    ranges::transform(entry.items(), std::back_inserter(values), &YamlEntry::text);
  for (const std::string& value : values) {
    if (value == "|" && run.judged_from > 0) run.judged_to = run.typed.size();
    if (value == "|" && run.judged_from == 0) run.judged_from = run.typed.size() + 1;
    if (value == "|") continue;
    if (has(run.typed, kEndOfInput))
      entry.refuse(
          fmt::format("nothing can be typed after {}, which ends the input.", kEndOfInput));
    if (value.size() > kLongestTypedLine || has(value, '\n'))
      entry.refuse(
          fmt::format("a typed value is one line, of at most {} bytes.", kLongestTypedLine));
    run.typed.push_back(value);
  }
  run.judges_last_prompt = run.judged_to != run.typed.size();
  return run;
}

}  // namespace

int read_stage(const YamlEntry& parent, const Manifest& manifest) {
  const YamlEntry entry = parent["stage"];
  const int stage = static_cast<int>(entry.number());
  if (stage < 1 || static_cast<size_t>(stage) > manifest.stages.size()) {
    entry.refuse(fmt::format("there is no stage {}: `stages` lists {}.", entry.text(),
                             manifest.stages.size()));
  }
  return stage;
}

// A helper is judged before its callers, so it must be listed before them.
std::vector<RoleId> read_calls(const YamlEntry& parent, const std::string& key,
                               const Manifest& manifest) {
  std::vector<RoleId> calls;
  for (const YamlEntry& call : parent.list(key)) {
    calls.push_back(manifest.role_named(call.text()));
    if (!calls.back()) {
      call.refuse(fmt::format("no function `{}` is listed above. {}", call.text(),
                              suggestion(call.text(), manifest.role_names())));
    }
  }
  return calls;
}

Role read_role(const YamlEntry& entry, const Manifest& manifest, const Structs& structs,
               const std::vector<CaseText>& cases) {
  entry.allow({"id", "stage", "returns", "parameters", "takes", "calls", "owns_empty_lines",
               "exact", "points", "inputs", "name", "const", "private"});
  Role role;
  role.id = read_id(entry, manifest.roles);
  role.stage = read_stage(entry, manifest);
  read_name(entry, structs, role);
  const size_t first = role.parameters.size();
  role.returns =
      role.is_constructor() ? Type{"void"} : read_parameter(entry["returns"], structs).type;
  for (const YamlEntry& item : entry.list("parameters")) {
    const auto [name, type] = read_parameter(item, structs);
    if (name.empty()) item.refuse("give this parameter a name.");
    role.parameters.push_back({name, type});
  }
  const Strings takes = entry.texts("takes");
  if (!takes.empty() && takes.size() != role.parameters.size() - first)
    entry["takes"].refuse(
        fmt::format("this has words for {}, but there are {}. Give each its words.",
                    counted(takes.size(), "parameter"), role.parameters.size() - first));
  for (size_t at = 0; at < takes.size(); ++at) role.parameters[first + at].words = takes[at];
  if (entry.has_key("inputs") && role.has_objects() && !manifest.specifies_data())
    entry["inputs"].refuse(
        "an object can be generated only if `classes` lists the data members of every class. List "
        "them, or take `inputs` out.");
  if (entry.has_key("inputs")) role.inputs = read_inputs(entry["inputs"], role);
  role.calls = read_calls(entry, "calls", manifest);
  role.owns_empty_lines = entry.flag("owns_empty_lines");
  role.exact = entry.flag("exact");
  role.has_hidden_cases = ranges::any_of(cases, [&](const CaseText& one) {
    return one.hidden && lower(one.suite) == replace_all(role.id, "_", "");
  });
  if (entry.has_key("points")) read_points(entry["points"], role);
  return role;
}

Game read_game(const YamlEntry& entry, const Manifest& manifest) {
  entry.allow({"id", "title", "stage", "points", "runs", "exact", "hidden", "about_refusing",
               "credit_each_answer"});
  Game game{read_id(entry, manifest.games),
            entry["title"].text(),
            read_stage(entry, manifest),
            entry["points"].number(),
            {}};
  ranges::transform(entry.list("runs"), std::back_inserter(game.runs), read_run);
  game.hidden = entry.flag("hidden");
  game.exact = entry.flag("exact");
  game.credit_each_answer = entry.flag("credit_each_answer");
  game.about_refusing = entry.flag("about_refusing");
  if (game.about_refusing && manifest.refusals.empty())
    entry["about_refusing"].refuse(
        "this needs `refusals:` at the top of the manifest, with the messages that refuse an "
        "answer.");
  if (game.runs.empty()) entry.refuse("`runs:` is missing here. List the values to type.");
  return game;
}

// Which rules and options there are is for rules/ to say.
Rule read_rule(const YamlEntry& entry, const Manifest& manifest) {
  Rule rule{read_id(entry, manifest.rules), read_stage(entry, manifest), 0, {}, entry.where()};
  for (const std::string& key : entry.keys()) {
    if (has(Strings{"id", "stage", "points"}, key)) continue;
    if (!entry.has_key("points")) entry.allow({"id", "stage", "points"});
    rule.options[key] = entry.texts(key);
  }
  rule.points = entry["points"].number();
  return rule;
}

Opposites read_opposites(const YamlEntry& entry) {
  entry.allow({"words", "against"});
  const auto words = [&](const char* key) {
    entry[key];  // it must be there
    return words_of(lower(join(entry.texts(key), " ")));
  };
  return {words("words"), words("against")};
}

Criterion read_criterion(const YamlEntry& entry, const Manifest& manifest) {
  entry.allow({"id", "title", "levels"});
  Criterion criterion{entry["id"].text(), entry["title"].text(), {}};
  if (ranges::count(manifest.rubric, criterion.id, &Criterion::id) > 0)
    entry.refuse(fmt::format("the rubric has `{}` twice. Give each criterion an id of its own.",
                             criterion.id));
  for (const YamlEntry& level : entry.list("levels")) {
    level.allow({"remark", "costs"});
    criterion.levels.push_back({level["remark"].text(), level["costs"].number()});
  }
  if (criterion.levels.empty())
    entry.refuse("this criterion has no `levels`. Give each a `remark`, and what it `costs`.");
  return criterion;
}

Hint read_hint(const YamlEntry& entry) {
  entry.allow({"code", "check", "test", "message", "expected", "actual", "ask", "lesson"});
  std::vector<Code> codes;
  for (const YamlEntry& item : entry.list("code")) {
    const std::optional<Code> code = code_named(item.text());
    if (!code) {
      item.refuse(fmt::format("there is no code `{}`. {} handouts/faults.md lists them all.",
                              item.text(), suggestion(item.text(), code_names())));
    }
    codes.push_back(*code);
  }
  return {codes,
          entry.pattern("check"),
          entry.pattern("test"),
          entry.pattern("message"),
          entry.pattern("expected"),
          entry.pattern("actual"),
          entry["ask"].text(),
          entry.text_or("lesson", ""),
          entry.where()};
}

}  // namespace coursekit
