#include "assignment/manifest.h"

#include "assignment/declaration.h"
#include "assignment/hidden_cases.h"
#include "assignment/read_inputs.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

constexpr size_t kLongestTypedLine = 1000;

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

Strings read_file_names(const YamlEntry& files, const std::string& key) {
  for (const YamlEntry& item : files.list(key)) {
    if (!search(item.text(), R"(^[^./\n][^/\n]*$)"))
      item.refuse("name a file in the program's own folder, such as `report.txt`.");
  }
  return files.texts(key);
}

Tolerance read_tolerance(const YamlEntry& entry) {
  if (!contains(entry.text(), "%")) return {.absolute = entry.number()};
  const auto share = search(entry.text(), R"(^(\d{1,2}(?:\.\d+)?) ?%$)");
  if (!share)
    entry.refuse("write `tolerance` as an amount like `0.01`, or as a share like `0.5%`.");
  return {.relative = std::stod((*share)[1]) / 100};
}

void read_settings(const YamlEntry& top, Manifest& manifest) {
  manifest.title = top["title"].text();
  manifest.folder = top.text_or("folder", manifest.name);
  if (!top.has_key("parts")) manifest.total_points = top["total_points"].number();
  manifest.functions_optional = top.flag("functions_optional");
  manifest.starter_compiles = !top.has_key("starter_compiles") || top.flag("starter_compiles");
  manifest.refusals = top.pattern("refusals");
  if (top.has_key("tolerance")) manifest.tolerance = read_tolerance(top["tolerance"]);
  if (top.has_key("withheld_points")) manifest.withheld_points = top["withheld_points"].number();
  if (top.has_key("files")) {
    top["files"].allow({"writes", "missing"});
    manifest.written_files = read_file_names(top["files"], "writes");
    manifest.missing_files = read_file_names(top["files"], "missing");
  }
  const Strings visibilities{"after_published", "after_due_date", "hidden"};
  manifest.gradescope_visibility = top.text_or("gradescope_visibility", visibilities.front());
  if (!has(visibilities, manifest.gradescope_visibility))
    top["gradescope_visibility"].refuse(fmt::format("choose {}.", listed(visibilities, "or")));
}

void read_game_settings(const YamlEntry& top, Manifest& manifest) {
  if (manifest.games.empty() && !manifest.hidden_games.empty())
    top["games"].refuse("every game is hidden. Leave one for students to check their `main` with.");
  if (manifest.games.empty() && top.has_key("answers"))
    top["answers"].refuse(
        "generated games count in the listed ones, and there are none. Add one under `games:`.");
  if (manifest.games.empty()) return;
  if (top.has_key("answers")) manifest.answers = read_typing(top["answers"], {});
  const YamlEntry exact = top["exact_text"];
  exact.allow({"stage", "points"});
  manifest.exact_text_stage = read_stage(exact, manifest);
  manifest.exact_text_points = exact["points"].number();
}

Structs read_types(const YamlEntry& top, Manifest& manifest, Problems& problems) {
  Structs types;
  for (const auto& [key, read] :
       {std::pair{"enums", &read_enum}, {"structs", &read_struct}, {"classes", &read_class}}) {
    for (const std::string& name : top.has_key(key) ? top[key].keys() : Strings{}) {
      Type type{.base = name, .number = true};  // if it is unsound, so that its uses are no errors
      problems.attempt(
          [&, reader = read, section = key] { type = reader(name, top[section][name], types); });
      type.is_class = read == &read_class;
      types[name] = type;
      if (type.is_class) manifest.classes.push_back(type);
    }
  }
  return types;
}

void add_part(const YamlEntry& entry, const fs::path& tests, Manifest& whole) {
  const std::string name = entry.text();
  const fs::path file = tests / name / "manifest.yaml";
  if (has(name, '/') || !fs::exists(file))
    entry.refuse(
        fmt::format("there is no assignment `{0}`. Make it with `coursekit new {0}`.", name));
  if (YamlEntry::open(file).has_key("parts"))
    entry.refuse(fmt::format("`{}` has parts itself. List those here instead.", name));
  if (ranges::count(whole.parts, name, &Manifest::name) > 0)
    entry.refuse(fmt::format("`{}` is listed twice. Take one out.", name));
  const Manifest& part = whole.parts.emplace_back(read_manifest(file));
  whole.total_points += part.total_points;
  for (const std::string& stage : part.stages) whole.stages.push_back(name + ": " + stage);
  for (const Criterion& criterion : part.rubric)
    whole.rubric.push_back(
        {name + "/" + criterion.id, name + ": " + criterion.title, criterion.levels});
}

