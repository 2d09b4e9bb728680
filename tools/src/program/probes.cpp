#include "program/probes.h"

#include <fmt/format.h>

#include "model/conversion.h"
#include "program/instrument.h"

namespace coursekit {
namespace {

// The offsets of a statement's `(`, its `)`, and each `;` between them.
struct Header {
  int open = -1;
  int close = -1;
  std::vector<int> semicolons;
};

class ProbePlacer {
 public:
  explicit ProbePlacer(const Outline& outline) : outline_(outline) {}

  Probes probes;

  void add_function(FunctionId id) {
    const Function& function = outline_.functions[id];
    function_ = id;
    in_sight_.clear();
    for (const int variable : outline_.find(Kind::kVariable)) {
      const Node& node = outline_.node(variable);
      if (node.parent < 0 && variable < function.definition &&
          !outline_.text_of(node).starts_with("extern"))
        declare(variable);
    }
    for (const int parameter : function.parameters) declare(parameter);
    for (const int statement : outline_.children(function.body)) add_statement(statement, true);
    const int brace = outline_.node(function.body).end - 1;
    if (outline_.text[brace] == '}') probes.additions[brace] += probe(Probe::kEnd, brace) + ";";
  }

 private:
  void declare(int variable) {
    std::erase_if(in_sight_, [&](int other) {
      return outline_.node(other).name == outline_.node(variable).name;
    });
    if (can_be_shown(outline_.node(variable))) in_sight_.push_back(variable);
  }

  void declare_all(int statement) {
    if (outline_.kind(statement) == Kind::kVariable) return declare(statement);
    if (outline_.kind(statement) != Kind::kDeclaration) return;
    for (const int child : outline_.children(statement)) declare_all(child);
  }

  std::string probe(Probe::Kind kind, int offset, int loop = -1) {
    std::string arguments;
    for (const int variable : in_sight_)
      arguments += fmt::format(", {0}, &{1}, sizeof {1}", variable, outline_.node(variable).name);
    probes.all.push_back({kind, function_, offset, loop, in_sight_});
    return fmt::format(" coursekit_step({}, {}{})", probes.all.size() - 1, in_sight_.size(),
                       arguments);
  }

  // Where only one statement may stand, the probe becomes the start of that statement.
  void put_before(int statement, bool in_block, Probe::Kind kind = Probe::kStatement) {
    const int begin = outline_.node(statement).begin;
    probes.additions[begin] +=
        in_block ? probe(kind, begin) + "; " : " if (" + probe(kind, begin) + ") {} else ";
  }

  // The one that begins at or after the offset. None for a statement that a macro makes.
  Header header_from(int offset) const {
    const std::vector<Token>& tokens = outline_.tree.tokens;
    Header header;
    int depth = 0;
    for (size_t at = outline_.token_from(offset); at < tokens.size() && header.close < 0; ++at) {
      const std::string_view word = outline_.text_of(tokens[at]);
      if (tokens[at].comment || (depth == 0 && has(Strings{";", "if", "for", "while"}, word)))
        continue;
      if (depth == 0 && word != "(") break;
      if ((word == "(" || word == "{") && depth++ == 0) header.open = tokens[at].begin;
      if ((word == ")" || word == "}") && --depth == 0) header.close = tokens[at].begin;
      if (word == ";" && depth == 1) header.semicolons.push_back(tokens[at].begin);
    }
    return header;
  }

  bool is_empty(int from, int to) const {
    const std::vector<Token>& tokens = outline_.tree.tokens;
    size_t at = outline_.token_from(from);
    while (tokens[at].comment) ++at;
    return tokens[at].begin >= to;
  }

  void wrap_condition(int from, int to, int loop) {
    const int start = outline_.tree.tokens[outline_.token_from(from)].begin;
    probes.additions[from] += " coursekit_outcome((" + probe(Probe::kTest, start, loop) +
                              ", static_cast<bool>(" + (is_empty(from, to) ? "true" : "");
    probes.additions[to] += ")))";
  }

