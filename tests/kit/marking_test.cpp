// Two TAs at the marking view, each in a browser of their own, and their sheets through `grade`.
#include "kit/browser.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

// In the lab's rubric, the keys 1 to 3 cost 0, 1 and 3 points for names, and 4 to 6 for comments.
class Marker {
 public:
  Marker(const fs::path& folder, const std::string& name, Engine engine)
      : browser((fs::create_directory(folder / name), folder / name), engine),
        downloads_(folder / name) {
    browser.open(folder / "out/marking.html");
  }

  void reload() { browser.leave_by("location.reload()"); }

  void go_to(const std::string& student) {
    browser.ask(fmt::format("location.hash = '{}'", student));
    browser.wait_for(
        fmt::format("queue[shown.at].slug === '{}' && shown.rows.length > 0", student));
  }

  void type_for(const std::string& student, const std::string& keys) {
    go_to(student);
    browser.type(keys);
  }

  void remark(const std::string& note, const std::string& points) {
    browser.type("g" + note);
    browser.press("Tab");
    browser.type(points);
    browser.press("Enter");
  }

  std::string text_of(const std::string& id) {
    return browser.ask(fmt::format("document.getElementById('{}').textContent", id));
  }

  // The options that apply the sheet.
  Strings save() {
    browser.type("s");
    const fs::path file = downloads_ / "gameof23-marks.csv";
    EXPECT_TRUE(eventually([&] { return fs::exists(file) && fs::file_size(file) > 0; }));
    const fs::path kept = downloads_ / fmt::format("sheet {}.csv", ++saves_);
    fs::rename(file, kept);
    return {"--adjust", kept};
  }

  Browser browser;

 private:
  fs::path downloads_;
  int saves_ = 0;
};

class Marking : public Grading {
 protected:
  void grade_three() const {
    grade_lab("class",
              {{"ann_1_11_a.cpp", right}, {"bo_2_12_a.cpp", right}, {"cy_3_13_a.cpp", right}},
              with_roster());
  }

  void neither_undoes_the_other(Marker& a, Marker& b) const {
    a.type_for("ann-1", "2");
    b.type_for("bo-2", "2");
    regrade(a.save());
    regrade(b.save());
    a.reload();
    b.reload();
    a.type_for("ann-1", "3");
    b.type_for("cy-3", "5");
    // To choose a level and take it back is no change, whether or not it was the chosen one.
    b.type_for("ann-1", "1122");
    EXPECT_EQ(b.text_of("saving"), "1 change to save.");
    regrade(a.save());
    regrade(b.save());
    EXPECT_EQ(imported(), "ann 97, bo 99, cy 99");
  }

  void says_what_is_saved_and_applied(Marker& a) const {
    a.browser.wait_for("!document.getElementById('out-of-date').hidden");
    a.reload();
    EXPECT_EQ(a.text_of("saving"), "Nothing to save or apply.");
    a.go_to("cy-3");
    a.remark("Copied.", "-50");
    const Strings first = a.save();
    a.browser.click("#given button");
    a.reload();
    EXPECT_EQ(a.text_of("saving"), "1 change to save. 1 change saved but not applied.");
    const Strings second = a.save();
    regrade(first);
    a.reload();
    EXPECT_EQ(a.text_of("saving"), "1 change saved but not applied.");
    regrade(second);
    regrade(first);
    EXPECT_EQ(imported(), "ann 97, bo 99, cy 99");
  }

  void a_disagreement_is_held_until_settled(Marker& a, Marker& b) const {
    b.reload();
    a.type_for("bo-2", "1");
    b.type_for("bo-2", "3");
    Strings both = b.save();
    append(both, a.save());
    append(both, {"--adjust", saved("marks.csv", "student,points\nann,-5\n"), "--adjust",
                  saved("late.csv", "student,points\nann,-10%\n")});
    regrade(both);
    EXPECT_EQ(imported(), "cy 99");
    a.reload();
    a.go_to("bo-2");
    EXPECT_THAT(a.text_of("progress"), HasSubstr("2 tasks left"));
    a.browser.click(".rivals li:first-child button");
    a.browser.type("td");
    EXPECT_THAT(a.text_of("progress"), HasSubstr("0 tasks left"));
    EXPECT_THAT(a.text_of("total"), HasSubstr("With the marks: 82 of 100"));
    regrade(a.save());
    regrade(both);
    EXPECT_EQ(imported(), "ann 82, bo 97, cy 99");
    EXPECT_THAT(column("needs_a_person"), testing::Each(""));
  }

  void two_tas_mark(Engine engine) const {
    grade_three();
    Marker a(at(""), "a", engine);
    Marker b(at(""), "b", engine);
    neither_undoes_the_other(a, b);
    says_what_is_saved_and_applied(a);
    a_disagreement_is_held_until_settled(a, b);
  }
};

TEST_F(Marking, TwoTasInChromium) {
  two_tas_mark(Engine::kChromium);
}

TEST_F(Marking, TwoTasInFirefox) {
  two_tas_mark(Engine::kFirefox);
}

TEST_F(Marking, KeysAndClicksGoWhereTheTaMeans) {
  grade_lab("class",
            {{"ann.cpp", right + std::string(200, '\n') + "// The end.\n"}, {"bo.cpp", right}});
  Marker ta(at(""), "ta", Engine::kChromium);
  Browser& browser = ta.browser;
  ta.go_to("ann");
  browser.ask("scrollTo(0, 2000)");
  browser.press("ArrowDown");
  EXPECT_EQ(browser.ask("scrollY + ' ' + (shown.line > 50)"), "2000 true");
  browser.click("#rubric button:nth-of-type(2)");
  browser.click("#next");
  browser.press("Space");
  EXPECT_EQ(ta.text_of("saving") + ta.text_of("who"), "1 change to save.2 of 2: bo");

  browser.click("#chooser");
  browser.press("Escape");
  browser.type("2");
  EXPECT_EQ(ta.text_of("saving"), "2 changes to save.");

  for (int remark = 0; remark < 12; ++remark) ta.remark(fmt::format("Remark {}", remark), "-1 pt");
  EXPECT_THAT(ta.text_of("total"), HasSubstr("87 of 100"));
  browser.ask("controls.scrollTop = 5000");
  browser.click("#save");
  ta.remark("Vague", "one");
  EXPECT_THAT(ta.text_of("refusal"), HasSubstr("Write the points as a number"));
  browser.press("Escape");
  ta.type_for("ann", "g");
  browser.click("#earlier li");
  browser.press("Enter");
  EXPECT_THAT(ta.text_of("given"), HasSubstr("-1 Remark 0"));
}

TEST_F(Marking, WorkThatTheReleasedViewLeftInABrowserIsTakenOver) {
  const fs::path then = fixture("released/version-2");
  fs::copy(then / "grades", at("out"), fs::copy_options::recursive);
  regrade();
  Marker ta(at(""), "ta", Engine::kChromium);
  ta.browser.ask(
      fmt::format("Object.assign(localStorage, {}), true", read_file(then / "storage.json")));
  ta.reload();
  ta.reload();
  EXPECT_EQ(ta.text_of("saving"), "4 changes to save.");
  Strings sheets = ta.save();
  append(sheets, {"--adjust", then / "saved.csv"});
  regrade(sheets);
  EXPECT_THAT(column("score"), ElementsAre("86.5", "98", "92", "94", "0"));
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre("", HasSubstr("another file"), "", HasSubstr("Several programs"), ""));
}

}  // namespace
}  // namespace coursekit
