// The parts of statements and expressions. Each `int` is the index of a node, or -1 for none.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// The expression with the parentheses and implicit conversions around it.
int top_of(const Outline& outline, int expression);
// What it is an operand, an argument or a part of.
int parent_of(const Outline& outline, int expression);
// Of an operator or a call, each without its parentheses and conversions.
std::vector<int> operands_of(const Outline& outline, int expression);
// Empty unless it is a unary or binary node.
std::string sign_of(const Outline& outline, int node);
// With `=`, `+=`, `++` and so on. Its target is its first operand.
bool is_assignment(const Outline& outline, int node);
bool is_comparison(const Outline& outline, int node);
// A call of one of the file's own functions.
bool is_own_call(const Outline& outline, int node);

bool is_loop(const Outline& outline, int node);
// The innermost loop that repeats the node.
int loop_repeating(const Outline& outline, int node);
// The loops that cover this line, the outermost first.
std::vector<int> loops_around_line(const Outline& outline, int line);
// Of an `if` or a loop.
int condition_of(const Outline& outline, int statement);
// The first and the last part of a `for`.
int start_of(const Outline& outline, int loop);
int step_of(const Outline& outline, int loop);
// The one body of a loop, or the one or two branches of an `if`.
std::vector<int> bodies_of(const Outline& outline, int statement);
// The loop's body is a pair of braces with nothing in them.
bool has_empty_body(const Outline& outline, int loop);
// `case 1:` or `default:`. Its last child is the statement that follows the colon.
bool is_case(const Outline& outline, int node);
bool is_statement(const Outline& outline, int node);
// The offset after its `;` or `}`.
int end_of_statement(const Outline& outline, int statement);
std::string statement_text(const Outline& outline, int statement);

// The variable, parameter or data member that a name stands for.
int declaration_of(const Outline& outline, int name);
// The data members of the class in whose method the node is.
std::vector<int> fields_in_sight(const Outline& outline, int node);
// Those that the node could name, the nearest first.
std::vector<int> variables_in_sight(const Outline& outline, int node);
// Whether it is declared outside every function.
bool is_global(const Outline& outline, int variable);
// Whether the file has a global or `static` variable that could change, and so outlast a call.
bool has_lasting_variables(const Outline& outline);
// Whether the variable is named anywhere in that node.
bool mentions(const Outline& outline, int node, int variable);
// The assignments to the variable in that node.
std::vector<int> assignments_to(const Outline& outline, int variable, int node);

}  // namespace coursekit
