#include "program/stand_in_library.h"

#include "assignment/assignment.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "base/wire.h"
#include "model/conversion.h"
#include "parse/syntax.h"
#include "program/adapter.h"
#include "program/build.h"
#include "program/instrument.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr const char* kExported = R"(extern "C" __attribute__((visibility("default"))))";

std::string library_source(const Manifest& manifest, const Outline& outline) {
  std::map<int, std::string> notes;
  std::string calls;
  Layouts layouts;
  layouts.has_lasting_variables = has_lasting_variables(outline);
  for (const RoleId role : manifest.roles.ids()) {
    const FunctionId id = solutions_function(manifest.roles[role], outline);
    if (!id) fail("the solution lacks {}.", manifest.roles[role].id);
    const Function& function = outline.functions[id];
    if (takes_additions(outline, function))
      notes[outline.node(function.body).begin + 1] = entry_note(outline, id, role.number());
    calls += fmt::format("case {}: {{ {} break; }}\n", role.number(), call_of(outline, function));
    layouts.functions.push_back(signature_of(outline, function));
  }
  if (!outline.main) fail("the solution lacks main.");
  const bool takes_words = !outline.functions[outline.main].parameters.empty();
  return fmt::format(
      R"({1}
{0} const char coursekit_layouts[] = {2};
{0} const unsigned long coursekit_layouts_size = sizeof coursekit_layouts - 1;
{0} void coursekit_role(int role, char** coursekit_places, void (*coursekit_keep)(const void*)) {{
  switch (role) {{
{3}  }}
}}
{0} void coursekit_main() {{ main({4}); }}
)",
      kExported, with_additions(outline.text, notes), as_literal(to_wire(layouts)), calls,
      takes_words ? "coursekit_word_count(), (coursekit_type<" +
                        outline.node(outline.functions[outline.main].parameters.at(1))
                            .type.element()
                            .spelling +
                        ">*) coursekit_words()"
                  : "");
}

std::string library_for(const std::string& assignment) {
  const AssignmentFiles files = files_of(assignment);
  const Workspace workspace(Isolation::kNone);
  const Outline outline = parse(workspace, read_program(files.solution, true)).outline;
  write_file(workspace.folder() / "solution.cpp",
             library_source(read_manifest(files.manifest), outline));
  // The kernel's kind of sanitizer only calls out at each access, and so suits the sanitizer of
  // whichever compiler builds the student's program. A caller's bad index is then caught in here
  // too.
  Strings command{usual_compiler(),
                  "-std=gnu++17",
                  kSignedChar,
                  "-w",
                  "-fno-access-control",
                  "-shared",
                  "-fPIC",
                  "-s",
                  "-fvisibility=hidden",
                  "-fsanitize=kernel-address",
                  "-fno-sanitize-recover=all",
                  "-Wl,-Bsymbolic",
                  "-include",
                  kit_folder() / "tools/src/program/portable.h",
                  "-include",
                  toolchain().bridge,
                  "solution.cpp",
                  "-o",
                  "library.so"};
  // Linked against no library, it asks for no version of any. The student's program has them all.
  command.emplace_back("-nodefaultlibs");
  append(command, {"-lgcc", "-l:libc_nonshared.a"});
  append(command, wrapping_flags());
  const Finished built = run_tool(workspace, command);
  if (built.status != 0) fail("{}", built.err);
  return read_file(workspace.folder() / "library.so");
}

}  // namespace

FunctionId solutions_function(const Role& role, const Outline& solution) {
  const auto has_type = [&](int parameter, const RoleParameter& wanted) {
    return same_type(solution.node(parameter).type, wanted.type);
  };
  const FunctionId exact = solution.functions.id_where([&](const Function& function) {
    return function.defined() && function.name == role.name &&
           ranges::equal(function.parameters, role.parameters, has_type);
  });
  return exact ? exact : solution.definition_named(role.name);
}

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
