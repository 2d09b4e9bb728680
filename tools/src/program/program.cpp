#include "program/program.h"

#include "base/error.h"
#include "base/wire.h"
#include "parse/syntax.h"
#include "program/build.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr int kMostOverruns = 200;
constexpr int kMostStalls = 20;

}  // namespace

Program::Program(const std::string& source, Isolation isolation, const Surroundings& surroundings)
    : workspace_(isolation), parsed_(parse(workspace_, source)), surroundings_(surroundings) {}

Program::Program(const std::string& source, const Program& original)
    : workspace_(original.workspace_.isolation()),
      parsed_{Outline(source, {}), original.parsed_.headers},
      surroundings_(original.surroundings_) {}

void Program::prepare_runs() {
  workspace_.put(kSurroundingsFile, to_wire(surroundings_));
  can_share_ = !outline().tree.nodes.empty() && !has_lasting_variables(outline()) && !has_files() &&
               !has_probes_;
}

std::optional<BuildFailure> Program::build() {
  prepare_runs();
  return coursekit::build(workspace_, parsed_, has_probes_);
}

void Program::start_build_with(const std::map<int, std::string>& additions,
                               const std::vector<FunctionId>& unused) {
  prepare_runs();
  for (const FunctionId id : unused) parsed_.outline.functions[id].callable = false;
  coursekit::start_build_with(workspace_, parsed_, additions);
}

std::optional<BuildFailure> Program::finish_build_with() {
  return coursekit::finish_build_with(workspace_, parsed_);
}

std::unique_ptr<Program> Program::unbuilt_copy(std::unique_ptr<Program> earlier) const {
  auto copy = earlier ? std::move(earlier) : std::make_unique<Program>("", *this);
  copy->parsed_ = {parsed_.outline, parsed_.headers, parsed_.gave_up, copy->parsed_.compiler};
  return copy;
}

std::unique_ptr<Program> Program::parsed_copy(const std::string& source) const {
  return std::make_unique<Program>(source, workspace_.isolation(), surroundings_);
}

std::unique_ptr<Program> Program::with_probes() const {
  auto copy = unbuilt_copy();
  copy->has_probes_ = true;
  return copy;
}

std::optional<std::string> Program::undefined_name() const {
  const auto lacks_body = [&](const Function& function) {
    const auto names_it = [&](const Token& token) {
      return outline().text_of(token) == function.name;
    };
    return !function.defined() &&
           (function.is_member() ||
            ranges::count_if(outline().tree.tokens, names_it) > std::ssize(function.prototypes));
  };
  const bool is_linked_apart =
      !parsed_.apart.valid() || !contains(parsed_.apart.get().err, "undefined reference");
  if (is_linked_apart && parsed_.undefined.functions.empty() && parsed_.undefined.data.empty() &&
      ranges::none_of(outline().functions, lacks_body))
    return std::nullopt;
  for (const auto& [request, reply] : replies_) {
    if (reply->ending == Ending::kNotWritten && !reply->name.empty()) return reply->name;
  }
  return first_undefined(workspace_.isolation(), outline());
}

bool Program::load_stand_ins(const fs::path& library) {
  if (!stand_ins_load_ && fs::exists(library)) {
    workspace_.put(kStandInLibrary, read_file(library));
    stand_ins_load_ =
        call_once({.times = 0, .solution = true}, Sharing::kShared)->ending != Ending::kNoStandIn;
  }
  return stand_ins_load_.value_or(false);
}

// With a spare core there are two, so that one can fork while the other makes a call.
ServerPool& Program::servers() {
  if (!servers_) servers_.emplace(workspace_, can_call_ahead() ? 2 : 1);
  return *servers_;
}

