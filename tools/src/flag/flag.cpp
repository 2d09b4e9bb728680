#include "flag/flag.h"

#include <fmt/format.h>

#include <array>

namespace coursekit {
namespace {

struct FlagRecord {
  std::string_view name;
  Hold hold;
  std::string_view problem;
  std::string_view next_step;
};

constexpr std::array kFlags{
#define FLAG(kind, name, hold, problem, next_step) FlagRecord{name, Hold::hold, problem, next_step},
#include "flag/kinds.inc"
#undef FLAG
};

const FlagRecord& record_of(FlagKind kind) {
  return kFlags.at(static_cast<size_t>(kind));
}

std::string with_facts(std::string_view sentence, Strings facts) {
  facts.resize(3);
  return trim(fmt::format(fmt::runtime(sentence), facts[0], facts[1], facts[2]));
}

}  // namespace

std::string_view name_of(FlagKind kind) {
  return record_of(kind).name;
}

FlagKind flag_kind_named(std::string_view name) {
  const auto* found = ranges::find(kFlags, name, &FlagRecord::name);
  return found == kFlags.end() ? FlagKind::kOther : static_cast<FlagKind>(found - kFlags.begin());
}

Hold hold_of(const Flag& flag) {
  return record_of(flag.kind).hold;
}

std::string problem_of(const Flag& flag) {
  return with_facts(record_of(flag.kind).problem, flag.facts);
}

std::string next_step_of(const Flag& flag) {
  return with_facts(record_of(flag.kind).next_step, flag.facts);
}

}  // namespace coursekit
