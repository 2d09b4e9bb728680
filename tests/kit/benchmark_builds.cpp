// How long a newcomer waits for a first verdict, and a maintainer for the tests.
#include "kit/measuring.h"

namespace coursekit {

void measure_work() {
  constexpr int kYardsticks = 15;
  const Scratch scratch;
  const fs::path file = scratch.path() / "discs.cpp";
  write_file(file, solution("discs"));
  // Each starts with no cache of any kind. The yardstick is timed before and after the work.
  const auto measure = [&](const char* title, const char* copy, const Strings& command) {
    const fs::path top = scratch.path() / copy;
    if (!fs::exists(top)) copy_checkout(top);
    const Strings variables{"COURSEKIT_BUILD=", "COURSEKIT_COURSE=", "CCACHE_DISABLE=1",
                            "XDG_CACHE_HOME=" + top.string() + "-cache"};
    std::vector<double> bare;
    const auto time_yardstick = [&] {
      for (int turn = 0; turn < kYardsticks; ++turn) bare.push_back(bare_compile(file));
    };
    time_yardstick();
    const double seconds = seconds_for([&] { require(run_in(top, command, variables)); });
    time_yardstick();
    print_figure(title, {seconds / median(bare)});
  };
  measure("a fresh clone's first check", "one", {"env", "tools/coursekit", "check", file});
  measure("the first tools/test, with its build", "other", {"env", "tools/test"});
  measure("tools/test again", "other", {"env", "tools/test"});
}

}  // namespace coursekit
