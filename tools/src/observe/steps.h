// The steps of observing, in their order.
#pragma once

#include <vector>

#include "observe/other_starts.h"
#include "observe/stand_ins.h"
#include "observe/trial.h"

namespace coursekit {

struct Observing {
  const Assignment& assignment;
  Program& program;
  TrialRunner runner;
  Observations seen{};
};

// game_runs.cpp
void play_games(Observing& observing);
// generated_games.cpp: adds to the listed games those generated ones that show something new.
void play_generated_games(Observing& observing);
// The screen up to where the program first goes wrong on it; nothing if it does not.
std::optional<Screen> failing_start(Observing& observing, const Screen& expected);
// game_runs.cpp. Whether some game gets further with these stand-ins than it does without the one
// for `function`.
bool mends_a_game(Observing& observing, const std::vector<StandIn>& with, FunctionId function);
// function_runs.cpp: whether each method can be tested apart from the others; see
// TrialRunner::use().
bool can_isolate_methods(Observing& observing);
// function_runs.cpp: each function on its own work. It adds the faulty ones to the stand-ins.
void try_functions(Observing& observing, StandIns& stand_ins);
// game_runs.cpp: looks more closely at the games that were not exact.
void replay_games(Observing& observing, StandIns& stand_ins);
// unseen_inputs.cpp: tries whatever has passed on inputs that no student can know.
void try_unseen_inputs(Observing& observing);

}  // namespace coursekit
