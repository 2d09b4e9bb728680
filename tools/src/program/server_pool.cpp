#include "program/server_pool.h"

#include "base/error.h"
#include "base/wire.h"

namespace coursekit {

ServerPool::ServerPool(const Workspace& workspace, size_t size) : workspace_(workspace) {
  while (idle_.size() < size) idle_.push_back(std::make_unique<Server>(workspace));
  while (size > 1 && workers_.size() < size) workers_.emplace_back(&ServerPool::work_ahead, this);
}

ServerPool::~ServerPool() {
  Lock lock(mutex_);
  closing_ = true;
  lock.unlock();
  changed_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

ServerPool::Job ServerPool::job_for(const Request& request, CallLimits limits) {
  return {request, limits,
          fmt::format("{} {} {} {}", limits.cpu_milliseconds, limits.wall_milliseconds,
                      limits.shared, to_wire(request))};
}

// On the server that has been idle longest, which has had time to fork. The lock is not held
// meanwhile. Nothing if that server has died.
std::optional<Reply> ServerPool::run(const Job& job, Lock& lock) {
  std::unique_ptr<Server> server = std::move(idle_.front());
  idle_.pop_front();
  lock.unlock();
  std::optional<Reply> reply;
  std::exception_ptr problem;
  try {
    if (!server || server->is_due_for_restart()) server = std::make_unique<Server>(workspace_);
    reply = server->call(job.request, job.limits);
  } catch (...) {
    problem = std::current_exception();
  }
  lock.lock();
  idle_.push_back(reply ? std::move(server) : nullptr);
  if (!reply || ran_out(*reply)) {
    limit_was_met_ = true;
    queued_.clear();
  }
  if (problem) std::rethrow_exception(problem);
  return reply;
}

void ServerPool::work_ahead() {
  Lock lock(mutex_);
  while (true) {
    changed_.wait(
        lock, [&] { return closing_ || (!queued_.empty() && !idle_.empty() && !caller_waits_); });
    if (closing_) break;
    const Job job = std::move(queued_.front());
    queued_.pop_front();
    running_.insert(job.key);
    try {
      if (std::optional<Reply> reply = run(job, lock)) done_[job.key] = std::move(*reply);
    } catch (...) {
      // If the call is ever asked for, it is made again, and its caller hears of the problem.
    }
    running_.erase(job.key);
    changed_.notify_all();
  }
  // A server is slow to end, so each worker ends one.
  const std::unique_ptr<Server> server = std::move(idle_.front());
  idle_.pop_front();
  lock.unlock();
}

// A call cannot signal its server. If that dies twice running, the machine is at fault.
Reply ServerPool::call(const Request& request, CallLimits limits) {
  const Job job = job_for(request, limits);
  Lock lock(mutex_);
  std::erase_if(queued_, [&](const Job& queued) { return queued.key == job.key; });
  changed_.wait(lock, [&] { return !running_.contains(job.key); });
  if (done_.contains(job.key)) return std::move(done_.extract(job.key).mapped());
  for (int attempt = 0; attempt < 2; ++attempt) {
    caller_waits_ = true;
    changed_.wait(lock, [&] { return !idle_.empty(); });
    caller_waits_ = false;
    if (!queued_.empty()) changed_.notify_all();
    std::optional<Reply> reply = run(job, lock);
    if (!queued_.empty()) changed_.notify_all();
    if (reply) return std::move(*reply);
  }
  fail("the process that runs the tests was killed. Is this machine out of memory or processes?");
}

void ServerPool::call_ahead(const Request& request, CallLimits limits) {
  Job job = job_for(request, limits);
  const Lock lock(mutex_);
  if (workers_.empty() || limit_was_met_ || done_.contains(job.key) || running_.contains(job.key) ||
      ranges::count(queued_, job.key, &Job::key) > 0)
    return;
  queued_.push_back(std::move(job));
  changed_.notify_all();
}

}  // namespace coursekit
