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

Finding bad_access(const Reply& reply) {
  const Crash& crash = reply.crash;
  Access access{crash.writes != 0 ? Access::kWrites : Access::kReads};
  switch (crash.misuse) {
    case Misuse::kOutsideArray:
      if (crash.length >= 0) access = {access.way, crash.element, crash.length};
      return {.code = Code::kOutsideArray, .facts = {.access = access}};
    case Misuse::kOutsideContainer:
      return {.code = Code::kOutsideContainer, .facts = {.type_name = reply.name}};
    case Misuse::kDeletedMemory: return {.code = Code::kDeletedArray, .facts = {.access = access}};
    case Misuse::kDeadVariable: return {.code = Code::kDeadVariable, .facts = {.access = access}};
    case Misuse::kNullPointer: return {Code::kBadPointer};
    case Misuse::kDoubleDelete: return {Code::kDoubleDelete};
    case Misuse::kBadDelete: return {Code::kBadDelete};
    case Misuse::kBadArrayLength: return {Code::kBadNewSize};
    case Misuse::kHugeAllocation: return {Code::kHugeAllocation};
    case Misuse::kUndefinedVariable:
      return {.code = Code::kUndefinedVariable, .facts = {.variable = reply.name}};
    case Misuse::kUnsetElement:
      return {.code = Code::kUnsetElement, .facts = {.variable = reply.name}};
    case Misuse::kUnsetMember:
      return {.code = Code::kUnsetMember, .facts = {.variable = reply.name}};
    case Misuse::kOther: break;
  }
  return {.code = Code::kForeignMemory, .facts = {.said = reply.said}};
}

// `report` is the first line of what UndefinedBehaviorSanitizer says.
Finding undefined(const std::string& report) {
  if (const auto found = search(report, R"(index (-?\d+) out of bounds for type '.*?\[(\d+)\])"))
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
    if (search(report, pattern)) return {code};
  }
  const auto said = search(report, "runtime error: (.*)");
  return {.code = Code::kUndefinedBehavior, .facts = {.said = said ? (*said)[1] : report}};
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
      return {.code = Code::kCallsUnwritten, .facts = {.function = reply.name}};
    case Ending::kFlooded:
      return {.code = Code::kEndlessOutput,
              .facts = {.expected_number = int64_t{kMostOutput / 1024}}};
    case Ending::kOutOfFuel:
    case Ending::kLooped: return {Code::kEndlessLoop};
    case Ending::kStalled: return {Code::kEndlessWait};
    case Ending::kOutOfMemory:
      return {.code = Code::kOutOfMemory,
              .facts = {.expected_number = int64_t{kMostMemory / kMegabyte}}};
    case Ending::kRecursed:
      return {.code = Code::kEndlessRecursion, .facts = {.actual_number = kDeepestCalls}};
    case Ending::kBadAccess: return bad_access(reply);
    case Ending::kUndefined: return undefined(reply.said);
    case Ending::kThrew: return {.code = Code::kException, .facts = {.said = reply.said}};
    case Ending::kSignal: return by_signal(reply.crash.signal);
    case Ending::kRedirected: return {Code::kRedirects};
    case Ending::kNoStandIn:
    case Ending::kReturned: break;
  }
  return {Code::kSegmentationFault};  // it has written over the record of its own ending
}

}  // namespace

Finding finding_of_ending(const Reply& reply, const std::map<uint64_t, int>& lines) {
  Finding finding = kind_of_ending(reply);
  finding.facts.line = reply.ending == Ending::kUndefined ? student_line_in(reply.said) : 0;
  const auto own =
      ranges::find_if(reply.stack, [&](uint64_t address) { return lines.contains(address); });
  if (finding.facts.line == 0 && own != reply.stack.end()) finding.facts.line = lines.at(*own);
  return finding;
}

}  // namespace coursekit
