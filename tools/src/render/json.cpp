// The two JSON forms: the kit's own report, and Gradescope's results.
#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "render/formats.h"

namespace coursekit {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

// In the order of FoundBy.
constexpr std::array<std::string_view, 7> kWaysOfFinding{
    "edit", "partial-edit", "decision", "value", "calls", "reading", "symptom"};

Json number(double points) {
  const auto whole = static_cast<int64_t>(points);
  return static_cast<double>(whole) == points ? Json(whole) : Json(points);
}

Json texts(const Strings& items) {
  Json list = Json::array();
  for (const std::string& item : items) list.push_back(printable(item));
  return list;
}

Json remarks_json(const std::vector<Remark>& remarks) {
  Json list = Json::array();
  for (const Remark& remark : remarks) {
    Json& item = list.emplace_back();
    item["line"] = remark.line;
    if (!remark.file.empty()) item["file"] = printable(remark.file);
    item["message"] = printable(remark.message);
    if (remark.code) item["code"] = name_of(*remark.code);
  }
  return list;
}

std::vector<Remark> remarks_from(const Json& list) {
  std::vector<Remark> remarks;
  for (const Json& item : list)
    remarks.push_back({item.at("line"), item.at("message"), code_named(item.value("code", "")),
                       item.value("file", "")});
  return remarks;
}

CheckId id_from(const std::string& text) {
  const std::optional<CheckId> id = parse_check_id(text);
  if (!id) throw std::invalid_argument(text);
  return *id;
}

// The details that are text, each left out when empty.
template <class AnyExplanation>
auto text_details(AnyExplanation& words) {
  return std::array{std::pair{"test", &words.test},        std::pair{"called", &words.called},
                    std::pair{"cout", &words.cout},        std::pair{"expected", &words.expected},
                    std::pair{"actual", &words.actual},    std::pair{"hint", &words.hint},
                    std::pair{"command", &words.command},  std::pair{"file", &words.file},
                    std::pair{"shows_in", &words.shows_in}};
}

// A check's `column` is in the screen. A fault's is in the file, so there the other has a longer
// name.
void add_details(const Explanation& words, const char* screen_column, Json& json) {
  json["message"] = printable(words.message);
  if (words.code) json["code"] = name_of(*words.code);
  for (const auto& [key, text] : text_details(words)) {
    if (!text->empty()) json[key] = printable(*text);
  }
  if (!words.typed.empty()) json["typed"] = texts(words.typed);
  if (!words.stand_ins.empty()) json["stand_ins"] = texts(words.stand_ins);
  if (!words.before.empty()) json["before"] = texts(words.before);
  if (words.screen_column > 0) json[screen_column] = words.screen_column;
  if (words.line > 0) json["line"] = words.line;
  if (!words.findings.empty()) json["findings"] = remarks_json(words.findings);
}

Explanation details_from(const Json& json, const char* screen_column) {
  Explanation words;
  words.message = json.at("message");
  words.code = code_named(json.value("code", ""));
  for (const auto& [key, text] : text_details(words)) *text = json.value(key, "");
  words.typed = json.value("typed", Strings{});
  words.stand_ins = json.value("stand_ins", Strings{});
  words.before = json.value("before", Strings{});
  words.screen_column = json.value(screen_column, 0);
  words.line = json.value("line", 0);
  words.findings = remarks_from(json.value("findings", Json::array()));
  return words;
}

Json check_json(const Check& check) {
  Json json;
  json["id"] = check.id.text();
  json["title"] = check.title;
  json["stage"] = check.stage;
  json["status"] = std::string(name_of(check.status));
  json["score"] = number(check.score);
  json["max_score"] = number(check.max_score);
  add_details(check, "column", json);
  if (check.hidden) json["hidden"] = true;
  if (check.blocked_by) json["blocked_by"] = check.blocked_by->text();
  return json;
}

Check check_from(const Json& json) {
  Check check{details_from(json, "column"),
              id_from(json.at("id")),
              json.at("title"),
              json.at("stage"),
              Status::kPass,
              json.at("score"),
              json.at("max_score"),
              {}};
  for (const Status status :
       {Status::kFail, Status::kMissing, Status::kBlocked, Status::kSkipped}) {
    if (json.at("status").get<std::string>() == name_of(status)) check.status = status;
  }
  check.hidden = json.value("hidden", false);
  if (json.contains("blocked_by")) check.blocked_by = id_from(json.at("blocked_by"));
  return check;
}

Json fault_json(const ReportedFault& fault) {
  Json json;
  json["code"] = nullptr;  // so that it comes first
  json["function"] = fault.function.empty() ? Json() : Json(printable(fault.function));
  json["line"] = fault.line;
  json["column"] = fault.column;
  if (fault.end_column > 0) json["end_column"] = fault.end_column;
  if (fault.shows_at > 0) json["shows_at"] = fault.shows_at;
  if (fault.found_by) json["found_by"] = kWaysOfFinding.at(static_cast<size_t>(*fault.found_by));
  add_details(fault, "screen_column", json);
  if (!fault.quotation.lines.empty())
    json["source"] = {{"first_line", fault.quotation.first_line},
                      {"lines", texts(fault.quotation.lines)}};
  for (const CallAtCrash& call : fault.calls) {
    Json values = Json::object();
    for (const auto& [name, value] : call.values) values[printable(name)] = printable(value);
    json["calls"].push_back(
        {{"function", printable(call.function)}, {"line", call.line}, {"values", values}});
    if (!call.file.empty()) json["calls"].back()["file"] = printable(call.file);
  }
  json["shown_by"] = fault.origin.text();
  for (const Cost& cost : fault.costs) json["checks"].push_back(cost.check.text());
  // Finer than points, so that those of any selection of checks can be worked out from them.
  for (const Cost& cost : fault.costs)
    json["costs"][cost.check.text()] = number(std::round(cost.points * 1e6) / 1e6);
  json["points"] = number(fault.points);
  return json;
}

ReportedFault fault_from(const Json& json) {
  const Json& function = json.at("function");
  ReportedFault fault{details_from(json, "screen_column"),
                      id_from(json.at("shown_by")),
                      function.is_null() ? "" : function.get<std::string>(),
                      {},
                      json.at("points")};
  fault.column = json.at("column");
  fault.end_column = json.value("end_column", 0);
  fault.shows_at = json.value("shows_at", 0);
  if (const auto* way = ranges::find(kWaysOfFinding, json.value("found_by", ""));
      way != kWaysOfFinding.end())
    fault.found_by = static_cast<FoundBy>(way - kWaysOfFinding.begin());
  if (json.contains("source"))
    fault.quotation = {json["source"].at("first_line"), json["source"].at("lines").get<Strings>()};
  for (const Json& call : json.value("calls", Json::array())) {
    fault.calls.push_back({call.at("function"), call.at("line"), {}, call.value("file", "")});
    for (const auto& value : call.at("values").items())
      fault.calls.back().values.emplace_back(value.key(), value.value());
  }
  for (const auto& cost : json.at("costs").items())
    fault.costs.push_back({id_from(cost.key()), cost.value()});
  return fault;
}

Report report_from(const Json& json) {
  Report report;
  report.assignment = json.at("assignment");
  report.title = json.at("title");
  report.edition = json.value("edition", "");
  report.file = json.at("file");
  report.lower_bound = json.value("lower_bound", false);
  report.hidden_points = json.value("hidden_points", 0.0);
  report.stages = json.at("stages").get<Strings>();
  if (json.contains("compile_error")) {
    const Json& error = json.at("compile_error");
    report.compile_error = {error.at("line"), error.at("message"), error.at("explanation"),
                            error.value("file", "")};
  }
  // The first release wrote neither `guessed` nor `faults`.
  const Strings guessed = json.value("guessed", Strings{});
  for (const auto& item : json.at("functions").items())
    report.functions.push_back({item.key(),
                                item.value().is_null() ? "" : item.value().get<std::string>(),
                                has(guessed, item.key())});
  for (const Json& check : json.at("checks")) report.checks.push_back(check_from(check));
  for (const Json& fault : json.value("faults", Json::array()))
    report.faults.push_back(fault_from(fault));
  report.warnings = remarks_from(json.at("warnings"));
  return report;
}

Json gradescope_test(const Report& report, const Check& check, size_t position) {
  Json test;
  test["name"] = fmt::format("{}: {}", check.id.text(), check.title);
  test["number"] = fmt::format("{}.{:03}", check.stage, position);
  test["score"] = number(check.score);
  test["max_score"] = number(check.max_score);
  test["status"] = check.needs_work() ? "failed" : "passed";
  test["output"] = check_text(report, check);
  test["output_format"] = "text";
  test["visibility"] = "visible";
  return test;
}

// A failed test that is worth nothing, which both the student and the staff see in the list.
Json notice(const char* name) {
  return {{"name", name}, {"status", "failed"}, {"score", 0}, {"max_score", 0}};
}

Json gradescope_results(const std::string& output) {
  Json results;
  results["output"] = printable(output);
  results["output_format"] = "text";
  results["visibility"] = "visible";
  results["stdout_visibility"] = "hidden";
  return results;
}

}  // namespace

