#include <fmt/format.h>

#include "render/formats.h"

namespace coursekit {
namespace {

struct Counts {
  size_t tests = 0;
  size_t failures = 0;
  size_t errors = 0;
  size_t skipped = 0;
};

std::string test_case(const std::string& suite, const std::string& name,
                      const std::string& inside) {
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n",
                     markup_escaped(suite), name, inside);
}

// As Jenkins's junit-10.xsd has it, which allows `skipped` on the inner element alone.
std::string document(const std::string& suite, const Counts& counts, const std::string& cases) {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites {1}>
  <testsuite name="{0}" {1} skipped="{2}">
{3}  </testsuite>
</testsuites>
)",
                     markup_escaped(suite),
                     fmt::format(R"(tests="{}" failures="{}" errors="{}")", counts.tests,
                                 counts.failures, counts.errors),
                     counts.skipped, cases);
}

}  // namespace

std::string to_junit(const Report& report) {
  std::string cases = fmt::format(
      "    <properties><property name=\"edition\" value=\"{}\"/>{}</properties>\n", report.edition,
      report.lower_bound ? R"(<property name="lower_bound" value="true"/>)" : "");
  Counts counts{.tests = report.checks.size()};
  for (const Check& check : report.checks) {
    std::string inside;
    if (check.status == Status::kSkipped) {
      ++counts.skipped;
      inside = fmt::format(R"(<skipped message="{}"/>)", markup_escaped(check.message));
    } else if (check.needs_work()) {
      ++counts.failures;
      const std::string doubt = report.may_be_low(check) ? "This result is a lower bound. " : "";
      inside = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", name_of(check.status),
                           markup_escaped(doubt + check.message),
                           markup_escaped(check_text(report, check)));
    }
    cases += test_case(report.assignment, check.id.text(), inside);
  }
  return document(report.assignment, counts, cases);
}

std::string junit_fault(const std::string& problem) {
  return document("coursekit", {.tests = 1, .errors = 1},
                  test_case("coursekit", "grader",
                            fmt::format(R"(<error message="{}"/>)", markup_escaped(problem))));
}

}  // namespace coursekit
