#include "record/merge.h"

#include <set>

#include "base/error.h"

namespace coursekit {
namespace {

bool is_same_student(const Handin& known, const Handin& arrival, Layout layout) {
  if (known.stray != arrival.stray) return false;
  if (!known.key.empty()) return known.key == arrival.key;
  if (layout == Layout::kBlackboard && !known.stray)
    return known.label.stem.empty() ? arrival.label.stem.ends_with("_" + known.label.id)
                                    : known.label.stem == arrival.label.stem;
  return known.label.student == arrival.label.student && known.label.id == arrival.label.id;
}

// The very same file, which an earlier run gave another name: with another --layout, say.
bool is_same_file(const Handin& known, const Handin& arrival, Layout layout) {
  return !known.file.empty() && known.file == arrival.file &&
         (known.entry == arrival.entry ||
          (layout == Layout::kPlain && known.label.student == arrival.label.student));
}

// Why the file that the folder has should stay, or nothing.
std::string reason_to_keep(const Handin& known, const Handin& arrival) {
  const bool dated = !known.label.attempt.empty() && !arrival.label.attempt.empty();
  if (dated && arrival.label.attempt < known.label.attempt)
    return "This download has an earlier attempt than the folder, so the later one stays.";
  if (arrival.file.empty() && !known.file.empty())
    return "This download has no program of theirs, so the one from an earlier download stays.";
  if (arrival.file != known.file && has(known.earlier, arrival.file) &&
      arrival.from != known.from && arrival.label.attempt <= known.label.attempt)
    return "This download has a file that another has since replaced, so that other stays.";
  return "";
}

void take_over(Handin& known, Handin arrival, Merged& merged) {
  arrival.owner = known.owner;
  arrival.slug = known.slug;
  arrival.patch = known.patch;
  arrival.earlier = known.earlier;
  if (arrival.file != known.file) ++merged.replaced;
  if (arrival.file != known.file && !known.file.empty()) {
    if (!has(arrival.earlier, known.file)) arrival.earlier.push_back(known.file);
    const bool elsewhere = arrival.from != known.from && !known.from.empty();
    if (elsewhere && arrival.label.attempt <= known.label.attempt)
      arrival.flags.push_back(fmt::format(
          "This replaces {} from {}. Nothing says which is the later.", known.entry, known.from));
  }
  known = std::move(arrival);
}

// A file that is named after a student's page is that student's, such as one sent by e-mail.
void claim_stray(Handin& stray, const std::vector<Handin>& class_list) {
  const auto named = ranges::find(class_list, stray.label.student, &Handin::slug);
  stray.label.id.clear();
  if (named == class_list.end() || named->stray) return;
  stray.stray = false;
  stray.key = named->key;
  stray.label = named->label;
  stray.upload = named->upload;
  stray.notes.emplace_back("The file did not come through the learning system.");
}

size_t users_after(const std::string& title, const Strings& stems,
                   const std::set<std::string>& users) {
  return ranges::count_if(stems, [&](const std::string& stem) {
    return users.contains(name_key(stem.substr(title.size() + 1)));
  });
}

}  // namespace

Merged merge_download(ClassRecord& record, Layout layout, std::vector<Handin> arrivals) {
  std::vector<Handin>& handins = record.handins;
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

  std::vector<Handin> strangers;
  for (const Handin& arrival : arrivals) {
    const size_t at = find_known(
        [&](size_t known) { return is_same_student(handins[known], arrival, record.layout); });
    if (at == SIZE_MAX) {
      strangers.push_back(arrival);
      continue;
    }
    met.insert(at);
    const std::string reason = reason_to_keep(handins[at], arrival);
    if (reason.empty()) take_over(handins[at], arrival, merged);
    if (!reason.empty()) merged.passed_over[handins[at].owner] = reason;
  }
  for (const Handin& arrival : strangers) {
    const size_t at = find_known([&](size_t known) {
      return !met.contains(known) && is_same_file(handins[known], arrival, record.layout);
    });
    if (at == SIZE_MAX) {
      handins.push_back(arrival);
      ++merged.added;
      continue;
    }
    met.insert(at);
    const std::string old_name = handins[at].label.student;
    take_over(handins[at], arrival, merged);
    handins[at].slug.clear();
    if (record.marks.contains(handins[at].owner))
      handins[at].flags.push_back(fmt::format(
          "This file's marks were given when it was taken for `{}`'s. Are they right?", old_name));
  }
  merged.kept = before - met.size();
  return merged;
}

void find_user_names(std::vector<Handin>& handins, const Roster* roster) {
  const auto is_labelled = [](const Handin& handin) {
    return !handin.stray && !handin.label.stem.empty();
  };
  Strings stems;
  for (const Handin& handin : handins) {
    if (is_labelled(handin)) stems.push_back(handin.label.stem);
  }
  if (stems.empty()) return;
  std::set<std::string> users;
  for (size_t at = 0; roster != nullptr && at < roster->seats.size(); ++at)
    users.insert(name_key(roster->seats[at].id));
  // The longest start that all share, unless a shorter one leaves more names that are on the
  // roster.
  std::optional<std::string> best;
  for (std::string title = stems.front(); has(title, '_');) {
    title.erase(title.rfind('_'));
    if (ranges::any_of(stems,
                       [&](const std::string& stem) { return !stem.starts_with(title + "_"); }))
      continue;
    if (!best || users_after(title, stems, users) > users_after(*best, stems, users)) best = title;
  }
  for (Handin& handin : handins) {
    if (!is_labelled(handin)) continue;
    Label& label = handin.label;
    label.student = label.id = best ? label.stem.substr(best->size() + 1) : label.stem;
    // A longer user name may fit as well, if only one student has handed in.
    label.other_id.clear();
    for (size_t cut = label.stem.find('_'); stems.size() == 1 && cut != std::string::npos;
         cut = label.stem.find('_', cut + 1)) {
      const std::string user = label.stem.substr(cut + 1);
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