std::string to_json(const Report& report) {
  Json json;
  json["format"] = kFormat;
  json["assignment"] = report.assignment;
  json["title"] = report.title;
  json["edition"] = report.edition;
  json["file"] = printable(report.file);
  json["compiled"] = !report.compile_error && report.refusals().empty();
  json["score"] = number(report.score());
  json["max_score"] = number(report.max_score());
  if (report.lower_bound) json["lower_bound"] = true;
  if (report.hidden_points > 0) json["hidden_points"] = number(report.hidden_points);
  if (const auto& error = report.compile_error) {
    json["compile_error"]["line"] = error->line;
    if (!error->file.empty()) json["compile_error"]["file"] = printable(error->file);
    json["compile_error"]["message"] = printable(error->compiler_said);
    json["compile_error"]["explanation"] = printable(error->explanation);
  }
  const Check* next = report.compile_error ? nullptr : report.next_step();
  json["next"] = next == nullptr ? Json() : Json(next->id.text());
  json["stages"] = texts(report.stages);
  json["functions"] = Json::object();
  json["guessed"] = Json::array();
  for (const RolePlayer& player : report.functions) {
    json["functions"][player.role] =
        player.function.empty() ? Json() : Json(printable(player.function));
    if (player.guessed) json["guessed"].push_back(player.role);
  }
  json["faults"] = Json::array();
  for (const ReportedFault& fault : report.faults) json["faults"].push_back(fault_json(fault));
  json["checks"] = Json::array();
  for (const Check& check : report.checks) json["checks"].push_back(check_json(check));
  json["warnings"] = remarks_json(report.warnings);
  return json.dump(2) + "\n";
}

