#include "assignment/assignment.h"
#include "author/contents.h"
#include "author/new_assignment.h"
#include "author/package.h"
#include "author/verify.h"
#include "base/error.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

Strings chosen_assignments(const std::string& named) {
  if (named.empty()) return assignment_names();
  Strings names = parts_of(named);
  names.push_back(named);
  return names;
}

// It says which it leaves out, and why.
Strings finished_assignments(bool with_hidden) {
  Strings names = assignment_names();
  std::erase_if(names, [&](const std::string& name) {
    Problems problems;
    if (problems.attempt([&] { require_finished(name, with_hidden); })) return false;
    print_problem(
        fmt::format("{} is left out, since it is not finished: {}", name, problems.all.front()));
    return true;
  });
  if (names.empty()) fail("no assignment is finished. `coursekit verify` says what each lacks.");
  return names;
}

}  // namespace

int run_command(const NewOptions& options) {
  print(printable(new_assignment(options.name, options.from)));
  return kAllWell;
}

int run_command(const VerifyOptions& options) {
  int status = kAllWell;
  const auto say = [](const std::string& line) { print(printable(line) + "\n"); };
  Problems problems;
  for (const std::string& name : chosen_assignments(options.assignment))
    problems.attempt([&] { status = verify(name, options.order, say) ? status : kWorkToDo; });
  problems.fail_if_any();
  return status;
}

int run_command(const InstallOptions& options) {
  install_assignments(finished_assignments(options.hidden), options.prefix, options.hidden);
  return kAllWell;
}

int run_command(const PackageOptions& options) {
  if (!options.assignment.empty())
    require_finished(options.assignment, options.kind == PackageKind::kGradescope);
  const Strings names = options.assignment.empty() && options.kind == PackageKind::kStudent
                            ? finished_assignments(false)
                            : Strings{options.assignment};
  if (options.kind == PackageKind::kStudent) {
    package_for_students(names, options.out);
  } else if (options.assignment.empty()) {
    fail("a Gradescope package is for one assignment. Add {}.", listed(assignment_names(), "or"));
  } else {
    package_for_gradescope(options.assignment, options.out);
  }
  print(printable(fmt::format("Wrote {}, with {}\n", options.out.string(), listed(names))));
  return kAllWell;
}

}  // namespace coursekit
