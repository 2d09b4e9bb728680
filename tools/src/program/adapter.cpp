#include "program/adapter.h"

#include <fmt/format.h>

#include <utility>

#include "base/pattern.h"
#include "model/conversion.h"
#include "parse/syntax.h"
#include "program/instrument.h"
#include "program/probes.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr const char* kCallsFile = "coursekit-calls";

// So that an error in the adapter's code for a function gives that function's number as its line.
std::string line_of_call(FunctionId function) {
  return fmt::format("#line {} \"{}\"\n", function.number() + 1, kCallsFile);
}

std::string named(const Type& type) {
  return "coursekit_type<" + type.spelling + ">";
}

Strings parameter_types(const Outline& outline, const Function& function) {
  Strings types;
  for (const int parameter : function.parameters)
    types.push_back(named(outline.node(parameter).type));
  return types;
}

// Any other is left to the linker's placeholder, which cannot name it.
bool has_placeholder(const Outline& outline, const Function& function) {
  if (function.defined() || !function.callable) return false;
  const int prototype = function.prototypes.front();
  return (outline.node(prototype).parent < 0 || function.is_member()) &&
         !has(outline.tokens_of(prototype), "noexcept") &&
         !contains(join(parameter_types(outline, function), ""), "(");
}

std::string signature_text(const Outline& outline, const Function& function) {
  Strings parameters = parameter_types(outline, function);
  for (size_t at = 0; at < parameters.size(); ++at)
    parameters[at] += fmt::format(" coursekit_{}", at);
  if (function.takes_object()) parameters.erase(parameters.begin());
  std::string heading =
      fmt::format("{}({})", function.qualified_name.substr(2), join(parameters, ", "));
  if (function.is_constructor()) return heading;
  const bool constant =
      function.takes_object() && outline.node(function.parameters[0]).type.constant;
  return fmt::format("auto {}{} -> {}", heading, constant ? " const" : "", named(function.returns));
}

// The expression that calls it with these arguments, of which a method's first is the object.
std::string call_with(const Outline& outline, const Function& function, Strings arguments) {
  // The cast picks this function from among any others of its name.
  if (!function.takes_object())
    return fmt::format("static_cast<auto (*)({}) -> {}>(&{})({})",
                       join(parameter_types(outline, function), ", "), named(function.returns),
                       function.qualified_name, join(arguments, ", "));
  const std::string object = arguments.front();
  arguments.erase(arguments.begin());
  const std::string& name = outline.node(function.declaration()).name;
  if (!function.is_constructor())
    return fmt::format("{}.{}({})", object, name, join(arguments, ", "));
  const std::string type =
      "struct " + function.qualified_name.substr(0, function.qualified_name.rfind("::"));
  const std::string place = "coursekit_place{coursekit_places[0]}";
  if (function.is_implicit()) return fmt::format("coursekit_make<{}>({})", type, place);
  return fmt::format("::new ({}) coursekit_type<{}>({})", place, type, join(arguments, ", "));
}

// A body for each prototype that has none, so that the rest links.
std::string placeholders(const Outline& outline) {
  std::string text;
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (!has_placeholder(outline, function)) continue;
    text += line_of_call(id);
    text += fmt::format("{} {{{} coursekit_not_written(\"{}\"); }}\n",
                        signature_text(outline, function), entry_note(outline, id, id.number()),
                        function.name);
  }
  return text;
}

uint32_t element_sizes(const Outline& outline, const Function& function) {
  std::vector<int> in_sight = function.parameters;
  if (function.defined()) append(in_sight, outline.find(Kind::kVariable, function.body));
  if (function.defined()) append(in_sight, fields_in_sight(outline, function.body));
  for (int top = 0; top < function.definition; top = outline.node(top).after) {
    if (outline.kind(top) == Kind::kVariable) in_sight.push_back(top);
  }
  uint32_t sizes = 0;
  for (const int variable : in_sight) {
    const Type& type = outline.node(variable).type;
    if (type.parts.empty() || outline.node(variable).name == kThis) continue;
    if (!type.number) return kMixedElements;
    sizes |= type.element().size;
  }
  return sizes;
}

// Without what only the judge reads, since every program loads these as it starts.
Type bare_layout(Type type) {
  type.spelling.clear();
  for (Type& part : type.parts) part = bare_layout(part);
  return type;
}

}  // namespace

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

