// A small program around one mistake.
#pragma once

#include "kit/testing.h"
#include "model/catalog.h"
#include "render/sentences.h"

namespace coursekit {

// `//!` marks the line that the student must be sent to.
struct MarkedCode {
  std::string_view code;
  std::string_view in_main;
  std::string_view above_main{};
  std::string_view below_main{};
};

constexpr const char* kIncludes = "#include <iostream>\n#include <string>\n";

inline std::string program_with(const MarkedCode& mistake) {
  std::string body;
  for (const std::string& line : lines_of(mistake.in_main)) body += "    " + line + "\n";
  return fmt::format(R"({}using namespace std;
int twice(int value) {{ return 2 * value; }}
void bump(int& value) {{ value++; }}
void clear_all(int values[], int length) {{ while (length > 0) values[--length] = 0; }}
{}
int main()
{{
    int total = 0, score = 1;
    int marks[3] = {{1, 2, 3}};
    double price = 1.5;
    char letter = 'y';
    string word;
{}    return 0;
}}
{}
)",
                     kIncludes, mistake.above_main, body, mistake.below_main);
}

inline int marked_line(const std::string& source) {
  return 1 + static_cast<int>(ranges::count(source.substr(0, source.find("//!")), '\n'));
}

inline std::vector<Code> all_codes() {
  std::vector<Code> codes;
  for (size_t at = 0; at < kCodeCount; ++at) codes.push_back(static_cast<Code>(at));
  return codes;
}

// The example in the catalog's record, if it needs no lab; or else nothing.
inline std::string own_program_of(Code code) {
  const FaultExample& example = record_of(code).example;
  const auto& parts = example.parts;
  if (example.form == FaultExample::kSnippet)
    return program_with({"", parts[0], parts[1], parts[2]});
  return std::string(example.form == FaultExample::kWholeProgram ? parts[0] : "");
}

inline bool is_compile_error(Code code) {
  return contains(record_of(code).topic, "compile error");
}

// Every fact that the finding's sentence shows has been given a value.
inline void expect_whole_sentence(const Finding& finding) {
  const std::string_view wording = wording_of(finding);
  for (size_t at = wording.find('{'); at != std::string::npos; at = wording.find('{', at + 1)) {
    const std::string_view fact = wording.substr(at, wording.find('}', at) + 1 - at);
    const bool may_be_unset =
        fact == "{mends}" || fact == "{went_right}" ||
        has(Strings{"{s}", "{belongs}", "{too_many}", "{at_the_end}", "{your_code}", "{access}"},
            fact);
    EXPECT_TRUE(may_be_unset || fill_in(fact, finding.facts) != fill_in(fact, {}))
        << fact << " of " << finding.code;
  }
}

}  // namespace coursekit
