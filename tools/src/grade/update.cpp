#include "grade/update.h"

#include <chrono>
#include <mutex>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "intake/choose.h"
#include "judge/judge.h"
#include "record/latest.h"
#include "record/patches.h"
#include "record/repair.h"
#include "render/explain.h"

namespace coursekit {
namespace {

constexpr int kFewestStrangers = 3;  // fewer may just be unfinished

std::vector<Handin> choose_files(const Assignment& assignment, const GradeOrder& order,
                                 const Download& download, const GradeFolder& folder,
                                 std::set<std::string>& just_judged) {
  std::vector<Handin> handins(download.students.size());
  std::mutex mutex;
  in_parallel(handins.size(), order.jobs, [&](size_t at) {
    const Submission& submission = download.students[at];
    std::vector<Flag> flags = submission.flags;
    const Choice choice = choose_source(
        submission.uploads, assignment, [&](const Assignment& part, const std::string& bytes) {
          try {
            const GradeFolder::Judged judged = folder.judge(part.manifest, bytes);
            const std::scoped_lock lock(mutex);
            if (!judged.reused) just_judged.insert(digest(bytes));
            return judged.report.score();
          } catch (const Error&) {
            flags.push_back({FlagKind::kRivalNotJudged});
            return 0.0;
          }
        });
    append(flags, choice.flags);
    Label label = submission.label;
    if (!submission.uploads.empty()) {
      label.system_name = choice.label.system_name;
      label.section = choice.label.section;
      label.attempt = choice.label.attempt;
      label.late = choice.label.late;
    }
    handins[at] = {
        .key = submission.key,
        .label = label,
        .stray = submission.stray,
        .file = choice.bytes ? folder.keep(*choice.bytes) : "",
        .entry = choice.entry,
        .upload = choice.upload,
        .problem = choice.problem,
        .from = printable(fs::canonical(order.download).string()),
        .download = download.digest,
        .modified = choice.modified,
        .taken = std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds(1),
        .notes = choice.notes,
        .flags = flags,
        .unused = choice.unused};
  });
  return handins;
}

std::vector<fs::path> files_given(const GradeOrder& order, const Download& download) {
  std::vector<fs::path> files =
      fs::is_directory(order.patches) ? files_below(order.patches) : std::vector<fs::path>{};
  for (const Submission& submission : download.students) {
    for (const Upload& upload : submission.uploads) files.push_back(upload.entry.content);
  }
  return files;
}

// The start of each message that the games print, where that is long enough to tell by.
Strings telling_letters(const Assignment& assignment) {
  constexpr size_t kTellingLetters = 12;
  Strings starts;
  for (const std::vector<Screen>& runs : assignment.games) {
    for (const std::string& line :
         runs.empty() ? Strings{} : lines_of(join(runs.front().output, "\n"))) {
      const std::string start = letters_of(line).substr(0, kTellingLetters);
      if (start.size() == kTellingLetters) starts.push_back(start);
    }
  }
  for (const Assignment& part : assignment.parts) append(starts, telling_letters(part));
  return starts;
}

// By the names that the last run showed. Their files stay in the folder's store.
void forget(const Strings& names, const std::vector<Handin>& arrivals, ClassRecord& record) {
  if (names.empty()) return;
  std::vector<Person> people;
  for (const Handin& handin : record.handins) {
    const auto last_row = record.last_rows.find(handin.owner);
    people.push_back(
        {last_row == record.last_rows.end() ? handin.label.student : last_row->second.student,
         handin.label.id, handin.slug, handin.owner, &handin});
  }
  const Directory directory(people);
  Strings owners;
  for (const std::string& name : names)
    owners.push_back(directory.find("", name, "--forget").owner);
  for (Handin& handin : record.handins) {
    if (!has(owners, handin.owner) || ranges::count(arrivals, handin.key, &Handin::key) == 0)
      continue;
    std::erase(owners, handin.owner);
    // The patch names the file that it mends, so it still counts if that file comes again.
    handin = {.key = handin.key,
              .owner = handin.owner,
              .slug = handin.slug,
              .label = {.student = handin.label.student},
              .stray = handin.stray,
              .patch = handin.patch};
  }
  std::erase_if(record.handins, [&](const Handin& handin) { return has(owners, handin.owner); });
  for (const std::string& owner : owners) record.marks.erase(owner);
}

}  // namespace

UpdatedClass::UpdatedClass(const Assignment& assignment, const GradeOrder& order,
                           const Download& download, const GradeFolder& folder)
    : record(folder.load()), is_new(record.handins.empty()) {
  if (is_new && order.download.empty())
    fail("{} holds no class yet. Name the download to grade.", order.out.string());
  if (!order.roster.empty()) record.roster.clear();
  repaired = repair_files(record, folder, files_given(order, download));
  if (!order.roster.empty()) record.roster = folder.keep(read_file(order.roster));
  if (record.roster.empty() && !order.column.empty())
    fail("--column names a column of the roster. Add --roster, or leave it out.");
  if (!record.roster.empty()) {
    roster = read_roster(folder.fetch(record.roster),
                         order.roster.empty() ? "the folder's roster" : order.roster.string());
    if (!order.column.empty()) record.column = order.column;
    column = choose_column(*roster, record.column);
    record.column = column.title;
  }
  std::vector<Sheet> sheets;
  for (const fs::path& file : order.sheets) {
    const Sheet& sheet = sheets.emplace_back(read_sheet(file));
    if (!sheet.assignment.empty() && sheet.assignment != assignment.manifest.name)
      fail(
          "{}: these marks are for {}, not {}. Give the sheet that this folder's marking view "
          "saved.",
          file.string(), sheet.assignment, assignment.manifest.name);
  }

  std::vector<Handin> arrivals = choose_files(assignment, order, download, folder, just_judged);
  const Strings messages = telling_letters(assignment);
  const auto is_assignment = [&](const std::string& file) {
    const std::string letters = letters_of(all_text(folder.fetch(file)));
    return ranges::any_of(messages,
                          [&](const std::string& start) { return contains(letters, start); });
  };
  const auto are_programs = [](const Handin& handin) { return !handin.file.empty(); };
  if (ranges::count_if(arrivals, are_programs) >= kFewestStrangers &&
      ranges::none_of(arrivals, is_assignment, &Handin::file) &&
      ranges::any_of(record.handins, is_assignment, &Handin::file))
    fail(
        "no program in {} has any message of {}, although those in the output folder do. Is it "
        "another assignment's download?",
        order.download.string(), assignment.manifest.name);
  // In a new folder there is nothing to compare with, and the class may just have other words.
  const auto has_other_messages = [&](const Handin& handin) {
    return search(all_text(folder.fetch(handin.file)), R"("[^"\n]*\pL+ \pL+ \pL)").has_value();
  };
  if (!messages.empty() && ranges::none_of(arrivals, is_assignment, &Handin::file) &&
      ranges::count_if(arrivals, has_other_messages) >= kFewestStrangers) {
    for (Handin& arrival : arrivals) add_lasting_flag(arrival, {FlagKind::kOtherAssignment});
  }
  forget(order.forgotten, arrivals, record);
  if (!arrivals.empty()) merged = merge_download(record, download, arrivals, is_assignment);
  const Roster* known = roster ? &*roster : nullptr;
  if (record.layout == Layout::kBlackboard) find_user_names(record.handins, known);
  name_new_handins(record);
  people = people_of(record, known);
  if (!order.patches.empty()) apply_patches(order.patches, people, folder, record);
  for (const Sheet& sheet : sheets)
    effects.push_back(
        apply_sheet(sheet, people, all_checks(assignment.manifest), folder.path(), record));
}

}  // namespace coursekit
