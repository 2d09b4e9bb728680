#include "diagnose/endings.h"

#include <csignal>
#include <cstring>

#include "base/pattern.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

int64_t number_in(const std::string& text) {
  return std::strtoll(text.c_str(), nullptr, 10);
}

// `detail` is as Ending::kBadAccess describes it.
Finding bad_access(const std::string& detail) {
  Strings parts = split(detail, ' ');
  parts.resize(4);
  const std::string& kind = parts[0];
  Access access{parts[1] == "write" ? Access::kWrites : Access::kReads};
  if (kind == "element-of")
    return {.code = Code::kOutsideContainer, .facts = {.type_name = parts[1]}};
  if (detail.starts_with("undefined "))
    return {.code = Code::kUndefinedVariable,
            .facts = {.variable = detail.substr(kind.size() + 1)}};
  if (contains(kind, "buffer-")) {
    if (!parts[3].empty()) access = {access.way, number_in(parts[2]), number_in(parts[3])};
    return {.code = Code::kOutsideArray, .facts = {.access = access}};
  }
  if (kind == "heap-use-after-free")
    return {.code = Code::kDeletedArray, .facts = {.access = access}};
  if (contains(kind, "use-after"))
    return {.code = Code::kDeadVariable, .facts = {.access = access}};
  if (kind == "double-free") return {Code::kDoubleDelete};
  if (kind == "bad-free") return {Code::kBadDelete};
  if (kind == "array-length") return {Code::kBadNewSize};
  if (contains(kind, "too-big") || contains(kind, "out-of-memory")) return {Code::kHugeAllocation};
  return {.code = Code::kForeignMemory, .facts = {.said = kind}};
}

// `detail` is the sanitizer's own line.
Finding undefined(const std::string& detail) {
  if (const auto found = search(detail, R"(index (-?\d+) out of bounds for type '.*?\[(\d+)\])"))
    return {
        .code = Code::kOutsideArray,
        .facts = {.access = Access{Access::kUses, number_in((*found)[1]), number_in((*found)[2])}}};
  for (const auto& [pattern, code] :
       {std::pair{"division by zero", Code::kDivisionByZero},
        {"without returning a value", Code::kMissingReturn},
        {"integer overflow|cannot be represented", Code::kOverflow},
        {"not a valid value", Code::kUnsetVariable},
        {"null pointer|misaligned address|pointer index", Code::kBadPointer},
        {"variable length array", Code::kBadArraySize}}) {
    if (search(detail, pattern)) return {code};
  }
  const auto said = search(detail, "runtime error: (.*)");
  return {.code = Code::kUndefinedBehavior, .facts = {.said = said ? (*said)[1] : detail}};
}

Finding by_signal(int signal) {
  if (signal == SIGFPE) return {Code::kDivisionByZero};
  if (signal == SIGABRT) return {Code::kAborts};
  if (signal == SIGSEGV || signal == SIGBUS) return {Code::kSegmentationFault};
  return {.code = Code::kCrash, .facts = {.said = strsignal(signal)}};
}

Finding kind_of_ending(const Reply& reply) {
  switch (reply.ending) {
    case Ending::kExited: return {Code::kExits};
    case Ending::kWantsInput: return {Code::kExtraRead};
    case Ending::kNotWritten:
      return {.code = Code::kCallsUnwritten, .facts = {.function = reply.detail}};
    case Ending::kFlooded:
      return {.code = Code::kEndlessOutput,
              .facts = {.expected_number = int64_t{kMostOutput / 1024}}};
    case Ending::kLooped: return {Code::kEndlessLoop};
    case Ending::kStalled: return {Code::kEndlessWait};
    case Ending::kOutOfMemory:
      return {.code = Code::kOutOfMemory,
              .facts = {.expected_number = int64_t{kMostMemory / kMegabyte}}};
    case Ending::kRecursed:
      return {.code = Code::kEndlessRecursion, .facts = {.actual_number = kDeepestCalls}};
    case Ending::kBadAccess: return bad_access(reply.detail);
    case Ending::kUndefined: return undefined(reply.detail);
    case Ending::kThrew: return {.code = Code::kException, .facts = {.said = reply.detail}};
    case Ending::kSignal: return by_signal(static_cast<int>(number_in(reply.detail)));
    case Ending::kRedirected: return {Code::kRedirects};
    case Ending::kNoStandIn:
    case Ending::kReturned: break;
  }
  return {Code::kSegmentationFault};  // it has written over the record of its own ending
}

}  // namespace

Finding finding_of_ending(const Reply& reply, const std::map<uint64_t, int>& lines) {
  Finding finding = kind_of_ending(reply);
  finding.facts.line = student_line_in(reply.detail);
  const auto own =
      ranges::find_if(reply.stack, [&](uint64_t address) { return lines.contains(address); });
  if (finding.facts.line == 0 && own != reply.stack.end()) finding.facts.line = lines.at(*own);
  return finding;
}

}  // namespace coursekit
