// What the tests of the lab `kinds` share. It is in a course of its own, among the fixtures.
#pragma once

#include "kit/testing.h"

namespace coursekit {

class Kinds : public InFolder {
 protected:
  static constexpr double kAllPoints = 52;
  static constexpr double kOpenPoints = 48;

  Report check_kinds(const std::string& source, const Strings& more = {}) const {
    return check("kinds", source, more, {course});
  }

  std::string saved(const std::string& source) const {
    write_file(at("kinds.cpp"), source);
    return at("kinds.cpp");
  }

  // The solution, with structs as a student might declare them.
  std::string in_own_words() const {
    std::string source = edit(right, "    string name;\n    Point place;\n    unsigned people;",
                              "    unsigned size;\n    Point where;\n    string title;");
    source = edit(source, "    double x;\n    double y;", "    double y;\n    double x;");
    source = edit(source, "{1, 2}", "{2, 1}");
    return replace_all(replace_all(replace_all(source, ".place", ".where"), "Town", "City"),
                       "Point", "Spot");
  }

  const std::string course = "COURSEKIT_COURSE=" + fixture("types").string();
  const std::string right = read_file(fixture("types/solutions/kinds/kinds.cpp"));
};

}  // namespace coursekit
