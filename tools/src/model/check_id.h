// The name of one check, such as "paint.behavior", "game.opening" or "rule.header".
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace coursekit {

// kCompile is no check, but what all of them wait for when the file does not compile.
enum class Aspect { kSignature, kBehavior, kOutput, kHidden, kGame, kExactText, kRule, kCompile };

struct CheckId {
  Aspect aspect = Aspect::kCompile;
  std::string name{};  // the manifest's id of the function, game or rule
  std::string
      part{};  // in an assignment of several programs, where its text is "part/game.opening"

  std::string text() const;
  // Its text up to the dot: a function's id, "game" or "rule", after any part.
  std::string group() const;

  bool is_of_function() const { return aspect <= Aspect::kHidden; }
  bool is_of_games() const { return aspect == Aspect::kGame || aspect == Aspect::kExactText; }
  // It passes only if something in the program works.
  bool proves_work() const {
    return aspect == Aspect::kBehavior || aspect == Aspect::kHidden || is_of_games();
  }
  // It runs the program, so a faulty helper with no stand-in can cost it points.
  bool runs_program() const { return proves_work() || aspect == Aspect::kOutput; }

  auto operator<=>(const CheckId&) const = default;
};

std::optional<CheckId> parse_check_id(std::string_view text);

}  // namespace coursekit
