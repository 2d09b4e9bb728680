// The command that Meson runs to build a solution as a library.
#include "cli/commands.h"
#include "program/stand_in_library.h"

namespace coursekit {

int run_command(const StandInOptions& options) {
  build_stand_ins(options.assignment, options.out);
  return kAllWell;
}

}  // namespace coursekit
