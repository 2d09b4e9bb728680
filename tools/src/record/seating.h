// Which row of the roster a submission belongs to.
#pragma once

#include <map>
#include <vector>

#include "gradebook/roster.h"
#include "record/record.h"

namespace coursekit {

struct Seating {
  std::vector<const Seat*> seats{};
  bool group = false;  // otherwise several seats mean that it may be any of them
  std::string remark{};
};

class SeatFinder {
 public:
  explicit SeatFinder(const Roster& roster);

  Seating find(const Handin& handin, Layout layout) const;

 private:
  using Index = std::multimap<std::string, const Seat*>;

  Seating in_canvas(const Label& label) const;
  Seating in_moodle(const Label& label) const;
  Seating by_members(const Label& label) const;
  Seating by_anything(const std::string& name) const;

  const Roster& roster_;
  Index by_id_;
  Index by_any_id_;
  Index by_name_;
  Index by_group_;
};

}  // namespace coursekit
