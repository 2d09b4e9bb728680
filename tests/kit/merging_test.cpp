// Three made-up TAs mark one class at random. Every mark ends as its author left it, or is held.
// Each mark has a note that no other has, so the test can follow it without the kit's ids.
#include <random>

#include "gradebook/csv.h"
#include "kit/testing.h"
#include "record/marks.h"
#include "record/merge.h"
#include "record/tally.h"

namespace coursekit {
namespace {

constexpr size_t kStudents = 6;

// What one student ends with.
struct LastState {
  std::set<std::string> notes;
  bool held = false;

  bool operator==(const LastState&) const = default;
};

std::ostream& operator<<(std::ostream& out, const LastState& ending) {
  return out << join({ending.notes.begin(), ending.notes.end()}, " ")
             << (ending.held ? " (held)" : "");
}

// What the TAs meant for one student.
struct Intent {
  std::set<std::string> given;
  std::multimap<std::string, std::string>
      changed;                    // a note, and what took its place; "" if nothing
  std::set<std::string> sources;  // each view and sheet that touched them
  bool may_be_held = false;       // for a reason other than having several sources
};

struct HandRow {
  size_t student = 0;
  std::string note;
};

struct Ta {
  std::string name;
  ClassRecord page{};  // as it was when they last loaded the marking view
  std::map<size_t, std::vector<Mark>> changes{};  // made in the view, by student
  std::vector<HandRow> rows{};                    // of their own marks.csv
  std::vector<HandRow> applied_rows{};
};

class Term {
 public:
  Term(unsigned seed, fs::path folder) : random_(seed), folder_(std::move(folder)) {
    for (size_t student = 0; student < kStudents; ++student) hand_in(student);
    for (const char* name : {"a", "b", "c"}) tas_.push_back({name, record_});
  }

  void take_a_step() {
    Ta& ta = tas_[below(tas_.size())];
    const size_t student = below(kStudents);
    const size_t choice = below(40);
    if (choice < 12) return mark_in_view(ta, student);
    if (choice < 17) return save_view(ta);
    if (choice < 22) return static_cast<void>(ta.page = record_);
    if (choice < 27) return edit_own_sheet(ta, student);
    if (choice < 30) return apply_own_sheet(ta);
    if (choice < 32) return fill_in_a_copy(ta, student);
    if (choice < 37 && !saved_.empty()) return apply(saved_[below(saved_.size())], record_);
    if (choice < 39)
      return static_cast<void>(record_ = record_from_json(record_json(record_), "record"));
    hand_in(student);
    intents_[student].may_be_held = true;
  }

  // Every sheet that there is, with each TA's last changes in it.
  std::vector<fs::path> last_sheets() {
    std::vector<fs::path> sheets;
    for (Ta& ta : tas_) {
      save_view(ta);
      sheets.push_back(hand_over(ta));
    }
    append(sheets, saved_);
    return sheets;
  }

  ClassRecord after(std::vector<fs::path> sheets, ClassRecord record) {
    ranges::shuffle(sheets, random_);
    for (const fs::path& sheet : sheets) apply(sheet, record);
    return record;
  }

  static std::vector<LastState> endings_of(ClassRecord record) {
    std::vector<LastState> endings;
    for (const Person& person : people_of(record, nullptr)) {
      const Tally tally = tally_of(person, record, likely_versions(record));
      LastState& ending = endings.emplace_back();
      for (const CountedMark& one : tally.marks)
        EXPECT_TRUE(ending.notes.insert(one.mark.note).second) << "counted twice";
      ending.held = ranges::any_of(tally.flags,
                                   [](const Flag& flag) { return hold_of(flag) != Hold::kNever; });
    }
    return endings;
  }

  const ClassRecord& record() const { return record_; }
  const Intent& intent(size_t student) { return intents_[student]; }

 private:
  size_t below(size_t end) { return random_() % end; }
  std::string fresh() { return fmt::format("n{}", ++serial_); }
  static std::string name(size_t student) { return fmt::format("s{}", student); }

  void hand_in(size_t student) {
    const Label label{
        .student = name(student), .id = name(student), .attempt = fmt::format("{:06}", ++serial_)};
    merge_download(record_, {.digest = fresh()},
                   {{.key = label.student, .label = label, .file = digest(fresh())}},
                   [](const std::string&) { return true; });
    name_new_handins(record_);
  }

  void apply(const fs::path& sheet, ClassRecord& record) const {
    apply_sheet(read_sheet(sheet), people_of(record, nullptr), {}, folder_ / "out", record);
  }

  void intend(size_t student, const std::string& source, const std::vector<Mark>& olds,
              const std::string& note) {
    Intent& intent = intents_[student];
    intent.sources.insert(source);
    if (!note.empty()) intent.given.insert(note);
    for (const Mark& old : olds) {
      if (!old.removal) intent.changed.emplace(old.note, note);
    }
  }

  // Adds a remark, chooses a level, or changes or removes a mark that this TA can see.
  void mark_in_view(Ta& ta, size_t student) {
    const Handin& work = ta.page.handins[student];
    std::vector<Mark> seen = all_marks(ta.page, work.owner);
    for (const Mark& own : ta.changes[student]) {
      if (ranges::count(seen, own.id, &Mark::id) == 0) seen.push_back(own);
    }
    std::vector<Mark> olds = current_marks(seen);
    std::erase_if(olds, [](const Mark& mark) { return mark.removal; });
    Mark mark{.has_points = true,
              .points = -1,
              .note = fresh(),
              .submission = work.version(),
              .id = "v" + fresh(),
              .from_view = true};
    const size_t choice = below(4);
    if (choice == 0 || olds.empty()) olds.clear();
    if (choice == 1) {
      mark.criterion = "names";
      std::erase_if(olds, [](const Mark& old) { return old.criterion.empty(); });
    } else if (!olds.empty()) {
      olds = {olds[below(olds.size())]};
      mark.removal = choice == 2;
    }
    for (const Mark& old : olds) add_replaced(mark, old);
    ta.changes[student].push_back(mark);
    intend(student, ta.name + "'s view", olds, mark.removal ? "" : mark.note);
  }