void read_parts(const YamlEntry& top, const fs::path& tests, Manifest& whole) {
  top.allow({"format", "title", "folder", "parts", "rubric", "gradescope_visibility"});
  read_settings(top, whole);
  for (const YamlEntry& entry : top.list("parts")) add_part(entry, tests, whole);
  if (whole.parts.size() < 2)
    top["parts"].refuse("list at least two assignments, as in `parts: [first, second]`.");
  for (const YamlEntry& entry : top.list("rubric"))
    whole.rubric.push_back(read_criterion(entry, whole));
}

}  // namespace

bool Role::has_objects() const {
  return holds_object(returns) || ranges::any_of(parameters, holds_object, &RoleParameter::type);
}

bool Manifest::specifies_data() const {
  return !classes.empty() && ranges::all_of(classes, &Type::is_struct);
}

RoleId Manifest::role_named(const std::string& id) const {
  return roles.id_where([&](const Role& role) { return role.id == id; });
}

Strings Manifest::role_names() const {
  Strings names;
  ranges::transform(roles, std::back_inserter(names), &Role::id);
  return names;
}

double Manifest::hidden_points() const {
  double points = withheld_points;
  for (const Role& role : roles) points += role.hidden_points;
  for (const Game& game : hidden_games) points += game.points;
  for (const Manifest& part : parts) points += part.hidden_points();
  return points;
}

bool Manifest::has_hidden_tests() const {
  return !hidden_games.empty() || ranges::any_of(roles, &Role::has_hidden_cases);
}

Manifest revealed(Manifest manifest) {
  manifest.hidden_tests = HiddenTests::kRevealed;
  append(manifest.games, manifest.hidden_games);
  manifest.rules.clear();
  manifest.answers = {};
  for (Role& role : manifest.roles) role.inputs.reset();
  return manifest;
}

Manifest read_manifest(const fs::path& path) {
  const YamlEntry top = YamlEntry::open(path);
  const fs::path cases_file = path.parent_path() / "cases.cpp";
  const std::string cases_text = fs::exists(cases_file) ? read_recorded(cases_file) : "";
  const std::vector<CaseText> cases =
      contains(cases_text, "HIDDEN_TEST") ? cases_in(cases_text) : std::vector<CaseText>{};
  Manifest manifest;
  manifest.name = path.parent_path().filename();
  if (top.has_key("parts")) {
    read_parts(top, path.parent_path().parent_path(), manifest);
    return manifest;
  }
  Problems problems;
  const bool keys_known = problems.attempt([&] {
    top.allow({"format",
               "title",
               "folder",
               "total_points",
               "functions_optional",
               "starter_compiles",
               "stages",
               "enums",
               "structs",
               "classes",
               "functions",
               "main_calls",
               "games",
               "exact_text",
               "rules",
               "hints",
               "opposites",
               "rubric",
               "tolerance",
               "files",
               "withheld_points",
               "gradescope_visibility",
               "refusals",
               "answers",
               "parts"});
  });
  // A key that is misspelt is not missing as well.
  if (keys_known) problems.attempt([&] { read_settings(top, manifest); });
  if (!problems.attempt([&] { manifest.stages = top.texts("stages"); }) ||
      (!keys_known && manifest.stages.empty()))
    problems.fail_if_any();
  const auto read_each = [&](const char* key, const auto& read) {
    for (const YamlEntry& entry : top.list(key)) problems.attempt([&] { read(entry); });
  };

  const Structs structs = read_types(top, manifest, problems);
  read_each("functions", [&](const YamlEntry& entry) {
    // One that cannot be read keeps its id, so that the calls of it are no errors.
    if (!problems.attempt(
            [&] { manifest.roles.push_back(read_role(entry, manifest, structs, cases)); }))
      manifest.roles.emplace_back().id = entry.text_or("id", "");
  });
  problems.attempt([&] { manifest.main_calls = read_calls(top, "main_calls", manifest); });
  read_each("games",
            [&](const YamlEntry& entry) { manifest.games.push_back(read_game(entry, manifest)); });
  ranges::copy_if(manifest.games, std::back_inserter(manifest.hidden_games), &Game::hidden);
  std::erase_if(manifest.games, [](const Game& game) { return game.hidden; });
  if (keys_known) problems.attempt([&] { read_game_settings(top, manifest); });
  read_each("rules",
            [&](const YamlEntry& entry) { manifest.rules.push_back(read_rule(entry, manifest)); });
  read_each("hints", [&](const YamlEntry& entry) { manifest.hints.push_back(read_hint(entry)); });
  read_each("opposites",
            [&](const YamlEntry& entry) { manifest.opposites.push_back(read_opposites(entry)); });
  read_each("rubric", [&](const YamlEntry& entry) {
    manifest.rubric.push_back(read_criterion(entry, manifest));
  });
  problems.fail_if_any();
  return manifest;
}

}  // namespace coursekit
