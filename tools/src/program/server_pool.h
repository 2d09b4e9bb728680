// The fork servers of one built program. With more than one, calls that are likely to be asked for
// are made in the background, while the judge works on the replies that it has.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "program/server.h"

namespace coursekit {

// Only one thread may use a pool.
class ServerPool {
 public:
  ServerPool(const Workspace& workspace, size_t size);
  ~ServerPool();

  // A reply that was made ahead is given only for the same request under the same limits. So
  // neither the number of servers nor the order in which they finish changes any reply.
  Reply call(const Request& request, CallLimits limits);

  // Returns at once. It does nothing once some call has run out of time or memory, since the rest
  // could be as costly.
  void call_ahead(const Request& request, CallLimits limits);

 private:
  struct Job {
    Request request;
    CallLimits limits;
    std::string key;
  };
  using Lock = std::unique_lock<std::mutex>;

  static Job job_for(const Request& request, CallLimits limits);
  std::optional<Reply> run(const Job& job, Lock& lock);
  void work_ahead();

  const Workspace& workspace_;
  std::vector<std::thread> workers_;
  std::mutex mutex_;  // for all below
  std::condition_variable changed_;
  std::deque<std::unique_ptr<Server>> idle_;  // null for one that must be started again
  std::deque<Job> queued_;
  std::set<std::string> running_;
  std::map<std::string, Reply> done_;
  bool caller_waits_ = false;  // for a server, and so comes before the queue
  bool limit_was_met_ = false;
  bool closing_ = false;
};

}  // namespace coursekit