  void save_view(const Ta& ta) {
    std::string text = "student,id,action,points,note,criterion,submission,change_id,replaces\n";
    for (const auto& [student, marks] : ta.changes) {
      for (const Mark& mark : marks) {
        text += csv_line({name(student), name(student), mark.removal ? "remove" : "add",
                          mark.points_cell(), mark.note, mark.criterion, mark.submission,
                          mark.id + "." + checksum_of({"", name(student), name(student), mark}),
                          join(mark.replaces, " ")});
      }
    }
    write_file(saved_.emplace_back(folder_ / ta.name / (fresh() + ".csv")), text);
  }

  void edit_own_sheet(Ta& ta, size_t student) {
    const size_t choice = ta.rows.empty() ? 0 : below(4);
    if (choice < 2) return ta.rows.push_back({student, fresh()});
    const size_t at = below(ta.rows.size());
    ta.rows[at].note = fresh();
    if (choice == 2) ta.rows.erase(ta.rows.begin() + static_cast<int>(at));
  }

  // All three call their sheet marks.csv. What it says counts as meant once they hand it over.
  fs::path hand_over(Ta& ta) {
    const auto is_kept = [&](const HandRow& old) {
      return ranges::count(ta.rows, old.note, &HandRow::note) > 0;
    };
    const bool mostly_new =
        2 * ranges::count_if(ta.applied_rows, is_kept) < std::ssize(ta.applied_rows);
    std::string text = "student,points,note\n";
    for (const HandRow& old : ta.applied_rows) {
      // With few rows in common, the kit cannot tell this from another TA's sheet.
      if (mostly_new) intents_[old.student].may_be_held = true;
      if (!is_kept(old)) intend(old.student, ta.name + "'s sheet", {Mark{.note = old.note}}, "");
    }
    for (const HandRow& row : ta.rows) {
      text += csv_line({name(row.student), "-2", row.note});
      intend(row.student, ta.name + "'s sheet", {}, row.note);
    }
    ta.applied_rows = ta.rows;
    write_file(folder_ / ta.name / "marks.csv", text);
    return folder_ / ta.name / "marks.csv";
  }

  void apply_own_sheet(Ta& ta) { apply(hand_over(ta), record_); }

  // Copies the whole table, and changes one row.
  void fill_in_a_copy(const Ta& ta, size_t changed) {
    const std::string total = fresh();
    std::string text = fmt::format("student,adjustment,adjustment_note,{}\n", kCopiedRowTitle);
    for (size_t student = 0; student < kStudents; ++student) {
      const Handin& work = record_.handins[student];
      const std::vector<Mark> marks = current_marks(all_marks(record_, work.owner));
      CopiedRow row{work.version(), 97, -3, note_digest("as it was"), {}};
      for (const Mark& mark : marks) row.marks.push_back(mark.id);
      text += csv_line(
          {name(student), "-3", student == changed ? total : "as it was", copied_row_cell(row)});
      if (student == changed) intend(student, total, marks, total);
    }
    write_file(saved_.emplace_back(folder_ / ta.name / total / "grades.csv"), text);
  }

  std::mt19937 random_;
  fs::path folder_;
  ClassRecord record_;
  std::vector<Ta> tas_;
  std::vector<fs::path> saved_;  // from the view, and copies of the table
  std::map<size_t, Intent> intents_;
  int serial_ = 0;
};

void expect_as_meant(const LastState& ending, const Intent& intent) {
  std::set<std::string> standing = intent.given;
  for (const auto& [old, note] : intent.changed) standing.erase(old);
  if (ending.held) {
    EXPECT_TRUE(intent.may_be_held || intent.sources.size() > 1) << "held for no reason";
    return;
  }
  EXPECT_EQ(ending.notes, standing);
  for (const std::string& old : intent.given) {
    std::set<std::string> successors;
    for (auto [at, end] = intent.changed.equal_range(old); at != end; ++at) {
      if (standing.contains(at->second)) successors.insert(at->second);
    }
    EXPECT_LE(successors.size(), 1U) << "two people changed " << old << ", and both count";
  }
}

using Merging = InFolder;

TEST_F(Merging, EveryMarkEndsAsItsAuthorLeftItOrIsHeld) {
  size_t held = 0;
  size_t merged = 0;
  for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Term term(seed, at(std::to_string(seed)));
    for (int step = 0; step < 60; ++step) term.take_a_step();
    const std::vector<fs::path> sheets = term.last_sheets();
    const ClassRecord record = term.after(sheets, term.record());
    const std::vector<LastState> endings = Term::endings_of(record);
    EXPECT_EQ(Term::endings_of(term.after(sheets, term.record())), endings) << "in another order";
    EXPECT_EQ(record_json(term.after(sheets, record)), record_json(record)) << "applied twice";
    for (size_t student = 0; student < kStudents; ++student) {
      SCOPED_TRACE(fmt::format("student {}", student));
      expect_as_meant(endings[student], term.intent(student));
      held += endings[student].held ? 1 : 0;
      merged += !endings[student].held && term.intent(student).sources.size() > 1 ? 1 : 0;
    }
  }
  // To hold everybody who has two TAs would meet all of the above.
  EXPECT_GT(merged, held / 2);
  EXPECT_GT(held, 0U);
  RecordProperty("held", static_cast<int>(held));
  RecordProperty("merged", static_cast<int>(merged));
}

}  // namespace
}  // namespace coursekit
