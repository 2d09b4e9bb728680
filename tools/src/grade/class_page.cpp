// The values of tools/pages/class.html.
#include <array>
#include <map>

#include "grade/outputs.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kMostMistakes = 8;
constexpr size_t kMostUnused = 500;
constexpr size_t kMostUnfolded = 12;

PageValue chart(const ClassResult& result) {
  std::vector<double> scores;
  for (const Row& row : result.rows) {
    if (row.outcome != Outcome::kError) scores.push_back(row.score());
  }
  if (scores.empty() || result.max_score == 0) return false;
  ranges::sort(scores);
  std::array<size_t, 11> counts{};
  for (const double score : scores)
    ++counts.at(std::min<size_t>(10, static_cast<size_t>(10 * score / result.max_score + 1e-9)));
  PageList bars;
  for (size_t band = 0; band < counts.size(); ++band) {
    const double from = result.max_score * static_cast<double>(band) / 10;
    bars.emplace_back(
        PageValues{{"count", std::to_string(counts[band])},
                   {"height", std::to_string(160 * counts[band] / ranges::max(counts))},
                   {"label", points_text(from) + (band < 10 ? "+" : "")}});
  }
  const double median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return PageValues{{"median", points_text(median)}, {"bars", bars}};
}

PageValue mistakes(const ClassResult& result) {
  std::map<CommonMistake, std::vector<const Row*>> makers;
  for (const Row& row : result.rows) {
    for (const CommonMistake& mistake : row.mistakes) makers[mistake].push_back(&row);
  }
  std::vector<std::pair<CommonMistake, std::vector<const Row*>>> ranked(makers.begin(),
                                                                        makers.end());
  ranges::stable_sort(ranked, ranges::greater{}, [](const auto& one) { return one.second.size(); });
  ranked.resize(std::min(ranked.size(), kMostMistakes));
  PageList items;
  for (const auto& [mistake, rows] : ranked) {
    items.emplace_back(PageValues{{"count", std::to_string(rows.size())},
                                  {"check", mistake.check},
                                  {"hint", mistake.hint},
                                  {"slug", rows.front()->slug},
                                  {"student", rows.front()->student}});
  }
  return section_of(items);
}

PageValue needing_a_person(const ClassResult& result) {
  PageList items;
  for (const Row& row : result.rows) {
    if (row.flags.empty()) continue;
    items.emplace_back(PageValues{{"slug", row.slug},
                                  {"student", row.student},
                                  {"outcome", std::string(name_of(row.outcome))},
                                  {"flags", join(row.flags, " ")}});
  }
  return section_of(items, {{"count", counted(items.size(), "submission")},
                            {"few", items.size() <= kMostUnfolded}});
}

PageList grid_rows(const ClassResult& result) {
  PageList rows;
  for (const Row& row : result.rows) {
    PageList cells;
    for (const Cell& cell : row.cells)
      cells.emplace_back(
          PageValues{{"status", std::string(name_of(cell.status))}, {"text", cell.text()}});
    while (cells.size() < result.columns.size()) cells.emplace_back(PageValues{{"text", ""}});
    rows.emplace_back(PageValues{{"slug", row.slug},
                                 {"student", row.student},
                                 {"id", row.id == row.student ? "" : row.id},
                                 {"outcome", std::string(name_of(row.outcome))},
                                 {"late", row.late},
                                 {"score", row.score_text()},
                                 {"cells", cells}});
  }
  return rows;
}

PageValue unused_entries(const ClassResult& result) {
  std::vector<Unused> all = result.unused;
  for (const Row& row : result.rows) append(all, row.unused);
  PageList items;
  for (const Unused& unused : all) {
    if (items.size() == kMostUnused) break;
    items.emplace_back(PageValues{{"entry", unused.entry}, {"reason", unused.reason}});
  }
  return section_of(items, {{"count", counted(all.size(), "file")}});
}

}  // namespace

std::string class_page(const ClassResult& result) {
  return html_page("class", result.title + ": the class",
                   {{"title", result.title},
                    {"students", counted(result.rows.size(), "student")},
                    {"layout", name_of(result.layout)},
                    {"max_score", points_text(result.max_score)},
                    {"chart", chart(result)},
                    {"mistakes", mistakes(result)},
                    {"flagged", needing_a_person(result)},
                    {"columns", PageList(result.columns.begin(), result.columns.end())},
                    {"rows", grid_rows(result)},
                    {"unused", unused_entries(result)}});
}

}  // namespace coursekit
