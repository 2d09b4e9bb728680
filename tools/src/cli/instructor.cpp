#include "assignment/assignment.h"
#include "author/package.h"
#include "author/stand_ins.h"
#include "author/verify.h"
#include "base/error.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

Strings chosen_assignments(const std::string& named) {
  return named.empty() ? assignment_names() : Strings{named};
}

}  // namespace

int run_command(const VerifyOptions& options) {
  int status = kAllWell;
  for (const std::string& name : chosen_assignments(options.assignment)) {
    const auto say = [](const std::string& line) { print(printable(line) + "\n"); };
    if (!verify(name, options.order, say)) status = kWorkToDo;
  }
  return status;
}

int run_command(const StandInOptions& options) {
  build_stand_ins(options.assignment, options.out);
  return kAllWell;
}

int run_command(const PackageOptions& options) {
  if (options.kind == PackageKind::kStudent) {
    package_for_students(chosen_assignments(options.assignment), options.out);
  } else if (options.assignment.empty()) {
    fail("a Gradescope package is for one assignment. Add {}.", listed(assignment_names(), "or"));
  } else {
    package_for_gradescope(options.assignment, options.out);
  }
  print(printable(fmt::format("Wrote {}\n", options.out.string())));
  return kAllWell;
}

}  // namespace coursekit
