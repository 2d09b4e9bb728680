#include "program/adapter.h"

#include <fmt/core.h>

#include "program/instrument.h"
#include "program/probes.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

Strings parameter_types(const Outline& outline, const Function& function) {
  Strings types;
  for (const int parameter : function.parameters) {
    const std::string& spelling = outline.node(parameter).type.spelling;
    const size_t bracket = spelling.find('[');
    const bool decays = bracket != std::string::npos && !contains(spelling, "(");
    types.push_back(decays ? spelling.substr(0, bracket) + "*" +
                                 spelling.substr(spelling.find(']') + 1)
                           : spelling);
  }
  return types;
}

// The adapter uses ordinary words, which a student may have made into macros.
std::string undefine_macros(const Outline& outline) {
  std::string text;
  const std::vector<Token>& tokens = outline.tree.tokens;
  for (size_t at = 2; at < tokens.size(); ++at) {
    if (outline.text_of(tokens[at - 2]) == "#" && outline.text_of(tokens[at - 1]) == "define") {
      text += fmt::format("#undef {}\n", outline.text_of(tokens[at]));
    }
  }
  return text;
}

// Any other is left to the linker's placeholder, which cannot name it.
bool has_placeholder(const Outline& outline, const Function& function) {
  if (function.defined() || !function.callable) return false;
  const Node& prototype = outline.node(function.prototypes.front());
  return prototype.parent < 0 && !contains(outline.text_of(prototype), "except") &&
         join(parameter_types(outline, function), "").find_first_of("[(") == std::string::npos;
}

// A body for each prototype that has none, so that the rest links.
std::string placeholders(const Outline& outline) {
  std::string text;
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (!has_placeholder(outline, function)) continue;
    Strings named;
    for (const std::string& type : parameter_types(outline, function))
      named.push_back(fmt::format("{} coursekit_{}", type, named.size()));
    text += fmt::format("auto {0}({1}) -> {2} {{{3} coursekit_not_written(\"{0}\"); }}\n",
                        function.name, join(named, ", "), function.returns.spelling,
                        entry_note(outline, id, id.number()));
  }
  return text;
}

struct Passing {
  std::string before;
  std::string argument;
  std::string after;
};

Passing pass(const Type& type, size_t at) {
  const std::string name = fmt::format("coursekit_{}", at);
  if (type.is_text() && type.shape == Shape::kArray) {
    return {fmt::format("const char* {} = coursekit_text({});", name, at), name, ""};
  }
  if (type.is_text()) {
    return {fmt::format("::std::basic_string<char> {}(coursekit_text({}));", name, at), name,
            fmt::format("coursekit_keep_text({}, {}.c_str());", at, name)};
  }
  const std::string load = fmt::format("auto* {} = coursekit_load<{}>({});", name, type.base, at);
  if (type.shape == Shape::kVector) {
    return {fmt::format("{0} ::std::vector<{1}> {2}v({2}, {2} + coursekit_size({3}));", load,
                        type.base, name, at),
            name + "v", fmt::format("coursekit_keep({0}, {1}v.data(), {1}v.size());", at, name)};
  }
  return {load, type.shape == Shape::kSingle ? "*" + name : name,
          fmt::format("coursekit_keep({0}, {1}, coursekit_size({0}));", at, name)};
}

std::string call_of(const Outline& outline, const Function& function) {
  std::string before;
  std::string after;
  Strings arguments;
  for (const int parameter : function.parameters) {
    const Passing passing = pass(outline.node(parameter).type, arguments.size());
    before += passing.before;
    after += passing.after;
    arguments.push_back(passing.argument);
  }
  // The cast picks this function from among any others of its name.
  const Type& returns = function.returns;
  std::string call = fmt::format("static_cast<auto (*)({}) -> {}>(&{})({})",
                                 join(parameter_types(outline, function), ", "), returns.spelling,
                                 function.qualified_name, join(arguments, ", "));
  if (returns.is_text()) {
    call = fmt::format("coursekit_keep_text(-1, {}{})", call,
                       returns.shape == Shape::kSingle ? ".c_str()" : "");
  } else if (returns.number && returns.shape == Shape::kSingle) {
    call = fmt::format("coursekit_keep_number(-1, {})", call);
  }
  return fmt::format("{} {}; {}", before, call, after);
}

}  // namespace

bool can_call(const Outline& outline, const Function& function) {
  const auto unusual = [&](int parameter) { return !is_plain(outline.node(parameter).type); };
  return function.callable && function.defined() && ranges::none_of(function.parameters, unusual) &&
         (function.returns.base == "void" || is_plain(function.returns));
}

std::string with_adapter(const Outline& outline, bool with_probes) {
  std::string calls;
  for (const FunctionId index : outline.functions.ids()) {
    const Function& function = outline.functions[index];
    if (!can_call(outline, function)) continue;
    calls +=
        fmt::format("    case {}: {{ {} break; }}\n", index.number(), call_of(outline, function));
  }
  // Wrapping main, rather than renaming it, keeps its right to end without a `return`.
  return fmt::format(R"(#line 1 "{}"
{}

#line 1 "adapter"
{}{}
extern "C" __attribute__((visibility("default"))) void __asan_on_error() {{ coursekit_bad_access(); }}
extern "C" __attribute__((visibility("default"))) void __ubsan_on_report() {{ coursekit_last_frames(); }}
extern "C" void coursekit_placeholder() {{ coursekit_unresolved(); }}
extern "C" __attribute__((weak)) int __real_main(int, char**, char**);
extern "C" __attribute__((no_sanitize("address", "undefined")))
int __wrap_main(int count, char** arguments, char** environment) {{
  if (coursekit_function() < 0 && !__real_main) coursekit_not_written("main");
  if (coursekit_function() < 0) __real_main(count, arguments, environment);
  else while (coursekit_again()) switch (coursekit_function()) {{
{}  }}
  coursekit_returned();
  return 0;
}}
)",
                     kStudentFile,
                     instrumented(outline, with_probes ? probes_for(outline).additions
                                                       : std::map<int, std::string>{}),
                     undefine_macros(outline), placeholders(outline), calls);
}

}  // namespace coursekit
