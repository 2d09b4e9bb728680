// Tells Meson what there is to build and test, since it cannot read a manifest itself. Meson runs
// this while it configures, with COURSES defined as pairs of a prefix and a folder of tests. Each
// line is PREFIX:ASSIGNMENT:IDS, where the ids are what `coursekit check --only` takes for each
// function and game. `:errors` follows if the starter does not compile.
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <iostream>
#include <set>
#include <string>

#ifndef COURSES
#define COURSES \
  { "", "tests" }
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
  return (games.empty() ? ids : ids + games + " game.exact_text") +
         (manifest["starter_compiles"].as<bool>(true) ? "" : ":errors");
} catch (const YAML::Exception&) {
  return "";  // the kit must still build, since it is the kit that explains a manifest's mistakes
}

}  // namespace

int main() try {
  const std::initializer_list<std::pair<const char*, const char*>> courses{COURSES};
  for (const auto& [prefix, tests] : courses) {
    const std::set<std::filesystem::path> folders(std::filesystem::directory_iterator(tests), {});
    for (const std::filesystem::path& folder : folders) {
      if (std::filesystem::exists(folder / "manifest.yaml"))
        std::cout << prefix << ":" << folder.filename().string() << ":"
                  << ids_in(folder / "manifest.yaml") << "\n";
    }
  }
} catch (const std::exception& problem) {
  std::cerr << problem.what() << "\n";
  return 1;
}
