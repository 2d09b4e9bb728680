#include "observe/batches.h"

#include "base/wire.h"

namespace coursekit {
namespace {

constexpr size_t kLargestBatch = 64 * kKilobyte;  // as a request, which may be twice that

bool has_lasting_variables(const Outline& outline) {
  const auto is_changeable_global = [&](int variable) {
    const Type& type = outline.node(variable).type;
    return outline.enclosing(Kind::kBlock, variable) < 0 &&
           !(type.constant && !type.indirect && (type.is_number() || type.is_text()));
  };
  return ranges::any_of(outline.find(Kind::kVariable), is_changeable_global) ||
         ranges::any_of(outline.tree.tokens, [&](const Token& token) {
           return outline.text_of(token) == "static" || outline.text_of(token) == "thread_local";
         });
}

// What all the calls of a batch have in common.
std::string setting_of(Request request) {
  request.arguments.clear();
  request.typed.clear();
  return to_wire(request);
}

}  // namespace

std::vector<Reply> replies_in(const Reply& batch) {
  std::vector<Reply> replies;
  for (auto begin = batch.events.begin();;) {
    const auto end = ranges::find(begin, batch.events.end(), EventKind::kNextCall, &Event::what);
    if (end != batch.events.end() || batch.ending == Ending::kReturned)
      replies.push_back({{begin, end}, Ending::kReturned});
    if (end == batch.events.end()) return replies;
    begin = end + 1;
  }
}

Request batch_of(std::span<const Request> calls) {
  Request batch = calls.front();
  size_t size = 0;
  for (const Request& one : calls.subspan(1)) {
    LaterCall call{one.arguments, one.typed};
    size += to_wire(call).size();
    if (size > kLargestBatch) break;
    batch.later.push_back(std::move(call));
  }
  return batch;
}

Batches::Batches(Program& program)
    : program_(program), has_lasting_variables_(has_lasting_variables(program.outline())) {}

void Batches::expect(const std::vector<Request>& requests) {
  if (has_lasting_variables_ || program_.has_files()) return program_.call_ahead(requests);
  std::map<std::string, std::vector<Request>> by_setting;
  for (const Request& request : requests) {
    if (!places_.contains(to_wire(request)) && !program_.has_made(request))
      by_setting[setting_of(request)].push_back(request);
  }
  std::vector<Request> ahead;
  for (const auto& [setting, calls] : by_setting) {
    const Request& batch = ahead.emplace_back(batch_of(calls));
    if (batch.later.empty()) continue;
    for (size_t turn = 0; turn <= batch.later.size(); ++turn)
      places_.try_emplace(to_wire(calls[turn]), batches_.size(), turn);
    batches_.push_back({batch});
  }
  program_.call_ahead(ahead);
}

std::shared_ptr<const Reply> Batches::reply_to(const Request& request) {
  const auto place = places_.find(to_wire(request));
  if (place == places_.end()) return nullptr;
  Batch& batch = batches_[place->second.first];
  if (!batch.replies) batch.replies = replies_in(*program_.call(batch.request));
  if (place->second.second >= batch.replies->size()) return nullptr;
  Reply reply = (*batch.replies)[place->second.second];
  reply.request = place->first;
  return std::make_shared<const Reply>(std::move(reply));
}

}  // namespace coursekit
