// Runs a role's GoogleTest cases against one of the student's functions.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "observe/cases.h"
#include "observe/run.h"
#include "parse/outline.h"
#include "program/program.h"

namespace coursekit {

// Everything that a trial needs, for one student's file.
struct TestSetup {
  const Assignment& assignment;
  const Cases& cases;
  const Outline& outline;
  Program& program;
  // The settings of cout that each function meets in the student's own games. It is tested in
  // those, so it may rely on what another has left behind, and must undo what would spoil it.
  std::map<int, std::vector<CoutFormat>> formats{};
  bool recording = false;  // there is no expected text yet
};

// Which function plays a role, and which of the role's parameters each of its own receives.
struct Binding {
  int function = -1;
  std::vector<int> order;
  bool callable = false;
};

struct TrialCall {
  std::string heading;
  std::string arguments;  // "{3, 1, 8}, 2", in the order of the student's parameters
  Strings typed;
  const Recording* recording = nullptr;
  ComparedRun compared;
  std::string changed_input;  // a parameter that it should only have read
};

struct Trial {
  std::string test;
  std::vector<TrialCall> calls;
  Strings failed_assertions;

  // The calls returned, and with the right values.
  bool values_right() const;
  // The screens show the right play as well.
  bool behaves() const;
  bool exact() const;
};

enum class Until { kFirstFailure, kEnd };

// Each case in the last of the formats, and the first case in the others too.
// It always stops after a case that ran out of time.
std::vector<Trial> run_trials(TestSetup& setup, int role, const Binding& binding, Until until);
std::vector<Trial> run_trials(TestSetup& setup, int role, const Binding& binding, Until until,
                              const std::vector<CoutFormat>& formats);

bool all_behave(const std::vector<Trial>& trials);
bool all_exact(const std::vector<Trial>& trials);

// Adds to setup.formats from a whole game, as far as it was played rightly. What a function meets
// after that is the doing of whoever went wrong.
void learn_formats(TestSetup& setup, const Reply& game, Place right_until);
constexpr Place kWholeScreen{SIZE_MAX, 0};

Edges edges_of(const Role& role);

}  // namespace coursekit
