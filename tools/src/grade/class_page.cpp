#include <fmt/core.h>

#include <array>
#include <map>

#include "grade/outputs.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kMostMistakes = 8;
constexpr size_t kMostUnused = 500;

constexpr std::string_view kSorting = R"(
const grid = document.getElementById('grid');
const heads = [...grid.tHead.rows[0].cells];
const names = new Intl.Collator(undefined, {numeric: true});
heads.forEach((head, column) => head.addEventListener('click', () => {
  const sign = head.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  heads.forEach(other => other.removeAttribute('aria-sort'));
  head.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const rows = [...grid.tBodies[0].rows].map(row => [row.cells[column].textContent, row]);
  rows.sort(([a], [b]) => sign * (a && b && !isNaN(a - b) ? a - b : names.compare(a, b)));
  grid.tBodies[0].append(...rows.map(([, row]) => row));
}));
)";

std::string link_to(const Row& row) {
  return fmt::format(R"(<a href="feedback/{}.html">{}</a>)", markup_escaped(row.slug),
                     markup_escaped(row.student));
}

std::vector<double> sorted_scores(const ClassResult& result) {
  std::vector<double> scores;
  for (const Row& row : result.rows) {
    if (row.outcome != Outcome::kError) scores.push_back(row.score());
  }
  ranges::sort(scores);
  return scores;
}

std::string chart(const ClassResult& result) {
  const std::vector<double> scores = sorted_scores(result);
  if (scores.empty() || result.max_score == 0) return "<p>There are no scores to show.</p>";
  std::array<size_t, 11> counts{};
  for (const double score : scores)
    ++counts.at(std::min<size_t>(10, static_cast<size_t>(10 * score / result.max_score + 1e-9)));
  const size_t tallest = *ranges::max_element(counts);
  std::string bars;
  for (size_t band = 0; band < counts.size(); ++band) {
    bars += fmt::format(R"(<div>{}<span style="height:{}px"></span>{}{}</div>)", counts[band],
                        160 * counts[band] / tallest,
                        points_text(result.max_score * static_cast<double>(band) / 10),
                        band < 10 ? "+" : "");
  }
  const double median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return fmt::format(
      R"(<p>Students by score. The median is {} of {}.</p><div class="chart" id="chart">{}</div>)",
      points_text(median), points_text(result.max_score), bars);
}

std::string mistakes(const ClassResult& result) {
  std::map<Symptom, std::vector<const Row*>> makers;
  for (const Row& row : result.rows) {
    for (const Symptom& mistake : row.mistakes) makers[mistake].push_back(&row);
  }
  if (makers.empty()) return "<p>No check failed.</p>";
  std::vector<std::pair<Symptom, std::vector<const Row*>>> ranked(makers.begin(), makers.end());
  ranges::stable_sort(
      ranked, [](const auto& a, const auto& b) { return a.second.size() > b.second.size(); });
  ranked.resize(std::min(ranked.size(), kMostMistakes));
  std::string html =
      R"(<table id="mistakes"><tr><th>Students</th><th>Failed check</th><th>Example</th></tr>)";
  for (const auto& [mistake, rows] : ranked) {
    html += fmt::format(
        R"(<tr><td>{}</td><td><code>{}</code> <span class="quiet">{}</span></td><td>{}</td></tr>)",
        rows.size(), mistake.check, markup_escaped(mistake.hint), link_to(*rows.front()));
  }
  return html + "</table>";
}

std::string needing_a_person(const ClassResult& result) {
  std::string rows;
  size_t count = 0;
  for (const Row& row : result.rows) {
    if (row.flags.empty()) continue;
    ++count;
    rows += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", link_to(row),
                        name_of(row.outcome), markup_escaped(join(row.flags, " ")));
  }
  if (count == 0) return "<p>None.</p>";
  return fmt::format(R"(<details{}><summary>{}</summary><table id="flagged">{}</table></details>)",
                     count <= 12 ? " open" : "", counted(count, "submission"), rows);
}

std::string grid(const ClassResult& result) {
  std::string html = R"(<table id="grid"><thead><tr>)";
  for (const char* title : {"student", "id", "status", "late", "score"})
    html += fmt::format("<th><button>{}</button></th>", title);
  for (const std::string& title : result.columns)
    html += fmt::format(R"(<th class="upright"><button>{}</button></th>)", title);
  html += "</tr></thead><tbody>\n";
  for (const Row& row : result.rows) {
    html += fmt::format("<tr><th>{}</th><td>{}</td><td>{}</td><td>{}</td><td><b>{}</b></td>",
                        link_to(row), markup_escaped(row.id == row.student ? "" : row.id),
                        name_of(row.outcome), row.late ? "late" : "", row.score_text());
    for (const Cell& cell : row.cells) {
      html +=
          fmt::format(R"(<td class="{0}" title="{0}">{1}</td>)", name_of(cell.status), cell.text());
    }
    for (size_t at = row.cells.size(); at < result.columns.size(); ++at) html += "<td></td>";
    html += "</tr>\n";
  }
  return html + "</tbody></table>";
}

std::string unused_entries(const ClassResult& result) {
  std::string rows;
  size_t count = 0;
  const auto add = [&](const std::vector<Unused>& entries) {
    for (const Unused& unused : entries) {
      if (++count > kMostUnused) continue;
      rows += fmt::format("<tr><td>{}</td><td>{}</td></tr>\n", markup_escaped(unused.entry),
                          markup_escaped(unused.reason));
    }
  };
  add(result.unused);
  for (const Row& row : result.rows) add(row.unused);
  if (count == 0) return "<p>None.</p>";
  return fmt::format(
      "<details><summary>{}; unused.csv lists them all</summary><table>{}</table></details>",
      counted(count, "file"), rows);
}

}  // namespace

std::string class_page(const ClassResult& result) {
  return html_page(result.title + ": the class",
                   fmt::format(R"(<main class="wide">
<h1>{}</h1>
<p>{}, read as: {}.</p>
<div class="columns">
<section><h2>Scores</h2>{}</section>
<section><h2>Commonest mistakes: what to teach again</h2>{}</section>
</div>
<h2>Submissions that need a person</h2>{}
<h2>Students</h2>
<p>Click a heading to sort, or a name for that student's feedback. Points are shown as
<span class="pass">passed</span>, <span class="fail">failed</span> or <span class="missing">missing or blocked</span>.</p>
{}
<h2>Entries that were not used</h2>{}
</main>
)",
                               markup_escaped(result.title), counted(result.rows.size(), "student"),
                               name_of(result.layout), chart(result), mistakes(result),
                               needing_a_person(result), grid(result), unused_entries(result)),
                   kSorting);
}

}  // namespace coursekit
