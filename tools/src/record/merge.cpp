#include "record/merge.h"

#include <set>

#include "base/error.h"

namespace coursekit {
namespace {

bool is_same_student(const Handin& known, const Handin& arrival, Layout layout) {
  if (known.stray != arrival.stray) return false;
  // Namesakes in two sections are two students, in one download or in two.
  if (layout == Layout::kPlain && !known.label.section.empty() && !arrival.label.section.empty())
    return known.label.student == arrival.label.student &&
           known.label.section == arrival.label.section &&
           (known.key == arrival.key || known.key == known.label.student ||
            arrival.key == arrival.label.student);
  if (!known.key.empty()) return known.key == arrival.key;
  if (layout == Layout::kBlackboard && !known.stray)
    return known.label.system_name.empty()
               ? arrival.label.system_name.ends_with("_" + known.label.id)
               : known.label.system_name == arrival.label.system_name;
  return known.label.student == arrival.label.student && known.label.id == arrival.label.id;
}

// Canvas's and Brightspace's ids stay the same when a student's name changes.
bool is_renamed(const Handin& known, const Handin& arrival, Layout layout) {
  const bool sure_ids =
      layout == Layout::kBrightspace ||
      (layout == Layout::kCanvas && known.label.other_id.empty() && arrival.label.other_id.empty());
  return sure_ids && !known.stray && !arrival.stray && !known.label.id.empty() &&
         known.label.id == arrival.label.id;
}

// The very same file, which an earlier run gave another name: with another --layout, say. In
// another download, an equal file is a classmate's.
bool is_same_file(const Handin& known, const Handin& arrival, Layout layout) {
  const bool same_download = known.from.empty() || known.from == arrival.from ||
                             (known.download == arrival.download &&
                              fs::path(known.from).filename() == fs::path(arrival.from).filename());
  return !known.file.empty() && known.file == arrival.file &&
         ((same_download && known.entry == arrival.entry) ||
          (layout == Layout::kPlain && known.label.student == arrival.label.student));
}

// A folder in which no program has the assignment's messages began with the wrong download.
void flag_wrong_download(std::vector<Handin>& handins, const std::vector<Handin>& arrivals,
                         const FileTest& is_assignment) {
  if (ranges::any_of(handins, is_assignment, &Handin::file) ||
      ranges::none_of(arrivals, is_assignment, &Handin::file))
    return;
  for (Handin& handin : handins) {
    const bool comes_again = ranges::count(arrivals, handin.file, &Handin::file) > 0;
    if (!handin.file.empty() && !comes_again)
      add_lasting_flag(handin, {FlagKind::kOtherAssignment});
  }
}

// Takes the arrival in place of the student's known work, or else says why not.
void choose_latest(Handin& known, const Handin& arrival, const ClassRecord& record,
                   const FileTest& is_assignment, Merged& merged) {
  const std::optional<Flag> reason = reason_to_keep(known, arrival, is_assignment);
  if (!reason) {
    const auto before = record.last_rows.find(known.owner);
    if (arrival.file != known.file) ++merged.replaced;
    return take_over(known, arrival, before == record.last_rows.end() ? 0 : before->second.checked);
  }
  if (arrival.file == known.file) return;
  merged.passed_over.insert(known.owner);
  // TAs give old downloads again all the time, and that is no task.
  const bool is_old_news = has(record.downloads, arrival.download) ||
                           (has(known.earlier, arrival.file) &&
                            (arrival.modified < known.modified || known.download.empty()));
  if (!is_old_news) add_lasting_flag(known, *reason);
  // The student's page lists what was not used, so that they too learn of a refused file.
  for (const Unused& unused : arrival.unused) {
    if (!has(known.unused, unused)) known.unused.push_back(unused);
  }
}

// For the last of them, in a class that has only names to go by.
void tell_from_namesakes(std::vector<Handin>& handins, size_t known) {
  Handin& last = handins.back();
  const auto is_namesake = [&](const Handin& other) {
    return other.label.student == last.label.student;
  };
  if (std::none_of(handins.begin(), handins.begin() + static_cast<int>(known), is_namesake)) return;
  if (!last.label.section.empty()) last.label.id = last.label.section + "/" + last.label.student;
  add_lasting_flag(last, {FlagKind::kNamesakes});
}

// A file that is named after a student's page is that student's, such as one sent by e-mail.
void claim_stray(Handin& stray, const std::vector<Handin>& class_list) {
  const auto named = ranges::find(class_list, stray.label.student, &Handin::slug);
  stray.label.id.clear();
  stray.label.system_name.clear();
  stray.label.section.clear();
  if (named == class_list.end() || named->stray) return;
  stray.stray = false;
  stray.key = named->key;
  stray.label = named->label;
  stray.upload = named->upload;
  stray.modified = 0;  // its time says nothing beside those of the system's files
  stray.notes.emplace_back("The file did not come through the learning system.");
}

// The longest start that all share, unless a shorter one leaves more names that are on the roster.
std::string title_of_all(const Strings& names, const std::set<std::string>& users) {
  std::string best;
  std::ptrdiff_t most = -1;
  for (std::string title = names.front(); has(title, '_');) {
    title.erase(title.rfind('_'));
    if (ranges::any_of(names,
                       [&](const std::string& name) { return !name.starts_with(title + "_"); }))
      continue;
    const auto known = ranges::count_if(names, [&](const std::string& name) {
      return users.contains(name_key(name.substr(title.size() + 1)));
    });
    if (known > most) best = title;
    most = std::max(most, known);
  }
  return best;
}

}  // namespace

Merged merge_download(ClassRecord& record, const Download& download, std::vector<Handin> arrivals,
                      const FileTest& is_assignment) {
  std::vector<Handin>& handins = record.handins;
  const Layout layout = download.layout;
  if (handins.empty()) record.layout = layout;
  Merged merged;
  std::set<size_t> met;
  const size_t before = handins.size();
  const auto find_known = [&](const auto& test) {
    for (size_t at = 0; at < before; ++at) {
      if (test(at)) return at;
    }
    return SIZE_MAX;
  };
  // The same download, read in another way, takes the place of the first reading.
  const auto is_read_again = [&](const Handin& known) {
    return known.file.empty() || ranges::any_of(arrivals, [&](const Handin& one) {
             return known.file == one.file && known.entry == one.entry;
           });
  };
  if (layout != record.layout && ranges::all_of(handins, is_read_again)) record.layout = layout;
  if (layout != record.layout && layout != Layout::kPlain) {
    fail(
        "the output folder holds a class read as {}, and this download is from {}. Name another "
        "folder with --out.",
        name_of(record.layout), name_of(layout));
  }
  // A file that the TA added comes after what the system has for the same student.
  ranges::stable_sort(arrivals, {}, &Handin::stray);
  for (Handin& arrival : arrivals) {
    arrival.stray = arrival.stray || layout != record.layout;
    if (arrival.stray) claim_stray(arrival, handins);
  }
  flag_wrong_download(handins, arrivals, is_assignment);

  std::vector<Handin> unmatched;
  for (const Handin& arrival : arrivals) {
    // A name with no section could be any of several namesakes'.
    const bool vague = record.layout == Layout::kPlain && arrival.label.section.empty() &&
                       ranges::count(handins, arrival.label.student,
                                     [](const Handin& one) { return one.label.student; }) > 1;
    const size_t at = find_known([&](size_t known) {
      return is_same_student(handins[known], arrival, record.layout) &&
             (!vague || handins[known].label.section.empty());
    });
    if (at == SIZE_MAX) {
      unmatched.push_back(arrival);
      continue;
    }
    met.insert(at);
    choose_latest(handins[at], arrival, record, is_assignment, merged);
  }
  for (const Handin& arrival : unmatched) {
    const size_t renamed = find_known([&](size_t known) {
      return !met.contains(known) && is_renamed(handins[known], arrival, record.layout);
    });
    if (renamed != SIZE_MAX) {
      met.insert(renamed);
      choose_latest(handins[renamed], arrival, record, is_assignment, merged);
      continue;
    }
    const size_t at = find_known([&](size_t known) {
      return !met.contains(known) && is_same_file(handins[known], arrival, record.layout);
    });
    if (at == SIZE_MAX) {
      handins.push_back(arrival);
      if (record.layout == Layout::kPlain) tell_from_namesakes(handins, before);
      ++merged.added;
      continue;
    }
    met.insert(at);
    const std::string old_name = handins[at].label.student;
    take_over(handins[at], arrival, 0);
    handins[at].slug.clear();
    if (record.marks.contains(handins[at].owner))
      add_lasting_flag(handins[at], {FlagKind::kRenamed, {old_name}});
  }
  if (!has(record.downloads, download.digest)) record.downloads.push_back(download.digest);
  merged.kept = before - met.size();
  return merged;
}

void find_user_names(std::vector<Handin>& handins, const Roster* roster) {
  std::set<std::string> users;
  for (size_t at = 0; roster != nullptr && at < roster->students.size(); ++at)
    users.insert(name_key(roster->students[at].id));
  // A download of late work may be of an assignment with another title.
  std::map<std::string, Strings> names;
  const auto first_part = [](const Label& label) {
    return label.system_name.substr(0, label.system_name.find('_'));
  };
  for (const Handin& handin : handins) {
    if (!handin.label.system_name.empty())
      names[first_part(handin.label)].push_back(handin.label.system_name);
  }
  std::map<std::string, std::string> titles;
  for (const auto& [start, alike] : names) titles[start] = title_of_all(alike, users);
  for (Handin& handin : handins) {
    Label& label = handin.label;
    if (label.system_name.empty()) continue;
    label.student = label.id = label.system_name.substr(titles.at(first_part(label)).size() + 1);
    // A longer user name may fit as well, if only one student has handed in.
    label.other_id.clear();
    for (size_t cut = label.system_name.find('_');
         names.at(first_part(label)).size() == 1 && cut != std::string::npos;
         cut = label.system_name.find('_', cut + 1)) {
      const std::string user = label.system_name.substr(cut + 1);
      if (user != label.id && users.contains(name_key(user))) label.other_id = user;
    }
  }
}

void name_new_handins(ClassRecord& record) {
  const auto plain_slug = [](const Handin& handin) {
    return handin.slug.empty() ? slug_of(handin.label.student, handin.label.id) : handin.slug;
  };
  std::map<std::string, int> uses;  // in lower case, as some file systems see them
  for (const Handin& handin : record.handins) ++uses[lower(plain_slug(handin))];
  for (Handin& handin : record.handins) {
    if (handin.owner.empty()) handin.owner = std::to_string(++record.owners);
    if (!handin.slug.empty()) continue;
    handin.slug = plain_slug(handin);
    if (uses[lower(handin.slug)] == 1) continue;
    handin.slug += "-" + digest(handin.label.student + "/" + handin.label.id).substr(0, 8);
    if (++uses[lower(handin.slug)] > 1) handin.slug += "-" + handin.owner;
  }
}

}  // namespace coursekit
