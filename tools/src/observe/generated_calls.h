// Compares one function with the solution's, on generated inputs.
#pragma once

#include <span>

#include "observe/trial.h"

namespace coursekit {

// The name of the trial, after its suite's.
constexpr const char* kGeneratedCase = "GeneratedInputs";

// The assignment's generated calls of the function. The trial has only what went wrong: the first
// call that fails, or else a call for each message with a slip.
Trial try_generated_calls(const Bench& bench, const std::string& suite);

// Starts on them in the background.
void call_generated_ahead(const Bench& bench);

// The test's one call as a trial, given what the program replied.
Trial judge_generated(const Bench& bench, const GeneratedTest& test,
                      const std::shared_ptr<const Reply>& reply);

// The first of its result and its arguments that the reply has otherwise.
std::optional<Mismatch> first_mismatch(const Bench& bench, const GeneratedTest& test,
                                       const Reply& reply);

CallOrder order_of(const Role& role, const GeneratedTest& test);
Request request_for(const Bench& bench, const GeneratedTest& test);

// The test that a right function's reply makes. It keeps only the answers that were read.
GeneratedTest as_test(const Bench& bench, const CallOrder& order, const Reply& reply);

// Makes as many of the calls as one process takes, and gives the reply of each that returned.
std::vector<Reply> call_together(const Bench& bench, std::span<const GeneratedTest> tests,
                                 bool once);

// The bench on which the solution's function answers for the student's; nothing if it cannot.
std::optional<Bench> with_solution(const Bench& bench);
// The test that the call makes on that bench; nothing if it does not return.
std::optional<GeneratedTest> solutions_call(const Bench& solution, const CallOrder& order);
// The same for many calls, of which only the arguments and the typing are given.
std::vector<GeneratedTest> answered_by(const Bench& solution, std::span<const GeneratedTest> calls);

// The trial of the first test that fails. It keeps its own copy of that test.
std::optional<Trial> first_failing_test(const Bench& bench, std::span<const GeneratedTest> tests);

}  // namespace coursekit
