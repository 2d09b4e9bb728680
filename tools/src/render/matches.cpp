// The matcher's reasons, for `check --explain`.
#include <fmt/format.h>

#include "render/explain.h"

namespace coursekit {
namespace {

const char* reason_text(const Match& match) {
  switch (match.reason) {
    case MatchReason::kName: return "it has the role's name, and passes the tests";
    case MatchReason::kMethod: return "it is a method with the role's name or marker";
    case MatchReason::kMarkerAndTests: return "it stands under the marker, and passes the tests";
    case MatchReason::kWeight:
      return match.guessed ? "it weighs most; this is a guess" : "it weighs most";
    case MatchReason::kTie: return "the best pairs weigh the same";
    case MatchReason::kOwnDesign:
      return "the best guess fails the tests, and a right one in its place mends no game";
    case MatchReason::kNoCandidate: break;
  }
  return "no function that is left is believable";
}

const char* caller_text(CalledBy caller) {
  switch (caller) {
    case CalledBy::kExpectedCaller: return "called by the expected caller";
    case CalledBy::kUnmatchedFunction: return "called by a function with no role yet";
    case CalledBy::kOtherCaller: return "called, but by none that the manifest names for it";
    case CalledBy::kNobody: break;
  }
  return "never called";
}

std::string evidence_text(const Manifest& manifest, const Evidence& pair) {
  Strings parts{fmt::format("signature {:.2f}", pair.fit),
                fmt::format("words {:.2f}, own {:.2f}", pair.words, pair.own_words)};
  if (pair.named) parts.emplace_back("named");
  if (pair.marked) parts.emplace_back("marked");
  if (pair.misses_input) parts.emplace_back("never reads");
  if (pair.adds_input) parts.emplace_back("reads, as the role does not");
  if (pair.returns_output) parts.emplace_back("returns what the role changes");
  if (pair.tested)
    parts.emplace_back(pair.exact ? "passes exactly" : pair.passes ? "passes" : "fails the tests");
  if (pair.calls_helpers > 0)
    parts.push_back(fmt::format("calls {:.0f}% of the helpers", 100 * pair.calls_helpers));
  parts.emplace_back(caller_text(pair.called_by));
  if (pair.taken_for) parts.push_back("taken for " + manifest.roles[pair.taken_for].id);
  return fmt::format("{}: {}",
                     pair.weight > 0 ? fmt::format("weight {:.2f}", pair.weight) : "not believable",
                     join(parts, "; "));
}

}  // namespace

std::string explain_matches(const Manifest& manifest, const Verdict& verdict) {
  constexpr size_t kMostCandidates = 4;
  if (verdict.compiler_said) return "No function was matched, because the file does not compile.\n";
  std::string text =
      "Signature and words say how alike the role and the function are, from 0 to 1; own words "
      "leave out helpers.\n"
      "A pair is believable by its name, its marker, its words or its tests, or by a close "
      "signature and a fitting caller.\n\n";
  for (const RoleId role : manifest.roles.ids()) {
    const Match& match = verdict.matches[role];
    text += fmt::format(
        "{} is {}: {}.{}\n", manifest.roles[role].id,
        match.function() ? "`" + verdict.functions[match.function()].name + "`" : "missing",
        reason_text(match),
        match.reordered ? " It passes with its parameters in another order." : "");
    for (size_t at = 0; at < std::min(match.candidates.size(), kMostCandidates); ++at) {
      const NamedFunction& function = verdict.functions[match.candidates[at].binding.function];
      text +=
          fmt::format("  `{}`, line {}: {}\n", function.name, verdict.lines[function.line].words(),
                      evidence_text(manifest, match.candidates[at]));
    }
    if (match.candidates.size() > kMostCandidates)
      text += fmt::format("  and {} more, which weigh no more\n",
                          match.candidates.size() - kMostCandidates);
  }
  return printable(text);
}

}  // namespace coursekit
