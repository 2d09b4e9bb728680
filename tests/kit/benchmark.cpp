// Prints each cost as a ratio to a bare compile timed in the same run. It asserts nothing about
// time.
//
//   coursekit-benchmark check | steps | grade | grade-1000 | first-build | work
#include <fstream>
#include <thread>

#include "author/mistakes.h"
#include "base/error.h"
#include "base/pattern.h"
#include "judge/judge.h"
#include "kit/measuring.h"

namespace coursekit {
namespace {

constexpr int kRounds = 15;
constexpr int kClassRounds = 5;
constexpr int kLongRounds = 3;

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

std::string without_a_semicolon(const std::string& source) {
  return edit(source, "] -= discs;", "] -= discs");
}

std::string with_two_faulty_helpers() {
  return edit_in(edit_in(solution("discs"), "ask_discs", "read_number()", "read_number() + 1"),
                 "draw_row", "'%'", "'#'");
}

struct Work {
  std::string title;
  std::string source;
  int status = 1;
  std::string command = "check";
  std::string assignment = "discs";
  std::function<std::string(const std::string&)> spoil = std::identity{};
};

std::vector<Work> usual_work() {
  const std::string right = solution("discs");
  const std::string overrun = edit_in(right, "show_largest", "i < size", "i <= size");
  return {{"check of a right discs program", right, 0},
          {"check with two faulty helpers", with_two_faulty_helpers()},
          {"check of a compile error", right, 1, "check", "discs", without_a_semicolon},
          {"check with two faulty helpers, the first found by edits",
           edit_in(edit_in(right, "ask_discs", "read_number()", "read_number() + 1"),
                   "show_largest", "i = 0", "i = 1")},
          {"check of the lab", solution("gameof23"), 0, "check", "gameof23"},
          {"check of prompt loops that spin", spinning_at_end_of_input()},
          {"check of a crash, with its values", overrun},
          {"check of a file at the size limit", of_largest_size()},
          {"trace of a wrong value", edit(right, "] -= discs", "] += discs"), 0, "trace"},
          {"trace of a crash", overrun, 0, "trace"}};
}

// Each round times the yardstick and then the work, so that both meet the machine in one mood. The
// first round fills the cache of headers, and does not count.
void measure_rounds(const Work& work, const fs::path& file,
                    const std::function<void()>& after_save) {
  const fs::path bare_file = file.parent_path() / "bare.cpp";
  std::vector<double> ratios;
  for (int round = 0; round <= kRounds; ++round) {
    const std::string source = freshly_edited(work.source, round);
    write_file(bare_file, source);
    const double bare = bare_compile(bare_file);
    write_file(file, work.spoil(source));
    const double seconds = seconds_for(after_save);
    if (round > 0) ratios.push_back(seconds / bare);
  }
  print_figure(work.title, ratios);
}

void measure_command(const Work& work, const std::string& launcher, const Strings& variables) {
  const Scratch scratch;
  const fs::path file = scratch.path() / (work.assignment + ".cpp");
  measure_rounds(work, file, [&] {
    require(run_in("", {launcher, work.command, file}, variables), work.status);
  });
}

void measure_checks() {
  const Strings build{"COURSEKIT_BUILD=" + in_build("").parent_path().string()};
  const std::string launcher = in_source("tools/coursekit");
  for (const Work& work : usual_work()) measure_command(work, launcher, build);

  const Scratch scratch;
  const fs::path file = scratch.path() / "discs.cpp";
  const fs::path log = scratch.path() / "log";
  write_file(file, solution("discs"));
  const Background watching({launcher, "check", file, "--watch"}, log, build);
  size_t verdicts = 0;
  const auto await_verdict = [&] {
    ++verdicts;
    const auto has_come = [&] {
      return split(replace_all(read_file(log), "Score:", "\1"), '\1').size() > verdicts;
    };
    if (!eventually(has_come)) fail("--watch gave no verdict: {}", read_file(log));
  };
  await_verdict();
  measure_rounds({"save to verdict under --watch", solution("discs")}, file, await_verdict);
}

// Where the time goes, in milliseconds.
void measure_steps(const Work& work) {
  std::vector<std::pair<std::string, std::vector<double>>> steps;
  for (int round = 0; round < kRounds; ++round) {
    auto last = Clock::now();
    size_t step = 0;
    const auto after = [&](std::string_view name) {
      if (step == steps.size()) steps.push_back({std::string(name), {}});
      steps[step++].second.push_back(std::chrono::duration<double>(Clock::now() - last).count());
      last = Clock::now();
    };
    const Assignment loaded = load_assignment(work.assignment);
    after("load");
    Program program(work.spoil(freshly_edited(work.source, round)), Isolation::kNone,
                    loaded.surroundings);
    after("parse");
    judge(loaded, program, Selection{}, after);
    after("rest");
  }
  fmt::print("{}:", work.title);
  for (const auto& [name, times] : steps) fmt::print("  {} {:.0f}", name, 1000 * median(times));
  fmt::print("\n");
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

// Of each hundred, ten are right, ten do not compile, and the rest have the seeded mistakes in
// turn, with their crashes and endless loops.
fs::path make_class(const fs::path& folder, size_t size) {
  const Assignment assignment = load_assignment("discs");
  const std::string right = solution("discs");
  const std::vector<Mistake> seeded = seeded_mistakes(
      files_of("discs").tests / "mistakes.yaml", Program(right, Isolation::kNone, {}).outline(),
      all_checks(assignment.manifest));
  for (size_t at = 0; at < size; ++at) {
    const size_t kind = at % 100;
    const std::string source = kind < 10   ? right
                               : kind < 20 ? without_a_semicolon(right)
                                           : seeded[(kind - 20) % seeded.size()].source;
    write_file(folder / fmt::format("student{}.cpp", at),
               source + fmt::format("static_assert({} >= 0);\n", at));
  }
  return folder;
}

// A round is long, and a shared machine's speed drifts. So the yardstick is the mean of one before
// the work and one after it.
void measure_grade() {
  std::vector<double> first;
  std::vector<double> again;
  for (int round = 0; round < kClassRounds; ++round) {
    const Scratch scratch;
    const std::vector<fs::path> files = entries_of(make_class(scratch.path() / "bare", 100));
    const auto compile_all = [&] {
      in_parallel(files.size(), usable_cores(), [&](size_t at) {
        run_in("", {"g++", files[at], "-o", files[at].string() + ".out"});
      });
    };
    const fs::path folder = make_class(scratch.path() / "class", 100);
    const double before = seconds_for(compile_all);
    const double seconds = grade(folder).seconds;
    first.push_back(2 * seconds / (before + seconds_for(compile_all)));
    again.push_back(grade(folder).seconds / seconds);
  }
  print_figure("grade of 100, against g++ on the same cores", first);
  print_figure("grade again, against the first run", again);
}

void measure_large_class() {
  std::vector<double> ratios;
  std::vector<double> peaks;
  for (int round = 0; round < kLongRounds; ++round) {
    const Scratch scratch;
    const Graded hundred = grade(make_class(scratch.path() / "hundred", 100));
    const Graded thousand = grade(make_class(scratch.path() / "thousand", 1000));
    ratios.push_back(thousand.seconds / hundred.seconds / 10);
    peaks.push_back(thousand.peak_megabytes);
    print_figure("grade of 1,000 against 100, for each file", ratios);
    print_figure("peak memory of grade at 1,000", peaks, "MB");
  }
}

void measure_first_build() {
  std::vector<double> ratios;
  for (int round = 0; round < kLongRounds; ++round) {
    const Scratch scratch;
    const fs::path file = scratch.path() / "discs.cpp";
    write_file(file, solution("discs"));
    require(kit({"package", "student", "--out", scratch.path() / "kit.tar.gz"}));
    std::vector<double> bare(kRounds);
    for (double& seconds : bare) seconds = bare_compile(file);
    const std::string launcher = scratch.path() / "coursekit/tools/coursekit";
    const Strings variables{"COURSEKIT_BUILD=", "COURSEKIT_COURSE=", "CCACHE_DISABLE=1",
                            "XDG_CACHE_HOME=" + (scratch.path() / ".cache").string()};
    const double first = seconds_for([&] {
      require(run_in(scratch.path(), {"tar", "xzf", "kit.tar.gz"}));
      require(run_in("", {launcher, "check", file}, variables));
    });
    ratios.push_back(first / median(bare));
  }
  print_figure("the student package, from unpacking to a verdict", ratios);
}

}  // namespace
}  // namespace coursekit

int main(int count, char** arguments) try {
  using namespace coursekit;
  const std::string what = count == 2 ? arguments[1] : "";
  if (what == "check") {
    measure_checks();
  } else if (what == "steps") {
    for (const Work& work : usual_work()) {
      if (work.command == "check") measure_steps(work);
    }
  } else if (what == "grade-1000") {
    measure_large_class();
  } else if (what == "grade") {
    measure_grade();
  } else if (what == "first-build") {
    measure_first_build();
  } else if (what == "work") {
    measure_work();
  } else {
    fail("say what to measure: check, steps, grade, grade-1000, first-build or work");
  }
  return 0;
} catch (const std::exception& problem) {
  std::fprintf(stderr, "%s\n", problem.what());
  return 1;
}
