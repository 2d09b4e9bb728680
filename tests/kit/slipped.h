// Programs with one slip in them, and where the kit says that it is.
#pragma once

#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {

inline std::string discs() {
  return solution("discs");
}
inline std::string lab() {
  return solution("gameof23");
}
inline std::string in_main() {
  return read_file(fixture("programs/all_in_main.cpp"));
}

// "code: the line's text" for each fault.
inline Strings pointed_at(const Report& report, const std::string& source) {
  Strings faults;
  for (const ReportedFault& fault : report.faults)
    faults.push_back(name_of(fault.code.value_or(Code{})) + ": " +
                     (fault.line > 0 ? trim(lines_of(source).at(fault.line - 1)) : ""));
  return faults;
}

// Without its line breaks and the indentation that follows them.
inline std::string unwrapped(std::string text) {
  replace_matches(text, R"(\n *)", " ", true);
  return text;
}

inline std::string discs_with(const std::string& function, const std::string& from,
                              const std::string& to) {
  return edit_in(discs(), function, from, to);
}

inline std::string screen_of_check(const std::string& assignment, const std::string& source) {
  return unwrapped(to_text(check(assignment, source), {}));
}

struct Slipped {
  std::string assignment;
  std::string source;
  std::string fault;  // how pointed_at begins
  std::string words{};
};

inline void expect_one_fault(const std::vector<Slipped>& programs, const Strings& variables = {}) {
  for (const Slipped& program : programs) {
    const Report report = check(program.assignment, program.source, {}, variables);
    EXPECT_THAT(pointed_at(report, program.source),
                ElementsAre(testing::StartsWith(program.fault)));
    EXPECT_THAT(unwrapped(to_text(report, {})), HasSubstr(program.words));
  }
}

}  // namespace coursekit
