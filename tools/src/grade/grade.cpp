#include "grade/grade.h"

#include <mutex>

#include "base/error.h"
#include "base/source.h"
#include "diagnose/diagnose.h"
#include "grade/folder.h"
#include "grade/outputs.h"
#include "judge/in_child.h"
#include "judge/judge.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

ClassResult empty_result(const Manifest& manifest, const Selection& selection) {
  ClassResult result;
  result.title = manifest.title;
  for (const Check& check : all_checks(manifest)) {
    if (!selection.takes(check)) continue;
    result.max_score += check.max_score;
    if (!has(result.columns, column_of(check))) result.columns.push_back(column_of(check));
  }
  return result;
}

// Where the checker itself says that it is unsure, a person should look.
void flag_doubts(const Report& report, Row& row) {
  if (report.compile_error) {
    const CompileError& error = *report.compile_error;
    return row.flags.push_back(error.line > 0
                                   ? fmt::format("Line {}: {}", error.line, error.compiler_said)
                                   : error.explanation);
  }
  if (ranges::find(report.faults, Code::kFunctionAmbiguous, &ReportedFault::code) !=
      report.faults.end())
    row.flags.emplace_back("The checker could not tell which function is which.");
  if (ranges::find(report.faults, Code::kOwnWords, &ReportedFault::code) != report.faults.end() ||
      ranges::find(report.warnings, Code::kOwnWords, &Remark::code) != report.warnings.end())
    row.flags.emplace_back(
        "The program is in its own words, so its play could not all be followed.");
  if (report.lower_bound)
    row.flags.emplace_back("The score is a lower bound: stand-ins cannot run here.");
  for (const RolePlayer& player : report.functions) {
    if (player.guessed)
      row.flags.push_back(fmt::format("The checker guessed that `{}` is meant as `{}`.",
                                      player.function, player.role));
  }
}

// True if the verdict was already in the folder.
bool grade_student(const Assignment& assignment, const GradeOrder& order, const GradeFolder& folder,
                   const Submission& submission, const Strings& columns, Row& row) {
  const Manifest& manifest = assignment.manifest;
  const Choice choice =
      choose_source(submission.uploads, manifest.name + ".cpp", assignment.starter);
  row.student = submission.student;
  row.id = submission.id;
  row.slug = submission.slug;
  row.entry = choice.entry;
  row.late = choice.late;
  row.notes = choice.notes;
  row.unused = choice.unused;
  row.flags = submission.flags;
  append(row.flags, choice.flags);

  std::optional<Report> report =
      choice.bytes ? folder.recall(*choice.bytes) : report_without_source(manifest, choice);
  const bool reused = report && choice.bytes;
  try {
    if (!report && choice.bytes)
      report = judge_in_child(manifest.name, *choice.bytes, order.isolation);
  } catch (const Error& problem) {
    row.flags.push_back(fmt::format("The grader failed: {}", problem.what()));
  }
  const std::string source = decode_text(choice.bytes.value_or(""));
  if (!report) {
    folder.write_student(row.slug,
                         feedback_page(row, report_without_source(manifest, choice), source),
                         error_json(manifest.name, row.flags.back()), choice.bytes);
    return false;
  }
  if (choice.bytes && !reused) folder.remember(*choice.bytes, *report);

  order.selection.apply_to(*report);
  row.outcome = choice.bytes ? (report->compile_error ? Outcome::kDoesNotCompile : Outcome::kGraded)
                             : (choice.problem.empty() ? Outcome::kNoFile : Outcome::kUnreadable);
  fill_cells(*report, columns, row);
  flag_doubts(*report, row);
  folder.write_student(row.slug, feedback_page(row, *report, source), to_json(*report),
                       choice.bytes);
  return reused;
}

void write_class_files(const ClassResult& result, const GradeOrder& order,
                       const std::string& assignment, const GradeFolder& folder) {
  std::set<std::string> slugs;
  for (const Row& row : result.rows) slugs.insert(row.slug);
  folder.keep_only(slugs);
  write_file(order.out / "unused.csv", unused_csv(result));
  write_file(order.out / "index.html", class_page(result));
  // Part of a score must not be imported as the whole of it.
  if (result.layout == Layout::kCanvas && order.selection.only.empty()) {
    write_file(order.out / "canvas.csv",
               canvas_csv(result, order.canvas_column.empty() ? assignment : order.canvas_column));
  } else {
    fs::remove(order.out / "canvas.csv");
  }
  write_file(order.out / "grades.csv", grades_csv(result));
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = fs::weakly_canonical(fs::absolute(path))
                                .lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
  return *relative.begin() != "..";
}

}  // namespace

Report report_without_source(const Manifest& manifest, const Choice& choice) {
  const std::string file = manifest.name + ".cpp";
  const Finding reason = choice.problem.empty()
                             ? Finding{.code = Code::kNoSource, .name = file}
                             : Finding{.code = Code::kUnreadableSource, .name = choice.problem};
  return report_on(manifest, file, refuse(manifest, {}, reason));
}

ClassResult grade_class(const Assignment& assignment, const GradeOrder& order,
                        const std::function<void(const Progress&)>& tell) {
  const Manifest& manifest = assignment.manifest;
  for (const fs::path& input : {order.download, order.adjustments}) {
    if (input.empty() || !is_inside(input, order.out)) continue;
    fail("{} is inside the output folder, which each run rewrites. Keep it outside.",
         input.string());
  }
  const Scratch scratch;
  const Download download = sort_by_student(
      download_entries(order.download, scratch.path(), order.out), manifest.name + ".cpp");
  const std::vector<Submission>& students = download.students;
  if (students.empty()) {
    fail(
        "{} holds no submission. Name a learning system's download, or a folder with a file or "
        "folder for each student.",
        order.download.string());
  }
  const std::vector<Adjustment> adjustments = order.adjustments.empty()
                                                  ? std::vector<Adjustment>(students.size())
                                                  : read_adjustments(order.adjustments, students);
  const GradeFolder folder(order.out, manifest.name, order.isolation);

  ClassResult result = empty_result(manifest, order.selection);
  result.layout = download.layout;
  result.unused = download.unused;
  result.rows.resize(students.size());
  Progress progress{.total = students.size()};
  std::mutex mutex;
  in_parallel(students.size(), order.jobs, [&](size_t at) {
    result.rows[at].adjustment = adjustments[at];
    const bool reused =
        grade_student(assignment, order, folder, students[at], result.columns, result.rows[at]);
    const std::scoped_lock lock(mutex);
    ++progress.done;
    progress.reused += reused ? 1 : 0;
    tell(progress);
  });
  write_class_files(result, order, manifest.name, folder);
  return result;
}

}  // namespace coursekit
