#include "record/people.h"

#include <set>

#include "base/error.h"
#include "record/roster_match.h"

namespace coursekit {
namespace {

std::string owner_of(const RosterRow& roster_row) {
  return "roster/" + roster_row.id;
}

std::string name_in(const Roster& roster, const RosterRow& roster_row) {
  return roster_row.name.empty() ? trim(roster.anonymous_name + " " + roster_row.id)
                                 : roster_row.name;
}

// Nobody's row of the roster may be given this score.
void doubt(Person& person, const Flag& why) {
  person.flags.push_back(why);
  person.roster_row = nullptr;
}

// Without a roster, only the rest of the class can show that an id is misread.
void flag_odd_ids(std::vector<Person>& people, Layout layout) {
  std::vector<int> lengths;
  std::map<std::string, int> uses;
  for (const Person& person : people) {
    lengths.push_back(static_cast<int>(person.id.size()));
    ++uses[person.id];
  }
  ranges::sort(lengths);
  for (Person& person : people) {
    const Label& label = person.handin->label;
    if (person.handin->stray) person.flags.push_back({FlagKind::kStray, {name_of(layout)}});
    if (layout != Layout::kMoodle && !person.id.empty() && uses[person.id] > 1)
      doubt(person, {FlagKind::kSharedId});
    if (layout == Layout::kCanvas && !label.other_id.empty() &&
        std::ssize(label.id) + 2 <= lengths[lengths.size() / 2])
      doubt(person, {FlagKind::kTwoReadings, {label.other_id}});
  }
}

class Enrolment {
 public:
  Enrolment(const Roster& roster, const std::vector<Handin>& handins) : roster_(roster) {
    for (const Handin& handin : handins) slugs_.insert(lower(handin.slug));
  }

  std::vector<Person> people;

  // `nearest` is the name on the roster that is most like that of a student who is not on it.
  void add(Person person, const RosterMatch& roster_match, const std::string& nearest) {
    if (roster_match.flag) person.flags.push_back(*roster_match.flag);
    if (roster_match.group) {
      for (const RosterRow* roster_row : roster_match.rows) {
        Person member = from_roster_row(*roster_row);
        member.handin = person.handin;
        member.part = Part::kMember;
        member.flags = person.flags;
        people.push_back(member);
      }
      person.part = Part::kGroup;
    } else if (roster_match.rows.size() == 1 && roster_match.sure) {
      person.roster_row = roster_match.rows.front();
      if (!person.roster_row->name.empty()) person.student = person.roster_row->name;
      person.id = person.roster_row->id;
    } else {
      Strings names;
      for (const RosterRow* roster_row : roster_match.rows) {
        names.push_back(fmt::format("{} ({})", name_in(roster_, *roster_row), roster_row->id));
        maybe_theirs_[roster_row].push_back(person.slug);
      }
      const std::string advice =
          nearest.empty() ? "" : fmt::format("The nearest name on it is {}.", nearest);
      doubt(person, names.empty() ? Flag{FlagKind::kNotOnRoster, {advice}}
                                  : Flag{FlagKind::kSeveralStudents, {listed(names, "or")}});
    }
    people.push_back(person);
  }

  void finish() {
    std::map<const RosterRow*, std::vector<size_t>> claims;
    for (size_t at = 0; at < people.size(); ++at) claims[people[at].roster_row].push_back(at);
    for (const RosterRow& roster_row : roster_.students) {
      const std::vector<size_t>& claimants = claims[&roster_row];
      if (claimants.empty() && roster_row.is_test) continue;
      if (claimants.empty()) people.push_back(from_roster_row(roster_row));
      if (claimants.empty() && maybe_theirs_.contains(&roster_row))
        people.back().flags.push_back(
            {FlagKind::kMayHaveHandedIn, {listed(maybe_theirs_.at(&roster_row), "or")}});
      if (claimants.size() < 2) continue;
      for (const size_t at : claimants) {
        doubt(people[at], {FlagKind::kSeveralSubmissions, {std::to_string(claimants.size())}});
        if (people[at].part == Part::kMember) people[at].owner += "/" + people[at].handin->owner;
      }
    }
  }

 private:
  Person from_roster_row(const RosterRow& roster_row) {
    const std::string name = name_in(roster_, roster_row);
    const std::string plain = slug_of(roster_row.name, roster_row.id);
    std::string slug = plain;
    for (int copy = 2; !slugs_.insert(lower(slug)).second; ++copy)
      slug = fmt::format("{}-{}", plain, copy);
    return {.student = name,
            .id = roster_row.id,
            .slug = slug,
            .owner = owner_of(roster_row),
            .roster_row = &roster_row};
  }

  const Roster& roster_;
  std::set<std::string> slugs_;
  std::map<const RosterRow*, Strings> maybe_theirs_;
};

std::vector<Person> enrol(const std::vector<Person>& handed_in, const ClassRecord& record,
                          const Roster& roster) {
  if (record.layout < Layout::kAutograder && record.layout != roster.system)
    fail("the download is from {}, but the roster is from {}. Export it from the same course.",
         name_of(record.layout), name_of(roster.system));
  const RosterMatcher finder(roster, record.handins);
  Enrolment enrolment(roster, record.handins);
  bool any = handed_in.empty();
  for (const Person& person : handed_in) {
    const RosterMatch roster_match = finder.find(*person.handin, record.layout);
    any = any || !roster_match.rows.empty();
    enrolment.add(person, roster_match,
                  roster_match.rows.empty() ? finder.nearest_name(person.student) : "");
  }
  if (!any) {
    fail("nobody in the download is on the roster. {}",
         record.layout == Layout::kBrightspace
             ? "Export this course's grades with First Name and Last Name ticked."
         : record.layout == Layout::kCanvas
             ? "Export this course's grades. An anonymous download has no ids to go by."
         : record.layout == Layout::kMoodle ? "Download this very assignment's worksheet."
                                            : "Export this course's grades. A file or folder must "
                                              "have a student's id, login or whole name.");
  }
  enrolment.finish();
  return enrolment.people;
}

}  // namespace

std::vector<Person> people_of(ClassRecord& record, const Roster* roster) {
  std::vector<Person> people;
  for (const Handin& handin : record.handins)
    people.push_back({handin.label.student, handin.label.id, handin.slug, handin.owner, &handin});
  if (roster == nullptr) flag_odd_ids(people, record.layout);
  if (roster != nullptr) people = enrol(people, record, *roster);
  for (const Person& person : people) {
    if (person.roster_row == nullptr || person.owner == owner_of(*person.roster_row)) continue;
    if (const auto earlier = record.marks.extract(owner_of(*person.roster_row)))
      append(record.marks[person.owner], earlier.mapped());
    if (const auto earlier = record.last_rows.extract(owner_of(*person.roster_row)))
      record.last_rows.emplace(person.owner, earlier.mapped());
  }
  // A deduction that was given before any work arrived, as for lateness, is meant for that work.
  for (const Person& person : people) {
    if (!record.marks.contains(person.owner)) continue;
    for (Mark& mark : record.marks.at(person.owner)) {
      if (mark.submission == "none" && mark.points < 0) mark.submission = person.version();
    }
  }
  ranges::stable_sort(people, {}, &Person::slug);
  ranges::stable_sort(people, sorts_before, &Person::student);
  return people;
}

}  // namespace coursekit
