#include "intake/names.h"

#include <fmt/format.h>

#include <array>

#include "base/files.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

// The default group has no number.
std::optional<Label> moodle(const std::string& name) {
  const auto parts = search(name, R"((?s)^((.+?)_(?:(\d*)_)?assignsubmission_[a-z]+)_?(.*)$)");
  if (!parts) return std::nullopt;
  return Label{
      .student = (*parts)[2], .id = (*parts)[3], .system_name = (*parts)[1], .file = (*parts)[4]};
}

std::optional<Label> blackboard(const std::string& name) {
  const auto parts = search(name, R"((?s)^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$)");
  if (!parts) return std::nullopt;
  return Label{.student = (*parts)[1],
               .id = (*parts)[1],
               .system_name = (*parts)[1],
               .file = (*parts)[3],
               .attempt = (*parts)[2],
               .receipt = (*parts)[3].empty()};
}

// The order of day and month, the language and the clock follow the site's locale. Empty if the
// date cannot be read.
std::string sortable_date(const std::string& date) {
  const auto parts =
      search(date, R"((?i)^(.*?)(\d{4})\D+?(\d\d?)\D?(\d\d)[\s\pZ]*(?:([ap])\.? ?m\.?)?$)");
  const auto day = parts ? search((*parts)[1], R"(^\D*(\d\d?)\D*$)") : std::nullopt;
  if (!day) return "";
  int month = 0;
  for (const std::string& word : words_of((*parts)[1])) month = std::max(month, month_named(word));
  int hour = std::stoi((*parts)[3]);
  if (!(*parts)[5].empty()) hour = hour % 12 + (lower((*parts)[5]) == "p" ? 12 : 0);
  return month == 0 ? ""
                    : fmt::format("{}-{:02}-{:0>2} {:02}:{}", (*parts)[2], month, (*day)[1], hour,
                                  (*parts)[4]);
}

// Some sites put the student's number before the name, and no space after it.
std::optional<Label> brightspace(const std::string& name) {
  const auto found = search(name, R"((?s)^((\d+)-\d+ - (.+?) ?- ([^-]*?\d{4}.*?))(?: - (.*))?$)");
  if (!found) return std::nullopt;
  const Strings& parts = *found;
  const Strings who =
      search(parts[3], R"((?s)^(\S*\d\S*) - (.+)$)").value_or(Strings{"", "", parts[3]});
  return Label{.student = who[2],
               .id = parts[2],
               .other_id = who[1],
               .system_name = parts[1],
               .file = parts[5],
               .attempt = sortable_date(parts[4])};
}

std::optional<Label> autograder(const std::string& name) {
  const auto parts = search(name, R"(^(.+?)-(\d{4}-\d\d-\d\d[T ]\d\d[-+:_.\dZ]*)$)");
  if (!parts) return std::nullopt;
  return Label{.student = (*parts)[1], .id = (*parts)[1], .attempt = (*parts)[2]};
}

// As Canvas itself reads a name: the ids are the first two parts that are all digits. A third such
// part is the start of the file's name, unless the student's own name ends in a number.
std::optional<Label> canvas(const std::string& name) {
  const auto padded = [](const std::string& id) {
    return id.empty() ? id : fmt::format("{:0>20}", id);
  };
  if (const auto parts =
          search(name, R"((?s)^(LATE_)?((anon_[A-Za-z0-9]+)(?:_(\d{1,20}))?)_(.+)$)"))
    return Label{.student = (*parts)[3],
                 .system_name = (*parts)[4].empty() ? "" : (*parts)[2],
                 .file = (*parts)[5],
                 .attempt = padded((*parts)[4]),
                 .late = !(*parts)[1].empty()};
  const std::string id = R"(([1-9]\d{0,19}))";
  if (const auto parts = search(name, "^(.+?)(_LATE)?_" + id + R"(_((?:text|link)\.html)$)"))
    return Label{.student = (*parts)[1],
                 .id = (*parts)[3],
                 .file = (*parts)[4],
                 .late = !(*parts)[2].empty()};
  auto found = search(name, "(?s)^(.+?)(_LATE)_" + id + "_" + id + "_(.+)$");
  if (!found) found = search(name, R"((?s)^(.+?)()_(\d{1,20})_(\d{1,20})_(.+)$)");
  if (!found || (*found)[3].starts_with('0') || (*found)[4].starts_with('0')) return std::nullopt;
  const Strings& parts = *found;
  return Label{
      .student = parts[1],
      .id = parts[3],
      .other_id = parts[2].empty() && search(parts[5], "^" + id + "_.") ? parts[4] : "",
      .system_name = fmt::format("{}_{}_{}", replace_all(parts[1], "_", ""), parts[3], parts[4]),
      .file = parts[5],
      .attempt = padded(parts[4]),
      .late = !parts[2].empty()};
}

}  // namespace

std::string name_of(Layout layout) {
  constexpr std::array kNames{"Moodle", "Blackboard",    "Brightspace",
                              "Canvas", "autograder.io", "folders or loose files"};
  return kNames.at(static_cast<size_t>(std::min(layout, Layout::kPlain)));
}

std::optional<Label> read_label(Layout layout, const std::string& name) {
  switch (layout) {
    case Layout::kMoodle: return moodle(name);
    case Layout::kBlackboard: return blackboard(name);
    case Layout::kBrightspace: return brightspace(name);
    case Layout::kAutograder: return autograder(name);
    case Layout::kCanvas: return canvas(name);
    default: return std::nullopt;
  }
}

std::string without_copy_mark(const std::string& file) {
  const auto parts = search(
      file,
      R"((?s)^(.+?)(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\))+(\.[^.]+)$)");
  return parts ? (*parts)[1] + (*parts)[2] : file;
}

std::string slug_of(const std::string& student, const std::string& id) {
  const std::string name = id.empty() || id == student ? student : student + " " + id;
  const std::string slug = join(words_of(printable(name)), "-");
  if (slug.empty()) return "student";
  return slug.size() > 100 ? capped(slug, 60).substr(0, capped(slug, 60).find(' ')) + "-" +
                                 digest(name).substr(0, 8)
                           : slug;
}

}  // namespace coursekit
