// The pages, used in Chromium as a TA and a student would.
#include "kit/browser.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

class Pages : public Grading {
 protected:
  void wait_for_student(const std::string& name) {
    browser.wait_for("who.textContent.includes('" + name +
                     "') && document.querySelector('#listing .current')");
  }

  Browser browser{at("")};
  const std::string shown =
      "[...grid.tBodies[0].rows].filter(row => !row.hidden).map(row => "
      "row.cells[1].textContent).join(' ')";
};

TEST_F(Pages, MarksGoFromTheKeyboardToTheGradebook) {
  const Files files{
      {"leeann_1_11_a.cpp", right}, {"ngbo_2_12_a.cpp", flawed}, {"ohcy_3_13_a.cpp", right}};
  const std::string roster = saved("export.csv",
                                   "Student,ID,Section,Lab (7)\nPoints Possible,,,50.00\n\"Lee, "
                                   "Ann\",1,A,\n\"Ng, Bo\",2,A,\n\"Oh, Cy\",3,A,\n");
  grade_lab("class", files, {"--roster", roster});
  browser.open(at("out/index.html"));
  browser.leave_by("document.querySelector('nav a[href^=marking]').click()");
  wait_for_student("Lee");
  EXPECT_EQ(browser.ask("document.querySelector('#listing .token-keyword').textContent"), "using");
  browser.type("24jjr=\"x\", is a poor name");
  browser.press("Tab");
  browser.type("-0.5");
  browser.press("Enter");
  browser.type("n");
  wait_for_student("Ng");
  browser.type("36rpoor");
  browser.press("ArrowDown");
  browser.press("Enter");
  browser.type("u");
  wait_for_student("Oh");
  browser.type("gLate");
  browser.press("Tab");
  browser.type("-10%");
  browser.press("Enter");

  browser.leave_by("location.reload()");
  wait_for_student("Oh");
  EXPECT_EQ(browser.ask("progress.textContent + saving.textContent"),
            "2 of 3 marked; 0 tasks left.7 changes to save.");
  browser.type("s");
  const fs::path sheet = at("gameof23-marks.csv");
  ASSERT_TRUE(eventually([&] { return fs::exists(sheet); }));
  browser.type("3");  // after the sheet was saved
  grade_lab("class", files, {"--adjust", sheet});
  EXPECT_THAT(output("gradebook.csv"),
              testing::EndsWith("1,A,49.25\r\n\"Ng, Bo\",2,A,44.75\r\n\"Oh, Cy\",3,A,45\r\n"));
  EXPECT_THAT(output("feedback/leeann-1.html"),
              HasSubstr("Your TA: =&quot;x&quot;, is a poor name (-0.5)"));

  browser.leave_by("location.reload()");
  wait_for_student("Oh");
  EXPECT_THAT(browser.ask("total.textContent + saving.textContent"),
              testing::EndsWith("87 of 100.1 change to save."));

  // Another file arrives, and the TA says that the marks still hold.
  grade_lab("late", {{"ngbo_2_22_a.cpp", right}});
  EXPECT_THAT(output("gradebook.csv"), Not(HasSubstr("Ng")));
  browser.leave_by("location.reload()");
  browser.type("p");
  wait_for_student("Ng");
  EXPECT_THAT(browser.ask("tasks.textContent"), HasSubstr("given for another file"));
  fs::remove(sheet);
  // A deduction that this page has never seen is not undone by its sheet.
  grade_lab("class", files, {"--adjust", saved("late.csv", "student,points\n1,-10%\n")});
  browser.type("cs");
  ASSERT_TRUE(eventually([&] { return fs::exists(sheet); }));
  grade_lab("class", files, {"--adjust", sheet});
  EXPECT_THAT(output("gradebook.csv"),
              testing::EndsWith("1,A,44.25\r\n\"Ng, Bo\",2,A,46.75\r\n\"Oh, Cy\",3,A,43.5\r\n"));
}

TEST_F(Pages, SortFilterAndPlaceSurviveBack) {
  Files files;
  for (int id = 10; id < 70; ++id)
    files.emplace_back(fmt::format("{}_{}_9{}_a.cpp", id < 60 ? "z'oé" : "bo", id, id),
                       id % 2 == 0 ? right : flawed);
  grade_lab("class", files);
  browser.open(at("out/index.html"));
  browser.ask("heads[4].click(); heads[4].click(); filter.value = 'graded'");
  browser.type("/zoe");
  const std::string before = browser.ask(shown);
  EXPECT_THAT(before, AllOf(testing::StartsWith("10 12 "), testing::EndsWith(" 57 59")));
  const std::string top = browser.ask(
      "document.querySelector('a[href=\"feedback/z-oé-59.html?class\"]').focus(); scrollY");
  EXPECT_NE(top, "0");
  browser.leave_by("document.activeElement.click()");
  browser.leave_by("history.back()");
  EXPECT_EQ(browser.ask(shown), before);
  EXPECT_EQ(browser.ask("scrollY + document.activeElement.getAttribute('href')"),
            top + "feedback/z-oé-59.html?class");

  // The links back from a student's page and from the marking view do the same.
  browser.leave_by("document.activeElement.click()");
  EXPECT_EQ(browser.ask("back.hidden"), "false");
  browser.leave_by("back.firstChild.click()");
  browser.leave_by("document.querySelector('#grid a[href^=marking]').click()");
  browser.leave_by("document.querySelector('a[href^=index]').click()");
  EXPECT_EQ(browser.ask(shown), before);
  browser.ask("search.value = 'Z’OE'; filterRows()");
  EXPECT_EQ(browser.ask(shown), before);

  browser.send("Emulation.setDeviceMetricsOverride",
               {{"width", 390}, {"height", 600}, {"deviceScaleFactor", 1}, {"mobile", false}});
  EXPECT_EQ(browser.ask(R"(
    const box = grid.parentElement;
    box.scrollTo(150, 400);
    const offset = (cell, side) => Math.abs(cell.getBoundingClientRect()[side] - box.getBoundingClientRect()[side]);
    [box.scrollLeft, box.scrollTop, offset(heads[4], 'top') < 2, offset(studentRows[20].cells[0], 'left') < 2])"),
            "[150,400,true,true]");
  browser.open(at("out/feedback/bo-60.html"));
  EXPECT_EQ(browser.ask("back.hidden"), "true");
}

