// Proves that an assignment is fit to hand out.
#pragma once

#include <functional>
#include <string>

namespace coursekit {

struct VerifyOrder {
  bool update = false;  // first record the expected text again
  bool mutate = false;  // also try every mechanical mistake, and name those that survive
  unsigned jobs = 1;
};

// Gives `say` a line or more for each proof as it is made. False if any failed.
bool verify(const std::string& assignment, const VerifyOrder& order,
            const std::function<void(const std::string&)>& say);

}  // namespace coursekit
