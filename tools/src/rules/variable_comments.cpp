// The rule that every variable has a comment, and which variables one comment can serve.
#include "base/pattern.h"
#include "parse/syntax.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// From this many on, constants and variables together are unlikely to be one thing.
constexpr size_t kCrowd = 4;

// "MAX_PEGS" and "maxPegs" both give "max" and "pegs".
Strings parts_of_name(const std::string& name) {
  std::string spaced;
  for (size_t at = 0; at < name.size(); ++at) {
    const bool hump =
        at > 0 && name[at] >= 'A' && name[at] <= 'Z' && name[at - 1] >= 'a' && name[at - 1] <= 'z';
    if (hump) spaced += ' ';
    spaced += name[at] == '_' ? ' ' : name[at];
  }
  return words_of(lower(spaced));
}

bool mentions_variable(const Strings& words, const std::string& name) {
  return has(words, lower(name)) || ranges::any_of(parts_of_name(name), [&](const auto& part) {
           return part.size() > 2 && (has(words, part) || has(words, part + "s"));
         });
}

// It could stand over any declarations at all.
bool is_empty_word(const std::string& word) {
  return word.size() < 2 ||
         search(word,
                "^(?:stuff|things?|misc|etc|todo|comments?|var(?:iable)?s?|const(?:ant)?s?|ints?|"
                "integers?|values?|data|locals?|decl\\w*|defin\\w*|init\\w*|creat(?:e|es|ing)|"
                "make|set|up|setup|need(?:ed)?|used?|main|program|function|code|here|below|"
                "following|the|an|my|our|some|all|these|this|other|more|and|of|for|in|to|we|is|"
                "are|that|will|be)$");
}

bool says_what_is_shared(const Outline& outline, const Strings& words,
                         const std::vector<int>& group) {
  const auto is_constant = [&](int variable) { return outline.node(variable).type.constant; };
  const auto telling = std::ssize(words) - ranges::count_if(words, is_empty_word);
  if (ranges::all_of(group, is_constant))
    return telling > 0 ||
           ranges::any_of(words, [](const auto& word) { return word.starts_with("const"); });
  if (group.size() < kCrowd || ranges::none_of(group, is_constant)) return telling > 0;
  const bool about_the_first =
      mentions_variable(words, outline.node(group.front()).name) && !has(words, "and");
  return telling > 0 && words.size() > 1 && !about_the_first;
}

// Declarations, and the comment that they have between them.
struct Annotated {
  std::vector<int> variables;
  Commentary::Comments comments;
};

class VariableComments {
 public:
  VariableComments(const Outline& outline, const Commentary& commentary)
      : outline_(outline), commentary_(commentary) {}

  std::optional<Code> fault_of(int variable) const {
    const int parent = outline_.node(variable).parent;
    const int statement = outline_.kind(parent) == Kind::kDeclaration ? parent : variable;
    const auto [group, comments] = annotation_of(statement);
    if (comments.empty()) {
      return commentary_.is_only_code(around(statement)) ? Code::kCommentIsCode
                                                         : Code::kVariableUncommented;
    }
    const Strings words = words_of(lower(commentary_.prose(comments)));
    const bool served = variable == group.front() || beside(statement).size() >= group.size() ||
                        mentions_variable(words, outline_.node(variable).name) ||
                        says_what_is_shared(outline_, words, group);
    return served ? std::nullopt : std::optional(Code::kCommentNotShared);
  }

 private:
  Commentary::Comments around(int statement) const {
    const Node& node = outline_.node(statement);
    Commentary::Comments comments = commentary_.above(node.begin);
    append(comments, commentary_.within_and_beside(node.begin, node.end));
    return comments;
  }

  Commentary::Comments beside(int statement) const {
    const Node& node = outline_.node(statement);
    Commentary::Comments comments = commentary_.within_and_beside(node.begin, node.end);
    std::erase_if(comments, [&](size_t index) { return commentary_.prose({index}).empty(); });
    return comments;
  }

  // A step of the starter's algorithm describes the declaration under it. Its TODO does not.
  Commentary::Comments above(int statement) const {
    Commentary::Comments comments = commentary_.above(outline_.node(statement).begin);
    const std::string prose = commentary_.prose(comments);
    if (commentary_.own_text(comments).empty() && (prose.empty() || contains(prose, "TODO")))
      comments.clear();
    return comments;
  }

  std::vector<int> declared_by(int statement) const {
    if (outline_.kind(statement) == Kind::kVariable) return {statement};
    std::vector<int> variables = outline_.children(statement);
    std::erase_if(variables, [&](int child) {
      return outline_.kind(child) != Kind::kVariable || is_for_counter(outline_, child);
    });
    return variables;
  }

  // Both are declarations, with nothing to set the second apart from the first.
  bool continues(int first, int second) const {
    return outline_.kind(first) == Kind::kDeclaration &&
           outline_.kind(second) == Kind::kDeclaration && beside(first).empty() &&
           beside(second).empty() && above(second).empty() &&
           outline_.line_at(outline_.node(second).begin) <=
               outline_.line_at(outline_.node(first).end) + 1;
  }

  // One comment may stand over a run of declarations that have none beside them.
  Annotated annotation_of(int statement) const {
    Annotated own{declared_by(statement), above(statement)};
    append(own.comments, beside(statement));
    const int parent = outline_.node(statement).parent;
    if (parent < 0) return own;
    const std::vector<int> siblings = outline_.children(parent);
    auto first = ranges::find(siblings, statement);
    while (first != siblings.begin() && continues(*(first - 1), *first)) --first;
    Annotated run{declared_by(*first), above(*first)};
    if (commentary_.own_text(run.comments).empty() || !beside(statement).empty()) return own;
    for (auto next = first + 1; next != siblings.end() && continues(*(next - 1), *next); ++next)
      append(run.variables, declared_by(*next));
    return run;
  }

  const Outline& outline_;
  const Commentary& commentary_;
};

RuleResult check_variable_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const VariableComments comments(outline, input.commentary);
  RuleResult result;
  for (const int variable : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(variable);
    const bool declared_as_statement =
        outline.kind(node.parent) == Kind::kDeclaration || is_global(outline, variable);
    if (!declared_as_statement || is_for_counter(outline, variable)) continue;
    if (const std::optional<Code> code = comments.fault_of(variable))
      result.add({*code, outline.position_of(variable), {.variable = node.name}});
  }
  return result;
}

const RuleRegistration kVariableCommentsRule({
    .id = "variable_comments",
    .title = "every variable has a comment",
    .check = check_variable_comments,
    .quality_is_for_the_ta = true,
});

}  // namespace
}  // namespace coursekit
