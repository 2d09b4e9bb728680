#include "gradebook/roster.h"

#include <numeric>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

constexpr size_t kMostRowsAboveTitles = 3;

std::vector<size_t> columns_before(size_t end) {
  std::vector<size_t> columns(end);
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

char decimal_mark_of(const std::string& number) {
  return search(number, R"(,\d*$)") ? ',' : '.';
}

// The cells under these titles that are not empty. Brightspace puts a `#` before each id.
Strings cells_under(const Strings& titles, const Strings& row, const Strings& wanted) {
  Strings cells;
  for (const std::string& title : wanted) {
    std::string cell = cell_at(row, column_titled(titles, {title}));
    if (cell.starts_with('#')) cell.erase(0, 1);
    if (!cell.empty()) cells.push_back(cell);
  }
  return cells;
}

// Each reader gets a roster with its table and its row of titles, and says whether it is its
// system's.
class RosterReader {
 public:
  RosterReader(const Csv& table, size_t title_row, const std::string& name)
      : roster{.table = table, .head_rows = {title_row}},
        titles_(table.rows[title_row]),
        name_(name) {
    for (size_t at = title_row + 1; at < table.rows.size(); ++at) {
      if (!trim(join(table.rows[at], "")).empty()) body_.push_back(at);
    }
  }

  Roster roster;

  bool read() { return canvas() || brightspace() || blackboard() || moodle(); }

 private:
  const Strings& row(size_t at) const { return roster.table.rows[at]; }
  size_t column(const char* title) const { return column_titled(titles_, {title}); }

  void add_seat(size_t at, const std::string& name, const Strings& ids) {
    if (ids.empty() || search(ids.front(), R"(^\d[.,]\d+E\+\d+$)"))
      fail(
          "{}: row {}: this student's id is missing, or a spreadsheet has rounded it. Export the "
          "grades again, and do not save over the file.",
          name_, at + 1);
    roster.seats.push_back({at, name, ids.front(), ids});
  }

  void add_columns(const std::string& pattern) {
    for (size_t at = 0; at < titles_.size(); ++at) {
      const auto parts = search(cell_at(titles_, at), pattern);
      if (const auto maximum = parts ? read_grade((*parts)[2]) : std::nullopt)
        roster.columns.push_back(
            {at, (*parts)[0], (*parts)[1], *maximum, decimal_mark_of((*parts)[2])});
    }
  }

  bool canvas() {
    const size_t id = column("id");
    const size_t section = column("section");
    if (id > 2 || section == SIZE_MAX) return false;
    roster.system = Layout::kCanvas;
    roster.kept_columns = columns_before(section + 1);
    for (const size_t at : body_) {
      if (cell_at(row(at), id).empty() && roster.seats.empty()) {
        canvas_maximums(at, section + 1);
        continue;
      }
      const std::string name =
          join(cells_under(titles_, row(at), {"student", "lastname", "firstname"}), ", ");
      add_seat(at, name,
               cell_at(row(at), id).empty()
                   ? Strings{}
                   : cells_under(titles_, row(at),
                                 {"id", "sis user id", "sis login id", "integration id"}));
      roster.seats.back().is_test = name == "Student, Test" || name == "Test Student";
    }
    return true;
  }

  void canvas_maximums(size_t at, size_t first) {
    if (cell_at(row(at), 0).empty()) return;  // the row that marks hidden assignments
    roster.head_rows.push_back(at);
    for (size_t column = first; column < titles_.size(); ++column) {
      const auto title = search(cell_at(titles_, column), R"((?s)^(.*) \(\d+\)$)");
      const std::string cell = cell_at(row(at), column);
      if (const auto maximum = title ? read_grade(cell) : std::nullopt)
        roster.columns.push_back(
            {column, (*title)[0], (*title)[1], *maximum, decimal_mark_of(cell)});
    }
  }

  bool brightspace() {
    if (column("end-of-line indicator") == SIZE_MAX) return false;
    roster.system = Layout::kBrightspace;
    roster.kept_columns = {column("orgdefinedid"), column("username"),
                           column("end-of-line indicator")};
    std::erase(roster.kept_columns, SIZE_MAX);
    for (const size_t at : body_) {
      add_seat(at, join(cells_under(titles_, row(at), {"first name", "last name"}), " "),
               cells_under(titles_, row(at), {"orgdefinedid", "username"}));
      append(roster.seats.back().ids, cells_under(titles_, row(at), {"email"}));
      roster.seats.back().family_first =
          join(cells_under(titles_, row(at), {"last name", "first name"}), " ");
    }
    add_columns(R"(^(.*) Points Grade <.*\bMaxPoints:([\d.,]+).*>$)");
    return true;
  }

  bool blackboard() {
    const auto first_grade = ranges::find_if(titles_, [](const std::string& title) {
      return search(title, R"(\|\d+\s*$)").has_value();
    });
    if (column("username") == SIZE_MAX || first_grade == titles_.end()) return false;
    roster.system = Layout::kBlackboard;
    roster.kept_columns = columns_before(first_grade - titles_.begin());
    if (!has(roster.kept_columns, column("username")))
      roster.kept_columns.push_back(column("username"));
    for (const size_t at : body_) {
      add_seat(at, join(cells_under(titles_, row(at), {"first name", "last name"}), " "),
               cells_under(titles_, row(at), {"username"}));
      append(roster.seats.back().ids, cells_under(titles_, row(at), {"student id"}));
    }
    add_columns(R"(^(.*?) *\[Total Pts: ([\d.,]+) Score\] *\|\d+$)");
    return true;
  }

  // The titles are in the TA's language, so the columns are known by their cells and their order.
  bool moodle() {
    const auto identifier = [&](size_t at) {
      return search(cell_at(row(at), 0), R"(^(\D+?) ?(\d+)$)").value_or(Strings(3));
    };
    if (body_.empty() || titles_.size() < 5) return false;
    roster.anonymous_name = identifier(body_.front())[1];
    if (roster.anonymous_name.empty() || ranges::any_of(body_, [&](size_t at) {
          return identifier(at)[1] != roster.anonymous_name;
        }))
      return false;
    roster.system = Layout::kMoodle;
    roster.kept_columns = columns_before(titles_.size());
    const size_t maximum = moodle_maximum();
    const bool blind = maximum <= 3 || lower(cell_at(titles_, 1)).starts_with("stat");
    for (const size_t at : body_) {
      add_seat(at, blind ? "" : cell_at(row(at), 1), {identifier(at)[2]});
      for (size_t other = 2; other + 1 < std::min(maximum, titles_.size()); ++other) {
        const std::string cell = cell_at(row(at), other);
        if (!cell.empty())
          (has(cell, '@') || search(cell, R"(^\S*\d{4}\S*$)") ? roster.seats.back().ids
                                                              : roster.seats.back().groups)
              .push_back(cell);
      }
    }
    if (maximum == SIZE_MAX) return true;
    const std::string cell = cell_at(row(body_.front()), maximum);
    const std::string title = cell_at(titles_, maximum - 1);
    roster.columns.push_back(
        {maximum - 1, title, title, read_grade(cell).value_or(0), decimal_mark_of(cell)});
    return true;
  }

  // The last column that has the same number in every row. The grades stand just before it.
  size_t moodle_maximum() const {
    if (column("scale") != SIZE_MAX || column("maximum grade") != SIZE_MAX)
      return column("maximum grade");
    for (size_t column = titles_.size() - 1; column > 2; --column) {
      const std::string first = cell_at(row(body_.front()), column);
      if (search(first, R"(^\d+[.,]\d+$)") &&
          ranges::all_of(body_, [&](size_t at) { return cell_at(row(at), column) == first; }))
        return column;
    }
    return SIZE_MAX;
  }

  const Strings& titles_;
  const std::string& name_;
  std::vector<size_t> body_;
};

}  // namespace