std::string error_json(const std::string& assignment, const std::string& problem) {
  Json json;
  json["format"] = kFormat;
  json["assignment"] = assignment;
  json["error"] = printable(problem);
  return json.dump(2) + "\n";
}

std::optional<Report> report_from_json(std::string_view text) {
  try {
    const Json json = Json::parse(text);
    if (json.at("format") != kFormat) return std::nullopt;
    return report_from(json);
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

std::string to_gradescope(const Report& report, const std::string& hidden_visibility) {
  Report open = report;
  Selection{.stage = 0, .only = {}, .with_hidden = false}.apply_to(open);
  open.left_out = report.left_out;
  open.hidden_points = report.max_score() - open.max_score();
  open.lower_bound = report.lower_bound;
  Json results = gradescope_results(to_text(open, {}));
  results["score"] = number(report.score());
  Json& tests = results["tests"] = Json::array();
  if (report.lower_bound) {
    tests.push_back(notice("This score is a lower bound, and not your grade"));
    tests.back()["number"] = "0";
    tests.back()["output"] = lower_bound_text(report);
    tests.back()["output_format"] = "text";
    tests.back()["visibility"] = "visible";
  }
  for (const Check& check : report.checks) {
    if (check.status == Status::kSkipped) continue;
    tests.push_back(gradescope_test(check.hidden ? report : open, check, tests.size() + 1));
    if (check.hidden) tests.back()["visibility"] = hidden_visibility;
  }
  return results.dump(2) + "\n";
}

std::string gradescope_fault(const std::string& problem) {
  Json results =
      gradescope_results("The grader failed, which is not your fault. Tell your TA: " + problem);
  results["tests"] = Json::array({notice("The grader failed, so this is not your grade")});
  return results.dump(2) + "\n";
}

std::string editor_task(const std::string& command, const std::string& file) {
  const Json pattern{{"regexp", R"(^(.+?):(\d+):(\d+): (error|warning): (.*)$)"},
                     {"file", 1},
                     {"line", 2},
                     {"column", 3},
                     {"severity", 4},
                     {"message", 5}};
  const Json task{{"label", "coursekit check"},
                  {"type", "process"},
                  {"command", command},
                  {"args", Strings{"check", file, "--format", "editor"}},
                  {"group", {{"kind", "build"}, {"isDefault", true}}},
                  {"problemMatcher",
                   {{"owner", "coursekit"},
                    {"fileLocation", Strings{"relative", "${workspaceFolder}"}},
                    {"pattern", pattern}}}};
  return Json{{"version", "2.0.0"}, {"tasks", Json::array({task})}}.dump(
             2, ' ', false, Json::error_handler_t::replace) +
         "\n";
}

}  // namespace coursekit
