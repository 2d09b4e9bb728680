#include "intake/names.h"

#include <fmt/core.h>

#include <array>

#include "base/pattern.h"

namespace coursekit {
namespace {

Label label_of(const std::string& student, const std::string& id, const std::string& file,
               const std::string& attempt = "") {
  Label label;
  label.student = student;
  label.id = id;
  label.file = file;
  label.attempt = attempt;
  return label;
}

std::optional<Label> moodle(const std::string& name) {
  const auto parts = search(name, R"((?s)^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$)");
  if (!parts) return std::nullopt;
  return label_of((*parts)[1], (*parts)[2], (*parts)[3]);
}

std::optional<Label> blackboard(const std::string& name) {
  const auto parts = search(name, R"((?s)^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$)");
  if (!parts) return std::nullopt;
  Label label = label_of((*parts)[1], (*parts)[1], (*parts)[3], (*parts)[2]);
  label.receipt = label.file.empty();
  return label;
}

std::optional<Label> brightspace(const std::string& name) {
  const auto found = search(
      name,
      R"((?s)^(\d+)-\d+ - (.+?) - ([A-Z][a-z]{2})[a-z]* (\d\d?), (\d{4}) (\d\d?)(\d\d) ([AP])M(?: - (.*))?$)");
  if (!found) return std::nullopt;
  const Strings& parts = *found;
  const size_t month =
      std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(parts[3]) / 3 + 1;
  const int hour = std::stoi(parts[6]) % 12 + (parts[8] == "P" ? 12 : 0);
  return label_of(
      parts[2], parts[1], parts[9],
      fmt::format("{}-{:02}-{:0>2} {:02}:{}", parts[5], month, parts[4], hour, parts[7]));
}

std::optional<Label> autograder(const std::string& name) {
  const auto parts = search(name, R"(^(.+?)-(\d{4}-\d\d-\d\d[T ]\d\d[-+:_.\dZ]*)$)");
  if (!parts) return std::nullopt;
  return label_of((*parts)[1], (*parts)[1], "", (*parts)[2]);
}

bool is_number(const std::string& text) {
  return search(text, R"(^\d{1,20}$)").has_value();
}

// A name may end in digits and a file may begin with them. The two ids come right after LATE, or
// else are the longest two numbers in a row.
std::optional<Label> canvas_file(const std::string& name) {
  const Strings parts = split(name, '_');
  std::optional<Label> best;
  size_t best_length = 0;
  for (auto id = parts.begin() + 1; parts.end() - id > 2; ++id) {
    if (!is_number(id[0]) || !is_number(id[1])) continue;
    const bool late = id[-1] == "LATE" && id - 1 != parts.begin();
    const size_t length = late ? SIZE_MAX : std::min(id[0].size(), id[1].size());
    if (best && length == best_length) best->doubtful = true;
    if (length <= best_length) continue;
    best_length = length;
    best = label_of(join({parts.begin(), late ? id - 1 : id}, "_"), id[0],
                    join({id + 2, parts.end()}, "_"));
    best->upload = fmt::format("{:0>20}", id[1]);
    best->late = late;
  }
  return best;
}

std::optional<Label> canvas(const std::string& name) {
  if (const auto parts =
          search(name, R"((?s)^(LATE_)?(anon_[A-Za-z0-9]+)_(?:(\d{1,20})_)?(.+)$)")) {
    Label label = label_of((*parts)[2], "", (*parts)[4]);
    label.upload = fmt::format("{:0>20}", (*parts)[3]);
    label.late = !(*parts)[1].empty();
    return label;
  }
  if (const auto parts = search(name, R"(^(.+?)(_LATE)?_(\d+)_((?:text|link)\.html)$)")) {
    Label label = label_of((*parts)[1], (*parts)[3], (*parts)[4]);
    label.late = !(*parts)[2].empty();
    return label;
  }
  return canvas_file(name);
}

}  // namespace

std::string name_of(Layout layout) {
  constexpr std::array kNames{"Moodle",        "Blackboard", "Brightspace",
                              "autograder.io", "Canvas",     "folders or loose files"};
  return kNames.at(static_cast<size_t>(layout));
}

std::optional<Label> read_label(Layout layout, const std::string& name) {
  switch (layout) {
    case Layout::kMoodle: return moodle(name);
    case Layout::kBlackboard: return blackboard(name);
    case Layout::kBrightspace: return brightspace(name);
    case Layout::kAutograder: return autograder(name);
    case Layout::kCanvas: return canvas(name);
    case Layout::kPlain: break;
  }
  return std::nullopt;
}

std::string without_copy_mark(const std::string& file) {
  const auto parts = search(
      file,
      R"((?s)^(.+?)(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\))+(\.[^.]+)$)");
  return parts ? (*parts)[1] + (*parts)[2] : file;
}

}  // namespace coursekit
