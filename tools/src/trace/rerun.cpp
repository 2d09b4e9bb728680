#include "trace/rerun.h"

#include "base/error.h"
#include "base/wire.h"
#include "observe/run.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

constexpr int kMostCrashesRerun = 8;

// Where a line that reads outside an array names a C string that has no end. One that has an end is
// shown as text, and has no `elements`.
void tell_of_endless_text(const Outline& outline, const Frame& frame, Symptom& symptom) {
  const auto crash = ranges::find(symptom.findings, Code::kOutsideArray, &Finding::code);
  if (crash == symptom.findings.end() || crash->facts.access.way == Access::kWrites ||
      crash->facts.access.element)
    return;
  for (const int name : outline.on_line(Kind::kName, frame.line)) {
    const auto text = ranges::find(frame.variables, outline.node(name).name, &TracedVariable::name);
    if (text == frame.variables.end() || !text->type->is_char_array() ||
        !has(text->elements, "?") || outline.kind(parent_of(outline, name)) != Kind::kCall)
      continue;
    crash->facts.variable = text->name;
    crash->facts.actual_number = ranges::find(text->elements, "?") - text->elements.begin();
    return;
  }
}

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
    if (!game_crashed(*reply) || ran_out(*reply)) continue;
    const std::vector<Frame> frames = frames_at_crash(program.outline(), *reply);
    fault.calls = calls_in(frames);
    if (!frames.empty()) tell_of_endless_text(program.outline(), frames.front(), fault.symptom);
  }
}

}  // namespace coursekit
