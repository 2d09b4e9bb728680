// Each system's export, from its bytes to the file that it takes back.
#include "gradebook/roster.h"

#include "base/error.h"
#include "gradebook/import.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

using testing::EndsWith;

Roster roster_of(const std::vector<Strings>& rows) {
  std::string text;
  for (const Strings& row : rows) text += csv_line(row);
  return read_roster(text, "export.csv");
}

// The maximum and half of it, as the import has that; or else the refusal.
std::string half_of(const Roster& roster, const std::string& title = "") {
  try {
    const GradeColumn column = choose_column(roster, title);
    return grade_cell(column, 0.5) + " of " + fmt::format("{}", column.maximum);
  } catch (const Error& refusal) {
    return refusal.what();
  }
}

// With half marks for everybody.
std::string import_of(const Roster& roster, bool with_comments = false) {
  std::map<size_t, ImportedGrade> grades;
  for (const RosterRow& roster_row : roster.students)
    grades[roster_row.row] = {0.5, "-1 for names"};
  return import_csv(roster, choose_column(roster, ""), grades, with_comments);
}

Roster blackboard_with(const Strings& titles, const Strings& grades = {},
                       Strings head = {"Last Name", "First Name", "Username", "Student ID"}) {
  Strings row{"Lee", "Ann", "alee", "007"};
  append(head, titles);
  append(row, grades);
  return roster_of({head, row});
}

Roster spanish_with(const Strings& titles, const Strings& grades = {}) {
  return blackboard_with(titles, grades,
                         {"Apellidos", "Nombre", "Nombre de usuario", "ID de estudiante"});
}

TEST(Rosters, BlackboardsMaximumIsReadInAnyLocale) {
  for (const auto& [maximum, half] : Files{{"1,000", "500 of 1000"},
                                           {"1.000", "500 of 1000"},
                                           {"1,251", "625.5 of 1251"},
                                           {"12,5", "6,25 of 12.5"},
                                           {"12.5", "6.25 of 12.5"},
                                           {"0,500", "0,25 of 0.5"},
                                           {"1,000.50", "500.25 of 1000.5"},
                                           {"1.000,50", "500,25 of 1000.5"},
                                           {"1\u202F000,5", "500,25 of 1000.5"}})
    EXPECT_EQ(half_of(blackboard_with({"HW [Total Pts: " + maximum + " Score] |1"})), half);
  EXPECT_EQ(half_of(spanish_with({"HW [Puntos totales: 1.000 Puntuación] |1"})), "500 of 1000");
}

TEST(Rosters, AMaximumWithTwoReadingsNeedsTheRestOfTheExport) {
  const std::string title = "HW [Puntos totales: 1.251 Puntuación] |1";
  EXPECT_THAT(half_of(spanish_with({title})),
              AllOf(HasSubstr("may be 1.251 or 1251"), HasSubstr("Enter one grade with decimals")));
  EXPECT_EQ(half_of(spanish_with({title}, {"7,50"})), "625,5 of 1251");
  EXPECT_EQ(half_of(spanish_with({title}, {"0.75"})), "0.63 of 1.251");
  EXPECT_EQ(half_of(spanish_with({title, "T [Puntos totales: hasta 2.000 Puntuación] |2"})),
            "625,5 of 1251");
  EXPECT_THAT(half_of(blackboard_with({"HW [Total Pts: 1,251 Score] |1"}, {"7,5"})),
              HasSubstr("may be 1251 or 1.251"));
}

TEST(Rosters, ACalculatedTotalIsNeverTheDefault) {
  const std::string total = "Total [Total Pts: up to 2,000 Score] |1";
  const Roster roster = blackboard_with({total, "HW [draft] [Total Pts: 10 Score] |2"});
  EXPECT_EQ(choose_column(roster, "").short_title, "HW [draft]");
  EXPECT_EQ(half_of(roster, "Total"), "1000 of 2000");
  EXPECT_THAT(half_of(blackboard_with({total})), HasSubstr("only calculated totals"));
}

