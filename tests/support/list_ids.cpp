// Tells Meson what there is to build and test, since it cannot read a manifest itself. Meson runs
// this while it configures, with COURSES defined as pairs of a prefix and a folder of tests. Each
// line is PREFIX:ASSIGNMENT:IDS:KIND:STARTER:SOLUTION, where the ids are what `coursekit check
// --only` takes for each function and game. KIND is `errors` if the starter does not compile, and
// `parts` for several programs. The last two list the source files of those folders, with a `/`
// between them.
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
         (manifest["parts"]                             ? ":parts"
          : manifest["starter_compiles"].as<bool>(true) ? ":"
                                                        : ":errors");
} catch (const YAML::Exception&) {
  return ":";  // the kit must still build, since it is the kit that explains a manifest's mistakes
}

std::string sources_in(const std::filesystem::path& folder) {
  std::error_code absent;
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder, absent),
                                              {});
  std::string names;
  for (const std::filesystem::path& file : files) {
    if (file.extension() == ".cpp" && file.filename().string()[0] != '.')
      names += (names.empty() ? "" : "/") + file.filename().string();
  }
  return names;
}

}  // namespace

int main() try {
  const std::initializer_list<std::pair<const char*, const char*>> courses{COURSES};
  for (const auto& [prefix, tests] : courses) {
    const std::set<std::filesystem::path> folders(std::filesystem::directory_iterator(tests), {});
    for (const std::filesystem::path& folder : folders) {
      if (!std::filesystem::exists(folder / "manifest.yaml")) continue;
      std::cout << prefix << ":" << folder.filename().string() << ":"
                << ids_in(folder / "manifest.yaml");
      for (const char* kind : {"starter", "solutions"})
        std::cout << ":"
                  << sources_in(folder.parent_path().parent_path() / kind / folder.filename());
      std::cout << "\n";
    }
  }
} catch (const std::exception& problem) {
  std::cerr << problem.what() << "\n";
  return 1;
}
