// Tells Meson what there is to build and test, since it cannot read a manifest itself. Meson runs
// this while it configures, with TESTS defined as the folder. Each line is an assignment's name,
// a colon, and what `coursekit check --only` takes for each of its functions and games.
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <iostream>
#include <set>
#include <string>

#ifndef TESTS
#define TESTS "tests"
#endif

namespace {

std::string ids_in(const std::filesystem::path& file) try {
  const YAML::Node manifest = YAML::LoadFile(file);
  std::string ids;
  for (const YAML::Node& function : manifest["functions"]) ids += " " + function["id"].Scalar();
  std::string games;
  for (const YAML::Node& game : manifest["games"]) {
    if (!game["hidden"].as<bool>(false)) games += " game." + game["id"].Scalar();
  }
  return games.empty() ? ids : ids + games + " game.exact_text";
} catch (const YAML::Exception&) {
  return "";  // the kit must still build, since it is the kit that explains a manifest's mistakes
}

}  // namespace

int main() try {
  const std::set<std::filesystem::path> folders(std::filesystem::directory_iterator(TESTS), {});
  for (const std::filesystem::path& folder : folders) {
    if (std::filesystem::exists(folder / "manifest.yaml"))
      std::cout << folder.filename().string() << ":" << ids_in(folder / "manifest.yaml") << "\n";
  }
} catch (const std::exception& problem) {
  std::cerr << problem.what() << "\n";
  return 1;
}
