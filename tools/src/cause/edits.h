// The small edits that may undo a beginner's slip. None is ever shown to a student.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parse/syntax.h"

namespace coursekit {

// Replaces the text between two offsets. `host` is the node around them that a build holds twice,
// with and without the change: an expression that gives a number, a statement, a block, or a part
// of a `for`.
struct Splice {
  int host = -1;
  int begin = 0;
  int end = 0;
  std::string text{};
};

// Where several edits make the tests pass, the one with the lowest rank is the likeliest to undo
// the slip, and not merely to make up for it.
enum Rank {
  kNearMiss,    // `<=` for `<`, `=` for `+=`, a `- 1` too many
  kOtherSign,   // any other operator, a number that is off by one, or a statement too many
  kOtherName,   // one variable for another
  kOtherValue,  // a number for a variable, or an operand more or less
  kOtherShape,  // a statement is moved
  kNewCode,     // a statement, a comparison or a term is added
  kForced,      // no edit of the text: the search chooses a value as the program runs
};

struct Edit {
  Rank rank = kNearMiss;
  int node = -1;  // what a student should look at
  std::vector<Splice> splices{};
  std::optional<Code> code{};  // the kind of slip, unless the node's place tells that
};

// All edits in these functions, by rank and then by place.
std::vector<Edit> edits_in(const Outline& outline, const std::vector<FunctionId>& functions);

// The next three list the edits of one node.
// call_edits.cpp
std::vector<Edit> call_edits(const Outline& outline, int node);
// expression_edits.cpp
std::vector<Edit> expression_edits(const Outline& outline, int node);
// warning_edits.cpp
std::vector<Edit> warning_edits(const Outline& outline, int node);
// statement_edits.cpp
std::vector<Edit> statement_edits(const Outline& outline, int node);

// declaration_edits.cpp: these have no host, so each needs a build of its own, with every check.
// Of the heading of a helper that the student designed, and of its prototypes.
std::vector<Edit> signature_edits(const Outline& outline, FunctionId function);
// Each puts a '\0' after the characters that one of the function's loops stores.
std::vector<Edit> ending_edits(const Outline& outline, FunctionId function);
// Each fills one of the function's arrays with zeros, where it is declared.
std::vector<Edit> filling_edits(const Outline& outline, FunctionId function);

// A splice that replaces the whole of an expression. Its host is -1 if nothing around it can be
// one.
Splice replacing(const Outline& outline, int expression, const std::string& text);
// The nearest node that can be a host, from this one outwards.
int host_of(const Outline& outline, int node);
// Whether the function has a body, and is declared above the node.
bool can_be_called_at(const Function& function, int node);
// Whether the host gives a number, and is no statement.
bool is_value_host(const Outline& outline, int host);

// The text between two offsets, with the splices applied. They may not overlap.
std::string spliced(const std::string& text, int begin, int end, std::vector<Splice> splices);

}  // namespace coursekit
