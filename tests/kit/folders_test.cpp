// The folders of tools/src keep the order that the architecture gives them.
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

// As the table in tools/README.md lists them.
Strings folders_in_order() {
  const std::string text = read_file(in_source("tools/README.md"));
  Strings folders;
  for (const std::string& line : lines_of(text.substr(text.find("| Folder |")))) {
    if (line.empty()) break;
    if (const auto row = search(line, R"(^\| `(\w+)` \|)")) folders.push_back((*row)[1]);
  }
  return folders;
}

TEST(Folders, AreAllInTheArchitecture) {
  Strings folders;
  for (const fs::path& folder : entries_of(in_source("tools/src")))
    folders.push_back(folder.filename());
  EXPECT_THAT(folders_in_order(), testing::UnorderedElementsAreArray(folders));
}

TEST(Folders, IncludeOnlyFromThoseAboveThem) {
  Strings above;
  for (const std::string& folder : folders_in_order()) {
    above.push_back(folder);
    for (const fs::path& file : files_below(in_source("tools/src") / folder)) {
      for (const std::string& line : lines_of(read_file(file))) {
        const auto included = search(line, R"(^#include "(\w+)/)");
        EXPECT_TRUE(!included || has(above, (*included)[1])) << file << ": " << line;
      }
    }
  }
}

}  // namespace
}  // namespace coursekit
