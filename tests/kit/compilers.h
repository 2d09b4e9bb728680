// What g++ and clang++ say of the tests' small programs.
//
// Running them takes minutes, so their answers are stored in fixtures/compilers. A program that is
// not there is compiled. COURSEKIT_COMPILERS=real compiles every one, as the slow suite does to
// hold the stored answers true, and COURSEKIT_COMPILERS=store also writes those files afresh.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/files.h"
#include "program/build.h"

namespace coursekit {

// The kit keeps one compiler for a whole process, so the tests run each for themselves.
class Compiler {
 public:
  explicit Compiler(std::string name);

  const std::string& name() const { return name_; }
  // Nothing if it accepts the text.
  std::optional<BuildFailure> compile(const std::string& text);
  // Writes the answers that this run has had, if COURSEKIT_COMPILERS says so.
  void store() const;

 private:
  std::string run_on(const std::string& text);

  std::string name_;
  std::map<std::string, std::string> answers_;  // by the digest of the text; empty if it compiles
  Scratch scratch_;
};

}  // namespace coursekit
