#include "base/pattern.h"

#include <re2/re2.h>

#include <map>
#include <mutex>

namespace coursekit {
namespace {

const RE2& compiled(const std::string& pattern) {
  static std::mutex mutex;
  static std::map<std::string, RE2> patterns;
  const std::scoped_lock lock(mutex);
  return patterns.try_emplace(pattern, pattern, RE2::Quiet).first->second;
}

}  // namespace

std::optional<Strings> search(std::string_view text, const std::string& pattern) {
  const RE2& expression = compiled(pattern);
  std::vector<re2::StringPiece> found(expression.NumberOfCapturingGroups() + 1);
  if (!expression.Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, found.data(),
                        static_cast<int>(found.size()))) {
    return std::nullopt;
  }
  Strings groups;
  for (const re2::StringPiece& group : found) groups.emplace_back(group.begin(), group.end());
  return groups;
}

bool replace_matches(std::string& text, const std::string& pattern, const std::string& with,
                     bool every) {
  const std::string plain = replace_all(with, "\\", "\\\\");
  return every ? RE2::GlobalReplace(&text, compiled(pattern), plain) > 0
               : RE2::Replace(&text, compiled(pattern), plain);
}

std::string literal_pattern(const std::string& text) {
  return RE2::QuoteMeta(text);
}

std::string pattern_problem(const std::string& pattern) {
  return compiled(pattern).error();
}

}  // namespace coursekit
