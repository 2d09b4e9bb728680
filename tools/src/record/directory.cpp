#include "base/error.h"
#include "record/people.h"

namespace coursekit {
namespace {

using People = std::vector<const Person*>;

void enter(std::map<std::string, People>& index, const Strings& keys, const Person& person) {
  for (const std::string& key : keys) {
    if (!key.empty() && !has(index[name_key(key)], &person))
      index[name_key(key)].push_back(&person);
  }
}

People people_under(const std::map<std::string, People>& index, const std::string& key) {
  const auto found = index.find(name_key(key));
  return found == index.end() ? People{} : found->second;
}

// "Ada Lovelace" is not listed for `lovelaceada`, but neither does it contradict her id.
bool resembles(const std::string& name, const Person& person) {
  const std::string known = name_key(person.student + " " + person.slug);
  return ranges::all_of(words_of(name_key(name)),
                        [&](const std::string& word) { return contains(known, word); });
}

}  // namespace

Directory::Directory(const std::vector<Person>& people) : people_(people) {
  for (const Person& person : people) {
    Strings ids{person.id, person.slug};
    Strings names{person.student};
    if (person.roster_row != nullptr) append(ids, person.roster_row->ids);
    // The slug that they had before they handed anything in.
    if (person.roster_row != nullptr)
      ids.push_back(slug_of(person.roster_row->name, person.roster_row->id));
    if (person.handin != nullptr && person.part != Part::kMember) {
      ids.push_back(person.handin->label.id);
      names.push_back(person.handin->label.student);
    }
    enter(by_own_id_, {person.id, person.slug}, person);
    enter(by_id_, ids, person);
    enter(by_name_, ids, person);
    enter(by_name_, names, person);
  }
}

std::vector<const Person*> Directory::all_named(const std::string& name) const {
  return people_under(by_name_, name);
}

const Person& Directory::find(const std::string& name, const std::string& id,
                              const std::string& where) const {
  if (name.empty() && id.empty()) fail("{}: this names no student. Write a name or an id.", where);
  const People named = all_named(name);
  People found = id.empty() ? named : people_under(by_own_id_, id);
  if (found.empty()) found = people_under(by_id_, id);
  if (found.empty()) found = all_named(id);
  const std::string& given = id.empty() ? name : id;
  if (found.empty()) {
    Strings known;
    for (const Person& person : people_) known.push_back(person.student);
    fail("{}: there is no student `{}` in this class. {}", where, given,
         capped(suggestion(given, known), 300));
  }
  const std::string owner_of_id = found.front()->student;
  std::erase_if(found, [&](const Person* person) {
    return named.empty() ? !resembles(name, *person) : !has(named, person);
  });
  if (found.empty())
    fail("{}: the id `{}` is that of `{}`, not of `{}`. Correct one of them, or leave it out.",
         where, id, owner_of_id, name);
  const auto by_slug = ranges::find(found, id, &Person::slug);
  if (found.size() == 1 || by_slug != found.end())
    return found.size() == 1 ? *found.front() : **by_slug;
  Strings slugs;
  for (const Person* person : found) slugs.push_back(person->slug);
  fail("{}: `{}` could be {} students. Write {} instead{}.", where, given, found.size(),
       listed(slugs, "or"), has(slugs, given) ? ", in a column titled id" : "");
}

}  // namespace coursekit
