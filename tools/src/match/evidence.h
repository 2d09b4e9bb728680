// What can be read off the source about which function plays which role.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "parse/outline.h"

namespace coursekit {

using WordSet = std::set<std::string>;

// The words that something prints: by itself, and with all that it calls.
struct Vocabulary {
  WordSet own;
  WordSet all;
};

Vocabulary role_vocabulary(const Assignment& assignment, RoleId role);
Vocabulary function_vocabulary(const Outline& outline, FunctionId function);

// Whether it reads input, by itself or through what it calls.
enum class Reads { kNo, kYes, kPerhaps };  // perhaps, if some of it is not written yet
bool role_reads(const Assignment& assignment, RoleId role);
Reads function_reads(const Outline& outline, FunctionId function);

// It takes by value what the role changes through its one reference, and returns that type.
bool returns_its_output(const Role& role, const Outline& outline, FunctionId function);

// From 0 to 1; two empty sets are alike.
double overlap(const WordSet& left, const WordSet& right);

// "// [id]", which the starter puts above each function's place.
std::string marker_of(const Role& role);

// Where the file has that marker, or 0.
int marker_line(const Role& role, const Outline& outline);

// For each function, the role whose marker it stands under, if any.
ListOf<FunctionId, RoleId> marked_roles(const Manifest& manifest, const Outline& outline);

}  // namespace coursekit
