#include "observe/cases.h"

#include <dlfcn.h>

#include "assignment/assignment.h"
#include "base/error.h"

namespace coursekit {

Cases load_cases(const Manifest& manifest) {
  Cases cases;
  if (manifest.roles.empty()) return cases;
  const AssignmentFiles files = files_of(manifest.name);
  const bool whole = manifest.hidden_tests == HiddenTests::kRevealed &&
                     ranges::any_of(manifest.roles, &Role::has_hidden_cases);
  const fs::path& module = whole ? files.hidden_cases : files.cases;
  if (!fs::exists(module))
    fail("the tests of {} are not built. Add or mend tests/{}/cases.cpp, and build the kit again.",
         manifest.name, manifest.name);
  void* library = dlopen(module.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (library != nullptr)
    cases.module = static_cast<CaseModule*>(dlsym(library, kCaseModuleSymbol));
  if (cases.module == nullptr) {
    fail("cannot load the tests of {}: {}. Build the kit again.", manifest.name, dlerror());
  }

  Strings suites;
  for (const Role& role : manifest.roles) suites.push_back(replace_all(role.id, "_", ""));
  cases.of_role.resize(suites.size());
  for (const CaseName& name : cases.module->list()) {
    const auto role = ranges::find(suites, lower(name.suite));
    if (role == suites.end()) {
      fail("tests/{}: the suite {} is named after no function of the manifest. {}", manifest.name,
           name.suite, suggestion(name.suite, suites));
    }
    cases.of_role[RoleId(role - suites.begin())].push_back(name);
  }
  for (const RoleId role : manifest.roles.ids()) {
    if (!cases.of_role[role].empty()) continue;
    fail("tests/{}: `{}` has no test. Add a suite with its id in CamelCase.", manifest.name,
         manifest.roles[role].id);
  }
  return cases;
}

}  // namespace coursekit
