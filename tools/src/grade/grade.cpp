#include "grade/grade.h"

#include <mutex>

#include "base/error.h"
#include "base/source.h"
#include "diagnose/diagnose.h"
#include "grade/likeness.h"
#include "grade/remarks.h"
#include "grade/returns.h"
#include "grade/summary.h"
#include "judge/judge.h"
#include "judge/parts.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

ClassResult empty_result(const Manifest& manifest, const UpdatedClass& updated,
                         const Selection& selection) {
  ClassResult result{&manifest, &updated.record, updated.roster ? &*updated.roster : nullptr,
                     updated.column, selection.only};
  result.versions = likely_versions(updated.record);
  for (const Check& check : all_checks(manifest)) {
    if (!selection.takes(check)) continue;
    result.max_score += check.max_score;
    if (ranges::count(result.columns, column_of(check), &Column::title) == 0)
      result.columns.push_back({column_of(check)});
    ranges::find(result.columns, column_of(check), &Column::title)->max_score += check.max_score;
  }
  return result;
}

void write_or_remove(const fs::path& file, const std::optional<std::string>& content) {
  if (content) return write_file(file, *content);
  fs::remove(file);
}

// Whatever else a TA has put there stays.
void remove_sources(const fs::path& place, const SourceFiles& files, const GradeFolder& folder) {
  std::error_code not_empty;
  for (const SourceFile& file : files) {
    const fs::path path = place / (file.name.empty() ? folder.source_name() : file.name);
    for (const fs::path& each : {path, path.parent_path(), place}) fs::remove(each, not_empty);
  }
}

// Judges each submission, and writes the files of those whose work it is.
class ClassGrader {
 public:
  ClassGrader(const GradeFolder& folder, ClassResult& result, RunFacts& run)
      : folder_(folder),
        result_(result),
        run_(run),
        whole_(result.only.empty()),
        rows_(run.updated.people.size()) {}

  void grade(const std::function<void(const Progress&)>& tell) {
    const std::vector<Handin>& handins = result_.record->handins;
    Progress progress{.total = handins.size()};
    std::mutex mutex;
    in_parallel(handins.size(), run_.order.jobs, [&](size_t at) {
      const bool reused = grade_one(&handins[at]);
      const std::scoped_lock lock(mutex);
      ++progress.done;
      run_.reused += reused ? 1 : 0;
      tell(progress);
    });
    grade_one(nullptr);
    for (Row& row : rows_)
      (row.person.part == Part::kGroup ? result_.groups : result_.rows).push_back(std::move(row));
  }

  Returns returns;

 private:
  // Null stands for all who handed in nothing. True if the verdict was already in the folder.
  bool grade_one(const Handin* handin) {
    std::optional<Report> report;
    std::string problem;
    bool reused = false;
    const std::string bytes = handin != nullptr ? folder_.fetch(handin->judged_file()) : "";
    const std::string original = handin != nullptr ? folder_.fetch(handin->file) : "";
    if (handin != nullptr && handin->judged_file().empty()) {
      report = report_without_source(*result_.manifest, handin->problem);
    } else if (handin != nullptr) {
      try {
        GradeFolder::Judged judged = folder_.judge(*result_.manifest, bytes);
        reused = judged.reused && !run_.updated.just_judged.contains(handin->judged_file());
        report = std::move(judged.report);
      } catch (const Error& error) {
        problem = error.what();
      }
    }
    if (report) run_.order.selection.apply_to(*report);
    const SourceFiles files = decoded_files(bytes);
    const SourceFiles original_files = original == bytes ? files : decoded_files(original);
    for (size_t at = 0; at < rows_.size(); ++at) {
      const Person& person = run_.updated.people[at];
      if (person.handin != handin) continue;
      Row& row = rows_[at] = row_of(person, report ? &*report : nullptr, problem, result_);
      row.fingerprint = fingerprint_of(joined(original_files));
      const Work work{row, report ? &*report : nullptr, files, original_files};
      if (result_.roster != nullptr && result_.roster->system == Layout::kBlackboard)
        row.comment = join(summary_of(work, result_), "\n");
      write_student(work);
    }
    if (handin != nullptr && !handin->file.empty()) write_sources(*handin, unpacked(original));
    return reused;
  }

