// Many calls of one function as one request, which saves the way to the program and back. A reply
// from such a batch may only pass a call. One that looks wrong must be made again, alone.
#pragma once

#include <span>
#include <vector>

#include "injected/protocol.h"

namespace coursekit {

// As many of the first calls as fit. They may differ only in their arguments and typed values.
Request batch_of(std::span<const Request> calls);

// One for each call that returned, up to the first that did not.
std::vector<Reply> replies_in(const Reply& batch);

}  // namespace coursekit
