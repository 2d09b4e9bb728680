#include "program/program.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/wire.h"
#include "program/build.h"
#include "program/toolchain.h"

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

}  // namespace

// A call cannot signal its server. If that dies twice running, the machine is at fault.
Reply Program::serve(const Request& request) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    for (std::optional<Server>& each : servers_) {
      if (!each) each.emplace(workspace_);
    }
    std::optional<Server>& server = servers_[replies_.size() % servers_.size()];
    if (auto reply = server->call(request, {cpu_limit(overruns_), wall_limit(stalls_)}))
      return std::move(*reply);
    server.reset();
  }
  fail("the process that runs the tests was killed. Is this machine out of memory or processes?");
}

const Reply& Program::call(const Request& request) {
  const std::string key = to_wire(request);
  if (const auto known = replies_.find(key); known != replies_.end()) return known->second;
  Reply reply;
  if (overruns_ >= kMostOverruns) {
    reply.ending = Ending::kLooped;
  } else if (stalls_ >= kMostStalls) {
    reply.ending = Ending::kStalled;
  } else {
    reply = serve(request);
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
