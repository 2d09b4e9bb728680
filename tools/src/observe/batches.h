// A fork costs many times what a call does, so calls of one function can share a process. A reply
// from such a batch may only pass a call. One that looks wrong must be made again, alone.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "program/program.h"

namespace coursekit {

// As many of the first calls as fit. They may differ only in their arguments and typed values.
Request batch_of(std::span<const Request> calls);

// One for each call that returned, up to the first that did not.
std::vector<Reply> replies_in(const Reply& batch);

// Puts the calls that written cases are expected to make into batches.
class Batches {
 public:
  explicit Batches(Program& program);

  // Also starts on them in the background.
  void expect(const std::vector<Request>& requests);

  bool empty() const { return batches_.empty(); }

  // Null if the call is in no batch, or did not return there.
  std::shared_ptr<const Reply> reply_to(const Request& request);

 private:
  struct Batch {
    Request request;
    std::optional<std::vector<Reply>> replies{};
  };

  Program& program_;
  bool has_lasting_variables_;  // through which one call could help the next to pass
  std::vector<Batch> batches_;
  std::map<std::string, std::pair<size_t, size_t>> places_;  // of each call: its batch and its turn
};

}  // namespace coursekit
