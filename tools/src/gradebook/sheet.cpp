#include "gradebook/sheet.h"

#include <array>
#include <cmath>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "gradebook/csv.h"

namespace coursekit {
namespace {

constexpr double kMostPoints = 1e6;

// Without a row of titles they are student, points and note.
struct Columns {
  size_t first_row = 0;
  size_t count = 3;
  size_t student = 0;
  size_t points = 1;
  size_t note = 2;
  size_t id = SIZE_MAX;
  size_t check = SIZE_MAX;
  size_t criterion = SIZE_MAX;
  size_t line = SIZE_MAX;
  size_t submission = SIZE_MAX;
  size_t made_in = SIZE_MAX;
  size_t score = SIZE_MAX;
  size_t copied = SIZE_MAX;
  // Only a sheet from the marking view has these three.
  size_t change = SIZE_MAX;
  size_t action = SIZE_MAX;
  size_t replaces = SIZE_MAX;
  bool of_totals = false;
};

std::optional<Mark> read_points(const std::string& cell) {
  const std::string text =
      replace_all(replace_all(replace_all(cell, "\u2212", "-"), "\u2013", "-"), ",", ".");
  const auto number =
      search(text, R"(^'?([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+)(?:[Ee][-+]?\d\d?)?)[ \x{202F}]?(%?)$)");
  if (!number || std::abs(std::stod((*number)[1])) >= kMostPoints) return std::nullopt;
  return Mark{true, std::stod((*number)[1]), !(*number)[2].empty()};
}

std::optional<Columns> columns_titled(Strings row, size_t at) {
  // People tidy `adjustment_note` into "Adjustment note".
  for (std::string& title : row) title = replace_all(trim(title), " ", "_");
  const Columns columns{
      .first_row = at + 1,
      .count = row.size(),
      .student = column_titled(row, {"student", "name"}),
      .points = column_titled(row, {"points", "adjustment"}),
      .note = column_titled(row, {"adjustment_note", "note", "notes", "comment", "comments"}),
      .id = column_titled(row, {"id"}),
      .check = column_titled(row, {"check"}),
      .criterion = column_titled(row, {"criterion"}),
      .line = column_titled(row, {"line"}),
      .submission = column_titled(row, {"submission"}),
      .made_in = column_titled(row, {"made_in"}),
      .score = column_titled(row, {"score"}),
      .copied = column_titled(row, {kCopiedRowTitle}),
      .change = column_titled(row, {"change_id"}),
      .action = column_titled(row, {"action"}),
      .replaces = column_titled(row, {"replaces"}),
      .of_totals = column_titled(row, {"adjustment_note"}) != SIZE_MAX};
  if (std::min(columns.student, columns.id) == SIZE_MAX || columns.points == SIZE_MAX)
    return std::nullopt;
  return columns;
}

// The separator is the one that gives a row of titles, or else a row of marks.
std::pair<Csv, Columns> read_table(const std::string& text, const fs::path& file) {
  if (has(text, '\0') || text.starts_with("PK\x03\x04"))
    fail("{}: this is not a CSV file. Save the sheet as CSV.", file.string());
  const auto version = search(text, R"((?i)^"?coursekit adjustments (\d+))");
  if (version && !has(Strings{"1", "2", "3"}, (*version)[1]))
    fail("{}: this coursekit reads adjustments of versions 1 to 3. Use a newer one.",
         file.string());
  for (const char separator : {',', ';', '\t'}) {
    const Csv table = parse_csv(text, separator);
    for (size_t at = 0; at < table.rows.size(); ++at) {
      if (const auto columns = columns_titled(table.rows[at], at)) return {table, *columns};
    }
  }
  for (const char separator : {'\t', ';', ','}) {
    const Csv table = parse_csv(text, separator);
    if (!table.rows.empty() && read_points(cell_at(table.rows.front(), 1))) return {table, {}};
  }
  if (trim(text).empty()) return {};
  require_whole(parse_csv(text, ','), file);
  fail("{}: there is no row of titles. Add one with student, points and note.", file.string());
}

// A note that was typed without quotes is cut at each separator in it.
std::string whole_note(const Strings& row, const Columns& columns, char separator,
                       const std::string& where) {
  size_t used = row.size();
  while (used > 0 && cell_at(row, used - 1).empty()) --used;
  const bool is_last = columns.note + 1 == columns.count;
  if (is_last && used > columns.count) {
    const auto first = row.begin() + static_cast<int>(columns.note);
    return trim(join({first, row.begin() + static_cast<int>(used)}, std::string(1, separator)));
  }
  const bool runs_on = columns.note != SIZE_MAX && columns.note + 1 < used &&
                       row[columns.note + 1].starts_with(' ') &&
                       !row[columns.points].starts_with(' ') && !row[columns.note].starts_with(' ');
  if (used > columns.count || runs_on)
    fail(
        "{}: this row has more cells than it should. Put a cell with `{}` in it in quotes, and "
        "give each column a title.",
        where, separator);
  return cell_at(row, columns.note);
}

SheetRow read_row(Strings row, const Columns& columns, char separator, const std::string& where) {
  row.resize(std::max(row.size(), columns.points + 1));
  const std::string points = cell_at(row, columns.points);
  const std::optional<Mark> number = points.empty() ? Mark{} : read_points(points);
  if (!number)
    fail("{}: `{}` is not a number of points. Write one such as 2, -1.5 or -10%.", where, points);
  const size_t next = columns.points + 1;
  // A copy of grades.csv has many columns of numbers.
  const bool takes_numbers =
      columns.of_totals || next == columns.id || next == columns.student || next == columns.line;
  if (separator == ',' && search(points, R"(^\D?\d+$)") &&
      search(cell_at(row, next), R"(^\d+%?$)") && (!takes_numbers || row.size() > columns.count))
    fail("{}: is this {},{} points? Write a decimal point, or put the number in quotes.", where,
         points, row[next]);

  Mark mark = *number;
  mark.note = from_text_cell(whole_note(row, columns, separator, where));
  mark.check = cell_at(row, columns.check);
  mark.criterion = cell_at(row, columns.criterion);
  mark.submission = cell_at(row, columns.submission);
  mark.from_view = cell_at(row, columns.made_in) == "view";
  const std::string line = from_text_cell(cell_at(row, columns.line));
  const auto place = search(line, R"(^(?:(?:(.+):)?(\d{1,7}))?$)");
  if (!place)
    fail("{}: `{}` is not the number of a line. Write one such as 12 or box.cpp:12, or nothing.",
         where, line);
  mark.line = line.empty() ? 0 : std::stoi((*place)[2]);
  mark.file = (*place)[1];
  const std::string copied = cell_at(row, columns.copied);
  if (!copied.empty() && !read_copied_row(copied))
    fail("{}: its cell under {} has been changed. Copy it from grades.csv again.", where,
         kCopiedRowTitle);
  return {.where = where,
          .student = from_text_cell(cell_at(row, columns.student)),
          .id = from_text_cell(cell_at(row, columns.id)),
          .mark = mark,
          .score = cell_at(row, columns.score),
          .copied = read_copied_row(copied)};
}

// A row from the marking view adds a mark, removes some, or settles a flag. Its `change_id` is the
// mark's id, a dot, and a checksum, which shows whether somebody has edited the row since.
void read_change(const Strings& cells, const Columns& columns, SheetRow row, Sheet& sheet) {
  const std::string action = lower(cell_at(cells, columns.action));
  const std::string change = cell_at(cells, columns.change);
  const auto id = search(change, R"(^(?:(\w+)\.(\w+))?$)");
  if (!id || !has(Strings{"", "add", "remove", "settle"}, action) ||
      (change.empty() && action == "remove"))
    fail(
        "{}: its action or its change_id is not as the marking view wrote it. Save the sheet from "
        "the view again.",
        row.where);
  Strings replaced = split(cell_at(cells, columns.replaces), ' ');
  std::erase(replaced, "");
  if (action == "settle") return append(sheet.settled, replaced);
  row.mark.id = (*id)[1];
  row.mark.replaces = replaced;
  row.mark.removal = action == "remove";
  row.mark.from_view = true;
  row.as_saved = !change.empty() && (row.mark.removal || (*id)[2] == checksum_of(row));
  sheet.rows.push_back(row);
}

SheetKind kind_of_sheet(const Columns& columns) {
  if (columns.change != SIZE_MAX) return SheetKind::kView;
  if (columns.of_totals) return SheetKind::kTotals;
  return columns.made_in != SIZE_MAX ? SheetKind::kViewOfTwo : SheetKind::kByHand;
}

Strings unread_numbers(const Csv& table, const Columns& columns) {
  Strings notices;
  const std::array read{columns.student, columns.points,    columns.note, columns.id,
                        columns.check,   columns.criterion, columns.line, columns.submission};
  for (size_t column = 0; column < columns.count && columns.first_row > 0 && !columns.of_totals;
       ++column) {
    const auto has_number = [&](const Strings& row) {
      return read_points(cell_at(row, column)).has_value();
    };
    if (!has(read, column) && ranges::any_of(table.rows, has_number))
      notices.push_back(fmt::format(
          "Column {}, `{}`, has numbers, but only `points` counts. Give each mark a row.",
          column + 1, cell_at(table.rows[columns.first_row - 1], column)));
  }
  for (size_t at = columns.first_row; at < table.rows.size(); ++at) {
    const std::string note = cell_at(table.rows[at], columns.note);
    if (cell_at(table.rows[at], columns.points).empty() && read_points(note))
      notices.push_back(fmt::format("Row {} has no points, and `{}` as its note.", at + 1, note));
  }
  return notices;
}

}  // namespace

// FNV-1a, without the white space that a spreadsheet may change. pages/sheet.js computes the same.
std::string checksum_of(const SheetRow& row) {
  std::string text = fmt::format("{}|{}|{}|{}|{}", row.student, row.id, row.mark.points_cell(),
                                 row.mark.place().text(), row.mark.note);
  replace_matches(text, R"([\s\pZ]+)", "", true);
  uint32_t sum = 2'166'136'261U;
  for (const char byte : text) sum = (sum ^ static_cast<unsigned char>(byte)) * 16'777'619U;
  return fmt::format("{:x}", sum);
}

Sheet read_sheet(const fs::path& file) {
  const std::string text = read_text(file);
  const auto [table, columns] = read_table(text, file);
  const auto title = search(text, R"(^"?coursekit adjustments 3 for ([\w-]+))");
  Sheet sheet{.path = printable(fs::canonical(file).string()),
              .digest = digest(text),
              .modified = modified_at(file),
              .kind = kind_of_sheet(columns),
              .assignment = title ? (*title)[1] : "",
              .separator = table.separator,
              .notices = unread_numbers(table, columns)};
  for (size_t at = columns.first_row; at < table.rows.size(); ++at) {
    if (trim(join(table.rows[at], "")).empty()) continue;
    const SheetRow row = read_row(table.rows[at], columns, table.separator,
                                  fmt::format("{}: row {}", file.string(), at + 1));
    if (sheet.kind == SheetKind::kView) {
      read_change(table.rows[at], columns, row, sheet);
    } else {
      sheet.rows.push_back(row);
    }
  }
  require_whole(table, file);
  return sheet;
}

}  // namespace coursekit
