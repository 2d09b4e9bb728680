#include "runtime/journal.h"

#include <execinfo.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace coursekit {
namespace {

struct Note {
  Happening what;
  int number;
  Format format;
  size_t size;  // its text follows that of the note before
};

struct Journal {
  Ending ending;
  size_t note_count;
  size_t text_size;
  size_t output_size;
  size_t depth;
  std::array<char, 512> detail;
  std::array<void*, 48> stack;
  std::array<Note, 32768> notes;
  std::array<char, 8 * kMostOutput> text;
};

Journal* journal = nullptr;

}  // namespace

void open_journal() {
  if (journal == nullptr) {
    void* memory =
        mmap(nullptr, sizeof(Journal), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) _exit(1);
    journal = static_cast<Journal*>(memory);
    backtrace(journal->stack.data(), 1);  // the first use loads a library; no handler may do that
  }
  journal->ending = Ending::kExited;
  journal->note_count = journal->text_size = journal->output_size = journal->depth = 0;
  journal->detail.fill('\0');
}

Reply close_journal() {
  Reply reply;
  reply.ending = journal->ending;
  journal->detail.back() = '\0';
  reply.detail = journal->detail.data();
  for (size_t at = 0; at < std::min(journal->depth, journal->stack.size()); ++at) {
    reply.stack.push_back(reinterpret_cast<uintptr_t>(journal->stack[at]));
  }
  std::string_view rest(journal->text.data(), journal->text.size());
  for (size_t at = 0; at < std::min(journal->note_count, journal->notes.size()); ++at) {
    const Note& entry = journal->notes[at];
    const std::string_view text = rest.substr(0, entry.size);
    rest.remove_prefix(text.size());
    reply.events.push_back({entry.what, entry.number, entry.format, std::string(text)});
  }
  return reply;
}

void note(Happening what, std::string_view text, int number, Format format) {
  const bool prints = what == Happening::kOutput || what == Happening::kErrorOutput;
  if (prints) journal->output_size += text.size();
  if (journal->output_size > kMostOutput || journal->note_count == journal->notes.size() ||
      journal->text_size + text.size() > journal->text.size()) {
    end_call(Ending::kFlooded);
  }
  text.copy(journal->text.data() + journal->text_size, text.size());
  journal->text_size += text.size();
  if (prints && journal->note_count > 0 && journal->notes[journal->note_count - 1].what == what) {
    journal->notes[journal->note_count - 1].size += text.size();
  } else {
    journal->notes[journal->note_count++] = {what, number, format, text.size()};
  }
}

void note_ending(Ending ending) {
  journal->ending = ending;
}

void end_call(Ending ending, std::string_view detail) {
  journal->ending = ending;
  detail.copy(journal->detail.data(), journal->detail.size() - 1);
  if (ending != Ending::kReturned) {
    journal->depth = backtrace(journal->stack.data(), static_cast<int>(journal->stack.size()));
  }
  _exit(0);
}

}  // namespace coursekit
