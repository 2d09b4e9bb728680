#include "record/roster_match.h"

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

std::vector<const RosterRow*> rows_under(const std::multimap<std::string, const RosterRow*>& index,
                                         const std::string& key) {
  std::vector<const RosterRow*> roster_rows;
  for (auto [at, end] = index.equal_range(key); at != end; ++at) {
    if (!has(roster_rows, at->second)) roster_rows.push_back(at->second);
  }
  return roster_rows;
}

}  // namespace

RosterMatcher::RosterMatcher(const Roster& roster, const std::vector<Handin>& handins)
    : roster_(roster) {
  Index family_first;
  for (const RosterRow& roster_row : roster.students) {
    by_id_.emplace(name_key(roster_row.id), &roster_row);
    for (const std::string& id : roster_row.ids) {
      by_any_id_.emplace(name_key(id), &roster_row);
      by_any_id_.emplace(name_key(id.substr(0, id.find('@'))), &roster_row);
    }
    for (const std::string& spelling : spellings_of(roster_row.name))
      by_name_.emplace(spelling, &roster_row);
    for (const std::string& group : roster_row.groups)
      by_group_.emplace(as_file_name(group), &roster_row);
    by_any_id_.emplace(name_key(slug_of(roster_row.name, roster_row.id)), &roster_row);
    by_whole_name_.emplace(as_file_name(roster_row.name), &roster_row);
    family_first.emplace(as_file_name(roster_row.family_first), &roster_row);
  }
  const auto matches = [&](const Index& index) {
    return ranges::count_if(handins, [&](const Handin& handin) {
      return index.contains(as_file_name(handin.label.student));
    });
  };
  if (matches(family_first) > std::max<std::ptrdiff_t>(2 * matches(by_whole_name_), 1))
    by_whole_name_ = family_first;
}

RosterMatch RosterMatcher::find(const Handin& handin, Layout layout) const {
  const Label& label = handin.label;
  switch (handin.stray ? Layout::kPlain : layout) {
    case Layout::kCanvas: return in_canvas(label);
    case Layout::kMoodle: return in_moodle(label);
    case Layout::kAutograder: return by_members(label);
    case Layout::kBlackboard: {
      RosterMatch roster_match{rows_under(by_id_, name_key(label.id))};
      append(roster_match.rows, rows_under(by_id_, name_key(label.other_id)));
      return roster_match;
    }
    case Layout::kBrightspace: return in_brightspace(label);
    default: return by_anything(label.student);
  }
}

RosterMatch RosterMatcher::in_canvas(const Label& label) const {
  const auto is_named = [](const RosterRow* roster_row, const std::string& name) {
    return has(spellings_of(roster_row->name), squashed(name));
  };
  const std::vector<const RosterRow*> first = rows_under(by_id_, label.id);
  if (first.size() == 1 && is_named(first.front(), label.student)) return {first};
  const std::vector<const RosterRow*> second = rows_under(by_id_, label.other_id);
  if (second.size() == 1 && is_named(second.front(), label.student + label.id)) return {second};
  if (first.size() != 1) return {first};
  RosterMatch roster_match{first};
  append(roster_match.rows, rows_under(by_name_, squashed(label.student)));
  roster_match.flag = {FlagKind::kNameAndIdDiffer, {label.student, first.front()->name}};
  return roster_match;
}

// Groups and participants are numbered separately, so the name must agree with the number.
RosterMatch RosterMatcher::in_moodle(const Label& label) const {
  const std::string name = squashed(label.student);
  const std::vector<const RosterRow*> numbered = rows_under(by_id_, label.id);
  const auto agrees = [&](const std::string& spelling) { return name.ends_with(spelling); };
  if (numbered.size() == 1 && (name == squashed(roster_.anonymous_name) ||
                               ranges::any_of(spellings_of(numbered.front()->name), agrees)))
    return {numbered};
  RosterMatch group{rows_under(by_group_, as_file_name(label.student)), true};
  if (group.rows.empty()) return {.flag = Flag{FlagKind::kNotOnWorksheet}};
  if (label.id.empty()) group.flag = {FlagKind::kDefaultGroup};
  return group;
}

// Its own number for a student is in no export, so there is mostly only the name to go by.
RosterMatch RosterMatcher::in_brightspace(const Label& label) const {
  if (!label.other_id.empty()) return {rows_under(by_any_id_, name_key(label.other_id))};
  const std::vector<const RosterRow*> exact =
      rows_under(by_whole_name_, as_file_name(label.student));
  return exact.empty()
             ? RosterMatch{.rows = rows_under(by_name_, squashed(label.student)), .sure = false}
             : RosterMatch{exact};
}

std::string RosterMatcher::nearest_name(const std::string& name) const {
  constexpr double kClose = 0.7;
  const std::string key = squashed(name);
  const auto likeness = [&](const Index::value_type& entry) {
    return similarity(key, entry.first);
  };
  const auto nearest = ranges::max_element(by_name_, {}, likeness);
  return nearest != by_name_.end() && likeness(*nearest) >= kClose ? nearest->second->name : "";
}

RosterMatch RosterMatcher::by_members(const Label& label) const {
  RosterMatch whole = by_anything(label.student);
  if (!whole.rows.empty()) return whole;
  // An address may have a `_` before its `@`, but not after it.
  Strings members{""};
  for (const std::string& part : split(label.student, '_')) {
    if (has(members.back(), '@') || (!has(label.student, '@') && !members.back().empty()))
      members.emplace_back();
    members.back() += (members.back().empty() ? "" : "_") + part;
  }
  RosterMatch group{.group = true};
  for (const std::string& member : members) {
    const RosterMatch one = by_anything(member);
    if (one.rows.size() == 1) group.rows.push_back(one.rows.front());
    if (one.rows.size() != 1) group.flag = {FlagKind::kMemberNotOnRoster, {member}};
  }
  return group.rows.empty() ? RosterMatch{} : group;
}

RosterMatch RosterMatcher::by_anything(const std::string& name) const {
  RosterMatch roster_match{rows_under(by_any_id_, name_key(name))};
  for (const RosterRow* roster_row : rows_under(by_name_, squashed(name))) {
    if (!has(roster_match.rows, roster_row)) roster_match.rows.push_back(roster_row);
  }
  return roster_match;
}

}  // namespace coursekit
