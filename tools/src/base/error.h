// The two ways a command ends early.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace coursekit {

// The call or the machine is at fault. The text names the cause, then the fix. Never a verdict.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Its own text is that of the first.
struct Errors : Error {
  explicit Errors(const std::vector<std::string>& problems)
      : Error(problems.at(0)), each(problems) {}
  std::vector<std::string> each;
};

// The user pressed Ctrl-C. It unwinds the stack, so children die and scratch folders go.
struct Interrupted {};

template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

// Lets independent steps all be tried, so that a user hears of every problem at once.
class Problems {
 public:
  // False if the step failed.
  template <class Step>
  bool attempt(const Step& step) {
    try {
      step();
      return true;
    } catch (const Errors& several) {
      all.insert(all.end(), several.each.begin(), several.each.end());
    } catch (const Error& problem) {
      all.emplace_back(problem.what());
    }
    return false;
  }

  void fail_if_any() const {
    std::vector<std::string> distinct;
    for (const std::string& problem : all) {
      if (std::ranges::count(distinct, problem) == 0) distinct.push_back(problem);
    }
    if (!distinct.empty()) throw Errors(distinct);
  }

  std::vector<std::string> all;
};

}  // namespace coursekit
