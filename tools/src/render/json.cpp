// The two JSON forms: the kit's own report, and Gradescope's results.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "render/formats.h"

namespace coursekit {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

Json number(double points) {
  const auto whole = static_cast<int64_t>(points);
  return static_cast<double>(whole) == points ? Json(whole) : Json(points);
}

Json texts(const Strings& items) {
  Json list = Json::array();
  for (const std::string& item : items) list.push_back(printable(item));
  return list;
}

Json findings_json(const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    Json& item = list.emplace_back();
    item["line"] = finding.line;
    item["message"] = printable(finding.message);
  }
  return list;
}

std::vector<Finding> findings_from(const Json& list) {
  std::vector<Finding> findings;
  for (const Json& item : list) findings.push_back({item.at("line"), item.at("message")});
  return findings;
}

// The details that are text, each left out when empty.
template <class AnyCheck>
auto text_details(AnyCheck& check) {
  return std::array{std::pair{"blocked_by", &check.blocked_by},
                    std::pair{"test", &check.test},
                    std::pair{"called", &check.called},
                    std::pair{"expected", &check.difference.expected},
                    std::pair{"actual", &check.difference.actual},
                    std::pair{"hint", &check.hint}};
}

Json check_json(const Check& check) {
  Json json;
  json["id"] = check.id;
  json["title"] = check.title;
  json["stage"] = check.stage;
  json["status"] = std::string(name_of(check.status));
  json["score"] = number(check.score);
  json["max_score"] = number(check.max_score);
  json["message"] = printable(check.message);
  for (const auto& [key, text] : text_details(check)) {
    if (!text->empty()) json[key] = printable(*text);
  }
  if (!check.typed.empty()) json["typed"] = texts(check.typed);
  if (!check.difference.before.empty()) json["before"] = texts(check.difference.before);
  if (check.difference.column > 0) json["column"] = check.difference.column;
  if (check.line > 0) json["line"] = check.line;
  if (!check.findings.empty()) json["findings"] = findings_json(check.findings);
  return json;
}

Check check_from(const Json& json) {
  Check check = new_check(json.at("id"), json.at("title"), json.at("stage"), json.at("max_score"));
  for (const Status status :
       {Status::kPass, Status::kFail, Status::kMissing, Status::kBlocked, Status::kSkipped}) {
    if (json.at("status").get<std::string>() == name_of(status)) check.status = status;
  }
  check.score = json.at("score");
  check.message = json.at("message");
  for (const auto& [key, text] : text_details(check)) *text = json.value(key, "");
  check.typed = json.value("typed", Strings{});
  check.difference.before = json.value("before", Strings{});
  check.difference.column = json.value("column", 0);
  check.line = json.value("line", 0);
  check.findings = findings_from(json.value("findings", Json::array()));
  return check;
}

Report report_from(const Json& json) {
  Report report;
  report.assignment = json.at("assignment");
  report.title = json.at("title");
  report.file = json.at("file");
  report.stages = json.at("stages").get<Strings>();
  if (json.contains("compile_error")) {
    const Json& error = json.at("compile_error");
    report.compile_error = {error.at("line"), error.at("message"), error.at("explanation")};
  }
  for (const auto& item : json.at("functions").items()) {
    report.functions.emplace_back(item.key(),
                                  item.value().is_null() ? "" : item.value().get<std::string>());
  }
  for (const Json& check : json.at("checks")) report.checks.push_back(check_from(check));
  report.warnings = findings_from(json.at("warnings"));
  return report;
}

Json gradescope_test(const Check& check, const std::string& file, size_t position) {
  Json test;
  test["name"] = fmt::format("{}: {}", check.id, check.title);
  test["number"] = fmt::format("{}.{:03}", check.stage, position);
  test["score"] = number(check.score);
  test["max_score"] = number(check.max_score);
  test["status"] = check.needs_work() ? "failed" : "passed";
  test["output"] = details_text(check, file);
  test["output_format"] = "text";
  test["visibility"] = "visible";
  return test;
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
  json["file"] = printable(report.file);
  json["compiled"] = !report.compile_error;
  json["score"] = number(report.score());
  json["max_score"] = number(report.max_score());
  if (const auto& error = report.compile_error) {
    json["compile_error"]["line"] = error->line;
    json["compile_error"]["message"] = printable(error->compiler_said);
    json["compile_error"]["explanation"] = printable(error->explanation);
  }
  const Check* next = report.compile_error ? nullptr : report.next_step();
  json["next"] = next == nullptr ? Json() : Json(next->id);
  json["stages"] = texts(report.stages);
  json["functions"] = Json::object();
  for (const auto& [id, name] : report.functions)
    json["functions"][id] = name.empty() ? Json() : Json(printable(name));
  json["checks"] = Json::array();
  for (const Check& check : report.checks) json["checks"].push_back(check_json(check));
  json["warnings"] = findings_json(report.warnings);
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
  }
}

std::string to_gradescope(const Report& report) {
  Json results = gradescope_results(to_text(report, {}));
  results["score"] = number(report.score());
  Json& tests = results["tests"] = Json::array();
  for (const Check& check : report.checks) {
    if (check.status != Status::kSkipped)
      tests.push_back(gradescope_test(check, report.file, tests.size() + 1));
  }
  return results.dump(2) + "\n";
}

std::string gradescope_fault(const std::string& problem) {
  return gradescope_results("The grader failed, which is not your fault. Tell your TA: " + problem)
             .dump(2) +
         "\n";
}

}  // namespace coursekit
