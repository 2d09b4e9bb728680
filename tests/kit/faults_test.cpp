// Each fault that needs a lab is shown by the example in its record, which is judged for real.
// errors_test.cpp and warnings_test.cpp do that for the examples that need none.
#include "judge/judge.h"
#include "kit/marked_program.h"

namespace coursekit {
namespace {

class Faults : public InFolder {
 protected:
  Faults() { setenv("COURSEKIT_COURSE", fixture("faults").c_str(), 1); }
  ~Faults() override { setenv("COURSEKIT_COURSE", fixture("course").c_str(), 1); }

  static std::vector<Finding> findings_in(const std::string& lab, const std::string& source) {
    const Assignment assignment = load_assignment(lab);
    Program program(source, Isolation::kNone, assignment.surroundings);
    const Verdict verdict = judge(assignment, program);
    std::vector<Finding> findings = verdict.warnings;
    for (const Fault& fault : verdict.faults) append(findings, fault.symptom.findings);
    for (const CheckResult& check : verdict.checks) append(findings, check.symptom.findings);
    return findings;
  }

  static void expect_shown(Code code, const std::string& lab, const std::string& source) {
    Strings found;
    for (const Finding& finding : findings_in(lab, source)) {
      const bool in_place = !contains(source, "//!") || finding.at.line == marked_line(source);
      if (finding.code == code && in_place) return expect_whole_sentence(finding);
      const std::string one = fmt::format("{} at {}", name_of(finding.code), finding.at.line);
      if (!has(found, one)) found.push_back(one);
    }
    ADD_FAILURE() << "the example of " << code << " gives only: " << join(found, ", ");
  }

  // Each pair replaces every occurrence of its first text.
  static std::string edited(const std::string& lab, Code code) {
    std::string source = solution(lab);
    const auto& parts = record_of(code).example.parts;
    for (size_t at = 0; at < parts.size() && !parts[at].empty(); at += 2) {
      EXPECT_TRUE(contains(source, parts[at])) << code << " edits nothing: " << parts[at];
      source = replace_all(source, parts[at], parts[at + 1]);
    }
    return source;
  }
};

TEST_F(Faults, AreNotFoundInTheLabsOwnSolutions) {
  for (const char* lab : {"with_functions", "all_in_main"})
    EXPECT_THAT(findings_in(lab, solution(lab)), testing::SizeIs(0)) << lab;
}

TEST_F(Faults, AreShownByTheirRecords) {
  for (const Code code : all_codes()) {
    const FaultExample::Form form = record_of(code).example.form;
    if (form == FaultExample::kWithFunctions)
      expect_shown(code, "with_functions", edited("with_functions", code));
    if (form == FaultExample::kAllInMain)
      expect_shown(code, "all_in_main", edited("all_in_main", code));
    if (form == FaultExample::kWholeProgram && !is_compile_error(code))
      expect_shown(code, "with_functions", own_program_of(code));
  }
}

TEST_F(Faults, WithNoProgramToJudge) {
  write_tree(at("class"), {{"ann/notes.pdf", "%PDF-1.4"}, {"bo/all_in_main.cpp", "%PDF-1.4"}});
  const auto said_to = [&](const char* student) {
    return kit({"check", at("class") / student, "--assignment", "all_in_main", "--format",
                "gradescope"})
        .out;
  };
  EXPECT_THAT(said_to("ann"), HasSubstr("No C++ source file was handed in. Hand in"));
  EXPECT_THAT(said_to("bo"), AllOf(HasSubstr("The file cannot be read."), HasSubstr("a PDF file")));
}

}  // namespace
}  // namespace coursekit
