// Which row of the roster a submission belongs to.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gradebook/roster.h"
#include "record/record.h"

namespace coursekit {

struct Seating {
  std::vector<const Seat*> seats{};
  bool group = false;  // otherwise several seats mean that it may be any of them
  std::optional<Flag> flag{};
  bool sure = true;  // if not, even one seat is only likely
};

class SeatFinder {
 public:
  SeatFinder(const Roster& roster, const std::vector<Handin>& handins);

  Seating find(const Handin& handin, Layout layout) const;
  // The name on the roster that is most like this one, if any is close.
  std::string nearest_name(const std::string& name) const;

 private:
  using Index = std::multimap<std::string, const Seat*>;

  Seating in_canvas(const Label& label) const;
  Seating in_moodle(const Label& label) const;
  Seating in_brightspace(const Label& label) const;
  Seating by_members(const Label& label) const;
  Seating by_anything(const std::string& name) const;

  const Roster& roster_;
  Index by_id_;
  Index by_any_id_;
  Index by_name_;
  Index by_whole_name_;  // in the order of names that most of the download has
  Index by_group_;
};

}  // namespace coursekit