std::string call_of(const Outline& outline, const Function& function) {
  Strings arguments;
  for (const int parameter : function.parameters) {
    const Type& type = outline.node(parameter).type;
    arguments.push_back(fmt::format(
        fmt::runtime(decays(type) &&
                             (contains(type.spelling, "(*") || !type.spelling.ends_with(']'))
                         ? "reinterpret_cast<{}>(coursekit_places[{}])"
                         : "reinterpret_cast<{}&>(*coursekit_places[{}])"),
        named(type), arguments.size()));
  }
  const std::string call = call_with(outline, function, arguments);
  if (function.returns.is_void()) return call + ";";
  // A later call of the same test may use the object.
  if (function.returns.is_class && !function.returns.reference)
    return fmt::format("coursekit_keep(::new auto({}));", call);
  return fmt::format(
      "auto&& coursekit_given = {}; coursekit_keep(__builtin_addressof(coursekit_given));", call);
}

Signature signature_of(const Outline& outline, const Function& function) {
  Signature signature{{}, bare_layout(function.returns), element_sizes(outline, function)};
  for (const int parameter : function.parameters)
    signature.parameters.push_back(bare_layout(outline.node(parameter).type));
  return signature;
}

Layouts layouts_of(const Outline& outline, bool with_probes) {
  Layouts layouts;
  for (const Function& function : outline.functions)
    layouts.functions.push_back(signature_of(outline, function));
  for (int index = 0; with_probes && index < std::ssize(outline.tree.nodes); ++index) {
    if (can_be_shown(outline.node(index)))
      layouts.variables.push_back({index, bare_layout(outline.node(index).type)});
  }
  return layouts;
}

bool can_call(const Outline& outline, const Function& function) {
  const auto unusual = [&](int parameter) { return !can_be_passed(outline.node(parameter).type); };
  return function.callable && function.defined() && ranges::none_of(function.parameters, unusual) &&
         (function.returns.is_void() || can_be_passed(function.returns));
}

bool leave_out_what_failed(Outline& outline, std::string_view compiler_said) {
  const size_t before = outline.lines_left_alone.size();
  bool dropped_call = false;
  for (const std::string& line : lines_of(compiler_said)) {
    if (const int own = student_line_in(line); own > 0) outline.lines_left_alone.insert(own);
    const auto call = search(line, fmt::format(R"(^{}:(\d{{1,9}}):.*error)", kCallsFile));
    const FunctionId function = call ? FunctionId(std::stoi((*call)[1]) - 1) : FunctionId();
    if (function && function.number() < std::ssize(outline.functions))
      dropped_call |= std::exchange(outline.functions[function].callable, false);
  }
  return dropped_call || outline.lines_left_alone.size() > before;
}

std::string with_adapter(const Outline& outline, const std::map<int, std::string>& more) {
  std::string calls;
  for (const FunctionId index : outline.functions.ids()) {
    const Function& function = outline.functions[index];
    if (!can_call(outline, function)) continue;
    calls += line_of_call(index);
    calls +=
        fmt::format("    case {}: {{ {} break; }}\n", index.number(), call_of(outline, function));
  }
  // Wrapping main, rather than renaming it, keeps its right to end without a `return`.
  return fmt::format(R"(#line 1 "{}"
{}

#line 1 "adapter"
{}{}
#line 1 "adapter"
extern "C" __attribute__((visibility("default"))) void __asan_on_error() {{ coursekit_bad_access(); }}
extern "C" __attribute__((visibility("default"))) void __ubsan_on_report() {{ coursekit_last_frames(); }}
extern "C" void coursekit_placeholder() {{ coursekit_unresolved(); }}
extern "C" __attribute__((weak)) int __real_main(int, char**, char**);
struct coursekit_friend {{
__attribute__((no_sanitize("address", "undefined")))
static void adapter(char** environment) {{
  if (coursekit_function() < 0 && !__real_main) coursekit_not_written("main");
  if (coursekit_function() < 0) __real_main(coursekit_word_count(), coursekit_words(), environment);
  else while (char** coursekit_places = coursekit_again()) switch (coursekit_function()) {{
{}  }}
  coursekit_returned();
}}
}};
extern "C" int __wrap_main(int, char**, char** environment) {{
  coursekit_run(coursekit_friend::adapter, environment);
  return 0;
}}
)",
                     kStudentFile, instrumented(outline, more), undefine_macros(outline),
                     placeholders(outline), calls);
}

}  // namespace coursekit