// A right call takes about a millisecond. A program that keeps overrunning gets less each time,
// which bounds its whole cost. Only a call that sleeps, not one that waits for a core, should
// ever meet the wall limit. A shared call gets little, since it is made again if it runs out.
CallLimits Program::limits_for(Sharing sharing) const {
  if (sharing == Sharing::kShared && can_share_) return {50, 1'000, true};
  return {overruns_ < 3 ? 500 : overruns_ < 30 ? 100 : 25, stalls_ == 0 ? 15'000 : 1'000};
}

// Nothing if it must be made alone. Once one has run out of time or memory, so must all the rest.
std::optional<Reply> Program::serve_shared(const Request& request, Sharing sharing) {
  const CallLimits limits = limits_for(sharing);
  if (!limits.shared) return std::nullopt;
  Reply reply = servers().call(request, limits);
  can_share_ = !ran_out(reply);
  return can_share_ ? std::optional(std::move(reply)) : std::nullopt;
}

Reply Program::serve(const Request& request) {
  return servers().call(request, limits_for(Sharing::kAlone));
}

void Program::call_ahead(const std::vector<Request>& requests, Sharing sharing) {
  if (!can_call_ahead()) return;
  for (const Request& request : requests) {
    const std::string key = to_wire(request);
    if (!replies_.contains(key) && (sharing == Sharing::kAlone || !shared_replies_.contains(key)))
      servers().call_ahead(request, limits_for(sharing));
  }
}

std::shared_ptr<const Reply> Program::call(const Request& request, Sharing sharing) {
  const std::string key = to_wire(request);
  if (const auto known = replies_.find(key); known != replies_.end()) return known->second;
  if (sharing == Sharing::kShared && shared_replies_.contains(key)) return shared_replies_[key];
  if (std::optional<Reply> reply = serve_shared(request, sharing))
    return shared_replies_[key] = completed(std::move(*reply), request);
  Reply reply;
  if (overruns_ >= kMostOverruns) {
    reply.ending = Ending::kLooped;
  } else if (stalls_ >= kMostStalls) {
    reply.ending = Ending::kStalled;
  } else {
    reply = serve(request);
  }
  // Many calls together may need more time than one is allowed.
  if (request.later.empty() &&
      (reply.ending == Ending::kLooped || reply.ending == Ending::kOutOfMemory))
    ++overruns_;
  if (reply.ending == Ending::kStalled) ++stalls_;
  return replies_[key] = completed(std::move(reply), request);
}

std::shared_ptr<const Reply> Program::call_once(const Request& request, Sharing sharing) {
  std::optional<Reply> reply = serve_shared(request, sharing);
  return completed(reply ? std::move(*reply) : serve(request), request);
}

std::shared_ptr<const Reply> Program::completed(Reply reply, const Request& request) const {
  reply.request = to_wire(request);
  return std::make_shared<const Reply>(with_undefined_named(std::move(reply), parsed_.undefined));
}

Reply Program::play(const Strings& command_line) const {
  return with_undefined_named(play_live(workspace_, {.command_line = command_line}, has_files()),
                              parsed_.undefined);
}

std::vector<Request> Program::requests() const {
  std::vector<Request> made;
  for (const auto* replies : {&replies_, &shared_replies_}) {
    for (const auto& [request, reply] : *replies)
      made.push_back(from_wire<Request>(request).value_or(Request{}));
  }
  return made;
}

std::map<uint64_t, int> Program::lines_at(std::set<uint64_t> addresses) const {
  // The libraries lie far above the program. A return address is just past its call.
  std::erase_if(addresses, [](uint64_t address) { return address > UINT32_MAX; });
  if (addresses.empty()) return {};
  Strings command{"addr2line", "-e", kProgramFile};
  for (const uint64_t address : addresses) command.push_back(fmt::format("{:x}", address - 1));
  std::map<uint64_t, int> lines;
  auto address = addresses.begin();
  for (const std::string& place : lines_of(run_tool(workspace_, command).out)) {
    if (address == addresses.end()) break;
    if (const int line = student_line_in(place); line > 0) lines[*address] = line;
    ++address;
  }
  return lines;
}

}  // namespace coursekit
