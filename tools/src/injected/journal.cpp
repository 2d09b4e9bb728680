#include <unistd.h>
#include <unwind.h>

#include <bit>
#include <csignal>

#include "injected/call.h"

namespace coursekit {

namespace {

bool is_ending = false;

}  // namespace

Journal* journal = nullptr;

void note(EventKind what, std::string_view text, int number, CoutFormat format, const void* code) {
  const auto site = reinterpret_cast<uintptr_t>(code);
  const bool prints = what == EventKind::kOutput || what == EventKind::kErrorOutput;
  if (run_state.in_earlier_call && (prints || what == EventKind::kRead)) return;
  if (prints) journal->output_size += text.size();
  if (what == EventKind::kRead) run_state.output_allowed += kOutputForEachRead;
  if (what == EventKind::kRead || what == EventKind::kNextCall)
    run_state.last_refuelled = run_state.switches_passed;
  if ((prints && journal->output_size > run_state.output_allowed) ||
      journal->note_count == journal->notes.size() ||
      journal->text_size + text.size() > journal->text.size()) {
    if (is_ending) return;
    end_call(Ending::kFlooded);
  }
  text.copy(journal->text.data() + journal->text_size, text.size());
  journal->text_size += text.size();
  if (prints && journal->note_count > 0 && journal->notes[journal->note_count - 1].what == what &&
      journal->notes[journal->note_count - 1].site == site) {
    journal->notes[journal->note_count - 1].size += text.size();
  } else {
    journal->notes[journal->note_count++] = {what, number, format, site, text.size()};
  }
}

void note_signal(int signal, uint32_t empty_place) {
  journal->ending = Ending::kSignal;
  journal->crash = {.signal = signal, .empty_place = empty_place};
}

// The C library's backtrace() would load the unwinder by name, which allocates.
std::span<void*> read_stack(std::span<void*> room) {
  const auto add = [](_Unwind_Context* frame, void* data) {
    std::span<void*>& left = *static_cast<std::span<void*>*>(data);
    if (left.empty()) return _URC_END_OF_STACK;
    left.front() = std::bit_cast<void*>(_Unwind_GetIP(frame));
    left = left.subspan(1);
    return _URC_NO_REASON;
  };
  std::span<void*> left = room;
  _Unwind_Backtrace(add, &left);
  return room.first(room.size() - left.size());
}

void end_for_misuse(const Crash& crash, EndingWords words) {
  journal->crash = crash;
  end_call(Ending::kBadAccess, words);
}

void end_call(Ending ending, EndingWords words) {
  journal->ending = ending;
  words.name.copy(journal->name.data(), journal->name.size() - 1);
  words.said.copy(journal->said.data(), journal->said.size() - 1);
  if (ending != Ending::kReturned) {
    journal->depth = read_stack(journal->stack).size();
  }
  if (can_go_on(ending)) go_on();
  journal->shared = 0;
  // If reading the variables crashes too, the first ending stands.
  is_ending = true;
  for (const int fault : {SIGSEGV, SIGBUS}) std::signal(fault, [](int) { _exit(0); });
  if (ending != Ending::kReturned) coursekit_last_frames();
  // Taking this process apart costs about as much as its call did, and need not keep the judge
  // waiting.
  if (!is_live) std::raise(SIGSTOP);
  _exit(0);
}

}  // namespace coursekit
