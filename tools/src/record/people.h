// Who gets a row: each submission's student or members, and whoever on the roster has none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/roster.h"
#include "record/record.h"

namespace coursekit {

enum class Part { kAlone, kMember, kGroup };

// It points into the record and the roster.
struct Person {
  std::string student;
  std::string id;
  std::string slug;
  std::string owner;  // of their own marks; a member has the group's too
  const Handin* handin = nullptr;
  const RosterRow* roster_row = nullptr;
  Part part = Part::kAlone;   // a group has marks and feedback, but no row
  std::vector<Flag> flags{};  // about whose work this is

  std::string version() const { return handin != nullptr ? handin->version() : "none"; }
};

// In the order of their names. Marks that a student got before they handed in move to their work.
// A roster that cannot be this class's is an Error.
std::vector<Person> people_of(ClassRecord& record, const Roster* roster);

// Finds people by any name or id that a TA may have seen for them.
class Directory {
 public:
  explicit Directory(const std::vector<Person>& people);

  std::vector<const Person*> all_named(const std::string& name) const;
  // Either may be empty. Unless they mean one and the same person, it is an Error that begins with
  // `where`.
  const Person& find(const std::string& name, const std::string& id,
                     const std::string& where) const;

 private:
  const std::vector<Person>& people_;
  std::map<std::string, std::vector<const Person*>> by_name_;  // ids and slugs too
  std::map<std::string, std::vector<const Person*>> by_id_;
  std::map<std::string, std::vector<const Person*>> by_own_id_;  // as grades.csv has it
};

}  // namespace coursekit
