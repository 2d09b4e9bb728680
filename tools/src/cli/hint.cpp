#include "assignment/lessons.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "cli/commands.h"
#include "judge/judge.h"
#include "model/catalog.h"
#include "render/columns.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

struct Help {
  const char* what;
  std::string text;
};

// The hint's own lesson, or else one whose file lists the fault's code, or else the catalog's.
std::string lesson_for(const Manifest& manifest, const ReportedFault& fault) {
  const std::vector<Lesson> lessons = read_lessons();
  std::string name(fault.code ? record_of(*fault.code).lesson : "");
  const auto listing =
      ranges::find_if(lessons, [&](const Lesson& lesson) { return has(lesson.codes, fault.code); });
  if (listing != lessons.end()) name = listing->name;
  const auto hint = ranges::find_if(manifest.hints, [&](const Hint& one) {
    return one.question == fault.hint && !one.lesson.empty();
  });
  if (hint != manifest.hints.end()) name = hint->lesson;
  const auto lesson = ranges::find(lessons, name, &Lesson::name);
  return lesson == lessons.end() ? "" : lesson->markdown;
}

// Each goes deeper than the last. The first is always there.
std::vector<Help> help_with(const Manifest& manifest, const Report& report) {
  const ReportedFault& fault = report.faults.front();
  std::vector<Help> steps{
      {"the problem",
       wrapped("", printable(remark_for(fault)), 0) +
           quotation_text(fault.quotation, {fault.line, fault.column}, fault.end_column)}};
  if (!fault.hint.empty())
    steps.front() = {"a question", steps.front().text + "\n" + wrapped("", fault.hint, 0)};
  if (const std::string lesson = lesson_for(manifest, fault); !lesson.empty())
    steps.push_back({"the idea", markdown_text(lesson)});
  const Check* check = report.find(fault.origin);
  const std::string part =
      check == nullptr
          ? ""
          : handout_part(read_text(files_of(manifest.name).handout), check->id, check->stage);
  if (!part.empty()) steps.push_back({"what the handout says", markdown_text(part)});
  return steps;
}

// How often this file has been given help with this very step. It is kept in the user's cache, so
// that nothing is added to their folder.
std::optional<size_t> count_this_time(const fs::path& file, const ReportedFault& fault) {
  const fs::path note = cache_folder() / "hints" / digest(fs::canonical(file).string());
  const std::string step =
      fmt::format("{} {} ", fault.origin.text(), fault.code ? name_of(*fault.code) : "");
  try {
    const std::string before = fs::exists(note) ? read_file(note) : "";
    const size_t count = before.starts_with(step) ? before.size() - step.size() : 0;
    write_file(note, step + std::string(count + 1, '|'));
    return count;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

int run_command(const HintOptions& options) {
  const StudentWork work = find_work(options.work);
  Program program(work.text(), Isolation::kNone, work.assignment.surroundings);
  const Report report =
      report_on(work.assignment.manifest, work.file, judge(work.assignment, program, Selection{}));
  if (report.faults.empty()) {
    print("Every check passes, so there is nothing to hint at.\n");
    return kAllWell;
  }
  const std::vector<Help> steps = help_with(work.assignment.manifest, report);
  // With nowhere to keep count, it gives them all at once.
  const std::optional<size_t> count = count_this_time(work.file, report.faults.front());
  const size_t last = count ? *count % steps.size() : steps.size() - 1;
  for (size_t at = count ? last : 0; at <= last; ++at)
    print(fmt::format("Hint {} of {} for {}: {}\n\n{}\n", at + 1, steps.size(),
                      report.faults.front().origin.text(), steps[at].what, steps[at].text));
  print(last + 1 < steps.size()
            ? fmt::format("Run `coursekit hint` again for {}.\n", steps[last + 1].what)
            : "That is the last hint. If you are still stuck, ask your TA.\n");
  return kAllWell;
}

}  // namespace coursekit
