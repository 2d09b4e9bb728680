// Takes the place of grade.cpp and instructor.cpp in a build that has only what a student uses.
#include "base/error.h"
#include "cli/commands.h"

namespace coursekit {
namespace {

[[noreturn]] void refuse_staff_work() {
  fail("this build has only the students' commands. Run tools/coursekit, which builds the rest.");
}

}  // namespace

Report judge_upload(const Assignment& /*assignment*/, const fs::path& /*path*/,
                    Isolation /*isolation*/) {
  refuse_staff_work();
}

int run_command(const GradeOptions& /*options*/) {
  refuse_staff_work();
}

int run_command(const NewOptions& /*options*/) {
  refuse_staff_work();
}

int run_command(const VerifyOptions& /*options*/) {
  refuse_staff_work();
}

int run_command(const PackageOptions& /*options*/) {
  refuse_staff_work();
}

int run_command(const InstallOptions& /*options*/) {
  refuse_staff_work();
}

}  // namespace coursekit
