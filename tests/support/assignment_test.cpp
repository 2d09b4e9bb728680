// The main of NAME_test: an assignment's cases, signatures and games as an ordinary GoogleTest
// executable. It judges the file once, just as `coursekit check` does, and each test reports its
// part of that verdict. So the student's code never runs in this process.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cctype>
#include <cstdio>
#include <functional>

#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "judge/judge.h"
#include "observe/cases.h"
#include "observe/generated_calls.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr const char* kUsage = R"(Tests one program, a function at a time.

  --submission=FILE   the program; by default the solution, or the starter if there is none
  --isolate=HOW       none, bubblewrap or user, as for `coursekit check`

)";

struct Options {
  fs::path file;
  Isolation isolation = Isolation::kNone;
};

// From what GoogleTest has left of the command line.
Options read_options(const Strings& arguments, const AssignmentFiles& files) {
  Options options{fs::exists(files.solution) ? files.solution : files.starter};
  for (const std::string& argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--submission=") && !value.empty()) {
      options.file = value;
    } else if (argument.starts_with("--isolate=") && has(kIsolationNames, value)) {
      options.isolation =
          static_cast<Isolation>(ranges::find(kIsolationNames, value) - kIsolationNames.begin());
    } else {
      fail("`{}` is not an option. Write --submission=FILE or --isolate={}, or see --help.",
           argument, join(kIsolationNames, "|"));
    }
  }
  return options;
}

// The one verdict that all the tests share. The first of them asks for it.
class Judged {
 public:
  Judged(const Assignment& assignment, Options options)
      : assignment_(assignment),
        options_(std::move(options)),
        source_(read_work(options_.file, assignment.manifest.name)) {}

  void test_check(const CheckId& id) {
    if (!ready()) return;
    const Check& check = *report_.find(id);
    if (check.status == Status::kSkipped) GTEST_SKIP() << check.message;
    if (report_.may_be_low(check)) flag_lower_bound();
    if (check.needs_work()) report_failure(check.place(), check_text(report_, check));
  }

  void test_case(const CheckId& behavior, const std::string& test) {
    if (!ready()) return;
    bool ran = false;
    for (const CaseResult& result : verdict_.cases) {
      if (result.test != test) continue;
      ran = true;
      if (result.status == Status::kPass) continue;
      const Explanation words =
          explain(assignment_.manifest, behavior, result.status, result.symptom, verdict_.lines);
      return report_case(words, result.status);
    }
    if (ran) return;
    const RoleId role = assignment_.manifest.role_named(behavior.name);
    if (ranges::find(verdict_.cases, role, &CaseResult::role) == verdict_.cases.end())
      return test_check(behavior);
    if (test.ends_with(std::string(".") + kGeneratedCase))
      GTEST_SKIP() << "These are tried once the function's other cases pass.";
    const Explanation words =
        explain(assignment_.manifest, behavior, Status::kBlocked, {{{Code::kCaseNotRun}}}, {});
    report_case(words, Status::kBlocked);
  }

  const std::string& graders_fault() const { return graders_fault_; }

 private:
  // After a fault of the grader's every test fails, so that no results file can read as a pass.
  bool ready() {
    try {
      if (!std::exchange(tried_, true)) {
        Program program(source_, options_.isolation, assignment_.surroundings);
        verdict_ = judge(assignment_, program);
        report_ = report_on(assignment_.manifest, options_.file, verdict_);
      }
    } catch (const Interrupted&) {
      std::_Exit(130);
    } catch (const std::exception& problem) {
      graders_fault_ = printable(problem.what());
    }
    if (!graders_fault_.empty())
      report_failure({}, "The grader failed, and not the program: " + graders_fault_);
    return graders_fault_.empty();
  }

  static void flag_lower_bound() { testing::Test::RecordProperty("lower_bound", "true"); }

  void report_case(const Explanation& words, Status status) const {
    if (report_.lower_bound) flag_lower_bound();
    report_failure(words.place(),
                   lower_bound_text(report_) + details_text(words, report_.file, status));
  }

