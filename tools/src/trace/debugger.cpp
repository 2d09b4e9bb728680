#include "trace/debugger.h"

#include "base/error.h"
#include "injected/confine.h"
#include "injected/journal.h"
#include "model/conversion.h"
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

std::string initial_value(const Type& type, const Value& value) {
  if (type.is_enum() && value.kind == Value::kText) return type.base + "::" + value.text;
  if (value.kind == Value::kText) return as_literal(value.text);
  if (value.kind == Value::kWord) return "nullptr";
  if (value.kind != Value::kList)
    return fmt::format("static_cast<{}>({:#}L)", type.base, value.number);
  Strings parts;
  for (const Value& part : value.parts)
    parts.push_back(initial_value(type.parts.at(type.is_struct() ? parts.size() : 0), part));
  std::string list = "{" + join(parts, ", ") + "}";
  if (!type.indirect) return list;
  return fmt::format("new Bare<{}>[{}]{}", type.element().spelling, parts.size(), list);
}

// An array is a variable of its own, so that gdb shows its elements.
std::string declaration_of(Type type, const std::string& name, const Value& value) {
  if (!decays(type) || value.kind == Value::kWord) {
    const std::string spelling = decays(type) ? "auto" : "Bare<" + type.spelling + ">";
    return fmt::format("{} {} = {};", spelling, name, initial_value(type, value));
  }
  type.indirect = false;
  return fmt::format("Bare<{}> {}[{}] = {};", type.element().spelling, name,
                     value.kind == Value::kText ? value.text.size() + 1 : value.parts.size(),
                     initial_value(type, value));
}

// A `main` that makes the test's call, with `cout` set as the test found it.
std::string test_of(const Outline& outline, const Request& request) {
  const Function& function = outline.functions[request.function];
  for (const int parameter : function.parameters) {
    const Type& type = outline.node(parameter).type;
    if (holds_object(type) || type.is_stream())
      fail(
          "--gdb cannot make the object or the stream that `{}` needs. Leave out --gdb, or add "
          "--typing to run the whole program.",
          function.name);
  }
  std::string text = fmt::format(
      "#include <cstdlib>\n#include <iostream>\n"
      "template <class Type> using Bare = std::remove_reference_t<Type>;\n"
      "extern \"C\" int __wrap_main() {{\n  std::srand({});\n"
      "  std::cout.setf(static_cast<std::ios::fmtflags>({}));\n  std::cout.precision({});\n  "
      "std::cout.fill({});\n",
      request.seed, request.format.flags, request.format.precision,
      static_cast<int>(request.format.fill));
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

// So that gdb shows the student's own files.
std::string with_true_lines(const fs::path& file, const Outline& outline) {
  std::string text = fmt::format("#line 1 {}\n", as_literal(fs::absolute(file).string()));
  int number = 0;
  for (const std::string& line : lines_of(outline.text)) {
    text += line + "\n";
    const SourceLine next = outline.lines[++number];
    if (outline.lines.is_kits(number))
      text += fmt::format("#line {} {}\n", next.number,
                          as_literal((fs::absolute(file).parent_path() / next.file).string()));
  }
  return text;
}

}  // namespace

int debug(const fs::path& file, const Outline& outline, const Request& request,
          const std::string& function, const Surroundings& surroundings) {
  if (find_program("gdb").empty())
    fail("--gdb needs gdb, which is not installed. Run: sudo apt-get install gdb");
  const Scratch scratch;
  const fs::path& folder = scratch.path();
  std::string typed;
  for (const std::string& value : request.typed) typed += value == kEndOfInput ? "" : value + "\n";
  write_file(folder / "typed", typed);
  for (const GivenFile& given : surroundings.files) {
    if (given.exists) write_file(folder / given.name, given.content);
  }
  write_file(
      folder / "test.cpp",
      fmt::format(
          "{}{}extern \"C\" long __wrap_time(long* now) {{ return now ? *now = {} : {}; }}\n",
          request.function ? test_of(outline, request) : "", kStopAtBadAccess, request.seed,
          request.seed));
  write_file(folder / "unit.cpp", with_true_lines(file, outline) + "#include \"test.cpp\"\n");
  // A function that is not written yet matters only if it is called.
  Strings compile{toolchain().compiler,
                  "-std=gnu++17",
                  kSignedChar,
                  "-g",
                  "-gdwarf-4",
                  "-O0",
                  "-w",
                  "-no-pie",
                  "-fno-pie",
                  "-fsanitize=address",
                  "-Wl,--unresolved-symbols=ignore-all,--wrap=time",
                  "unit.cpp",
                  "-o",
                  "program"};
  const fs::path& runtime = toolchain().runtime;
  append(compile,
         {"-Wl,--no-as-needed", runtime, "-Xlinker", "-rpath", "-Xlinker", runtime.parent_path()});
  if (request.function) compile.emplace_back("-Wl,--wrap=main");
  const Finished built = run({.arguments = compile, .folder = folder});
  if (built.status != 0)
    fail("this file cannot be built for gdb. The compiler said: {}", capped(trim(built.err), 600));

  Strings environment{"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:disable_coredump=0",
                      fmt::format("{}=1", kDebuggedVariable)};
  const std::string wrapper = command_text({toolchain().confine, kRealFiles});
  for (const std::string& variable : own_environment()) {
    if (!variable.starts_with("ASAN_OPTIONS=")) environment.push_back(variable);
  }
  return run_at_terminal(
      {{"gdb", "-quiet", "-iex", "set debuginfod enabled off", "-ex",
        "skip -rfunction ^std::", "-ex", "break -qualified " + function, "-ex",
        fmt::format("set args {} < typed", command_text(request.command_line)), "-ex",
        "set startup-with-shell on", "-ex", "set exec-wrapper " + wrapper, "-ex", "run", "program"},
       folder,
       environment});
}

}  // namespace coursekit
