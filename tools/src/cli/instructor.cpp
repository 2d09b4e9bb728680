#include "assignment/assignment.h"
#include "author/package.h"
#include "author/verify.h"
#include "base/error.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

Strings chosen_assignments(const Options& options) {
  return options.assignment.empty() ? assignment_names() : Strings{options.assignment};
}

}  // namespace

int run_verify(const Options& options) {
  int status = kAllWell;
  for (const std::string& name : chosen_assignments(options)) {
    const auto say = [](const std::string& line) { print(printable(line) + "\n"); };
    if (!verify(name, {options.update, options.mutate, options.jobs}, say)) status = kWorkToDo;
  }
  return status;
}

int run_package(const Options& options) {
  if (options.package == "student") {
    package_for_students(chosen_assignments(options), options.out);
  } else if (options.assignment.empty()) {
    fail("a Gradescope package is for one assignment. Add {}.", listed(assignment_names(), "or"));
  } else {
    package_for_gradescope(options.assignment, options.out);
  }
  print(printable(fmt::format("Wrote {}\n", options.out)));
  return kAllWell;
}

}  // namespace coursekit
