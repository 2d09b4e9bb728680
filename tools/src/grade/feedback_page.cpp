#include <fmt/core.h>

#include <map>

#include "grade/outputs.h"
#include "render/formats.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kMostLines = 5000;

std::multimap<int, std::string> remarks_of(const Report& report) {
  std::multimap<int, std::string> remarks;
  if (report.compile_error)
    remarks.emplace(report.compile_error->line, report.compile_error->explanation);
  for (const Check& check : report.checks) {
    if (check.status != Status::kFail) continue;
    if (check.findings.empty()) remarks.emplace(check.line, check.id + ": " + check.message);
    for (const Finding& finding : check.findings)
      remarks.emplace(finding.line, check.id + ": " + finding.message);
  }
  for (const Finding& warning : report.warnings)
    remarks.emplace(warning.line, "warning: " + warning.message);
  return remarks;
}

std::string annotated(const Report& report, const std::string& source) {
  const std::multimap<int, std::string> remarks = remarks_of(report);
  const Strings lines = lines_of(source);
  if (lines.empty()) return "";
  std::string html = R"(<h2>Your file</h2><table class="source">)";
  for (int line = 1; static_cast<size_t>(line) <= std::min(lines.size(), kMostLines); ++line) {
    html += fmt::format("<tr id=\"line-{0}\"{1}><td>{0}</td><td>{2}</td></tr>\n", line,
                        remarks.contains(line) ? R"( class="fail")" : "",
                        markup_escaped(lines[line - 1]));
    for (auto [at, end] = remarks.equal_range(line); at != end; ++at) {
      html += fmt::format("<tr class=\"remark\"><td>↳</td><td>{}</td></tr>\n",
                          markup_escaped(at->second));
    }
  }
  return html + "</table>" +
         (lines.size() > kMostLines ? "<p>The rest of the file is not shown.</p>" : "");
}

std::string points_of(const Check& check) {
  return fmt::format("{} of {}", points_text(check.score), points_text(check.max_score));
}

std::string failures(const Report& report) {
  if (report.compile_error)
    return fmt::format("<h2>What went wrong</h2><pre>{}</pre>",
                       markup_escaped(compile_error_text(report)));
  std::string html;
  for (const Check& check : report.checks) {
    if (check.status != Status::kFail) continue;
    html += fmt::format(
        "<h3><code>{}</code>: {} points{}</h3><pre>{}</pre>\n", check.id, points_of(check),
        check.line > 0 ? fmt::format(R"(, <a href="#line-{0}">line {0}</a>)", check.line) : "",
        markup_escaped(details_text(check, report.file)));
  }
  return html.empty() ? "" : "<h2>What went wrong</h2>" + html;
}

std::string table_of(const Report& report, bool (*wanted)(const Check&)) {
  std::string rows;
  for (const Check& check : report.checks) {
    if (!wanted(check)) continue;
    rows += fmt::format(
        "<tr><td><code>{0}</code></td><td class=\"{1}\">{1}</td><td>{2}</td><td>{3}</td></tr>\n",
        check.id, name_of(check.status), replace_all(points_of(check), " ", "&nbsp;"),
        markup_escaped(check.status == Status::kPass || check.status == Status::kFail
                           ? check.title
                           : check.message));
  }
  return rows.empty() ? "" : "<table>" + rows + "</table>";
}

}  // namespace

std::string feedback_page(const Row& row, const Report& report, const std::string& source) {
  std::string body = fmt::format("<main><h1>{}</h1>\n<p>{}{}</p>\n", markup_escaped(report.title),
                                 markup_escaped(row.student), row.late ? " (handed in late)" : "");
  if (row.outcome == Outcome::kError) {
    return html_page(
        row.student,
        body + "<p>The grader failed on this file, so it has no score yet.</p></main>\n");
  }
  body +=
      fmt::format("<h2>Score: {} of {}</h2>\n", row.score_text(), points_text(report.max_score()));
  if (row.adjustment.points != 0 || !row.adjustment.note.empty()) {
    body += fmt::format("<p>The checks gave {}. Your TA's adjustment is {}{}. {}</p>\n",
                        points_text(row.checked_score), row.adjustment.points > 0 ? "+" : "",
                        points_text(row.adjustment.points), markup_escaped(row.adjustment.note));
  }
  body += failures(report);
  if (!report.compile_error) {
    const std::string waiting = table_of(report, [](const Check& check) {
      return check.needs_work() && check.status != Status::kFail;
    });
    if (!waiting.empty()) body += "<h2>Not written, or waiting on another check</h2>" + waiting;
    body += "<details><summary>Every check</summary>" +
            table_of(report, [](const Check&) { return true; }) + "</details>\n";
  }
  return html_page(report.title + ": " + row.student,
                   body + annotated(report, source) + "</main>\n");
}

}  // namespace coursekit
