#include <fmt/core.h>

#include "render/formats.h"

namespace coursekit {

std::string to_junit(const Report& report) {
  std::string cases;
  size_t failures = 0;
  size_t skipped = 0;
  for (const Check& check : report.checks) {
    std::string inside;
    if (check.status == Status::kSkipped) {
      ++skipped;
      inside = fmt::format(R"(<skipped message="{}"/>)", markup_escaped(check.message));
    } else if (check.needs_work()) {
      ++failures;
      inside =
          fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", name_of(check.status),
                      markup_escaped(check.message), markup_escaped(check_text(report, check)));
    }
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n",
                         markup_escaped(report.assignment), check.id.text(), inside);
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites {1}>
  <testsuite name="{0}" {1}>
{2}  </testsuite>
</testsuites>
)",
                     markup_escaped(report.assignment),
                     fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")",
                                 report.checks.size(), failures, skipped),
                     cases);
}

}  // namespace coursekit