  void add_control(int statement, bool in_block) {
    const Kind kind = outline_.kind(statement);
    const std::vector<int> parts = outline_.children(statement);
    const Header header = header_from(kind == Kind::kDo ? outline_.node(parts.front()).end
                                                        : outline_.node(statement).begin);
    if (header.close < 0) return put_before(statement, in_block);
    const bool counts = kind == Kind::kFor && header.semicolons.size() == 2;
    const bool declares =
        ranges::any_of(parts, [&](int part) { return outline_.kind(part) == Kind::kVariable; });
    const bool tests = !declares && (counts || (kind != Kind::kFor && header.semicolons.empty()));
    if (kind == Kind::kFor || !tests)
      put_before(statement, in_block, counts ? Probe::kLead : Probe::kStatement);
    const auto in_header = [&](int part) {
      return outline_.node(part).begin > header.open && outline_.node(part).begin < header.close;
    };
    for (const int part : parts) {
      if (in_header(part)) declare_all(part);
    }
    if (tests)
      wrap_condition((counts ? header.semicolons[0] : header.open) + 1,
                     counts ? header.semicolons[1] : header.close,
                     kind == Kind::kIf ? -1 : statement);
    if (counts && !is_empty(header.semicolons[1] + 1, header.close))
      probes.additions[header.semicolons[1] + 1] +=
          probe(Probe::kLead, header.semicolons[1]) + ", ";
    for (const int part : parts) {
      if (!in_header(part)) add_statement(part, false);
    }
  }

  void add_return(int statement) {
    const Node& node = outline_.node(statement);
    const Type& type = outline_.functions[function_].returns;
    const std::string_view text = outline_.text_of(node);
    const size_t next = outline_.token_from(node.end);
    if (!is_plain(type) || type.reference || !text.starts_with("return") ||
        outline_.text_of(outline_.tree.tokens[next]) != ";")
      return;
    const int after_word = node.begin + static_cast<int>(std::string_view("return").size());
    const bool braced = trim(text.substr(after_word - node.begin)).starts_with('{');
    probes.additions[after_word] += fmt::format(" coursekit_shown<{}>({}, {}", type.spelling,
                                                function_.number(), braced ? "" : "(");
    probes.additions[node.end] += braced ? ")" : "))";
  }

  void add_statement(int statement, bool in_block) {
    const Kind kind = outline_.kind(statement);
    const std::vector<int> parts = outline_.children(statement);
    const std::string_view first =
        outline_.text_of(outline_.tree.tokens[outline_.token_from(outline_.node(statement).begin)]);
    if ((kind == Kind::kLabel || first == "case" || first == "default") && !parts.empty())
      return add_statement(parts.back(), in_block);
    const std::vector<int> outer = in_sight_;
    if (first == "{" || first == "try" || first == "catch") {
      for (const int part : parts) {
        if (first != "catch" || part == parts.back()) add_statement(part, true);
      }
      const int brace = outline_.node(statement).end - 1;
      if (first == "{" && in_sight_ != outer)
        probes.additions[brace] += probe(Probe::kQuiet, brace) + ";";
    } else if (kind == Kind::kIf || kind == Kind::kWhile || kind == Kind::kFor ||
               kind == Kind::kDo) {
      add_control(statement, in_block);
    } else {
      put_before(statement, in_block);
      if (kind == Kind::kReturn) add_return(statement);
      if (first == "switch") add_statement(parts.back(), false);
    }
    in_sight_ = outer;
    if (in_block) declare_all(statement);
  }

  const Outline& outline_;
  FunctionId function_;
  std::vector<int> in_sight_;
};

}  // namespace

bool can_be_shown(const Node& variable) {
  const Type& type = variable.type;
  if ((variable.kind != Kind::kVariable && variable.kind != Kind::kParameter) ||
      variable.name.empty() || type.is_stream())
    return false;
  // A probe tells the size of an array whose type does not.
  return is_plain(type.shape == Shape::kArray && !type.parts.empty() ? type.element() : type);
}

Probes probes_for(const Outline& outline) {
  ProbePlacer placer(outline);
  for (const FunctionId id : outline.functions.ids()) {
    if (outline.functions[id].defined() && takes_additions(outline, outline.functions[id]))
      placer.add_function(id);
  }
  return placer.probes;
}

}  // namespace coursekit
