#include "diagnose/symptom.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "diagnose/endings.h"

namespace coursekit {
namespace {

// The line of the string literal that lies nearest to the difference, or else the function's.
int line_printing(const Outline& outline, int function, const Difference& difference) {
  if (function < 0 || function >= std::ssize(outline.functions)) return 0;
  const int definition = outline.functions[function].definition;
  if (definition < 0) return 0;
  int line = outline.line_of(definition);
  std::pair<size_t, size_t> best{std::string::npos, 0};  // its distance, then how short it is
  for (const int literal : outline.find(Kind::kString, definition)) {
    const std::string& quoted = outline.node(literal).name;
    const std::string text = replace_all(quoted.substr(1, quoted.size() - 2), "\\n", "");
    const size_t begin = text.size() < 2 ? std::string::npos : difference.actual.find(text);
    if (begin == std::string::npos) continue;
    const size_t at = difference.column - 1;
    const size_t end = begin + text.size();
    const std::pair rank{at < begin ? begin - at : at - std::min(at, end),
                         std::string::npos - text.size()};
    if (rank < best) line = outline.line_of(literal);
    best = std::min(best, rank);
  }
  return line;
}

}  // namespace

bool was_cut_short(const Reply& reply) {
  return reply.ending != Ending::kReturned && reply.ending != Ending::kWantsInput;
}

void fail_on_ending(TestSetup& setup, const Reply& reply, Check& check) {
  const int line = setup.program.line_of(reply);
  if (line > 0) check.line = line;
  const Screen screen = screen_of(reply);
  check.difference.before =
      lines_before(screen, {screen.typed.size(), screen.output.back().size()});
  check.settle(Status::kFail, explain_ending(reply, line));
  const auto is_namesake = [&](const Function& other) {
    return other.defined() && other.name == reply.detail;
  };
  if (reply.ending == Ending::kNotWritten && ranges::any_of(setup.outline.functions, is_namesake)) {
    check.message = fmt::format(
        "Your code at line {} calls `{}` by a prototype that differs from its definition.", line,
        reply.detail);
  }
}

void fail_on_deviation(const TestSetup& setup, const ComparedRun& compared,
                       const Deviation& deviation, int function, Check& check) {
  check.difference = compared.difference(deviation);
  const std::vector<int> printers = printers_of(compared, deviation);
  const bool printed = deviation.size > 0 && !printers.empty();
  check.line = line_printing(setup.outline, printed ? printers.back() : function, check.difference);
  if (!compared.used_cerr) return check.settle(Status::kFail, check.difference.words);
  check.settle(Status::kFail,
               fmt::format("`{}` goes to `cerr`. Everything must go to `cout`, warnings too.",
                           trim(check.difference.actual)));
  check.difference = {};
}

void add_hints(const Manifest& manifest, std::vector<Check>& checks) {
  for (Check& check : checks) {
    if (check.status != Status::kFail) continue;
    const Hint* hint = first(manifest.hints, [&](const Hint& candidate) {
      return search(check.id, candidate.check) && search(check.test, candidate.test) &&
             search(check.message, candidate.message) &&
             search(check.difference.expected, candidate.expected) &&
             search(check.difference.actual, candidate.actual);
    });
    if (hint != nullptr) check.hint = hint->question;
  }
}

}  // namespace coursekit
