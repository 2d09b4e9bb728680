#include "diagnose/endings.h"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "base/files.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

std::string outside_array(std::string_view verb, std::string_view element, std::string_view size) {
  return fmt::format("{} element {} of an array of {}, which is outside the array", verb, element,
                     size);
}

std::string bad_access(const std::string& detail) {
  Strings parts = split(detail, ' ');
  parts.resize(4);
  const std::string& kind = parts[0];
  const std::string verb = parts[1] == "write" ? "writes" : "reads";
  if (contains(kind, "buffer-")) {
    return parts[3].empty() ? verb + " outside an array" : outside_array(verb, parts[2], parts[3]);
  }
  if (kind == "heap-use-after-free") return verb + " an array after it was deleted";
  if (contains(kind, "use-after")) return verb + " a variable that no longer exists";
  if (kind == "double-free") return "deletes an array that was already deleted";
  if (kind == "bad-free") return "deletes something that did not come from `new`";
  if (kind == "array-length") return "asks `new` for an array of a negative or impossible size";
  if (contains(kind, "too-big") || contains(kind, "out-of-memory")) {
    return "asks for far too much memory. Is the size set before it is used?";
  }
  return fmt::format("uses memory that is not its own ({})", kind);
}

std::string undefined(const std::string& detail) {
  if (contains(detail, "division by zero")) return "divides by zero";
  if (const auto found = search(detail, R"(index (-?\d+) out of bounds for type '.*?\[(\d+)\])")) {
    return outside_array("uses", (*found)[1], (*found)[2]);
  }
  if (contains(detail, "without returning a value")) {
    return "starts a function that reached its end without a `return`";
  }
  if (contains(detail, "integer overflow") || contains(detail, "cannot be represented")) {
    return "makes a number too large for its type. Is there an endless loop, or a variable that "
           "was never set?";
  }
  if (contains(detail, "not a valid value")) return "reads a variable before it is set";
  if (contains(detail, "null pointer") || contains(detail, "misaligned address") ||
      contains(detail, "pointer index")) {
    return "uses a pointer that does not point at an array yet, or an index that was never set";
  }
  if (contains(detail, "variable length array")) return "makes an array whose size is not positive";
  const auto said = search(detail, "runtime error: (.*)");
  return fmt::format("does something that C++ leaves undefined: {}", said ? (*said)[1] : detail);
}

std::string by_signal(const std::string& detail) {
  const auto signal = static_cast<int>(std::strtol(detail.c_str(), nullptr, 10));
  if (signal == SIGFPE) return "divides by zero";
  if (signal == SIGABRT) return "aborts the program, as a failed `assert` does";
  if (signal == SIGSEGV || signal == SIGBUS) {
    return "crashes, by using memory that is not its own. Look for an index far outside its "
           "array, or a pointer that was never set";
  }
  return fmt::format("crashes ({})", strsignal(signal));
}

std::string what_it_does(const Reply& reply) {
  switch (reply.ending) {
    case Ending::kExited: return "ends the whole program, as `exit` does, instead of returning";
    case Ending::kReturned: return "returns";
    case Ending::kWantsInput: return "asked for more input than this game has";
    case Ending::kNotWritten:
      return reply.detail.empty()
                 ? "uses something that is declared but not written yet"
                 : fmt::format("calls `{}`, which is not written yet", reply.detail);
    case Ending::kFlooded:
      return fmt::format("keeps printing, as in an endless loop. It was stopped after {} KB",
                         kMostOutput / 1024);
    case Ending::kLooped: return "was still running when its time was up: an endless loop";
    case Ending::kStalled: return "was still waiting when its time was up";
    case Ending::kOutOfMemory:
      return fmt::format("uses more than {} MB of memory", kMostMemory / kMegabyte);
    case Ending::kRecursed:
      return fmt::format(
          "is in a function that keeps calling itself, {} calls deep: endless "
          "recursion",
          kDeepestCalls);
    case Ending::kBadAccess: return bad_access(reply.detail);
    case Ending::kUndefined: return undefined(reply.detail);
    case Ending::kThrew:
      return fmt::format("throws an exception that nothing catches ({})", reply.detail);
    case Ending::kSignal: return by_signal(reply.detail);
  }
  return "damages its own memory";
}

}  // namespace

std::string explain_ending(const Reply& reply, int line) {
  const std::string deed = what_it_does(reply);
  return fmt::format("{} {}{}", line > 0 ? fmt::format("Your code at line {}", line) : "Your code",
                     deed, deed.ends_with('?') ? "" : ".");
}

}  // namespace coursekit
