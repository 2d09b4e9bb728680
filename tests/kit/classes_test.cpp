// Methods as roles, and given code, on the example lab `tank`.
#include "kit/example_lab.h"

namespace coursekit {
namespace {

std::string tank() {
  return example("tank");
}

// With other data members than the specified ones, so that no method can be tested apart.
std::string with_own_members() {
  return replace_all(tank(), "capacity", "most");
}

Report check_tank(const std::string& source) {
  return check_example("tank", source);
}

TEST(Classes, RightOnesInOtherStylesPass) {
  const std::string renamed = edit(replace_all(tank(), "get_litres", "contents"),
                                   "int Tank::contents", "// [get_litres]\nint Tank::contents");
  std::string keeps_room = edit(tank(), "litres(0)", "litres(size)");
  for (const auto& [from, to] :
       Files{{"return capacity - litres;", "return litres;"},
             {"litres += amount", "litres -= amount"},
             {"all = litres;\n    litres = 0;", "all = get_litres();\n    litres = capacity;"},
             {"    return litres;\n}\n\nLevel", "    return capacity - litres;\n}\n\nLevel"},
             {"litres == 0", "get_litres() == 0"},
             {"litres == capacity", "litres == 0"},
             {"2 * litres", "2 * get_litres()"},
             {"out << litres", "out << get_litres()"}})
    keeps_room = edit(keeps_room, from, to);
  const std::string unusual = edit(
      edit(edit(tank(), "    int capacity;", "    std::map<int, int> unused;\n    int capacity;"),
           "#include", "#include <map>\n#include"),
      "enum Level { EMPTY, LOW, HIGH, FULL };",
      "enum Level : char { FULL = 7, HIGH, LOW, EMPTY };");
  for (const std::string& source : {with_own_members(), renamed, keeps_room, unusual})
    EXPECT_THAT(unpaid_functions(check_tank(source)), IsEmpty()) << source;
  EXPECT_EQ(check_example("tank", tank(), {"CXX=clang++"}).score(), 40);
}

TEST(Classes, OneWrongMethodCostsOnlyItself) {
  const Report report = check_tank(edit(tank(), "litres += amount", "litres = amount"));
  EXPECT_THAT(unpaid_functions(report), ElementsAre("fill.behavior"));
  EXPECT_EQ(report.faults.at(0).called, "Tank tank(10); tank.fill(4); tank.fill(3)");
  EXPECT_THAT(report.faults.at(0).message, HasSubstr("`litres` is 3, and should be 7"));
  EXPECT_THAT(
      unpaid_functions(check_tank(edit(tank(), "    return litres;", "    return capacity;"))),
      ElementsAre("get_litres.behavior"));
  EXPECT_THAT(unpaid_functions(check_tank(
                  edit(with_own_members(), "most - litres", "most - litres + (litres == 4)"))),
              AllOf(Contains("room.behavior"), Not(Contains("new_tank.behavior")),
                    Not(Contains("get_litres.behavior"))));
}

TEST(Classes, AMemberIsJudgedEvenIfNoCaseLooksAtIt) {
  const Report report =
      check_tank(edit(tank(), "    return all;", "    capacity = 99;\n    return all;"));
  EXPECT_THAT(unpaid_functions(report), ElementsAre("drain.behavior"));
  EXPECT_THAT(report.faults.at(0).message, HasSubstr("`capacity` is 99"));
}

TEST(Classes, AMethodThatIsNotWrittenCostsOnlyItself) {
  const std::string source =
      edit(tank(), "int Tank::get_litres() const\n{\n    return litres;\n}\n", "");
  const Report report = check_tank(source);
  EXPECT_THAT(unpaid_functions(report), testing::Each(testing::StartsWith("get_litres.")));
  EXPECT_EQ(report.faults.at(0).code, Code::kMethodMissing);
  EXPECT_EQ(check_of(report, "game.pouring").status, Status::kPass);
}

TEST(Classes, ASignatureIncludesConstAndAccess) {
  const auto code_of = [](const std::string& source, const char* id) {
    const Report report = check_tank(source);
    EXPECT_THAT(unpaid_functions(report), Contains(id));
    return check_of(report, id).code;
  };
  EXPECT_EQ(
      code_of(replace_all(tank(), "get_litres() const", "get_litres()"), "get_litres.signature"),
      Code::kMethodNotConst);
  EXPECT_EQ(
      code_of(edit(tank(), "private:\n    int room() const;", "    int room() const;\nprivate:"),
              "room.signature"),
      Code::kMethodNotPrivate);
  const std::string hidden = edit(edit(tank(), "    int get_litres() const;\n", ""),
                                  "private:", "private:\n    int get_litres() const;");
  EXPECT_EQ(code_of(hidden, "get_litres.signature"), Code::kMethodNotPublic);
  EXPECT_EQ(check_of(check_tank(hidden), "get_litres.behavior").status, Status::kPass);
  const std::string lone =
      edit(edit(tank(), "    int get_litres() const;", "    static int get_litres();"),
           "get_litres() const\n{\n    return litres;", "get_litres()\n{\n    return 1 + 1;");
  EXPECT_EQ(code_of(lone, "get_litres.signature"), Code::kUnusualMethod);
}

TEST(Classes, AMemberThatWasNeverSetIsNamed) {
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    expect_one_fault({{"tank", edit(tank(), ", litres(0)", ""), "member-not-set: Tank::Tank",
                       "`litres` has no value"}},
                     {in_examples().front(), compiler});
    const Report report =
        check_example("tank", edit(with_own_members(), ", litres(0)", ""), {compiler});
    EXPECT_EQ(report.faults.at(0).code, Code::kUnsetMember);
    EXPECT_EQ(report.faults.at(0).origin, "new_tank.behavior");
  }
}

TEST(Classes, TheLineIsFoundInAMethod) {
  const std::string hides = edit(tank(), "int size) : capacity(size), litres(0)\n{",
                                 "int capacity) : litres(0)\n{\n    capacity = capacity;");
  expect_one_fault(
      {{"tank", edit(tank(), "litres(0)", "litres(1)"), "wrong-initializer: Tank::Tank"},
       {"tank", hides, "hidden-member: capacity = capacity;"},
       {"tank", edit(tank(), "< capacity ?", "<= capacity ?"), "wrong-condition: return 2",
        "tank.level(), where tank is {capacity: 2, litres: 1}"},
       {"tank", edit(tank(), "from.fill(left_over)", "to.fill(left_over)"),
        "wrong-call: to.fill(left_over)"}},
      in_examples());
}

TEST(Classes, ATraceShowsAnObjectsMembers) {
  const Scratch scratch;
  write_file(scratch.path() / "tank.cpp", edit(tank(), "litres += amount", "litres = amount"));
  const Finished traced =
      run_in(scratch.path(), {in_build("tools/coursekit"), "trace"}, in_examples());
  EXPECT_THAT(traced.out,
              AllOf(HasSubstr("in Tank::fill"), HasSubstr("{capacity: 10, litres: 3}")));
}

TEST(Given, CodeMustStay) {
  const auto finding = [](const std::string& source) {
    return check_of(check_tank(source), "rule.template_kept").code;
  };
  EXPECT_EQ(
      finding(edit(tank(), "    first.write(cout);", "    cout.flush();\n    first.write(cout);")),
      Code::kGivenCodeChanged);
  EXPECT_EQ(finding(replace_all(tank(), "Tank", "Barrel")), Code::kStarterLineRemoved);
  const std::string tidied =
      edit(edit(tank(), "    pour(first, second);", "    // then pour\n\tpour( first,second );"),
           "private:", "private:\n    bool is_dry() const { return litres == 0; }");
  EXPECT_EQ(check_tank(tidied).score(), 40);
  const std::string in_class =
      edit(edit(tank(), "Tank::Tank(int size) : capacity(size), litres(0)\n{\n}\n", ""),
           "Tank(int size);", "Tank(int size) : capacity(size), litres(0) {}");
  EXPECT_EQ(check_tank(in_class).score(), 40);
}

TEST(Given, CodeIsNeverBlamed) {
  // Only the game has such a tank, and what it spoils shows in a line of `main`.
  const Report report =
      check_tank(edit(tank(), "    from.fill(left_over);",
                      "    from.fill(left_over);\n    if (to.get_litres() == 4) "
                      "cin.setstate(ios::badbit);\n    if (to.get_litres() == 4) cout << \"a\" << "
                      "endl;\n    if (to.get_litres() == 4) cout << \"b\" << endl;"));
  ASSERT_THAT(report.faults, Not(IsEmpty()));
  for (const ReportedFault& fault : report.faults)
    EXPECT_EQ(fault.function, "pour") << fault.message;
}

}  // namespace
}  // namespace coursekit