  void report_failure(const SourceLine& at, const std::string& text) const {
    const fs::path file = at.file.empty() ? options_.file : options_.file.parent_path() / at.file;
    ADD_FAILURE_AT(printable(file.string()).c_str(), at.number > 0 ? at.number : -1) << text;
  }

  const Assignment& assignment_;
  Options options_;
  std::string source_;
  bool tried_ = false;
  Verdict verdict_;
  Report report_;
  std::string graders_fault_;
};

class OneTest : public testing::Test {
 public:
  explicit OneTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

void add_test(const std::string& suite, const std::string& name,
              const std::function<void()>& body) {
  testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                        [body] { return new OneTest(body); });
}

std::string camel_case(const std::string& id) {
  std::string name;
  for (const std::string& word : split(id, '_')) {
    if (!word.empty()) name += static_cast<char>(std::toupper(word[0])) + word.substr(1);
  }
  return name;
}

void add_tests(const Manifest& manifest, Judged& judged) {
  const Cases cases = load_cases(manifest);
  for (const RoleId id : manifest.roles.ids()) {
    const Role& role = manifest.roles[id];
    const std::vector<CaseName>& names = cases.of_role[id];
    const auto add_check = [&](std::string name, Aspect aspect) {
      if (ranges::find(names, name, &CaseName::name) != names.end()) name += "Check";
      add_test(names.front().suite, name,
               [&judged, check = role.check(aspect)] { judged.test_check(check); });
    };
    add_check("Signature", Aspect::kSignature);
    for (const CaseName& name : names) {
      add_test(name.suite, name.name,
               [&judged, check = role.check(Aspect::kBehavior), test = name.text()] {
                 judged.test_case(check, test);
               });
    }
    if (role.inputs) {
      add_test(
          names.front().suite, kGeneratedCase,
          [&judged, check = role.check(Aspect::kBehavior),
           test = names.front().suite + "." + kGeneratedCase] { judged.test_case(check, test); });
    }
    add_check("Output", Aspect::kOutput);
  }
  for (const Game& game : manifest.games)
    add_test("Game", camel_case(game.id),
             [&judged, check = game.check()] { judged.test_check(check); });
  if (!manifest.games.empty())
    add_test("Game", "ExactText", [&judged] { judged.test_check({Aspect::kExactText}); });
}

// GoogleTest would run every test first, and then abort.
void require_writable(const std::string& output) {
  if (!contains(output, ":")) return;
  const fs::path folder = fs::absolute(output.substr(output.find(':') + 1)).parent_path();
  std::error_code problem;
  fs::create_directories(folder, problem);
  if (problem || access(folder.c_str(), W_OK) != 0)
    fail("{} cannot be written to. Name another place in --gtest_output.", folder.string());
}

int run_tests(int count, char** arguments) {
  if (has(Strings(arguments, arguments + count), "--help")) std::fputs(kUsage, stdout);
  testing::InitGoogleTest(&count, arguments);
  if (has(Strings(arguments, arguments + count), "--help")) return 0;
  std::string program = own_program().filename();
  if (program.starts_with(built_prefix())) program.erase(0, built_prefix().size());
  const std::string name = program.substr(0, program.rfind("_test"));
  const Assignment assignment = load_assignment(name);
  Judged judged(assignment, read_options({arguments + 1, arguments + count}, files_of(name)));
  add_tests(assignment.manifest, judged);

  require_writable(testing::GTEST_FLAG(output));
  const bool sharded = std::getenv("GTEST_TOTAL_SHARDS") != nullptr;

  const int status = RUN_ALL_TESTS();
  if (!judged.graders_fault().empty()) fail("{}", judged.graders_fault());
  // GoogleTest would call that a pass.
  if (testing::UnitTest::GetInstance()->test_to_run_count() == 0 && !sharded)
    fail("no test matches `{}`. --gtest_list_tests shows them all.", testing::GTEST_FLAG(filter));
  return status;
}

}  // namespace
}  // namespace coursekit

int main(int count, char** arguments) try {
  coursekit::catch_interrupts();
  return coursekit::run_tests(count, arguments);
} catch (const std::exception& problem) {
  std::fprintf(stderr, "%s: %s\n", arguments[0], coursekit::printable(problem.what()).c_str());
  return 2;
}
