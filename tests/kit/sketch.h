// Programs and runs made up of plain values, so that a test of matching or diagnosis needs neither
// the parser nor a compiler.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "observe/observations.h"
#include "parse/outline.h"

namespace coursekit {

// The manifest's text after `format`, `title` and `total_points`. Nothing is recorded yet.
Assignment sketch_assignment(const std::string& manifest);

// Adds a call's or a game's expected screen, written as a transcript.
void record_call(Assignment& assignment, const std::string& role, const std::string& transcript);
void record_game(Assignment& assignment, const std::string& transcript);

// Each line is a comment or a function, such as
//   void paint(const int[] row, int& width) { "Row " "is wide" helper }
// whose body lists the text that it prints, the functions that it calls, and `cin` if it reads.
Outline sketch_outline(const Strings& lines);

// Each step is ">name" or "<" to enter or leave a function, "«3»" to read, or text to print.
std::shared_ptr<const Reply> sketch_reply(const Outline& outline, const Strings& steps,
                                          Ending ending = Ending::kReturned,
                                          const std::string& unwritten = "");

}  // namespace coursekit
