// Prints each cost as a ratio to a bare compile timed in the same run. It asserts nothing about
// time.
//
//   coursekit-benchmark check | grade | first-build
#include <fstream>
#include <thread>

#include "base/error.h"
#include "base/pattern.h"
#include "judge/judge.h"
#include "kit/harness.h"

namespace coursekit {
namespace {

constexpr int kRounds = 15;

double seconds_for(const std::function<void()>& work) {
  const auto start = Clock::now();
  work();
  return std::chrono::duration<double>(Clock::now() - start).count();
}

double median(std::vector<double> values) {
  ranges::sort(values);
  return values[values.size() / 2];
}

void require(const Finished& finished, int status = 0) {
  if (finished.status != status)
    fail("a measured command ended with {}: {}", finished.status, finished.err);
}

void bare_compile(const fs::path& file) {
  require(run_in("", {"g++", file, "-o", file.string() + ".out"}));
}

// The code differs, and not only a comment, so that no cache could know it.
std::string freshly_edited(const std::string& source, size_t serial) {
  return edit(source, "    return 0;",
              fmt::format("    static_assert({} >= 0);\n    return 0;", serial));
}

std::string spinning_at_end_of_input() {
  std::string source = solution("discs");
  source.erase(source.rfind("int read_number()"));
  source +=
      "int read_number()\n{\n    int number = 0;\n    cin >> number;\n    return number;\n}\n";
  // Every loop refuses a right answer too, so each one does reach the end of the input.
  for (const auto& [from, to] : Files{{"count < 1 ||", "true ||"},
                                      {"valid = discs >= 1", "valid = false"},
                                      {"peg < 0 ||", "true ||"},
                                      {"discs < 1 ||", "true ||"}}) {
    source = edit(source, from, to);
  }
  return source;
}

void measure_check(const char* title, const std::string& assignment, const std::string& source,
                   int status, const char* command = "check") {
  const Scratch scratch;
  const fs::path file = scratch.path() / (assignment + ".cpp");
  const Strings build{"COURSEKIT_BUILD=" + in_build("").parent_path().string()};
  std::vector<double> bare;
  std::vector<double> checked;
  for (int round = 0; round <= kRounds; ++round) {
    write_file(file, freshly_edited(source, round));
    bare.push_back(seconds_for([&] { bare_compile(file); }));
    checked.push_back(seconds_for([&] {
      require(run_in("", {in_source("tools/coursekit"), command, file}, build), status);
    }));
  }
  fmt::print("{:<44} {:5.2f} x  ({:.0f} ms against {:.0f} ms)\n", title,
             median(checked) / median(bare), 1000 * median(checked), 1000 * median(bare));

  std::vector<std::pair<std::string, std::vector<double>>> steps;
  for (int round = 0; round < kRounds; ++round) {
    auto last = Clock::now();
    size_t step = 0;
    const auto after = [&](const char* name) {
      if (step == steps.size()) steps.push_back({name, {}});
      steps[step++].second.push_back(std::chrono::duration<double>(Clock::now() - last).count());
      last = Clock::now();
    };
    const Assignment loaded = load_assignment(assignment);
    after("load");
    Program program(freshly_edited(source, round), Isolation::kNone, {});
    after("parse");
    judge(loaded, program, after);
  }
  for (const auto& [name, times] : steps) fmt::print("  {} {:.0f}", name, 1000 * median(times));
  fmt::print(" ms\n");
}

struct Graded {
  double seconds = 0;
  double peak_megabytes = 0;
};

std::string status_of(const Process& process) {
  std::ifstream file(fmt::format("/proc/{}/status", process.id()));
  return {std::istreambuf_iterator<char>(file), {}};
}

Graded grade(const fs::path& folder) {
  Graded graded;
  graded.seconds = seconds_for([&] {
    Background grading(
        {in_build("tools/coursekit"), "grade", "discs", folder, "--out", folder.string() + "-out"},
        folder.string() + ".log");
    // The peak of this process alone; an ended one no longer lists it.
    while (const auto peak = search(status_of(grading.process()), R"(VmHWM:\s*(\d+))")) {
      graded.peak_megabytes = std::stod((*peak)[1]) / 1024;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (grading.process().wait() != 0)
      fail("grade failed: {}", read_file(folder.string() + ".log"));
  });
  return graded;
}

void measure_grade() {
  const Scratch scratch;
  const auto make_class = [&](const char* name, size_t size) {
    for (size_t at = 0; at < size; ++at) {
      write_file(scratch.path() / name / fmt::format("student{}.cpp", at),
                 freshly_edited(solution("discs"), at));
    }
    return scratch.path() / name;
  };
  const std::vector<fs::path> files = entries_of(make_class("bare", 100));
  const double bare = seconds_for([&] {
    in_parallel(files.size(), usable_cores(), [&](size_t at) { bare_compile(files[at]); });
  });
  const Graded hundred = grade(make_class("hundred", 100));
  fmt::print("{:<44} {:5.2f} x  ({:.1f} s against {:.1f} s)\n",
             "grade of 100, against g++ on the same cores", hundred.seconds / bare, hundred.seconds,
             bare);
  fmt::print("{:<44} {:5.3f} x\n", "grade again, against the first run",
             grade(scratch.path() / "hundred").seconds / hundred.seconds);
  const Graded thousand = grade(make_class("thousand", 1000));
  fmt::print("{:<44} {:5.2f} x\n", "grade of 1,000 against 100, for each",
             thousand.seconds / hundred.seconds / 10);
  fmt::print("{:<44} {:5.0f} MB ({:.0f} MB at 100)\n", "peak memory of grade at 1,000",
             thousand.peak_megabytes, hundred.peak_megabytes);
}

void measure_first_build() {
  const Scratch scratch;
  copy_checkout(scratch.path());
  const fs::path file = scratch.path() / "solutions/discs/discs.cpp";
  std::vector<double> bare(kRounds);
  for (double& seconds : bare) seconds = seconds_for([&] { bare_compile(file); });
  const double first = seconds_for([&] {
    require(run_in("", {scratch.path() / "tools/coursekit", "check", file},
                   {"COURSEKIT_BUILD=", "COURSEKIT_COURSE=",
                    "XDG_CACHE_HOME=" + (scratch.path() / ".cache").string()}));
  });
  fmt::print("{:<44} {:5.0f} x  ({:.0f} s against {:.0f} ms)\n", "first build to first verdict",
             first / median(bare), first, 1000 * median(bare));
}

}  // namespace
}  // namespace coursekit

int main(int count, char** arguments) try {
  using namespace coursekit;
  const std::string what = count == 2 ? arguments[1] : "";
  if (what == "check") {
    measure_check("check of discs", "discs", solution("discs"), 0);
    measure_check("check of the lab", "gameof23", solution("gameof23"), 0);
    measure_check("check of prompt loops that spin", "discs", spinning_at_end_of_input(), 1);
    const std::string overrun = edit_in(solution("discs"), "show_largest", "i < size", "i <= size");
    measure_check("check of a crash, with its values", "discs", overrun, 1);
    measure_check("trace of a wrong value", "discs",
                  edit(solution("discs"), "] -= discs", "] += discs"), 0, "trace");
    measure_check("trace of a crash", "discs", overrun, 0, "trace");
  } else if (what == "grade") {
    measure_grade();
  } else if (what == "first-build") {
    measure_first_build();
  } else {
    fail("say what to measure: check, grade or first-build");
  }
  return 0;
} catch (const std::exception& problem) {
  std::fprintf(stderr, "%s\n", problem.what());
  return 1;
}
