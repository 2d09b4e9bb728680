#include "judge/parts.h"

#include <fmt/format.h>

#include "base/joined.h"
#include "diagnose/diagnose.h"
#include "render/explain.h"

namespace coursekit {
namespace {

std::string path_in(const std::string& part, const std::string& file) {
  return part + "/" + (file.empty() ? part + ".cpp" : file);
}

void move_into(const std::string& part, Explanation& words) {
  if (words.line > 0) words.file = path_in(part, words.file);
  if (words.shows_at > 0) words.shows_in = path_in(part, words.shows_in);
  for (Remark& finding : words.findings) finding.file = path_in(part, finding.file);
  for (CallAtCrash& call : words.calls) call.file = path_in(part, call.file);
}

void add_part(const Report& report, int stages_before, Report& whole) {
  const std::string& part = report.assignment;
  whole.lower_bound = whole.lower_bound || report.lower_bound;
  whole.hidden_points += report.hidden_points;
  for (const Check& check : report.checks)
    whole.checks.push_back(as_part(check, part, stages_before));
  for (const RolePlayer& player : report.functions)
    whole.functions.push_back({part + "/" + player.role, player.function, player.guessed});
  for (ReportedFault fault : report.faults) {
    move_into(part, fault);
    fault.origin.part = part;
    for (Cost& cost : fault.costs) cost.check.part = part;
    if (report.compile_error && !report.compile_error->compiler_said.empty())
      fault.message = fmt::format("This part does not compile. {} The compiler said: {}",
                                  fault.message, report.compile_error->compiler_said);
    whole.faults.push_back(std::move(fault));
  }
  for (Remark warning : report.warnings) {
    if (warning.line > 0) warning.file = path_in(part, warning.file);
    whole.warnings.push_back(std::move(warning));
  }
}

Report combined(const Manifest& manifest, const std::function<Report(const Manifest&)>& report_of) {
  Report whole;
  whole.assignment = manifest.name;
  whole.title = manifest.title;
  whole.edition = manifest.edition;
  whole.file = manifest.name;
  whole.stages = manifest.stages;
  int stages_before = 0;
  for (const Manifest& part : manifest.parts) {
    add_part(report_of(part), stages_before, whole);
    stages_before += static_cast<int>(part.stages.size());
  }
  whole.tally();
  return whole;
}

}  // namespace

SourceFiles in_part(const std::string& part, const std::string& bytes) {
  SourceFiles files = unpacked(bytes);
  for (SourceFile& file : files) file.name = path_in(part, file.name);
  return files;
}

Check as_part(Check check, const std::string& part, int stages_before) {
  move_into(part, check);
  check.id.part = part;
  if (check.blocked_by) check.blocked_by->part = part;
  check.stage += stages_before;
  return check;
}

Report judge_handin(const Manifest& manifest, const std::string& bytes,
                    const ProgramJudge& judge_program) {
  const SourceFiles files = decoded_files(bytes);
  if (manifest.parts.empty()) return judge_program(manifest.name, joined(files));
  return combined(manifest, [&](const Manifest& part) {
    SourceFiles own;
    for (const SourceFile& file : files) {
      if (file.name.starts_with(part.name + "/"))
        own.push_back({file.name.substr(part.name.size() + 1), file.content});
    }
    if (own.size() == 1 && own[0].name == part.name + ".cpp") own[0].name.clear();
    return own.empty() ? report_without_source(part, "") : judge_program(part.name, joined(own));
  });
}

Report report_without_source(const Manifest& manifest, const std::string& problem) {
  if (!manifest.parts.empty())
    return combined(manifest,
                    [&](const Manifest& part) { return report_without_source(part, problem); });
  const std::string file = manifest.name + ".cpp";
  const Finding reason = problem.empty()
                             ? Finding{.code = Code::kNoSource, .facts = {.file = file}}
                             : Finding{.code = Code::kUnreadableSource, .facts = {.said = problem}};
  return report_on(manifest, file, refuse(manifest, {}, reason));
}

}  // namespace coursekit
