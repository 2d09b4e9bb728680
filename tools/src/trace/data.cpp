// A trace as JSON, which is also all that tools/pages/trace.js knows. tools/README.md has its
// fields.
#include <nlohmann/json.hpp>

#include "render/page.h"
#include "trace/views.h"

namespace coursekit {
namespace {

using TraceJson = nlohmann::ordered_json;

void add_place(const SourceLine& place, TraceJson& json) {
  json["line"] = place.number;
  if (!place.file.empty()) json["file"] = printable(place.file);
}

TraceJson frame_json(const Frame& frame, const LineMap& lines) {
  constexpr std::array kPassings{"own", "copy", "reference", "shared-array"};
  TraceJson json{{"function", frame.function}, {"variables", TraceJson::array()}};
  add_place(lines[frame.line], json);
  for (const TracedVariable& variable : frame.variables) {
    TraceJson& item =
        json["variables"].emplace_back(TraceJson{{"name", variable.name},
                                                 {"value", variable.value},
                                                 {"passing", kPassings.at(variable.passing)}});
    if (variable.is_array) item["elements"] = variable.elements;
    if (variable.owner >= 0)
      item["stands_for"] = {{"frame", variable.owner}, {"name", variable.owner_name}};
  }
  return json;
}

TraceJson step_json(const Step& step, const LineMap& lines) {
  constexpr std::array kKinds{"call", "stand-in", "line", "back", "crash"};
  TraceJson json{{"function", step.frame().function},
                 {"values", TraceJson::object()},
                 {"kind", kKinds.at(step.kind)},
                 {"changed", step.changed}};
  add_place(lines[step.line], json);
  for (const TracedVariable& variable : step.frame().variables)
    json["values"][variable.name] = variable.value;
  if (step.holds) json["holds"] = *step.holds;
  if (!step.result.empty()) json["returns"] = step.result;
  if (!step.screen.empty()) json["screen"] = printable(step.screen);
  return json;
}

TraceJson whole_json(const TraceView& view) {
  const Trace& trace = view.trace;
  TraceJson json{{"format", 1},
                 {"file", printable(view.file)},
                 {"title", view.title},
                 {"explanation", printable(view.explanation)},
                 {"wrong_step", trace.wrong ? TraceJson(*trace.wrong) : TraceJson()},
                 {"cut", trace.cut}};
  // Most steps leave most frames as they were, so each is written once.
  std::map<const Frame*, size_t> numbers;
  TraceJson frames = TraceJson::array();
  TraceJson steps = TraceJson::array();
  for (const Step& step : trace.steps) {
    TraceJson& item = steps.emplace_back(step_json(step, view.outline.lines));
    for (const std::shared_ptr<const Frame>& frame : step.frames) {
      if (numbers.emplace(frame.get(), frames.size()).second)
        frames.push_back(frame_json(*frame, view.outline.lines));
      item["stack"].push_back(numbers.at(frame.get()));
    }
  }
  json["steps"] = std::move(steps);
  json["frames"] = std::move(frames);
  json["folds"] = TraceJson::array();
  for (const Fold& fold : trace.folds)
    json["folds"].push_back({{"from", fold.from}, {"to", fold.to}, {"rounds", fold.rounds}});
  return json;
}

std::string one_line(const TraceJson& json) {
  return json.dump(-1, ' ', false, TraceJson::error_handler_t::replace);
}

}  // namespace

std::string trace_json(const TraceView& view) {
  return whole_json(view).dump(1, ' ', false, TraceJson::error_handler_t::replace) + "\n";
}

std::string trace_page(const TraceView& view) {
  PageList lines;
  for (const SourceFile& file : split_joined(view.outline.text)) {
    SourceLine place{0, file.name};
    for (const std::string& line : lines_of(file.content)) {
      ++place.number;
      lines.emplace_back(PageValues{
          {"file", place.number == 1 && !file.name.empty() ? PageValue(file.name) : false},
          {"place", place.text()},
          {"number", std::to_string(place.number)},
          {"text", line}});
    }
  }
  return html_page(
      "trace", replace_all(view.title, "`", ""),
      {{"heading", with_code(view.title)},
       {"explanation", view.explanation.empty() ? false : PageValue(with_code(view.explanation))},
       {"expected", view.expected_screen.empty() ? false : PageValue(view.expected_screen)},
       {"ending", view.ending},
       {"cut", view.trace.cut},
       {"lines", lines},
       {"data", one_line(whole_json(view))}});
}

}  // namespace coursekit
