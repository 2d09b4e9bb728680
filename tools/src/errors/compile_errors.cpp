#include "errors/compile_errors.h"

#include "base/pattern.h"
#include "errors/error_context.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

// Each costs a run of the compiler.
constexpr int kMostEditTrials = 4;

struct FirstError {
  std::string said;
  Position at;  // its column counts bytes

  bool operator==(const FirstError&) const = default;
};

// An error inside a header or a macro is placed at the student's line that led there.
FirstError first_error(const BuildFailure& failure) {
  FirstError first;
  for (const std::string& line : lines_of(failure.output)) {
    const auto error =
        search(line, R"(^\S.*?(?:\berror: (.*)$|(multiple definition of [`'].*?')))");
    if (error && !first.said.empty()) break;
    const bool places =
        first.said.empty() || first.at.line == 0 || contains(line, "note: in expansion of macro");
    if (places && student_line_in(line) > 0) {
      const auto column = search(line, R"(:\d+:(\d{1,9}))");
      first.at = {student_line_in(line), column ? std::stoi((*column)[1]) : 0};
    }
    if (error) first.said = capped((*error)[1] + (*error)[2], 400);
  }
  if (first.said.empty()) first.said = capped(trim(failure.output), 400);
  return first;
}

int offset_of_place(std::string_view text, Position at) {
  size_t start = 0;
  for (int line = 1; line < at.line; ++line) {
    start = text.find('\n', start);
    if (start++ == std::string_view::npos) return static_cast<int>(text.size());
  }
  const size_t line_end = std::min(text.find('\n', start), text.size());
  return static_cast<int>(std::min(start + std::max(at.column, 1) - 1, line_end));
}

// The file may have further mistakes. So an edit counts if the first error moves clear of both
// itself and the old error. One that only moves it along the statement has mended nothing.
bool mends(const ErrorContext& context, std::vector<Replacement> edit, const EditTrial& try_edit) {
  ranges::stable_sort(edit, {}, &Replacement::begin);
  std::string text;
  int copied = 0;
  for (const Replacement& part : edit) {
    if (part.begin < copied) return false;
    text += context.outline.text.substr(copied, part.begin - copied) + part.with;
    copied = part.end;
  }
  const int growth = static_cast<int>(text.size()) - copied;
  text += context.outline.text.substr(copied);

  const std::optional<BuildFailure> failure = try_edit(text);
  if (!failure) return true;
  const FirstError next = first_error(*failure);
  if (failure->over_limits || next.at.line == 0) return false;
  const int offset = offset_of_place(text, next.at) - growth;
  if (offset < copied || offset < context.tokens.end(context.here)) return false;
  return context.outline.line_at(offset) > context.place.line ||
         offset >= context.tokens.end(context.statement.stop - 1) ||
         search(next.said, "was not declared|undeclared identifier");
}

// The compiler's own edit for its first error, if it has just one, and that is a plain piece of
// code.
std::optional<Guess> compilers_guess(const BuildFailure& failure, const Outline& outline) {
  std::vector<Strings> fixes;
  int errors = 0;
  for (const std::string& line : lines_of(failure.output)) {
    if (search(line, R"(^\S.*?\berror: )") && ++errors > 1) break;
    if (const auto fix = search(
            line,
            fmt::format(
                R"re(^fix-it:"{}":\{{(\d{{1,9}}):(\d{{1,9}})-(\d{{1,9}}):(\d{{1,9}})\}}:"([^\\]*)"$)re",
                kStudentFile)))
      fixes.push_back(*fix);
  }
  // A `;` compiles in many places where it is not meant, and guess_separators has weighed it
  // already.
  if (fixes.size() != 1 || fixes.front()[5] == ";") return std::nullopt;
  const Strings& fix = fixes.front();
  const int begin = offset_of_place(outline.text, {std::stoi(fix[1]), std::stoi(fix[2])});
  const int end =
      std::max(begin, offset_of_place(outline.text, {std::stoi(fix[3]), std::stoi(fix[4])}));
  return Guess{
      {Code::kCompilerSuggests,
       outline.position_at(begin),
       {.quote = capped(outline.text.substr(begin, end - begin), 60), .fix = trim(fix[5])}},
      {{begin, end, fix[5]}}};
}

// Whatever garbles the code that follows it comes first. A `;` comes after every guess that
// could explain the same gap, since it often compiles where it is not what was meant.
Guesses guesses_for(const ErrorContext& context) {
  Guesses guesses;
  for (const auto read :
       {guess_files, guess_characters, guess_directives, guess_brackets, guess_methods,
        guess_declarations, guess_control, guess_streams, guess_operators, guess_function_calls,
        guess_names, guess_separators, guess_types})
    read(context, guesses);
  return guesses;
}

}  // namespace

CompileFault diagnose_build(const BuildFailure& failure, const Outline& outline,
                            const EditTrial& try_edit) {
  const auto [said, at] = first_error(failure);
  if (const auto finding = mistake_among_files(failure.output, outline)) return {*finding, said};
  if (at.line == 0)
    return {{failure.over_limits ? Code::kCompilerLimit : Code::kCompileError}, said};

  const ErrorContext context(outline, said, offset_of_place(outline.text, at));
  int trials_left = failure.over_limits ? 0 : kMostEditTrials;
  for (const Guess& guess : guesses_for(context)) {
    if (guess.edit.empty() || (trials_left-- > 0 && mends(context, guess.edit, try_edit)))
      return {guess.finding, said};
  }
  const std::optional<Guess> last =
      failure.over_limits ? std::nullopt : compilers_guess(failure, outline);
  if (last && mends(context, last->edit, try_edit)) return {last->finding, said};
  return {{Code::kCompileError, context.place}, said};
}

}  // namespace coursekit
