// Wrong programs made from the solution, to test the tests.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "parse/outline.h"
#include "render/report.h"

namespace coursekit {

struct Mistake {
  std::string where;  // "file:line" of its entry, or of the line that it changes
  std::string what;
  std::string source;          // empty if the edit no longer applies
  std::vector<CheckId> blame;  // the checks that must fail
  std::string at{};  // text on the line that the first fault must point to; empty if any will do
  int line = 0;      // the one that a mechanical mistake changes; 0 if it only drops a statement
};

// From tests/<assignment>/mistakes.yaml, which handouts/reference.md describes.
std::vector<Mistake> seeded_mistakes(const fs::path& file, const Outline& solution,
                                     const std::vector<Check>& checks);

// Every changed comparison, operator and whole number, and every dropped statement.
std::vector<Mistake> mechanical_mistakes(const Outline& solution, const std::string& file);

// Why this is not the verdict that a seeded mistake should get, or nothing.
std::string misjudgement(const Mistake& mistake, const Report& report);

}  // namespace coursekit
