// For classes that are made up from a seed, in every layout and wrapping, each student gets exactly
// their own file, or the run is refused.
#include <random>

#include "base/error.h"
#include "intake/choose.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

constexpr unsigned kClasses = 600;

class ClassMaker {
 public:
  explicit ClassMaker(unsigned seed) : random_(seed) {}

  std::set<std::string> programs;  // each student's latest

  Files make() {
    const int layout = below(8);
    const Strings sections = one_of<Strings>({{""},
                                              {""},
                                              {"sec1/", "sec2/", "late/"},
                                              {"Section A/", "Section B/"},
                                              {"monday/", "tuesday/"}});
    Strings names{"ann",     "Ann Lee", "bo_ng",    "Émile", "o'neil", "李雷",       "cy.oh",
                  "di - po", "ed2",     "lab4_kim", "s_ann", "=sum",   "Late Smith", "20231234"};
    ranges::shuffle(names, random_);
    names.resize(2 + below(7));
    if (layout < 3 && below(3) == 0)
      names.push_back(names.front());  // namesakes, with ids of their own
    Files files;
    for (const std::string& name : names) add_student(layout, one_of(sections), name, files);
    if (below(4) == 0) files.emplace_back(".DS_Store", "x");
    if (below(4) == 0) files.emplace_back("README.txt", "x");
    for (int wraps = below(3); wraps > 0; --wraps) files = wrapped(files);
    return files;
  }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }
  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }

  Files wrapped(Files files) {
    const std::string name = one_of<std::string>({"submissions", "hw5", "CS 101 Fall", "export"});
    if (below(3) == 0) return {{name + ".zip", zip_of(files)}};
    for (auto& [path, content] : files) path = name + "/" + path;
    return files;
  }

  void add_student(int layout, const std::string& section, const std::string& name, Files& files) {
    const int id = 100 + ++serial_;
    const std::string program =
        fmt::format("#include <iostream>\nint main() {{ return {}; }}\n", id);
    programs.insert(program);
    std::string file =
        one_of<std::string>({"discs.cpp", "discs-1.cpp", "main.cpp", "20231234_discs.cpp",
                             "lab_4_2_x.cpp", "my - hw.CPP", "nim.cpp.txt", "hw5.zip"});
    const std::string content = file.ends_with(".zip")
                                    ? zip_of({{"hw5/src/discs.cpp", program}, {"hw5/a.out", "x"}})
                                    : program;
    const auto stem = [&](int day) -> std::string {
      switch (layout) {
        case 0:
          return fmt::format("{}{}_{}_{}_", letters_of(name).empty() ? "x" : letters_of(name),
                             day == 6 && id % 2 == 0 ? "_LATE" : "", id, 9000 + id);
        case 1:
          return fmt::format("{}_{}_assignsubmission_file{}", replace_all(name, "_", " "), id,
                             one_of<std::string>({"/", "_/", "_"}));
        case 2:
          return fmt::format("{}-77 - {} - {} December, 2024 926 PM{}", id,
                             replace_all(name, " - ", "-"), day, one_of<std::string>({"/", " - "}));
        case 3: return fmt::format("HW_5_{}_attempt_2024-12-0{}-11-49-00_", name, day);
        case 4: return fmt::format("{}-2024-12-0{}T11:49:00/", name, day);
        case 5: return name + "/";
        default: return name + "/" + one_of<std::string>({"", "hw5/", "src/"});
      }
    };
    const std::string loose = name + (file.ends_with(".zip") ? ".zip" : ".cpp");
    files.emplace_back(section + (layout == 7 ? loose : stem(6) + file), content);
    if (layout >= 2 && layout <= 4 && below(3) == 0)
      files.emplace_back(section + stem(5) + "discs.cpp", program + "// an earlier attempt\n");
  }

  std::mt19937 random_;
  int serial_ = 0;
};

using GeneratedClasses = InFolder;

TEST_F(GeneratedClasses, EachStudentGetsTheirOwnFileOrTheRunIsRefused) {
  Assignment assignment;
  assignment.manifest.name = "discs";
  unsigned refused = 0;
  for (unsigned seed = 0; seed < kClasses; ++seed) {
    ClassMaker maker(seed);
    const Files files = maker.make();
    const fs::path path = at(std::to_string(seed));
    if (seed % 2 == 0) write_tree(path, files);
    if (seed % 2 == 1) write_file(path, zip_of(files));
    try {
      const Scratch scratch;
      Strings given;
      Strings names;
      for (const Submission& student :
           read_download({path, {"discs.cpp"}}, scratch.path()).students) {
        const Choice choice = choose_source(
            student.uploads, assignment, [](const Assignment&, const std::string&) { return 0; });
        given.push_back(choice.bytes.value_or("nothing"));
        names.push_back(student.key + ": " + choice.entry);
      }
      EXPECT_THAT(given, testing::UnorderedElementsAreArray(maker.programs))
          << "seed " << seed << ": " << join(names, "; ");
    } catch (const Error& problem) {
      EXPECT_THAT(problem.what(), HasSubstr("--layout")) << "seed " << seed;
      ++refused;
    }
  }
  EXPECT_LT(refused, kClasses / 8);
}

}  // namespace
}  // namespace coursekit