TEST_F(Pages, EachTopicLeadsToAllItsStudentsAtTheirLines) {
  const std::string wrong = edit(right, "ROUND - human_move", "human_move");
  grade_lab("class", {{"ann.cpp", wrong},
                      {"bo.cpp", "\n\n" + wrong},
                      {"cy.cpp", broken},
                      {"di.cpp", edit(starter("gameof23"), "return false;", "return move > 0;")}});
  browser.open(at("out/index.html"));
  const Strings topics = lines_of(browser.ask(
      "[...mistakes.querySelectorAll('summary')].map(topic => topic.textContent).join('\\n')"));
  EXPECT_THAT(topics.at(0), testing::StartsWith("2 students: A slip in what a function returns"));
  EXPECT_THAT(topics, AllOf(Contains(HasSubstr("does not compile: missing semicolon")),
                            Contains(HasSubstr("main is not written")),
                            Not(Contains(HasSubstr("whole game")))));
  browser.leave_by("mistakes.querySelector('details').querySelectorAll('a')[1].click()");
  EXPECT_THAT(browser.ask("document.title + document.querySelector(':target').textContent + "
                          "document.querySelector(':target + .remark').textContent"),
              AllOf(HasSubstr(": bo"), HasSubstr("return human_move;"),
                    HasSubstr("The call computer_move(")));
  EXPECT_EQ(browser.ask("document.querySelector(':target').getBoundingClientRect().top > 100"),
            "true");
}

TEST_F(Pages, FeedbackExplainsItsSignsAndPrintsEveryCheck) {
  grade_lab("class", {{"leeann_1_11_a.cpp", flawed}});
  browser.open(at("out/feedback/leeann-1.html"));
  EXPECT_THAT(
      browser.ask("document.getElementById('key').innerText"),
      AllOf(HasSubstr("«3» is a value that was typed"), HasSubstr("in place of a faulty one")));
  const std::string state = "String(document.getElementById('checks').open)";
  EXPECT_EQ(browser.ask(state), "false");
  browser.send("Page.printToPDF", {{"landscape", false}});
  EXPECT_EQ(browser.ask(state), "true");
}

TEST_F(Pages, StudentsTextStaysText) {
  const std::string markup = "<img src=x onerror=document.title=1>";
  const std::string slip =
      edit_in(right, "show_move", "cout",
              "cout << \"" + markup + "\";  // </td></script><b id=own>\n    cout");
  grade_lab(
      "class",
      {{markup + ".cpp", slip}, {"=SUM(A1).cpp", right}, {"zed.cpp", "int main() { " + markup}});
  EXPECT_THAT(column("student"), Contains("'=SUM(A1)"));
  for (const char* page :
       {"index.html", "feedback/img-src-x-onerror-document-title-1.html", "marking.html"}) {
    browser.open(at("out") / page);
    browser.wait_for(
        "document.body.textContent.includes('cout') || document.getElementById('grid')");
    EXPECT_EQ(browser.ask("document.images.length + '/' + document.querySelectorAll('#own').length "
                          "+ '/' + document.body.innerText.includes('<img src=x')"),
              "0/0/true")
        << page;
  }
}

TEST_F(Pages, AllFitAPhoneAndFollowDarkMode) {
  grade_lab("class",
            {{"ann.cpp", edit(flawed, "Toothpicks left", "toothpicks left")}, {"bo.cpp", broken}});
  ASSERT_EQ(kit({"start", "discs", at("work")}).status, 0);
  browser.send("Emulation.setDeviceMetricsOverride",
               {{"width", 390}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
  const std::string paper = "getComputedStyle(document.body).backgroundColor";
  const auto look_as = [&](const char* medium) {
    browser.send(
        "Emulation.setEmulatedMedia",
        {{"media", medium}, {"features", {{{"name", "prefers-color-scheme"}, {"value", "dark"}}}}});
  };
  for (const char* page : {"out/index.html", "out/feedback/ann.html", "out/feedback/bo.html",
                           "out/marking.html", "work/discs.html"}) {
    look_as("screen");
    browser.open(at(page));
    browser.ask("document.querySelectorAll('details').forEach(fold => fold.open = true)");
    EXPECT_EQ(
        browser.ask(
            "[document.documentElement.scrollWidth <= 390, document.body.innerText.includes('`')]"),
        "[true,false]")
        << page;
    EXPECT_NE(browser.ask(paper), "rgb(255, 255, 255)") << page;
    look_as("print");
    EXPECT_EQ(browser.ask(paper), "rgb(255, 255, 255)") << page;
  }
  EXPECT_EQ(browser.ask("[...contents.querySelectorAll('a')].map(link => "
                        "document.querySelector(link.hash).textContent === "
                        "link.textContent).filter(Boolean).length"),
            browser.ask("document.querySelectorAll('h2, h3, h4').length - 1"));
}

}  // namespace
}  // namespace coursekit
