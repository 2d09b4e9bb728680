// A trace as one would write it by hand: a row for each line that runs, and a column for each
// variable that changes.
#include <fmt/format.h>

#include "render/columns.h"
#include "trace/views.h"

namespace coursekit {
namespace {

constexpr size_t kCodeStart = 7;
constexpr size_t kCodeWidth = 36;
constexpr size_t kValuesWidth = 24;
constexpr size_t kWidestValue = 9;
constexpr size_t kMostScreenLines = 3;

struct ValueColumn {
  std::string name;
  size_t width = 0;
};

const TracedVariable* variable_named(const Step& step, const std::string& name) {
  const auto found = ranges::find(step.frame().variables, name, &TracedVariable::name);
  return found == step.frame().variables.end() ? nullptr : &*found;
}

// Without a comment at its end.
std::string code_on(const Outline& outline, int line) {
  const int start = outline.line_start(line);
  const int stop = start + static_cast<int>(outline.line_text(line).size());
  const std::vector<Token>& tokens = outline.tree.tokens;
  int end = start;
  for (size_t at = outline.token_from(start); at < tokens.size() && tokens[at].begin < stop; ++at) {
    if (!tokens[at].comment) end = std::min(tokens[at].end, stop);
  }
  return replace_all(printable(trim(outline.text.substr(start, end - start))), "\t", " ");
}

Strings screen_notes(const std::string& screen) {
  Strings lines = split(printable(screen), '\n');
  for (size_t at = 0; at + 1 < lines.size(); ++at) lines[at] += lines[at].ends_with("»") ? "" : "↵";
  if (lines.back().empty()) lines.pop_back();
  if (lines.size() > kMostScreenLines + 1) {
    const size_t hidden = lines.size() - kMostScreenLines;
    lines.erase(lines.begin() + 1, lines.begin() + 1 + static_cast<int>(hidden));
    lines.insert(lines.begin() + 1, fmt::format("({} more lines)", hidden));
  }
  for (std::string& line : lines)
    line = (line.starts_with("«") ? "typed " : "screen: ") + shortened(line, 2 * kScreenWidth);
  return lines;
}

class TableWriter {
 public:
  explicit TableWriter(const TraceView& view) : view_(view), steps_(view.trace.steps) {}

  std::string write() {
    auto fold = view_.trace.folds.begin();
    std::vector<std::pair<size_t, const Fold*>> rows;
    for (size_t at = 0; at < view_.trace.shown;) {
      while (fold != view_.trace.folds.end() && fold->from < at) ++fold;
      const bool folded = fold != view_.trace.folds.end() && fold->from == at;
      rows.emplace_back(at, folded ? &*fold : nullptr);
      if (!folded) plan_columns(steps_[at]);
      at = folded ? fold->to : at + 1;
    }
    for (const auto& [at, folded] : rows) folded != nullptr ? add_fold(*folded) : add_step(at);
    return text_;
  }

 private:
  void plan_columns(const Step& step) {
    std::vector<ValueColumn>& columns = columns_[step.frame().serial];
    for (const std::string& name : step.kind == Step::kCall ? Strings{} : step.changed) {
      const TracedVariable& variable = *variable_named(step, name);
      if (variable.is_array || variable.is_constant || display_width(variable.value) > kWidestValue)
        continue;
      auto column = ranges::find(columns, name, &ValueColumn::name);
      if (column == columns.end()) column = columns.insert(column, {name, display_width(name)});
      column->width = std::max(column->width, display_width(variable.value));
    }
    size_t width = 0;
    std::erase_if(columns, [&](const ValueColumn& column) {
      return (width += column.width + 2) > kValuesWidth;
    });
  }

  void add_line(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    text_ += line + "\n";
  }

  // The first note goes at the end of the row if it fits there.
  void add_row(std::string row, Strings notes) {
    if (!notes.empty() && display_width(row) + display_width(notes.front()) <= kScreenWidth) {
      row += notes.front();
      notes.erase(notes.begin());
    }
    add_line(row);
    add_notes(notes);
  }

  void add_heading(const Step& step) {
    std::string heading =
        padded("  line", kCodeStart) +
        padded(shortened("in " + step.frame().function, kCodeWidth), kCodeWidth + 2);
    for (const ValueColumn& column : columns_[step.frame().serial])
      heading += padded(column.name, column.width + 2);
    const std::string file = view_.outline.lines[step.line].file;
    text_ += file.empty() ? "\n" : "\n  " + printable(file) + "\n";
    add_line(heading);
    headed_ = step.frame().serial;
  }

