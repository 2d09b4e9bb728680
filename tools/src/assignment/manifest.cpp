#include "assignment/manifest.h"

#include "assignment/yaml_entry.h"
#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

// "const int[] pegs", "int& peg", "double rate", or a type alone.
RoleParameter read_parameter(const YamlEntry& entry) {
  const Strings bases{"bool", "char", "int", "long", "float", "double", "string", "void"};
  const auto parts = search(entry.text(), R"(^(const )?(?:std::)?(\w+) ?(&|\[\])? *(\w*)$)");
  if (!parts) entry.refuse("write a parameter like `int size`, `int& peg` or `const int[] pegs`.");
  Type type;
  type.base = (*parts)[2];
  if (!has(bases, type.base)) {
    entry.refuse(fmt::format("unknown type `{}`. {}", type.base, suggestion(type.base, bases)));
  }
  type.number = type.base != "string" && type.base != "void";
  type.constant = !(*parts)[1].empty();
  type.reference = (*parts)[3] == "&";
  type.shape = (*parts)[3] == "[]" ? Shape::kArray : Shape::kSingle;
  if (type.shape == Shape::kArray && !type.number) entry.refuse("an array must hold numbers.");
  return {(*parts)[4], type};
}

int read_stage(const YamlEntry& parent, const Manifest& manifest) {
  const YamlEntry entry = parent["stage"];
  const int stage = static_cast<int>(entry.number());
  if (stage < 1 || static_cast<size_t>(stage) > manifest.stages.size()) {
    entry.refuse(fmt::format("there is no stage {}: `stages` lists {}.", entry.text(),
                             manifest.stages.size()));
  }
  return stage;
}

// Ids become file names and parts of check ids.
template <class Item>
std::string read_id(const YamlEntry& parent, const std::vector<Item>& earlier) {
  const YamlEntry entry = parent["id"];
  std::string id = entry.text();
  if (!search(id, "^[a-z][a-z0-9_]*$") || has(Strings{"game", "rule", "exact_text"}, id)) {
    entry.refuse(fmt::format("`{}` cannot be an id. Use a name like `first_move`.", id));
  }
  if (ranges::any_of(earlier, [&](const Item& item) { return item.id == id; })) {
    entry.refuse(fmt::format("the id `{}` is used twice. Rename one.", id));
  }
  return id;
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

Role read_role(const YamlEntry& entry, const Manifest& manifest) {
  entry.allow({"id", "stage", "returns", "parameters", "takes", "calls", "owns_empty_lines",
               "exact", "points"});
  Role role;
  role.id = read_id(entry, manifest.roles);
  role.stage = read_stage(entry, manifest);
  role.returns = read_parameter(entry["returns"]).type;
  for (const YamlEntry& item : entry.list("parameters")) {
    role.parameters.push_back(read_parameter(item));
    if (role.parameters.back().name.empty()) item.refuse("give this parameter a name.");
  }
  const Strings takes = entry.texts("takes");
  if (!takes.empty() && takes.size() != role.parameters.size())
    entry["takes"].refuse(
        fmt::format("this has words for {}, but there are {}. Give each its words.",
                    counted(takes.size(), "parameter"), role.parameters.size()));
  for (size_t at = 0; at < takes.size(); ++at) role.parameters[at].words = takes[at];
  role.calls = read_calls(entry, "calls", manifest);
  role.owns_empty_lines = entry.flag("owns_empty_lines");
  role.exact = entry.flag("exact");
  if (entry.has_key("points")) {
    const YamlEntry points = entry["points"];
    points.allow({"signature", "behavior", "output"});
    role.signature_points = points["signature"].number();
    role.behavior_points = points["behavior"].number();
    role.output_points = points["output"].number();
  }
  return role;
}

Game read_game(const YamlEntry& entry, const Manifest& manifest) {
  entry.allow({"id", "title", "stage", "points", "runs", "exact"});
  Game game{read_id(entry, manifest.games),
            entry["title"].text(),
            read_stage(entry, manifest),
            entry["points"].number(),
            {}};
  for (const std::string& values : entry.texts("runs")) {
    GameRun& run = game.runs.emplace_back();
    for (const std::string& value : split(values, ' ')) {
      if (value == "|" && run.judged_from > 0) run.judged_to = run.typed.size();
      if (value == "|" && run.judged_from == 0) run.judged_from = run.typed.size() + 1;
      if (value != "|" && !value.empty()) run.typed.push_back(value);
    }
    run.judges_last_prompt = run.judged_to != run.typed.size();
  }
  game.exact = entry.flag("exact");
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
                              item.text(), suggestion(item.text(), kCodeNames)));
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
          entry.text_or("lesson", "")};
}

}  // namespace

RoleId Manifest::role_named(const std::string& id) const {
  return roles.id_where([&](const Role& role) { return role.id == id; });
}

Strings Manifest::role_names() const {
  Strings names;
  ranges::transform(roles, std::back_inserter(names), &Role::id);
  return names;
}

Manifest read_manifest(const fs::path& path) {
  const YamlEntry top = YamlEntry::open(path);
  top.allow({"format", "title", "folder", "total_points", "functions_optional", "stages",
             "functions", "main_calls", "games", "exact_text", "rules", "hints", "opposites",
             "rubric"});
  Manifest manifest;
  manifest.name = path.parent_path().filename();
  manifest.title = top["title"].text();
  manifest.folder = top.text_or("folder", manifest.name);
  manifest.total_points = top["total_points"].number();
  manifest.functions_optional = top.flag("functions_optional");
  manifest.stages = top.texts("stages");
  for (const YamlEntry& entry : top.list("functions"))
    manifest.roles.push_back(read_role(entry, manifest));
  manifest.main_calls = read_calls(top, "main_calls", manifest);
  for (const YamlEntry& entry : top.list("games"))
    manifest.games.push_back(read_game(entry, manifest));
  if (!manifest.games.empty()) {
    const YamlEntry exact = top["exact_text"];
    exact.allow({"stage", "points"});
    manifest.exact_text_stage = read_stage(exact, manifest);
    manifest.exact_text_points = exact["points"].number();
  }
  for (const YamlEntry& entry : top.list("rules"))
    manifest.rules.push_back(read_rule(entry, manifest));
  for (const YamlEntry& entry : top.list("hints")) manifest.hints.push_back(read_hint(entry));
  for (const YamlEntry& entry : top.list("opposites"))
    manifest.opposites.push_back(read_opposites(entry));
  for (const YamlEntry& entry : top.list("rubric"))
    manifest.rubric.push_back(read_criterion(entry, manifest));
  return manifest;
}

}  // namespace coursekit
