#include "gradebook/mark.h"

#include <fmt/format.h>

namespace coursekit {

std::string Mark::points_cell() const {
  return has_points ? fmt::format("{}{}", points == 0 ? 0 : points, percent ? "%" : "") : "";
}

std::string Mark::content() const {
  return removal ? ""
                 : fmt::format("{}\n{}\n{}\n{}\n{}", points_cell(), check, criterion,
                               place().text(), note);
}

}  // namespace coursekit
