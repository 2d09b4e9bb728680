#include "assignment/edition.h"

#include <yaml-cpp/yaml.h>

#include "assignment/generated.h"
#include "assignment/hidden_cases.h"
#include "base/source.h"

namespace coursekit {
namespace {

constexpr size_t kEditionSize = 6;

// Without comments or layout, which a students' copy does not keep.
std::string values_in(const YAML::Node& node) {
  if (node.IsScalar()) return node.Scalar() + "\n";
  std::string text;
  for (const auto& item : node)
    text += node.IsMap() ? values_in(item.first) + values_in(item.second) : values_in(item);
  return "(" + text + ")";
}

std::string open_settings(const Manifest& manifest) {
  YAML::Node top = YAML::Load(read_text(files_of(manifest.name).manifest));
  std::string text = points_text(manifest.hidden_points());
  // A students' copy gives a function's points without the hidden share.
  for (YAML::Node function : top["functions"]) function.remove("points");
  for (const Role& role : manifest.roles) {
    for (const double points : {role.signature_points, role.behavior_points, role.output_points})
      text += " " + points_text(points);
  }
  for (const YAML::Node& game : top["games"]) {
    if (!game["hidden"].as<bool>(false)) text += values_in(game);
  }
  for (const char* key : {"games", "hints", "withheld_points"}) top.remove(key);
  return text + values_in(top);
}

std::vector<fs::path> open_recordings(const Manifest& manifest) {
  std::vector<fs::path> files{files_of(manifest.name).given, generated_file(manifest, nullptr)};
  for (const Role& role : manifest.roles)
    append(files, {recordings_file(manifest, role), generated_file(manifest, &role)});
  for (const Game& game : manifest.games) {
    for (size_t run = 0; run < game.runs.size() && !game.hidden; ++run)
      files.push_back(transcript_file(manifest, game, run));
  }
  return files;
}

}  // namespace

std::string edition_of(const Assignment& assignment) {
  const Manifest& manifest = assignment.manifest;
  std::string all = open_settings(manifest);
  for (const Assignment& part : assignment.parts) all += part.manifest.edition;
  if (const fs::path cases = files_of(manifest.name).tests / "cases.cpp"; fs::exists(cases))
    all += without_hidden_cases(read_text(cases));
  for (const GivenFile& file : assignment.surroundings.files)
    all += file.name + digest(file.content);
  for (const fs::path& file : open_recordings(manifest)) {
    if (fs::exists(file)) all += digest(replace_all(read_file(file), "\r", ""));
  }
  return digest(all).substr(0, kEditionSize);
}

}  // namespace coursekit
