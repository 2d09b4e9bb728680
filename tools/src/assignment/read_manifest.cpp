// Reads a manifest's file, and the settings at its top.
#include "assignment/declaration.h"
#include "assignment/hidden_cases.h"
#include "assignment/manifest.h"
#include "assignment/read_entries.h"
#include "assignment/read_inputs.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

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