  // Without the files of an earlier download, so that a copy of the folder is a whole patch.
  void write_sources(const Handin& handin, SourceFiles files) const {
    const fs::path folder = run_.out / "sources" / handin.slug;
    if (files.front().name.empty()) files.front().name = folder_.source_name();
    for (const std::string& earlier : handin.earlier) {
      if (folder_.has_whole(earlier))
        remove_sources(folder, unpacked(folder_.fetch(earlier)), folder_);
    }
    for (const SourceFile& file : files) write_file(folder / file.name, file.content);
  }

  void write_student(const Work& work) {
    const Person& person = work.row.person;
    const std::string page = feedback_page(work, result_);
    write_file(run_.out / "feedback" / (person.slug + ".html"), page);
    if (person.handin == nullptr) return;
    write_file(run_.out / "reports" / (person.slug + ".json"),
               work.report != nullptr
                   ? to_json(*work.report)
                   : error_json(result_.manifest->name, "The grader failed: " + work.row.failure));
    if (person.part == Part::kMember &&
        !ranges::all_of(current_marks(all_marks(*result_.record, person.owner)), &Mark::removal))
      returns.leave_out(person);
    if (!whole_ || person.part == Part::kMember) return;
    write_file(run_.out / "marking" / (person.slug + ".js"), marking_script(work));
    if (result_.roster != nullptr) returns.add(work, page, result_);
  }

  const GradeFolder& folder_;
  ClassResult& result_;
  RunFacts& run_;
  bool whole_;
  std::vector<Row> rows_;  // one for each person
};

void remove_student_files(const GradeFolder& folder, const std::string& slug) {
  std::error_code not_empty;
  const fs::path sources = folder.path() / "sources" / slug;
  SourceFiles files;
  for (const fs::path& file : files_below(sources)) {
    const FileKind kind = kind_of_file(file.filename());
    if (kind == FileKind::kSource || kind == FileKind::kHeader)
      files.push_back({file.lexically_relative(sources), ""});
  }
  remove_sources(sources, files, folder);
  for (const std::string& file :
       {"feedback/" + slug + ".html", "reports/" + slug + ".json", "marking/" + slug + ".js"})
    fs::remove(folder.path() / file, not_empty);
}

// Whatever a TA has typed into the folder's own table would be lost when it is written again.
std::string rescue_table(const ClassRecord& record, const fs::path& folder) {
  const fs::path table = folder / "grades.csv";
  if (record.table.empty() || !fs::exists(table) ||
      has(Strings{record.table, record.old_table}, digest(read_file(table))))
    return "";
  fs::path copy = folder / "grades-as-edited.csv";
  for (int number = 2; fs::exists(copy); ++number)
    copy = folder / fmt::format("grades-as-edited-{}.csv", number);
  fs::rename(table, copy);
  return copy;
}

// The record goes first: from then on nothing is lost, and the next run can write the rest.
void save_class(ClassResult& result, const GradeFolder& folder) {
  result.changes = changes_in(result);
  ClassRecord record = *result.record;
  record.last_rows = last_rows_of(result);
  // If this run is killed before it writes the new table, the next must not take the old for
  // edited.
  const fs::path table = folder.path() / "grades.csv";
  record.old_table = fs::exists(table) ? digest(read_file(table)) : "";
  record.table = digest(grades_csv(result));
  record.slugs.clear();
  for (const std::vector<Row>* rows : {&result.rows, &result.groups}) {
    for (const Row& row : *rows) record.slugs.push_back(row.person.slug);
  }
  folder.save(record);
  const fs::path log = folder.path() / "changes.csv";
  if (!result.changes.empty())
    write_file(log, changes_csv(result, fs::exists(log) ? read_file(log) : ""));
  for (const std::string& slug : result.record->slugs) {
    if (!has(record.slugs, slug)) remove_student_files(folder, slug);
  }
}