std::optional<double> read_grade(const std::string& cell) {
  const auto parts = search(cell, R"(^(-?\d[\d., ]{0,12}?)(?:[.,](\d{0,20}))?$)");
  if (!parts) return std::nullopt;
  std::string whole = (*parts)[1];
  std::erase_if(whole, [](char c) { return !is_digit(c) && c != '-'; });
  return std::stod(whole + "." + (*parts)[2]);
}

Roster read_roster(const std::string& bytes, const std::string& name) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    fail("{}: this is a workbook or an archive. Export the grades as CSV.", name);
  const std::string text = decode_text(bytes);
  for (const char separator : {',', ';', '\t'}) {
    const Csv table = parse_csv(text, separator);
    for (size_t at = 0; at < std::min(table.rows.size(), kMostRowsAboveTitles); ++at) {
      RosterReader reader(table, at, name);
      if (!reader.read()) continue;
      require_whole(table, name);
      if (reader.roster.seats.empty())
        fail("{}: this export lists no student. Export the whole class.", name);
      reader.roster.has_byte_order_mark = bytes.starts_with(kByteOrderMark);
      return reader.roster;
    }
  }
  fail(
      "{}: this is not a gradebook export of Canvas, Blackboard or Brightspace, nor a grading "
      "worksheet of Moodle. Give the file as the system saved it.",
      name);
}

GradeColumn choose_column(const Roster& roster, const std::string& title) {
  // A worksheet is of one assignment, whose title it does not have.
  const bool any = title.empty() || roster.system == Layout::kMoodle;
  std::vector<GradeColumn> fitting;
  Strings titles;
  for (const GradeColumn& column : roster.columns) {
    titles.push_back("`" + column.title + "`");
    if (same_name(column.title, trim(title))) {
      fitting = {column};
      break;
    }
    if (any || same_name(column.short_title, trim(title))) fitting.push_back(column);
  }
  if (titles.empty())
    fail(
        "the {} export has no column that takes points up to a stated maximum. Give the assignment "
        "points, and export it again.",
        name_of(roster.system));
  if (fitting.size() != 1) {
    fail("{}. Name one with --column: {}.",
         any ? "the export has several columns of grades"
             : fmt::format("the export has {} `{}`",
                           fitting.empty() ? "no column" : "several columns", title),
         listed(titles, "or"));
  }
  if (fitting.front().maximum <= 0)
    fail(
        "`{}` is worth no points, so no score can be scaled to it. Give it points, and export it "
        "again.",
        fitting.front().title);
  return fitting.front();
}

}  // namespace coursekit
