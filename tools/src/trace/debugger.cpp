#include "trace/debugger.h"

#include "base/error.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

// In place of the sanitizer's own report, which fills the screen.
constexpr const char* kStopAtBadAccess = R"(
extern "C" void __asan_on_error() {
  __builtin_printf("\nYour code has used memory that is not its own, as outside an array.\n"
                   "Type `up` until you see your own line, and then `info locals`.\n");
  __builtin_trap();
}
)";

std::string as_literal(const std::string& text) {
  std::string literal = "\"";
  for (const char c : text) literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  return literal + "\"";
}

std::string declaration_of(const Type& type, const std::string& name, const Value& value) {
  if (type.is_text())
    return fmt::format("{} {} = {};", type.shape == Shape::kSingle ? "std::string" : "const char*",
                       name, as_literal(value.text));
  Strings numbers;
  for (const Number number : value.numbers)
    numbers.push_back(fmt::format("static_cast<{}>({:#}L)", type.base, number));
  if (type.shape == Shape::kVector)
    return fmt::format("std::vector<{}> {}{{{}}};", type.base, name, join(numbers, ", "));
  return fmt::format("{} {}{}{{{}}};", type.base, name,
                     type.shape == Shape::kArray ? fmt::format("[{}]", numbers.size()) : "",
                     join(numbers, ", "));
}

// A `main` that makes the test's call, with `cout` set as the test found it.
std::string test_of(const Outline& outline, const Request& request) {
  const Function& function = outline.functions[request.function];
  std::string text = fmt::format(
      "#include <iostream>\nextern \"C\" int __wrap_main() {{\n"
      "  std::cout.setf(static_cast<std::ios::fmtflags>({}));\n  std::cout.precision({});\n  "
      "std::cout.fill({});\n",
      request.format.flags, request.format.precision, static_cast<int>(request.format.fill));
  Strings names;
  for (const int parameter : function.parameters) {
    const Node& node = outline.node(parameter);
    const Value& value = request.arguments.at(names.size());
    names.push_back(node.name.empty() ? fmt::format("argument_{}", names.size())
                                      : "test_" + node.name);
    text += "  " + declaration_of(node.type, names.back(), value) + "\n";
  }
  for (int time = 0; time < request.times; ++time)
    text += fmt::format("  {}({});\n", function.qualified_name, join(names, ", "));
  return text + "  return 0;\n}\n";
}

}  // namespace

int debug(const fs::path& file, const Outline& outline, const Request& request,
          const std::string& function) {
  if (find_program("gdb").empty())
    fail("--gdb needs gdb, which is not installed. Run: sudo apt-get install gdb");
  const Scratch scratch;
  const fs::path& folder = scratch.path();
  write_file(folder / "typed", request.typed.empty() ? "" : join(request.typed, "\n") + "\n");
  write_file(folder / "test.cpp",
             (request.function ? test_of(outline, request) : "") + kStopAtBadAccess);
  write_file(folder / "unit.cpp", fmt::format("#line 1 {}\n{}\n#include \"test.cpp\"\n",
                                              as_literal(fs::absolute(file)), outline.text));
  // A function that is not written yet matters only if it is called.
  Strings compile{toolchain().compiler,
                  "-std=gnu++17",
                  "-g",
                  "-gdwarf-4",
                  "-O0",
                  "-w",
                  "-no-pie",
                  "-fno-pie",
                  "-fsanitize=address",
                  "-Wl,--unresolved-symbols=ignore-all",
                  "unit.cpp",
                  "-o",
                  "program"};
  if (request.function) compile.emplace_back("-Wl,--wrap=main");
  const Finished built = run({.arguments = compile, .folder = folder});
  if (built.status != 0)
    fail("this file cannot be built for gdb. The compiler said: {}", capped(trim(built.err), 600));

  Strings environment{"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0"};
  append(environment, own_environment());
  return run_at_terminal({{"gdb", "-quiet", "-iex", "set debuginfod enabled off", "-ex",
                           "skip -rfunction ^std::", "-ex", "break -qualified " + function, "-ex",
                           "set args < typed", "-ex", "run", "program"},
                          folder,
                          environment});
}

}  // namespace coursekit
