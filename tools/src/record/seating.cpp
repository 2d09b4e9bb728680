#include "record/seating.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

// Without spaces and punctuation, which each system drops or changes in its own way.
std::string squashed(const std::string& name) {
  std::string key = name_key(name);
  replace_matches(key, R"([^\pL\pM\pN]+)", "", true);
  return key;
}

// Word for word, but without the characters that cannot stay in a file's name.
std::string as_file_name(const std::string& name) {
  std::string key = name_key(name);
  replace_matches(key, R"([/\\:*?"<>|&'`])", "", true);
  replace_matches(key, R"([\s\pZ_,]+)", " ", true);
  return trim(key);
}

// With the family name first, and last. Where a name has no comma, any word may begin it.
Strings spellings_of(const std::string& name) {
  Strings parts = has(name, ',') ? split(name, ',') : split(name, ' ');
  Strings spellings;
  for (size_t turn = 0; turn < parts.size(); ++turn) {
    const std::string spelling = squashed(join(parts, ""));
    if (!spelling.empty() && !has(spellings, spelling)) spellings.push_back(spelling);
    std::rotate(parts.begin(), parts.begin() + 1, parts.end());
  }
  return spellings;
}

std::vector<const Seat*> seats_under(const std::multimap<std::string, const Seat*>& index,
                                     const std::string& key) {
  std::vector<const Seat*> seats;
  for (auto [at, end] = index.equal_range(key); at != end; ++at) {
    if (!has(seats, at->second)) seats.push_back(at->second);
  }
  return seats;
}

}  // namespace

SeatFinder::SeatFinder(const Roster& roster, const std::vector<Handin>& handins) : roster_(roster) {
  Index family_first;
  for (const Seat& seat : roster.seats) {
    by_id_.emplace(name_key(seat.id), &seat);
    for (const std::string& id : seat.ids) {
      by_any_id_.emplace(name_key(id), &seat);
      by_any_id_.emplace(name_key(id.substr(0, id.find('@'))), &seat);
    }
    for (const std::string& spelling : spellings_of(seat.name)) by_name_.emplace(spelling, &seat);
    for (const std::string& group : seat.groups) by_group_.emplace(as_file_name(group), &seat);
    by_any_id_.emplace(name_key(slug_of(seat.name, seat.id)), &seat);
    by_whole_name_.emplace(as_file_name(seat.name), &seat);
    family_first.emplace(as_file_name(seat.family_first), &seat);
  }
  const auto matches = [&](const Index& index) {
    return ranges::count_if(handins, [&](const Handin& handin) {
      return index.contains(as_file_name(handin.label.student));
    });
  };
  if (matches(family_first) > std::max<std::ptrdiff_t>(2 * matches(by_whole_name_), 1))
    by_whole_name_ = family_first;
}

Seating SeatFinder::find(const Handin& handin, Layout layout) const {
  const Label& label = handin.label;
  switch (handin.stray ? Layout::kPlain : layout) {
    case Layout::kCanvas: return in_canvas(label);
    case Layout::kMoodle: return in_moodle(label);
    case Layout::kAutograder: return by_members(label);
    case Layout::kBlackboard: {
      Seating seating{seats_under(by_id_, name_key(label.id))};
      append(seating.seats, seats_under(by_id_, name_key(label.other_id)));
      return seating;
    }
    case Layout::kBrightspace: return in_brightspace(label);
    default: return by_anything(label.student);
  }
}

Seating SeatFinder::in_canvas(const Label& label) const {
  const auto is_named = [](const Seat* seat, const std::string& name) {
    return has(spellings_of(seat->name), squashed(name));
  };
  const std::vector<const Seat*> first = seats_under(by_id_, label.id);
  if (first.size() == 1 && is_named(first.front(), label.student)) return {first};
  const std::vector<const Seat*> second = seats_under(by_id_, label.other_id);
  if (second.size() == 1 && is_named(second.front(), label.student + label.id)) return {second};
  if (first.size() != 1) return {first};
  Seating seating{first};
  append(seating.seats, seats_under(by_name_, squashed(label.student)));
  seating.flag = {FlagKind::kNameAndIdDiffer, {label.student, first.front()->name}};
  return seating;
}

// Groups and participants are numbered separately, so the name must agree with the number.
Seating SeatFinder::in_moodle(const Label& label) const {
  const std::string name = squashed(label.student);
  const std::vector<const Seat*> numbered = seats_under(by_id_, label.id);
  const auto agrees = [&](const std::string& spelling) { return name.ends_with(spelling); };
  if (numbered.size() == 1 && (name == squashed(roster_.anonymous_name) ||
                               ranges::any_of(spellings_of(numbered.front()->name), agrees)))
    return {numbered};
  Seating group{seats_under(by_group_, as_file_name(label.student)), true};
  if (group.seats.empty()) return {.flag = Flag{FlagKind::kNotOnWorksheet}};
  if (label.id.empty()) group.flag = {FlagKind::kDefaultGroup};
  return group;
}

// Its own number for a student is in no export, so there is mostly only the name to go by.
Seating SeatFinder::in_brightspace(const Label& label) const {
  if (!label.other_id.empty()) return {seats_under(by_any_id_, name_key(label.other_id))};
  const std::vector<const Seat*> exact = seats_under(by_whole_name_, as_file_name(label.student));
  return exact.empty()
             ? Seating{.seats = seats_under(by_name_, squashed(label.student)), .sure = false}
             : Seating{exact};
}

std::string SeatFinder::nearest_name(const std::string& name) const {
  constexpr double kClose = 0.7;
  const std::string key = squashed(name);
  const auto likeness = [&](const Index::value_type& entry) {
    return similarity(key, entry.first);
  };
  const auto nearest = ranges::max_element(by_name_, {}, likeness);
  return nearest != by_name_.end() && likeness(*nearest) >= kClose ? nearest->second->name : "";
}

Seating SeatFinder::by_members(const Label& label) const {
  Seating whole = by_anything(label.student);
  if (!whole.seats.empty()) return whole;
  // An address may have a `_` before its `@`, but not after it.
  Strings members{""};
  for (const std::string& part : split(label.student, '_')) {
    if (has(members.back(), '@') || (!has(label.student, '@') && !members.back().empty()))
      members.emplace_back();
    members.back() += (members.back().empty() ? "" : "_") + part;
  }
  Seating group{.group = true};
  for (const std::string& member : members) {
    const Seating one = by_anything(member);
    if (one.seats.size() == 1) group.seats.push_back(one.seats.front());
    if (one.seats.size() != 1) group.flag = {FlagKind::kMemberNotOnRoster, {member}};
  }
  return group.seats.empty() ? Seating{} : group;
}

Seating SeatFinder::by_anything(const std::string& name) const {
  Seating seating{seats_under(by_any_id_, name_key(name))};
  for (const Seat* seat : seats_under(by_name_, squashed(name))) {
    if (!has(seating.seats, seat)) seating.seats.push_back(seat);
  }
  return seating;
}

}  // namespace coursekit