TEST(Rosters, AColumnThatCannotBeFilledDoesNotLeaveAnotherAsTheDefault) {
  const Roster blackboard =
      blackboard_with({"HW 4 [Total Pts: 10 Score] |1", "HW 5 [Total Pts: 20 Percentage] |2"});
  const Roster canvas = roster_of({{"Student", "ID", "Section", "HW 4 (1)", "HW 5 (2)"},
                                   {"Points Possible", "", "", "10.00", ""},
                                   {"Lee, Ann", "1", "A"}});
  const Roster brightspace = roster_of({{"Username", "HW 4 Points Grade <Numeric MaxPoints:10>",
                                         "HW 5 Points Grade", "End-of-Line Indicator"},
                                        {"#alee", "", "", "#"}});
  for (const Roster* roster : {&blackboard, &canvas, &brightspace}) {
    EXPECT_THAT(half_of(*roster), AllOf(HasSubstr("several columns"), HasSubstr("`HW 5")));
    EXPECT_EQ(half_of(*roster, "HW 4"), "5 of 10");
  }
  EXPECT_THAT(half_of(blackboard, "HW 5"),
              AllOf(HasSubstr("shown as `Percentage`"), HasSubstr("Primary Display to Score")));
  EXPECT_THAT(half_of(canvas, "HW 5"), HasSubstr("states no maximum"));
  EXPECT_THAT(half_of(brightspace, "HW 5"), HasSubstr("states no maximum"));
}

TEST(Rosters, BlackboardInSpanish) {
  const Roster roster = spanish_with({"HW 5 [Puntos totales: 25 Puntuación] |444848"});
  EXPECT_EQ(roster.students.at(0).name, "Ann Lee");
  EXPECT_THAT(roster.students.at(0).ids, ElementsAre("alee", "007"));
  EXPECT_THAT(import_of(roster),
              EndsWith("Puntuación] |444848\"\r\n\"Lee\",\"Ann\",\"alee\",\"007\",\"12,5\"\r\n"));
  EXPECT_TRUE(choose_column(roster, "HW 5").mark_is_assumed);
  const Roster shown = spanish_with({"HW [Puntos totales: 25 Puntuación] |1"}, {"7.50"});
  EXPECT_EQ(half_of(shown), "12.5 of 25");
  EXPECT_FALSE(choose_column(shown, "").mark_is_assumed);
  EXPECT_THAT(half_of(spanish_with({"HW [Puntos totales: 7 Escala Chilena] |1"}), "HW"),
              HasSubstr("shown as `Escala Chilena`"));
}

TEST(Rosters, BlackboardInALanguageThatIsNotKnown) {
  const Strings head{"Sukunimi", "Etunimi", "Käyttäjätunnus", "Opiskelijanumero"};
  const Strings titles{"Summa [Yhteensä: enintään 90 Pisteet] |1", "HW [Yhteensä: 25 Pisteet] |2"};
  const Roster roster = blackboard_with(titles, {"", "7,5"}, head);
  EXPECT_EQ(roster.students.at(0).name, "Ann Lee");
  EXPECT_THAT(roster.students.at(0).ids, ElementsAre("alee", "007"));
  EXPECT_THAT(half_of(roster), AllOf(HasSubstr("`HW ["), HasSubstr("name it with --column")));
  EXPECT_EQ(half_of(roster, "HW"), "12,5 of 25");
  EXPECT_THAT(half_of(blackboard_with(titles, {"", "30 %"}, head), "HW"),
              HasSubstr("is shown as `Pisteet`"));
}

TEST(Rosters, CanvasAndBrightspaceHaveThousandsToo) {
  const auto canvas = [](const std::string& maximum, const std::string& grade) {
    return half_of(roster_of({{"Student", "ID", "Section", "HW (1)"},
                              {"Points Possible", "", "", maximum},
                              {"Lee, Ann", "1", "A", grade}}));
  };
  const auto brightspace = [](const std::string& maximum, const std::string& grade) {
    return half_of(
        roster_of({{"Username", "HW Points Grade <Numeric MaxPoints:" + maximum + " Weight:5>",
                    "End-of-Line Indicator"},
                   {"#alee", grade, "#"}}));
  };
  for (const auto half : {+canvas, +brightspace}) {
    EXPECT_EQ(half("1,001.00", ""), "500.5 of 1001");
    EXPECT_EQ(half("1.001,00", ""), "500,5 of 1001");
    EXPECT_EQ(half("1\u202F001,00", ""), "500,5 of 1001");
    EXPECT_EQ(half("1 000", ""), "500 of 1000");
    EXPECT_EQ(half("1,001", "7.5"), "500.5 of 1001");
    EXPECT_EQ(half("25", "7,5"), "12,5 of 25");
    EXPECT_THAT(half("1,000", ""), HasSubstr("may be 1000 or 1,"));
    EXPECT_THAT(half("1,0,0", ""), HasSubstr("cannot be read as a number"));
  }
}

