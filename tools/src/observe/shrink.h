// Makes a failing call or game as small as it can be while it still fails, so that a student can
// follow it by hand. The solution's object code says what each smaller input should give. Where
// that cannot run, the input stays as it is: shrinking changes the example, and never a score.
#pragma once

#include "observe/trial.h"

namespace coursekit {

// `failed` is the trial of a generated call. The result is that of the smallest.
Trial shrunk_call(const Bench& bench, Trial failed);

// The first screen that the solution shows for fewer or lower answers, and for which `fails` gives
// a screen: that one, cut where it goes wrong. And so on from there.
Screen shrunk_game(const Assignment& assignment, Program& program, Screen expected,
                   const std::function<std::optional<Screen>(const Screen&)>& fails);

// What the solution shows for these answers; nothing if it cannot run here.
std::optional<Screen> solutions_game(const Assignment& assignment, Program& program,
                                     const Strings& typed);

// Up to the read that follows so many answers.
Screen first_parts(Screen screen, size_t answers);

}  // namespace coursekit
