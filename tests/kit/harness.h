// Runs the kit as its users do. The tests and the benchmark share this.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "base/process.h"
#include "render/report.h"

namespace coursekit {

// A path in the checkout, or in the build.
fs::path in_source(const fs::path& path);
fs::path in_build(const fs::path& path);
fs::path fixture(const fs::path& path);

std::string solution(const std::string& assignment);
std::string starter(const std::string& assignment);

// The text with its first `from` replaced. It throws if there is none, so no edit is a silent
// no-op.
std::string edit(const std::string& text, const std::string& from, const std::string& to);
// The same, from the definition of the function named `anchor` on.
std::string edit_in(const std::string& text, const std::string& anchor, const std::string& from,
                    const std::string& to);

// The solution of discs, after as many small functions as the limit on a file's size allows.
std::string of_largest_size();

// `variables` are added to our own.
Finished run_in(const fs::path& folder, const Strings& arguments, const Strings& variables = {});
Finished kit(const Strings& arguments, const Strings& variables = {});
Report check(const std::string& assignment, const std::string& source, const Strings& more = {},
             const Strings& variables = {});
// Of a run of `check --format json`; it throws if there is none.
Report report_of(const Finished& finished);

// What breaks the promises about faults and their points, or nothing. check() holds every report to
// it.
std::string unsoundness_of(const Report& report);

// The ids of the checks that have this status, and start so.
Strings with_status(const Report& report, Status status, const std::string& start = "");
// Those of functions only.
Strings failed_functions(const Report& report);

// A name that ends in '/' is a folder, and content that starts with "->" makes a link.
using Files = std::vector<std::pair<std::string, std::string>>;
void write_tree(const fs::path& folder, const Files& files);
std::string zip_of(const Files& files);

// Each row of a CSV file, by its titles.
using Table = std::vector<std::map<std::string, std::string>>;
Table read_table(const fs::path& file);

// A copy of the checkout without its build, and with the tests' own course for its assignments.
void copy_checkout(const fs::path& to);

// A command that runs while the test goes on, with both streams going to a file.
class Background {
 public:
  Background(const Strings& arguments, const fs::path& log, const Strings& variables = {});
  Process& process() { return process_; }

 private:
  Descriptor log_;
  Process process_;
};

// Waits for something to become true. False after two minutes.
bool eventually(const std::function<bool()>& condition);

}  // namespace coursekit
