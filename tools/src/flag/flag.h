// A flag is a task for a person: something in a class that the kit cannot decide by itself.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace coursekit {

enum class FlagKind {
#define FLAG(kind, ...) kind,
#include "flag/kinds.inc"
#undef FLAG
};

// Whether a flag keeps its student's score out of the files that a learning system imports.
enum class Hold {
  kNever,
  kUntilSettled,
  kAlways,      // settling it only ticks the task off
  kUntilFixed,  // it cannot be settled, and goes when its cause does
};

struct Flag {
  FlagKind kind = FlagKind::kOther;
  Strings facts{};  // what its sentences call {0}, {1} and so on
  // It is settled once a sheet has named every one of these. The same task has the same keys in
  // every run. A key that is about marks has their ids between its slashes.
  Strings keys{};

  bool operator==(const Flag&) const = default;
};

// The name under which a grade folder stores it, and back.
std::string_view name_of(FlagKind kind);
FlagKind flag_kind_named(std::string_view name);

Hold hold_of(const Flag& flag);
// What the kit found, and what the person should do about it. Each is whole sentences.
std::string problem_of(const Flag& flag);
std::string next_step_of(const Flag& flag);

}  // namespace coursekit