void write_imports(const ClassResult& result, Returns& returns, const fs::path& out) {
  // Folders of versions 1 and 2 have this table, whose scores are not scaled and now not current.
  fs::remove(out / "canvas.csv");
  if (result.roster == nullptr) return;
  write_file(out / "gradebook.csv", gradebook_csv(result));
  write_or_remove(out / "gradebook-with-comments.csv",
                  result.roster->system == Layout::kBlackboard
                      ? std::optional(gradebook_csv(result, true))
                      : std::nullopt);
  write_file(out / "feedback.zip", returns.finish());
}

Strings files_asked_for(const Manifest& manifest) {
  Strings names{manifest.name + ".cpp"};
  for (const fs::path& file : code_in(files_of(manifest.name).starter.parent_path()))
    names.push_back(file.filename());
  for (const Manifest& part : manifest.parts) append(names, files_asked_for(part));
  return names;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = fs::weakly_canonical(fs::absolute(path))
                                .lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
  return *relative.begin() != "..";
}

}  // namespace

GradeSummary grade_class(const Assignment& assignment, const GradeOrder& order,
                         const std::function<void(const Progress&)>& tell) {
  const Manifest& manifest = assignment.manifest;
  if (order.download.empty() && !fs::exists(order.out))
    fail("{} holds no class yet. Name the download to grade.", order.out.string());
  std::vector<fs::path> inputs{order.download, order.patches, order.roster};
  append(inputs, order.sheets);
  for (const fs::path& input : inputs) {
    if (input.empty() || !is_inside(input, order.out)) continue;
    fail("{} is inside the output folder, which each run rewrites. Keep it outside.",
         input.string());
  }
  const Scratch scratch;
  const Download download =
      order.download.empty()
          ? Download{}
          : read_download({order.download, files_asked_for(manifest), order.layout, order.out},
                          scratch.path());
  if (download.students.empty() && !order.download.empty()) {
    fail(
        "{} holds no submission. Name a learning system's download, or a folder with a file or "
        "folder for each student.",
        order.download.string());
  }
  const GradeFolder folder(order.out, manifest, order.isolation);
  const UpdatedClass updated(assignment, order, download, folder);
  const bool whole = order.selection.only.empty();
  RunFacts run{order, updated, whole || updated.is_new ? order.out : order.out / "partial"};
  if (!whole && !updated.is_new) fs::remove_all(run.out);

  ClassResult result = empty_result(manifest, updated, order.selection);
  result.unused = download.unused;
  for (const std::string& starter : assignment.starters)
    result.starters.push_back(fingerprint_of(starter));
  ClassGrader grader(folder, result, run);
  grader.grade(tell);
  if (whole) run.rescued = rescue_table(updated.record, order.out);
  if (whole) save_class(result, folder);
  write_file(run.out / "grades.csv", grades_csv(result));
  write_file(run.out / "unused.csv", unused_csv(result));
  // Part of a score must not be imported as the whole of it.
  if (whole) write_imports(result, grader.returns, run.out);
  write_file(run.out / "index.html", class_page(result));
  if (whole) write_file(run.out / "marking.html", marking_page(result));
  if (whole) write_file(run.out / "marking/class.edition.js", edition_script(result));

  run.unreached = grader.returns.unreached;
  ranges::sort(run.unreached, sorts_before);
  const auto faulty = ranges::find(result.rows, Outcome::kError, &Row::outcome);
  return {summary_of_run(result, run),
          faulty == result.rows.end() ? "" : faulty->person.student + ": " + faulty->failure};
}

}  // namespace coursekit
