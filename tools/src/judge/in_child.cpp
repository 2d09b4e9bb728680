#include "judge/in_child.h"

#include <map>
#include <memory>

#include "base/error.h"
#include "base/kit.h"
#include "program/toolchain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr int kWallSeconds = 1800;  // far above the sum of the limits inside
constexpr int kMostFilesEach = 50;  // so that what a judge caches cannot grow with the class

Command judge_command(const std::string& assignment, const fs::path& file, Isolation isolation) {
  Strings environment{"TMPDIR=" + file.parent_path().string()};  // so that nothing outlives a kill
  append(environment, own_environment());
  environment.emplace_back(kQuickerMalloc);
  return {.arguments = {own_program(), "check", file, "--assignment", assignment, "--on-request",
                        "--hidden", "--isolate", kIsolationNames[static_cast<size_t>(isolation)]},
          .environment = environment,
          .limits = {.wall_seconds = kWallSeconds}};
}

struct ChildJudge {
  ChildJudge(const std::string& name, Isolation how) : assignment(name), isolation(how) {}

  std::string assignment;
  Isolation isolation;
  Scratch scratch;
  fs::path file = scratch.path() / (assignment + ".cpp");
  Running process{judge_command(assignment, file, isolation)};
  int files_judged = 0;
};

}  // namespace

Report judge_in_child(const std::string& assignment, const std::string& source,
                      Isolation isolation) {
  // It is kept only after a whole answer, so a late one can never be taken for the next student's.
  thread_local std::map<std::string, std::unique_ptr<ChildJudge>> judges;
  std::unique_ptr<ChildJudge>& kept = judges[assignment];
  std::unique_ptr<ChildJudge> child = std::move(kept);
  if (!child || child->isolation != isolation)
    child = std::make_unique<ChildJudge>(assignment, isolation);
  write_file(child->file, source);
  const Finished judged = child->process.ask();
  throw_if_interrupted();
  std::optional<Report> report = report_from_json(judged.out);
  if (!report || judged.status != 0) {
    fail("{}", judged.err.empty() ? fmt::format("the judge ended with status {}.", judged.status)
                                  : capped(trim(replace_all(judged.err, "coursekit: ", "")), 800));
  }
  report->file = child->file.filename();
  if (++child->files_judged < kMostFilesEach) kept = std::move(child);
  return *report;
}

}  // namespace coursekit
