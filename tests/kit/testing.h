// What every test of the kit includes.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kit/harness.h"
#include "render/formats.h"

namespace coursekit {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

inline std::ostream& operator<<(std::ostream& out, Status status) {
  return out << name_of(status);
}

inline std::ostream& operator<<(std::ostream& out, Code code) {
  return out << name_of(code);
}

inline std::ostream& operator<<(std::ostream& out, const CheckId& id) {
  return out << id.text();
}

// So that a test can write an id as a report does.
inline bool operator==(const CheckId& id, const char* text) {
  return id.text() == text;
}

inline const Check& check_of(const Report& report, std::string_view id) {
  const Check* check = report.find(parse_check_id(std::string(id)).value_or(CheckId{}));
  if (check == nullptr) throw std::out_of_range(fmt::format("no check {}", id));
  return *check;
}

inline void expect_sound(const Report& report) {
  EXPECT_EQ(unsoundness_of(report), "") << to_text(report, {.everything = true});
}

// The call was refused with status 2 and one line that says this.
inline void expect_refusal(const Finished& finished, const std::string& words) {
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(lines_of(finished.err), ElementsAre(HasSubstr(words)));
  EXPECT_THAT(finished.out, IsEmpty());
}

// A test with a folder of its own.
class InFolder : public testing::Test {
 protected:
  fs::path at(const fs::path& name) const { return scratch_.path() / name; }

 private:
  Scratch scratch_;
};

}  // namespace coursekit
