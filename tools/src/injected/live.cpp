// A run that a person plays. The limits on time and output begin again at each read.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/confine.h"

namespace coursekit {
namespace {

void restart_limits() {
  journal->output_size = 0;
  const itimerval limit{{}, {kLiveSeconds, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
}

}  // namespace

bool is_live = false;

bool go_live() {
  const char* name = std::getenv(kLiveVariable);
  if (name == nullptr) return false;
  const int folder = open(name, O_RDONLY);
  void* shared =
      mmap(nullptr, sizeof(Journal), PROT_READ | PROT_WRITE, MAP_SHARED, kLiveJournalFile, 0);
  if (shared == MAP_FAILED) _exit(1);
  read_setting(folder);
  closefrom(kOpener + 1);
  journal = static_cast<Journal*>(shared);
  is_live = true;
  install_guards();
  attach_console();
  read_request();
  std::signal(SIGPROF, [](int) { end_call(Ending::kLooped); });
  restart_limits();
  return true;
}

ssize_t read_live(char* buffer, size_t size) {
  const ssize_t got = read(STDIN_FILENO, buffer, size);
  if (got < 0 || (got == 0 && !surroundings().input_ends)) end_call(Ending::kWantsInput);
  restart_limits();
  return got;
}

void show_live(std::string_view text) {
  journal->output_size += text.size();
  if (journal->output_size > kMostOutput) end_call(Ending::kFlooded);
  if (write(STDOUT_FILENO, text.data(), text.size()) < 0) _exit(0);
}

}  // namespace coursekit
