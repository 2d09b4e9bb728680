// What the parts of the benchmark share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/error.h"
#include "kit/harness.h"

namespace coursekit {

inline double seconds_for(const std::function<void()>& work) {
  const auto start = Clock::now();
  work();
  return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double median(std::vector<double> values) {
  ranges::sort(values);
  return values[values.size() / 2];
}

// The median, and then the least and the greatest.
inline void print_figure(const std::string& title, const std::vector<double>& values,
                         const char* unit = "x") {
  fmt::print("{:<52} {:6.2f} {}  ({:.2f} to {:.2f}, of {})\n", title, median(values), unit,
             ranges::min(values), ranges::max(values), values.size());
  std::fflush(stdout);
}

inline void require(const Finished& finished, int status = 0) {
  if (finished.status != status)
    fail("a measured command ended with {}: {}", finished.status, finished.err);
}

// A file that does not compile is measured against the one that it was meant to be.
inline double bare_compile(const fs::path& file) {
  return seconds_for([&] { require(run_in("", {"g++", file, "-o", file.string() + ".out"})); });
}

// benchmark_builds.cpp: a maintainer's waits, each in a fresh copy of the checkout.
void measure_work();

}  // namespace coursekit
