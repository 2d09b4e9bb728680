#include "trace/rerun.h"

#include "base/error.h"
#include "base/wire.h"
#include "observe/run.h"

namespace coursekit {
namespace {

constexpr int kMostCrashesRerun = 8;

}  // namespace

ProbedProgram::ProbedProgram(const Program& original, fs::path stand_ins)
    : program_(original.with_probes()), stand_ins_(std::move(stand_ins)) {
  if (program_->build())
    fail(
        "this file cannot be built for tracing within the compiler's limits. Is it unusually "
        "large?");
}

std::shared_ptr<const Reply> ProbedProgram::call(const Request& request) {
  if (!request.conditions.stand_ins.empty()) program_->load_stand_ins(stand_ins_);
  return program_->call(request);
}

void add_calls_at_crashes(const Program& program, const fs::path& stand_ins, Verdict& verdict) {
  std::optional<ProbedProgram> probed;
  int left = kMostCrashesRerun;
  for (Fault& fault : verdict.faults) {
    const Symptom& symptom = fault.symptom;
    const std::optional<Request> request = from_wire<Request>(symptom.rerun.request);
    if (!request || !symptom.rerun.crashed || symptom.difference.column > 0 || left-- <= 0)
      continue;
    try {
      if (!probed) probed.emplace(program, stand_ins);
    } catch (const Error&) {
      return;  // the verdict needs none of this
    }
    const std::shared_ptr<const Reply> reply = probed->call(*request);
    if (game_crashed(*reply) && !ran_out(*reply))
      fault.calls = calls_at_crash(program.outline(), *reply);
  }
}

}  // namespace coursekit
