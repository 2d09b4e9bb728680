#include "kit/harness.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <clocale>
#include <cmath>
#include <thread>

#include "assignment/assignment.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "gradebook/csv.h"
#include "render/formats.h"

namespace coursekit {
namespace {

// The tests and all that they run use the course among the fixtures, so an instructor may change or
// remove the shipped assignments.
[[gnu::constructor]] void choose_course() {
  setenv("COURSEKIT_COURSE", fixture("course").c_str(), 1);
}

Strings environment_with(Strings variables) {
  for (const std::string& own : own_environment()) {
    const std::string name = own.substr(0, own.find('=') + 1);
    if (ranges::none_of(variables, [&](const std::string& one) { return one.starts_with(name); }))
      variables.push_back(own);
  }
  return variables;
}

}  // namespace

fs::path in_source(const fs::path& path) {
  return kit_folder() / path;
}
fs::path in_build(const fs::path& path) {
  return built_folder() / path;
}
fs::path fixture(const fs::path& path) {
  return in_source("tests/kit/fixtures") / path;
}

std::string solution(const std::string& assignment) {
  return read_file(files_of(assignment).solution);
}

std::string starter(const std::string& assignment) {
  return read_file(files_of(assignment).starter);
}

std::string edit(const std::string& text, const std::string& from, const std::string& to) {
  if (!contains(text, from)) fail("nothing to edit: `{}`", from);
  return std::string(text).replace(text.find(from), from.size(), to);
}

std::string edit_in(const std::string& text, const std::string& anchor, const std::string& from,
                    const std::string& to) {
  const auto head = search(text, "\\n[^\\n ]+ " + anchor + "\\([^;{]*\\{");
  if (!head) fail("no definition of {}", anchor);
  const size_t at = text.find((*head)[0]);
  return text.substr(0, at) + edit(text.substr(at), from, to);
}

std::string of_largest_size() {
  std::string more;
  for (int at = 0; more.size() + solution("discs").size() < kLargestSource - kKilobyte; ++at)
    more += fmt::format(R"(int sum_{0}(const int values[], int count)
{{
    int total = {0};
    for (int i = 0; i < count; i++) {{
        total += values[i];
    }}
    cout << "Sum {0}: " << total << endl;
    return total;
}}

)",
                        at);
  return edit(solution("discs"), "int main()", more + "int main()");
}

Finished run_in(const fs::path& folder, const Strings& arguments, const Strings& variables) {
  return run({arguments, folder, environment_with(variables), {.wall_seconds = 3000}});
}

Finished kit(const Strings& arguments, const Strings& variables) {
  Strings command{in_build("tools/coursekit")};
  append(command, arguments);
  return run_in("", command, variables);
}

Report report_of(const Finished& finished) {
  const std::optional<Report> report = report_from_json(finished.out);
  if (!report) fail("no report, and status {}: {}", finished.status, finished.err);
  return *report;
}

Report check(const std::string& assignment, const std::string& source, const Strings& more,
             const Strings& variables) {
  const Scratch scratch;
  const fs::path file = scratch.path() / (assignment + ".cpp");
  write_file(file, source);
  Strings arguments{"check", file, "--format", "json"};
  append(arguments, more);
  const Finished finished = kit(arguments, variables);
  Report report = report_of(finished);
  if (finished.status != (report.needs_work() ? 1 : 0))
    fail("the exit status {} belies the report", finished.status);
  if (const std::string problem = unsoundness_of(report); !problem.empty()) fail("{}", problem);
  report.file = file.filename();
  return report;
}

std::string unsoundness_of(const Report& report) {
  double points = 0;
  for (const ReportedFault& fault : report.faults) points += fault.points;
  if (std::abs(points - (report.max_score() - report.score())) > 1e-9)
    return "the faults do not add up to what was lost";
  const Check* next = report.next_step();
  if (next != nullptr && (report.faults.empty() || !report.faults[0].costs_check(next->id)))
    return "the first fault is not the one behind the next step";
  for (const Check& check : report.checks) {
    const bool explained = ranges::any_of(report.faults, [&](const ReportedFault& fault) {
      return fault.costs_check(check.id) &&
             (check.status != Status::kFail || fault.line == check.line);
    });
    if (explained != check.needs_work()) return check.id.text() + " and its faults disagree";
  }
  const std::optional<Report> copy = report_from_json(to_json(report));
  return copy && to_json(*copy) == to_json(report) ? ""
                                                   : "the report does not survive being stored";
}

Strings with_status(const Report& report, Status status, const std::string& start) {
  Strings ids;
  for (const Check& check : report.checks) {
    if (check.status == status && check.id.text().starts_with(start))
      ids.push_back(check.id.text());
  }
  return ids;
}

Strings failed_functions(const Report& report) {
  Strings ids = with_status(report, Status::kFail);
  std::erase_if(ids, [](const std::string& id) {
    return id.starts_with("game.") || id.starts_with("rule.");
  });
  return ids;
}

void write_tree(const fs::path& folder, const Files& files) {
  for (const auto& [name, content] : files) {
    fs::create_directories((folder / name).parent_path());
    if (content.starts_with("->")) {
      fs::create_symlink(content.substr(2), folder / name);
    } else if (!name.ends_with('/')) {
      write_file(folder / name, content);
    }
  }
}

std::string zip_of(const Files& files) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  const Scratch scratch;
  const fs::path path = scratch.path() / "made.zip";
  archive* writer = archive_write_new();
  archive_write_set_format_zip(writer);
  archive_write_open_filename(writer, path.c_str());
  for (const auto& [name, content] : files) {
    archive_entry* entry = archive_entry_new();
    const bool link = content.starts_with("->");
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, 0644 | (link                  ? AE_IFLNK
                                          : name.ends_with('/') ? AE_IFDIR
                                                                : AE_IFREG));
    if (link) archive_entry_set_symlink(entry, content.c_str() + 2);
    archive_entry_set_size(entry, link ? 0 : std::ssize(content));
    archive_write_header(writer, entry);
    if (!link) archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return read_file(path, SIZE_MAX);
}

Table read_table(const fs::path& file) {
  const std::vector<Strings> rows = parse_csv(read_text(file), ',').rows;
  Table table(rows.size() - 1);
  for (size_t row = 1; row < rows.size(); ++row) {
    for (size_t column = 0; column < rows[0].size(); ++column)
      table[row - 1][rows[0][column]] = rows[row].at(column);
  }
  return table;
}

void copy_checkout(const fs::path& to) {
  fs::create_directories(to);
  for (const char* name : {"meson.build", "meson_options.txt", "README.md", ".gitignore", "starter",
                           "solutions", "tests", "handouts", "tools"}) {
    fs::copy(in_source(name), to / name, fs::copy_options::recursive);
  }
  for (const fs::path& folder : entries_of(to / "tests")) {
    if (!fs::exists(folder / "manifest.yaml")) continue;
    for (const char* part : {"tests", "starter", "solutions"})
      fs::remove_all(to / part / folder.filename());
  }
  fs::copy(course_folder(), to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

Background::Background(const Strings& arguments, const fs::path& log, const Strings& variables)
    : log_(open(log.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600)),
      process_({arguments, {}, environment_with(variables), {}}, log_.get(), log_.get(),
               log_.get()) {}

bool eventually(const std::function<bool()>& condition) {
  for (const auto deadline = Clock::now() + std::chrono::minutes(2); Clock::now() < deadline;) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return false;
}

}  // namespace coursekit
