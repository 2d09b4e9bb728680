// Builds a program once with all of its edits, each behind a switch. The field calls this mutant
// schemata. Trying one edit then costs a call, and not a compile.
#pragma once

#include <memory>

#include "cause/edits.h"
#include "program/program.h"

namespace coursekit {

// No code is made for the `unused` functions, which saves time.
class EditedBuilds {
 public:
  // With a spare core, it starts a compiler at once, so that the first build need not wait for
  // that.
  explicit EditedBuilds(const Program& original);
  const Program& original() const { return original_; }

  // With a spare core, starts on a build that is likely to be wanted. False if that had begun
  // already.
  bool expect(const std::vector<Edit>& edits, const std::vector<FunctionId>& unused);
  // An edit that does not compile loses its splices. Null if there can be no such build.
  std::unique_ptr<Program> build(std::vector<Edit>& edits, const std::vector<FunctionId>& unused);

 private:
  using Additions = std::map<int, std::string>;
  std::unique_ptr<Program>& started(const std::vector<Edit>& edits,
                                    const std::vector<FunctionId>& unused);

  const Program& original_;
  std::unique_ptr<Program> spare_;
  std::map<Additions, std::unique_ptr<Program>> started_;
};

// What switches one of them on.
Experiment switch_for(const std::vector<Edit>& edits, size_t index);

}  // namespace coursekit
