// A parsed file, with the questions that later steps ask of it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/joined.h"
#include "base/text.h"
#include "model/finding.h"
#include "model/ids.h"
#include "parse/tree.h"

namespace coursekit {

// All the declarations of one function or method. Members that are `int` are indices of nodes.
struct Function {
  std::string name;            // "draw", or "Box::area"
  std::string qualified_name;  // "::game::draw"
  bool callable =
      false;  // not main, a template, variadic, a static method, a destructor or a free operator
  Type returns;
  std::vector<int> parameters;  // of the definition, if there is one
  std::vector<int> prototypes;
  int definition = -1;
  int body = -1;
  std::vector<FunctionId> calls;  // the functions that it names

  Membership membership = Membership::kNone;

  bool is_member() const { return membership != Membership::kNone; }
  bool takes_object() const { return membership >= Membership::kMethod; }
  bool is_constructor() const { return membership >= Membership::kConstructor; }
  bool is_implicit() const { return membership == Membership::kDefaultConstructor; }
  // Its first declaration.
  int declaration() const { return prototypes.empty() ? definition : prototypes.front(); }
  bool defined() const { return definition >= 0; }
};

// `#define NAME value`, by the indices of its tokens.
struct Macro {
  size_t name = 0;
  size_t end = 0;
};

class Outline {
 public:
  Outline() = default;
  Outline(std::string source, Tree parsed);

  std::string text;
  LineMap lines;
  Tree tree;
  ListOf<FunctionId, Function> functions;
  FunctionId main;  // none unless it is defined
  // The lines on which the kit may add nothing, since its additions did not compile there.
  std::set<int> lines_left_alone;

  const Node& node(int index) const { return tree.nodes[index]; }
  // kOther for the index -1, so that a missing parent needs no test of its own.
  Kind kind(int index) const { return index < 0 ? Kind::kOther : node(index).kind; }
  std::vector<int> children(int index) const;
  // The nodes of a kind below `index`, or in the whole file.
  std::vector<int> find(Kind wanted, int index = -1) const;
  // The innermost node of a kind around `index`, or -1.
  int enclosing(Kind wanted, int index) const;
  // The expression without its parentheses and implicit conversions.
  int bare(int index) const;
  // The "+=" of a binary node, or the "*" of a unary one.
  std::string operator_of(int index) const;
  // Whether a `new` or `delete` node is of the form with square brackets.
  bool is_array_form(int index) const;
  // The nodes of a kind that are on this line.
  std::vector<int> on_line(Kind wanted, int line) const;
  // The text of each token from one offset up to another. Comments are left out.
  Strings tokens_between(int begin, int end) const;
  Strings tokens_of(int index) const { return tokens_between(node(index).begin, node(index).end); }

  template <class Span>
  std::string_view text_of(const Span& span) const {
    return std::string_view(text).substr(span.begin, span.end - span.begin);
  }
  // The index of the first token that begins at or after the offset.
  size_t token_from(int offset) const;
  int line_at(int offset) const;
  int line_of(int index) const { return line_at(node(index).at); }
  Position position_at(int offset) const;
  Position position_of(int index) const { return position_at(node(index).at); }
  // Of the first thing on the line.
  Position start_of_line(int line) const;
  // Of the name in its definition, or else in its first prototype.
  Position position_of(FunctionId function) const;
  int line_start(int line) const { return line_starts_[line - 1]; }
  std::string_view line_text(int line) const;
  // The line with the one on each side of it; nothing if there is no such line.
  Quotation quote(int line) const;

  // The functions that this one calls, directly or not, and itself first.
  std::vector<FunctionId> reachable_from(FunctionId function) const;
  // The function whose definition holds the line, if any.
  FunctionId function_at(int line) const;
  // The first that has this name and a body, if any.
  FunctionId definition_named(const std::string& name) const;
  // The one that a call or a name stands for, if it is the file's own.
  FunctionId function_named_by(int node) const;
  // The functions that call this one.
  std::vector<FunctionId> callers_of(FunctionId function) const;
  // Its body is empty, or only returns a literal. A constructor must also have no initializers.
  bool is_stub(const Function& function) const;
  // Those that have a value, and take no arguments.
  std::vector<Macro> constant_macros() const;

 private:
  void collect_functions();

  std::vector<int> line_starts_;
  std::map<int, FunctionId> by_identity_;
};

}  // namespace coursekit
