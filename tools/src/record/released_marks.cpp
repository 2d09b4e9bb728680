#include "record/released_marks.h"

#include <fmt/format.h>

#include "base/pattern.h"

namespace coursekit {

std::string pile_of(const std::string& owner, const Mark& mark) {
  return fmt::format("{}/{}", owner, mark.from_view);
}

void give_old_format_ids(const std::string& owner, std::vector<Mark>& marks) {
  std::map<std::string, int> repeats;
  for (Mark& mark : marks) {
    const std::string text = pile_of(owner, mark) + "\n" + mark.content();
    mark.id = "r" + digest(fmt::format("{}\n{}", ++repeats[text], text)).substr(0, 12);
    if (mark.from_view) mark.sheet = kViewOfTwo;
  }
}

bool has_old_format_id(const Mark& mark) {
  return mark.id.starts_with('r');
}

void upgrade_record(ClassRecord& record) {
  for (auto& [owner, marks] : record.marks) {
    give_old_format_ids(owner, marks);
    for (Mark& mark : marks) {
      if (mark.from_view) continue;
      const AppliedSheet sheet{.id = digest(mark.sheet).substr(0, 8), .path = mark.sheet};
      if (ranges::count(record.sheets, sheet.id, &AppliedSheet::id) == 0)
        record.sheets.push_back(sheet);
      mark.sheet = sheet.id;
    }
  }
  const auto lasts = [](const Flag& flag) {
    return search(flag.facts.at(0), "^(This replaces|The folder has another row|This file's marks)")
        .has_value();
  };
  for (Handin& handin : record.handins) {
    ranges::copy_if(handin.flags, std::back_inserter(handin.lasting_flags), lasts);
    std::erase_if(handin.flags, lasts);
  }
  record.format = kFolderVersion;
}

}  // namespace coursekit
