#include "cause/schemata.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "program/instrument.h"

namespace coursekit {
namespace {

constexpr int kMostBuilds = 4;

// A copy has no switches in it, so its loops use up their fuel by themselves.
std::string copy_of(const Outline& outline, int host, std::vector<Splice> splices) {
  const Node& node = outline.node(host);
  if (is_value_host(outline, host) || (node.kind != Kind::kBlock && !is_statement(outline, host)))
    return spliced(outline.text, node.begin, node.end, splices);
  for (int inner = host; inner < node.after; ++inner) {
    const int condition = condition_of(outline, inner);
    const int at = condition < 0 ? -1 : outline.node(condition).begin;
    const auto covers = [&](const Splice& splice) { return splice.begin <= at && at < splice.end; };
    if (at >= 0 && ranges::none_of(splices, covers))
      splices.push_back({host, at, at, "coursekit_at(0), "});
  }
  return spliced(outline.text, node.begin, end_of_statement(outline, host), splices);
}

// For each host, the splices of each edit by its index.
using Variants = std::map<int, std::map<size_t, std::vector<Splice>>>;

// A compile error in a variant is reported in a file that is named after its edit, such as `edit7`.
// One in the switch itself is reported at the host's line, in the file `unedited`.
void add_host(const Outline& outline, int host, const Variants::mapped_type& variants,
              std::map<int, std::string>& additions) {
  const Node& node = outline.node(host);
  const bool is_value = is_value_host(outline, host);
  const bool is_expression =
      is_value || (node.kind != Kind::kBlock && !is_statement(outline, host));
  const std::string type = is_value ? node.type.base : "void";
  std::string choices;
  for (const auto& [index, splices] : variants) {
    const std::string copy = copy_of(outline, host, splices);
    choices += fmt::format("\n#line 1 \"edit{}\"\n", index);
    choices += is_expression
                   ? fmt::format("coursekit_is({}) ? static_cast<{}>(({})) :", index, type, copy)
                   : fmt::format("if (coursekit_is({})) {{ {} }}", index, copy);
  }
  const std::string at_host = fmt::format("\n#line {} \"unedited\"\n", outline.line_at(node.begin));
  choices += at_host;
  if (is_expression) {
    additions[node.begin] +=
        fmt::format("{}(coursekit_at({}) ? {} static_cast<{}>(0) : static_cast<{}>((", at_host,
                    host, choices, type, type);
    additions[node.end].insert(0, ")))");
  } else if (node.kind == Kind::kBlock) {
    additions[node.begin + 1] +=
        fmt::format(" if (coursekit_at({})) {{ {} }} else {{", host, choices);
    additions[node.end - 1].insert(0, "}");
  } else {
    additions[node.begin] += fmt::format(" if (coursekit_at({})) {{ {} }} else ", host, choices);
  }
}

// No code is made for an inline function that nothing calls.
std::map<int, std::string> switches_for(const Outline& outline, const std::vector<Edit>& edits,
                                        const std::vector<FunctionId>& unused) {
  Variants variants;
  for (size_t index = 0; index < edits.size(); ++index) {
    for (const Splice& splice : edits[index].splices)
      variants[splice.host][index].push_back(splice);
  }
  std::map<int, std::string> additions;
  for (const auto& [host, of_host] : variants) add_host(outline, host, of_host, additions);
  for (const FunctionId id : unused) {
    const Function& function = outline.functions[id];
    if (!takes_additions(outline, function) || !outline.lines_left_alone.empty()) continue;
    const int begin = outline.node(function.definition).begin;
    const int brace = outline.node(function.body).begin;
    const Strings heading = outline.tokens_between(begin, brace);
    if (id == outline.main) {
      additions[brace + 1] += "\n#if 0\n";
      additions[outline.node(function.body).end - 1] += "\n#endif\n";
    } else if (function.callable && !has(heading, "inline") && heading.front() != "[") {
      additions[begin] += "inline ";
    }
  }
  return additions;
}

// False if the compiler blames none. Where no switch may stand, as in `if constexpr`, all the edits
// of that line go.
bool drop_those_blamed(const Outline& outline, std::vector<Edit>& edits,
                       const std::string& compiler_said) {
  std::set<size_t> blamed_edits;
  std::set<int> blamed_lines;
  for (const std::string& line : lines_of(compiler_said)) {
    if (const auto blamed = search(line, R"(^edit(\d{1,6}):\d+.*(error|required from here))"))
      blamed_edits.insert(std::stoul((*blamed)[1]));
    if (const auto blamed = search(line, R"(^unedited:(\d{1,6}):\d+: error)"))
      blamed_lines.insert(std::stoi((*blamed)[1]));
  }
  // A broken edit may draw errors on the lines after it.
  if (!blamed_edits.empty()) blamed_lines.clear();
  const auto is_on_blamed_line = [&](const Splice& splice) {
    return blamed_lines.contains(outline.line_at(outline.node(splice.host).begin));
  };
  bool dropped = false;
  for (size_t index = 0; index < edits.size(); ++index) {
    if (!blamed_edits.contains(index) && ranges::none_of(edits[index].splices, is_on_blamed_line))
      continue;
    edits[index].splices.clear();
    dropped = true;
  }
  return dropped;
}

}  // namespace

EditedBuilds::EditedBuilds(const Program& original) : original_(original) {
  if (!original.can_call_ahead() || original.outline().tree.has_errors) return;
  spare_ = original.unbuilt_copy();
  spare_->expect_build_with();
}

std::unique_ptr<Program>& EditedBuilds::started(const std::vector<Edit>& edits,
                                                const std::vector<FunctionId>& unused) {
  const Additions additions = switches_for(original_.outline(), edits, unused);
  std::unique_ptr<Program>& program = started_[additions];
  if (!program) {
    std::unique_ptr<Program> copy = original_.unbuilt_copy(std::move(spare_));
    copy->start_build_with(additions, unused);
    program = std::move(copy);
  }
  return program;
}

bool EditedBuilds::expect(const std::vector<Edit>& edits, const std::vector<FunctionId>& unused) {
  const size_t before = started_.size();
  if (original_.can_call_ahead()) started(edits, unused);
  return started_.size() > before;
}

std::unique_ptr<Program> EditedBuilds::build(std::vector<Edit>& edits,
                                             const std::vector<FunctionId>& unused) {
  for (int builds = 0; builds < kMostBuilds; ++builds) {
    std::unique_ptr<Program> program = std::move(started(edits, unused));
    const std::optional<BuildFailure> failure = program->finish_build_with();
    if (!failure) return program;
    if (!drop_those_blamed(original_.outline(), edits, failure->output)) break;
  }
  return nullptr;
}

Experiment switch_for(const std::vector<Edit>& edits, size_t index) {
  Experiment experiment{.edit = static_cast<int>(index)};
  ranges::transform(edits[index].splices, std::back_inserter(experiment.hosts), &Splice::host);
  return experiment;
}

}  // namespace coursekit
