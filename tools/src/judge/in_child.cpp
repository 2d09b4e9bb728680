#include "judge/in_child.h"

#include "base/error.h"
#include "base/kit.h"
#include "render/formats.h"

namespace coursekit {

Report judge_in_child(const std::string& assignment, const std::string& source,
                      Isolation isolation) {
  constexpr int kWallSeconds = 1800;  // far above the sum of the limits inside
  const Scratch scratch;
  const fs::path file = scratch.path() / (assignment + ".cpp");
  write_file(file, source);
  Strings environment{"TMPDIR=" + scratch.path().string()};  // so that nothing outlives a kill
  append(environment, own_environment());
  const Finished judged = run(
      {.arguments = {own_program(), "check", file, "--assignment", assignment, "--format", "json",
                     "--hidden", "--isolate", kIsolationNames[static_cast<size_t>(isolation)]},
       .environment = environment,
       .limits = {.wall_seconds = kWallSeconds}});
  throw_if_interrupted();
  std::optional<Report> report = report_from_json(judged.out);
  if (!report || judged.status > 1) {
    fail("{}", judged.err.empty() ? fmt::format("the judge ended with status {}.", judged.status)
                                  : capped(trim(replace_all(judged.err, "coursekit: ", "")), 800));
  }
  report->file = file.filename();
  return *report;
}

}  // namespace coursekit
