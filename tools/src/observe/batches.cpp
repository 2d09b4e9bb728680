#include "observe/batches.h"

#include "base/files.h"
#include "base/text.h"
#include "base/wire.h"

namespace coursekit {
namespace {

constexpr size_t kLargestBatch = 64 * kKilobyte;  // as a request, which may be twice that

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

}  // namespace coursekit
