// Which row of the roster a submission belongs to.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gradebook/roster.h"
#include "record/record.h"

namespace coursekit {

struct RosterMatch {
  std::vector<const RosterRow*> rows{};
  bool group = false;  // otherwise several roster rows mean that it may be any of them
  std::optional<Flag> flag{};
  bool sure = true;  // if not, even one roster row is only likely
};

class RosterMatcher {
 public:
  RosterMatcher(const Roster& roster, const std::vector<Handin>& handins);

  RosterMatch find(const Handin& handin, Layout layout) const;
  // The name on the roster that is most like this one, if any is close.
  std::string nearest_name(const std::string& name) const;

 private:
  using Index = std::multimap<std::string, const RosterRow*>;

  RosterMatch in_canvas(const Label& label) const;
  RosterMatch in_moodle(const Label& label) const;
  RosterMatch in_brightspace(const Label& label) const;
  RosterMatch by_members(const Label& label) const;
  RosterMatch by_anything(const std::string& name) const;

  const Roster& roster_;
  Index by_id_;
  Index by_any_id_;
  Index by_name_;
  Index by_whole_name_;  // in the order of names that most of the download has
  Index by_group_;
};

}  // namespace coursekit