  void add_call(size_t at) {
    const Step& step = steps_[at];
    const std::string& name = step.frame().function;
    if (step.kind == Step::kStandIn) {
      add_row(padded("", kCodeStart + 2),
              {fmt::format("The solution's `{}` runs in place of yours.", name)});
      return add_notes(screen_notes(step.screen));
    }
    Strings arguments;
    Strings notes;
    for (const TracedVariable& variable : step.frame().variables) {
      if (variable.passing == TracedVariable::kOwn) continue;
      arguments.push_back(variable.value);
      const std::string owner = owner_phrase(variable, step);
      notes.push_back(fmt::format("{} = {}, {}", variable.name, variable.value,
                                  variable.passing == TracedVariable::kCopy ? "a copy"
                                  : owner.empty()                           ? "not a copy"
                                                  : "which is " + owner + " itself"));
    }
    const bool is_right = ranges::any_of(view_.trace.folds, [&](const Fold& fold) {
      return fold.from == at + 1 && fold.rounds == 0;
    });
    if (is_right)
      return add_notes(
          {fmt::format("calls {}({}), which passes its tests", name, join(arguments, ", "))});
    add_heading(step);
    add_notes(notes);
  }

  void add_notes(const Strings& notes) {
    for (const std::string& note : notes)
      text_ += wrapped(std::string(kCodeStart + 2, ' '), note, kCodeStart + 4);
  }

  std::string cells_of(const Step& step, const Strings& names) {
    std::string cells;
    for (const ValueColumn& column : columns_[step.frame().serial]) {
      const TracedVariable* variable =
          has(names, column.name) ? variable_named(step, column.name) : nullptr;
      cells += padded(variable != nullptr ? shortened(variable->value, column.width) : "",
                      column.width + 2);
    }
    return cells;
  }

  void add_step(size_t at) {
    const Step& step = steps_[at];
    if (step.kind == Step::kCall || step.kind == Step::kStandIn) return add_call(at);
    if (step.kind == Step::kCrash && view_.trace.cut)
      text_ += "\n  The run goes on, past the limit on steps. This is where it was stopped.\n";
    if (headed_ != step.frame().serial) add_heading(step);
    Strings notes;
    if (step.holds) notes.emplace_back(*step.holds ? "true" : "false");
    if (!step.result.empty()) notes.push_back("returns " + step.result);
    append(notes, screen_notes(step.screen));
    for (const std::string& name : step.changed) {
      const TracedVariable& variable = *variable_named(step, name);
      const std::string owner = owner_phrase(variable, step);
      const std::vector<ValueColumn>& columns = columns_[step.frame().serial];
      const auto column = ranges::find(columns, name, &ValueColumn::name);
      if (column == columns.end() || display_width(variable.value) > column->width)
        notes.push_back(name + " = " + variable.value);
      if (variable.passing == TracedVariable::kCopy)
        notes.push_back(fmt::format("only the copy `{}` changes", name));
      if (!owner.empty()) notes.push_back(fmt::format("so {} changes", owner));
    }
    const bool wrong = view_.trace.wrong == at;
    std::string code =
        step.kind == Step::kBack ? "(back from the call)" : code_on(view_.outline, step.line);
    if (step.kind == Step::kLine && view_.outline.text[step.offset] == '}') code = "}";
    add_row(fmt::format("{}{:>5} ", wrong ? ">" : " ", view_.outline.lines[step.line].number) +
                padded(shortened(code, kCodeWidth), kCodeWidth + 2) + cells_of(step, step.changed),
            notes);
    if (wrong)
      add_line(padded("", kCodeStart) +
               (view_.trace.at_cause
                    ? "^^^ This is the line to look at."
                    : "^^^ The first sign of trouble. Its cause may be elsewhere."));
  }

  void add_fold(const Fold& fold) {
    std::string screen;
    for (size_t at = fold.from; at < fold.to; ++at) screen += steps_[at].screen;
    const Step& last = steps_[fold.to - 1];
    if (fold.rounds == 0) {
      Strings notes = screen_notes(screen);
      if (!last.result.empty()) notes.push_back("it returns " + last.result);
      return add_notes(notes);
    }
    // The values are those that the last of these rounds leaves.
    Step after = last;
    after.frames.resize(std::min(after.frames.size(), steps_[fold.from].frames.size()));
    if (headed_ != after.frame().serial) add_heading(after);
    Strings names;
    for (const TracedVariable& variable : after.frame().variables) names.push_back(variable.name);
    add_row(padded("", kCodeStart) +
                padded(fmt::format("({} more rounds of this loop)", fold.rounds), kCodeWidth + 2) +
                cells_of(after, names),
            screen_notes(screen));
  }

  const TraceView& view_;
  const std::vector<Step>& steps_;
  std::map<int, std::vector<ValueColumn>> columns_;  // by call
  int headed_ = 0;                                   // the call whose heading was written last
  std::string text_;
};

}  // namespace

std::string owner_phrase(const TracedVariable& variable, const Step& step) {
  if (variable.owner < 0) return "";
  const std::string& function = step.frames[variable.owner]->function;
  return fmt::format("{}'s `{}`", function.empty() ? "the test" : function, variable.owner_name);
}

std::string trace_table(const TraceView& view) {
  const Trace& trace = view.trace;
  std::string text = wrapped("", view.title, 2) + TableWriter(view).write();
  if (trace.cut && trace.steps.back().kind != Step::kCrash && trace.shown == trace.steps.size())
    text += "\n  The run goes on, past the limit on steps.\n";
  return text + "\n" + view.ending;
}

}  // namespace coursekit
