#include "run/program.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "base/error.h"
#include "base/pattern.h"
#include "base/wire.h"
#include "compile/build.h"
#include "compile/toolchain.h"

namespace coursekit {
namespace {

// A right call takes about a millisecond. A program that keeps overrunning gets less each time,
// which bounds its whole cost. Only a call that sleeps, not one that waits for a core, should
// ever meet the wall limit.
int cpu_limit(int overruns) {
  return overruns < 3 ? 500 : overruns < 30 ? 100 : 25;
}
int wall_limit(int stalls) {
  return stalls == 0 ? 15'000 : 1'000;
}
constexpr int kMostOverruns = 200;
constexpr int kMostStalls = 20;
constexpr int kPatience = 30'000;  // for the server itself, in milliseconds
constexpr uint32_t kLongestReply = 4 * kMegabyte;

// A leak or a plain `delete` is for the rules to find, and fails no call.
Strings sanitizer_options() {
  return {fmt::format("ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:symbolize=0:"
                      "new_delete_type_mismatch=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
                      "use_sigaltstack=0:malloc_context_size=0:quarantine_size_mb=16:"
                      "max_malloc_fill_size=65536:max_allocation_size_mb={0}:mmap_limit_mb={0}",
                      kMostMemory / kMegabyte),
          "UBSAN_OPTIONS=symbolize=0:print_summary=0"};
}

bool receive_exactly(int channel, void* buffer, size_t size, Clock::time_point deadline) {
  for (size_t have = 0; have < size;) {
    if (!wait_readable({channel}, deadline)) return false;
    const ssize_t got = recv(channel, static_cast<char*>(buffer) + have, size - have, 0);
    if (got <= 0) return false;
    have += got;
  }
  return true;
}

}  // namespace

void Program::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail("cannot make a socket pair: {}.", std::strerror(errno));
  }
  channel_.reset(ends[0]);
  Descriptor far_end(ends[1]);
  const Descriptor errors(memfd_create("errors", MFD_CLOEXEC));
  const Command command{.arguments = {workspace_.folder() / kProgramFile},
                        .environment = sanitizer_options(),
                        .limits = {.cpu_seconds = 10, .file_size = kMegabyte}};
  server_.emplace(workspace_.confine(command, {toolchain().runtime}, false), far_end.get(),
                  errors.get(), errors.get());
  far_end.reset();
  if (receive(kPatience)) return;
  fail(
      "the compiled program did not start. If {} forbids running programs, set TMPDIR to a "
      "folder that allows it. {}",
      fs::temp_directory_path().string(), read_start(errors));
}

std::optional<Reply> Program::receive(int milliseconds) {
  const auto deadline = Clock::now() + std::chrono::milliseconds(milliseconds);
  uint32_t size = 0;
  if (!receive_exactly(channel_.get(), &size, sizeof size, deadline) || size > kLongestReply) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  if (!receive_exactly(channel_.get(), bytes.data(), size, deadline)) return std::nullopt;
  return from_wire<Reply>(bytes);
}

// A call cannot signal its server. If that dies twice running, the machine is at fault.
Reply Program::exchange(const Request& request) {
  const std::string bytes = to_wire(to_wire(request));
  for (int attempt = 0; attempt < 2; ++attempt) {
    if (!server_) start();
    send(channel_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (auto reply = receive(request.wall_milliseconds + kPatience)) return std::move(*reply);
    server_.reset();
  }
  fail("the process that runs the tests was killed. Is this machine out of memory or processes?");
}

const Reply& Program::call(Request request) {
  const std::string key = to_wire(request);
  if (const auto known = replies_.find(key); known != replies_.end()) return known->second;
  request.cpu_milliseconds = cpu_limit(overruns_);
  request.wall_milliseconds = wall_limit(stalls_);
  Reply reply;
  if (overruns_ >= kMostOverruns) {
    reply.ending = Ending::kLooped;
  } else if (stalls_ >= kMostStalls) {
    reply.ending = Ending::kStalled;
  } else {
    reply = exchange(request);
  }
  if (reply.ending == Ending::kLooped || reply.ending == Ending::kOutOfMemory) ++overruns_;
  if (reply.ending == Ending::kStalled) ++stalls_;
  return replies_[key] = std::move(reply);
}

int Program::line_of(const Reply& reply) {
  const std::string place = fmt::format(R"({}:(\d{{1,9}}))", kStudentFile);
  if (const auto said = search(reply.detail, place)) return std::stoi((*said)[1]);
  // The libraries lie far above the program. A return address is just past its call.
  std::vector<uint64_t> stack = reply.stack;
  std::erase_if(stack, [](uint64_t address) { return address > UINT32_MAX; });
  if (stack.empty()) return 0;
  if (!lines_.contains(stack)) {
    Strings command{"addr2line", "-e", kProgramFile};
    for (const uint64_t address : stack) command.push_back(fmt::format("{:x}", address - 1));
    const auto found = search(run_tool(workspace_, command).out, place);
    lines_[stack] = found ? std::stoi((*found)[1]) : 0;
  }
  return lines_[stack];
}

}  // namespace coursekit
