// The values of tools/pages/class.html.
#include <array>
#include <map>
#include <set>

#include "grade/outputs.h"
#include "render/page.h"

namespace coursekit {
namespace {

constexpr size_t kTopMistakes = 8;
constexpr size_t kMostUnused = 500;
constexpr size_t kMostUnfolded = 12;

PageValue chart(const ClassResult& result) {
  std::vector<double> scores;
  for (const Row& row : result.rows) {
    if (row.has_score()) scores.push_back(row.score());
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

// An id is shown where it says more than the name does.
PageValues link_to(const Person& person, PageValues more = {}) {
  more.insert(
      {{"slug", person.slug},
       {"student", person.student},
       {"id", person.id.empty() || person.id == person.student ? false : PageValue(person.id)}});
  return more;
}

PageValue folded(const PageList& items, const char* noun) {
  return section_of(
      items, {{"count", counted(items.size(), noun)}, {"few", items.size() <= kMostUnfolded}});
}

PageValue mistakes(const ClassResult& result) {
  struct Topic {
    const TopicMistake* first = nullptr;
    std::set<const Row*> rows;
    PageList makers;
    std::map<std::string, int> examples;
  };
  std::map<std::pair<std::string, std::string>, Topic> topics;
  for (const Row& row : result.rows) {
    for (const TopicMistake& mistake : row.mistakes) {
      Topic& topic = topics[{mistake.topic, mistake.hint}];
      topic.first = &mistake;
      ++topic.examples[mistake.example];
      if (topic.rows.insert(&row).second)
        topic.makers.emplace_back(link_to(row.person, {{"line", line_link(mistake.place)}}));
    }
  }
  std::vector<const Topic*> ranked;
  for (const auto& [key, topic] : topics) ranked.push_back(&topic);
  ranges::stable_sort(ranked, ranges::greater{},
                      [](const Topic* topic) { return topic->makers.size(); });
  PageList items;
  for (const Topic* topic : ranked) {
    const std::string& example =
        ranges::max_element(topic->examples, {}, [](const auto& one) { return one.second; })->first;
    items.emplace_back(
        PageValues{{"count", counted(topic->makers.size(), "student")},
                   {"rare", items.size() >= kTopMistakes},
                   {"topic", with_code(topic->first->topic)},
                   {"example", example.empty() ? false : PageValue(with_code(example))},
                   {"hint", with_code(topic->first->hint)},
                   {"makers", topic->makers}});
  }
  return section_of(items, {{"more", items.size() > kTopMistakes
                                         ? PageValue(std::to_string(items.size() - kTopMistakes))
                                         : false}});
}

// Those whose scores are held come first.
PageValue tasks(const ClassResult& result) {
  PageList held;
  PageList others;
  size_t count = 0;
  for (const Row& row : result.rows) {
    PageList flags;
    for (const Flag& flag : row.flags)
      flags.emplace_back(PageValues{{"problem", with_code(problem_of(flag))},
                                    {"step", with_code(next_step_of(flag))}});
    const bool is_held = row.has_score() && !row.held.empty();
    count += flags.size();
    if (!flags.empty())
      (is_held ? held : others)
          .emplace_back(link_to(row.person, {{"held", is_held}, {"flags", flags}}));
  }
  const size_t held_count = held.size();
  for (const PageValue& item : others) held.push_back(item);
  return section_of(
      held, {{"count", counted(count, "task")},
             {"students", counted(held.size(), "student")},
             {"held_count", held_count > 0 ? PageValue(counted(held_count, "score")) : false},
             {"few", held.size() <= kMostUnfolded}});
}

PageValue against_the_roster(const ClassResult& result) {
  if (result.roster == nullptr) return false;
  PageList absent;
  PageList strangers;
  for (const Row& row : result.rows) {
    if (row.outcome == Outcome::kNotHandedIn) absent.emplace_back(link_to(row.person));
    if (row.person.roster_row == nullptr) strangers.emplace_back(link_to(row.person));
  }
  return PageValues{{"absent", folded(absent, "student")},
                    {"strangers", folded(strangers, "submission")}};
}

PageValue changed_scores(const ClassResult& result) {
  PageList items;
  for (const Change& change : result.changes)
    items.emplace_back(PageValues{{"student", change.student},
                                  {"id", change.id},
                                  {"before", change.before},
                                  {"after", change.after},
                                  {"why", with_code(change.in_full())}});
  return folded(items, "score");
}

PageList grid_rows(const ClassResult& result) {
  PageList rows;
  for (const Row& row : result.rows) {
    PageList cells;
    for (const Cell& cell : row.cells)
      cells.emplace_back(
          PageValues{{"status", std::string(name_of(cell.status))}, {"text", cell.text()}});
    while (cells.size() < result.columns.size()) cells.emplace_back(PageValues{{"text", ""}});
    rows.emplace_back(link_to(
        row.person,
        {{"outcome", std::string(name_of(row.outcome))},
         {"late", row.is_late()},
         {"flagged_row", !row.flags.empty()},
         {"adjusted", !row.marks.empty()},
         {"adjustment", signed_points(row.adjustment())},
         {"work", row.person.handin != nullptr ? PageValue(row.person.handin->slug) : false},
         {"score", row.score_text()},
         {"cells", cells}}));
  }
  return rows;
}

PageValue alike_submissions(const ClassResult& result) {
  std::map<std::string, std::vector<const Person*>> by_fingerprint;
  Strings in_order;
  for (const std::vector<Row>* rows : {&result.rows, &result.groups}) {
    for (const Row& row : *rows) {
      if (row.person.part == Part::kMember || row.fingerprint.empty() ||
          has(result.starters, row.fingerprint))
        continue;
      by_fingerprint[row.fingerprint].push_back(&row.person);
      if (by_fingerprint[row.fingerprint].size() == 2) in_order.push_back(row.fingerprint);
    }
  }
  PageList items;
  for (const std::string& fingerprint : in_order) {
    const std::vector<const Person*>& people = by_fingerprint[fingerprint];
    PageList who;
    for (const Person* person : people)
      who.emplace_back(link_to(*person, {{"last", person == people.back()}}));
    items.emplace_back(PageValues{{"who", who}});
  }
  return folded(items, "set");
}

PageValue unused_entries(const ClassResult& result) {
  std::vector<Unused> all = result.unused;
  for (const Handin& handin : result.record->handins) append(all, handin.unused);
  PageList items;
  for (const Unused& unused : all) {
    if (items.size() == kMostUnused) break;
    items.emplace_back(PageValues{{"entry", unused.entry}, {"reason", with_code(unused.reason)}});
  }
  return section_of(items, {{"count", counted(all.size(), "file")}});
}

}  // namespace

std::string class_page(const ClassResult& result) {
  PageList columns;
  for (const Column& column : result.columns)
    columns.emplace_back(
        PageValues{{"name", column.title}, {"most", points_text(column.max_score)}});
  const std::string& title = result.manifest->title;
  return html_page("class", title + ": the class",
                   {{"title", title},
                    {"partial", result.only.empty() ? false : PageValue(listed(result.only))},
                    {"students", counted(result.rows.size(), "student")},
                    {"layout", name_of(result.record->layout)},
                    {"max_score", points_text(result.max_score)},
                    {"chart", chart(result)},
                    {"mistakes", mistakes(result)},
                    {"flagged", tasks(result)},
                    {"roster", against_the_roster(result)},
                    {"changes", changed_scores(result)},
                    {"columns", columns},
                    {"rows", grid_rows(result)},
                    {"alike", alike_submissions(result)},
                    {"unused", unused_entries(result)}});
}

}  // namespace coursekit
