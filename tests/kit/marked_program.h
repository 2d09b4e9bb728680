// A small program around one mistake.
#pragma once

#include "kit/testing.h"

namespace coursekit {

// `//!` marks the line that the student must be sent to.
struct MarkedCode {
  const char* code;
  const char* in_main;
  const char* above_main = "";
  const char* below_main = "";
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

}  // namespace coursekit