TEST(Rosters, CanvassTestStudentIsKnownInAnyLanguageAndHidesNobody) {
  const std::string hash(40, 'a');
  const auto is_test = [](const Strings& last, const std::string& first_login = "alee") {
    const Roster roster = roster_of({{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
                                     {"Student, Test", "1", "", first_login, "A"},
                                     last});
    EXPECT_FALSE(roster.students.front().is_test);
    return roster.students.back().is_test;
  };
  EXPECT_TRUE(is_test({"Testiopiskelija", "9", "", hash, "A"}));
  EXPECT_TRUE(is_test({"prueba, Estudiante de", "9", "", "", "A"}));
  EXPECT_TRUE(is_test({"Student, Test", "9", "", "", "A"}));
  EXPECT_FALSE(is_test({"Zed, Zoe", "9", "", "", "A"}));
  EXPECT_FALSE(is_test({"Student, Test", "9", "", "tstudent", "A"}));
  EXPECT_FALSE(is_test({"Zed, Zoe", "9", "009", hash, "A"}));
  EXPECT_FALSE(is_test({"Zed, Zoe", "9", "", hash, "A"}, std::string(40, 'b')));
}

constexpr const char* kEnglishWorksheet =
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last "
    "modified (submission),Online text,Last modified (grade),Feedback comments";
constexpr const char* kFinnishWorksheet =
    "Tunniste,Koko nimi,Laitos,Tila,Arviointi,Maksimi,Voi muuttaa,Muokattu (palautus),Verkkoteksti,"
    "Muokattu (arviointi),Palaute";
constexpr const char* kWorksheetDate = "Thursday, 5 December 2024, 9:26 PM";

// Each row is a status, whether the grade can be changed, and the date of the submission.
Roster worksheet_of(const std::string& titles, const std::vector<Strings>& states,
                    const std::string& maximum = "25.00", const std::string& texts = "5.0") {
  std::vector<Strings> rows{split(titles, ',')};
  for (const Strings& state : states)
    rows.push_back({fmt::format("Participant {}", rows.size()), fmt::format("Ann {}", rows.size()),
                    "cs", state[0], "", maximum, state[1], state[2], texts, "-", texts});
  return roster_of(rows);
}

Strings states_of(const Roster& roster) {
  Strings states;
  for (const RosterRow& roster_row : roster.students)
    states.push_back(fmt::format("{}{}{}{}", roster_row.draft ? "draft " : "",
                                 roster_row.late ? "late " : "", roster_row.locked ? "locked " : "",
                                 roster_row.unusual_status ? "odd " : ""));
  return states;
}

TEST(Rosters, MoodlesImportHasNoCommentsAndNoOnlineText) {
  for (const char* titles : {kEnglishWorksheet, kFinnishWorksheet}) {
    Strings kept = split(titles, ',');
    kept.pop_back();
    kept.erase(kept.end() - 2);
    // Texts that could be taken for a maximum or a date, and each number of decimals.
    for (const auto& [maximum, texts] : Files{{"25.00", "5.0"}, {"25", "-"}, {"25.000", ""}}) {
      EXPECT_EQ(import_of(worksheet_of(titles, {{"x", "Yes", kWorksheetDate}}, maximum, texts)),
                csv_line(kept) + csv_line({"Participant 1", "Ann 1", "cs", "x", "12.5", maximum,
                                           "Yes", kWorksheetDate, "-"}));
    }
  }
}

TEST(Rosters, AWorksheetThatMoodleCouldNotImportIsRefused) {
  EXPECT_THAT(half_of(roster_of({{"Identifier", "Full name", "Status", "Grade", "Maximum Grade"},
                                 {"Participant 1", "Ann Lee", "x", "", "10.00"}})),
              HasSubstr("without the column `Last modified (grade)`"));
  EXPECT_THAT(half_of(worksheet_of(kFinnishWorksheet, {{"x", "Kyllä", "-"}}, "1\n2\n3")),
              HasSubstr("no column that takes points"));
}

TEST(Rosters, MoodleSaysWhoIsLateOrLockedOrLeftADraft) {
  const std::string extension = std::string(" - Extension granted until: ") + kWorksheetDate;
  const Roster roster = worksheet_of(
      kEnglishWorksheet,
      {{"Submitted for grading -  - ", "Yes", kWorksheetDate},
       {"Submitted for grading - 2 days 3 hours late - Graded", "No", kWorksheetDate},
       {"Draft (not submitted) - 5 mins late", "Yes", kWorksheetDate},
       {"Submitted for grading" + extension, "Yes", kWorksheetDate},
       {"Submitted for grading - Submission changes not allowed", "Yes", kWorksheetDate},
       {"No submission - Assignment is overdue by: 2 days", "Yes", "-"}});
  EXPECT_THAT(states_of(roster), ElementsAre("", "late locked ", "draft late ", "", "", ""));
  EXPECT_EQ(roster.students.at(0).status, "Submitted for grading -  - ");
}

TEST(Rosters, AStatusThatCannotBeReadIsComparedWithTheOthers) {
  const std::string date = "torstai, 5. joulukuuta 2024, 21.26";
  const Roster roster =
      worksheet_of(kFinnishWorksheet, {{"Lähetetty", "Kyllä", date},
                                       {"Lähetetty", "Ei", date},
                                       {"Luonnos", "Kyllä", date},
                                       {"Lähetetty - 2 min myöhässä", "Kyllä", date},
                                       {"Ei palautusta", "Kyllä", "-"}});
  EXPECT_THAT(states_of(roster), ElementsAre("", "locked ", "odd ", "late odd ", ""));
  EXPECT_EQ(roster.students.at(2).status, "Luonnos");
  EXPECT_EQ(roster.students.at(2).name, "Ann 3");
  EXPECT_THAT(states_of(worksheet_of(kFinnishWorksheet, {{"Lähetetty - 2 min", "Kyllä", date},
                                                         {"Lähetetty - 15 min", "Kyllä", date},
                                                         {"Lähetetty", "Kyllä", date}})),
              ElementsAre("late ", "late ", "odd "));
}

TEST(Rosters, ABlindWorksheetHasNoNames) {
  const Roster roster =
      roster_of({{"Tunniste", "Tila", "Ryhmä", "Arviointi", "Maksimi", "Muokattu"},
                 {"Osallistuja 1", "Lähetetty", "A", "", "10,00", "-"},
                 {"Osallistuja 2", "Lähetetty", "B", "", "10,00", "-"}});
  EXPECT_EQ(roster.students.at(1).name, "");
  EXPECT_EQ(roster.students.at(1).status, "Lähetetty");
  EXPECT_THAT(roster.students.at(1).groups, ElementsAre("B"));
}

TEST(Rosters, ARowThatWasAddedOrDeletedIsNamed) {
  const auto refusal_of = [](const std::vector<Strings>& rows) -> std::string {
    try {
      return half_of(roster_of(rows));
    } catch (const Error& refusal) {
      return refusal.what();
    }
  };
  EXPECT_THAT(
      refusal_of({{"Username", "HW Points Grade <Numeric MaxPoints:10>", "End-of-Line Indicator"},
                  {"#alee", "7", "#"},
                  {"Total", "7", ""}}),
      HasSubstr("row 3: this is not a student's row"));
  const Strings titles = split(kEnglishWorksheet, ',');
  EXPECT_THAT(refusal_of({titles, {"-"}, {"Participant 1"}, {"Participant 2"}}),
              HasSubstr("row 2: this is not a student's row"));
  EXPECT_THAT(refusal_of({titles}), HasSubstr("lists no student"));
  EXPECT_THAT(refusal_of({{"Student", "ID", "Section", "HW (1)"}, {"Lee, Ann", "1", "A", ""}}),
              HasSubstr("the row `Points Possible` is missing"));
}

TEST(Rosters, NoCellButAKeyIsAFormula) {
  EXPECT_THAT(import_of(roster_of({{"Student", "ID", "SIS Login ID", "Section", "HW (1)"},
                                   {"Points Possible", "", "", "", "10.00"},
                                   {"=1+1", "7", "@ann", "+A", ""}})),
              EndsWith("\r\n'=1+1,7,'@ann,'+A,5\r\n"));
  const Roster blackboard =
      roster_of({{"Last Name", "First Name", "Username", "HW [Total Pts: 10 Score] |1"},
                 {"-Lee", "=Ann", "-alee", ""}});
  EXPECT_THAT(import_of(blackboard, true),
              EndsWith(csv_line(
                  {"'-Lee", "'=Ann", "-alee", "5", "", "SMART_TEXT", "'-1 for names", "SMART_TEXT"},
                  ',', true)));
  EXPECT_THAT(import_of(roster_of({{"Identifier", "Full name", "Status", "Grade", "Maximum Grade",
                                    "Last modified (grade)"},
                                   {"Participant 1", "=Ann", "x", "", "10.00", "-"}})),
              EndsWith("\r\nParticipant 1,'=Ann,x,5,10.00,-\r\n"));
}

}  // namespace
}  // namespace coursekit
