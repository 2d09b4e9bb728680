#include "author/stand_ins.h"

#include "assignment/assignment.h"
#include "base/error.h"
#include "base/source.h"
#include "program/build.h"
#include "program/instrument.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr const char* kExported = R"(extern "C" __attribute__((visibility("default"))))";

// Slot 0 is for the result, and the rest are the role's parameters.
std::string entry_for(const Role& role) {
  std::string before;
  std::string after;
  Strings arguments;
  for (const RoleParameter& parameter : role.parameters) {
    const Type& type = parameter.type;
    const std::string slot = fmt::format("coursekit_slots[{}]", arguments.size() + 1);
    const std::string name = arguments.emplace_back(fmt::format("coursekit_{}", arguments.size()));
    if (type.shape == Shape::kArray) {
      before += fmt::format(
          "auto* {} = static_cast<{}*>({}.{});", name, type.base, slot,
          type.is_text() ? fmt::format("text ? (void*) {}.text : nullptr", slot) : "pointer");
    } else if (type.is_text()) {
      before += fmt::format("std::string {} = {}.text;", name, slot);
    } else {
      before += fmt::format("{} {} = {}.number;", type.base, name, slot);
      after += fmt::format("{}.number = {};", slot, name);
    }
  }
  std::string call = fmt::format("{}({})", role.id, join(arguments, ", "));
  if (role.returns.is_text()) {
    call = fmt::format(
        "static std::string coursekit_kept; coursekit_slots[0].text = (coursekit_kept = "
        "{}).c_str()",
        call);
  } else if (role.returns.number) {
    call = "coursekit_slots[0].number = " + call;
  }
  return fmt::format("{} void coursekit_role_{}(coursekit_slot* coursekit_slots) {{ {} {}; {} }}\n",
                     kExported, role.id, before, call, after);
}

std::string library_source(const Manifest& manifest, const Outline& outline) {
  std::map<int, std::string> notes;
  std::string entries;
  for (const RoleId role : manifest.roles.ids()) {
    const FunctionId function = outline.definition_named(manifest.roles[role].id);
    if (!function) fail("the solution lacks {}.", manifest.roles[role].id);
    const int brace = outline.node(outline.functions[function].body).begin;
    if (!contains(outline.text_of(outline.node(outline.functions[function].definition)),
                  "constexpr"))
      notes[brace + 1] = entry_note(outline, function, role.number());
    entries += entry_for(manifest.roles[role]);
  }
  if (!outline.main) fail("the solution lacks main.");
  const bool takes_arguments = !outline.functions[outline.main].parameters.empty();
  return fmt::format(
      "{}\n#include <string>\n{}{} void coursekit_main() {{ char name[] = \"solution\"; char* "
      "names[] = {{name, nullptr}}; main({}); }}\n",
      with_additions(outline.text, notes), entries, kExported, takes_arguments ? "1, names" : "");
}

std::string library_for(const std::string& assignment) {
  const AssignmentFiles files = files_of(assignment);
  const Workspace workspace(Isolation::kNone);
  const Outline outline = parse(workspace, read_source(files.solution)).outline;
  write_file(workspace.folder() / "solution.cpp",
             library_source(read_manifest(files.manifest), outline));
  // The kernel's kind of sanitizer only calls out at each access, and so suits the sanitizer of
  // whichever compiler builds the student's program. A caller's bad index is then caught in here
  // too.
  const Finished built = run_tool(
      workspace, {"g++", "-std=gnu++17", "-w", "-shared", "-fPIC", "-s", "-fvisibility=hidden",
                  "-fsanitize=kernel-address", "-fno-sanitize-recover=all", "-Wl,-Bsymbolic",
                  "-include", toolchain().bridge, "solution.cpp", "-o", "library.so"});
  if (built.status != 0) fail("{}", built.err);
  return read_file(workspace.folder() / "library.so");
}

}  // namespace

void build_stand_ins(const std::string& assignment, const fs::path& out) {
  std::string library;
  try {
    library = library_for(assignment);
  } catch (const Error&) {
    library.clear();
  }
  write_file(out, library);
}

}  // namespace coursekit
