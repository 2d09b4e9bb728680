#include "program/undefined.h"

#include <cxxabi.h>
#include <fmt/format.h>

#include <memory>

#include "base/pattern.h"

namespace coursekit {
namespace {

std::string demangled(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> name(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)
                               : nullptr,
      std::free);
  return name ? replace_all(replace_all(name.get(), "[abi:cxx11]", ""),
                            "(anonymous namespace)::", "")
              : symbol;
}

bool is_of_a_class(const std::string& symbol) {
  return symbol.starts_with("_ZT");
}

// A mangled name shows a function's parameters. A plain one is a global's or a C function's.
bool is_data(const std::string& symbol, const Outline& outline) {
  if (symbol.starts_with("_Z")) return !contains(demangled(symbol), "(");
  return ranges::any_of(outline.find(Kind::kVariable),
                        [&](int variable) { return outline.node(variable).name == symbol; });
}

}  // namespace

Undefined undefined_in(const std::string& linker_said, const Outline& outline) {
  Undefined undefined;
  for (const std::string& line : lines_of(linker_said)) {
    const auto found = search(line, R"(undefined reference to [`'](\w+)')");
    if (!found) continue;
    const std::string& symbol = (*found)[1];
    Strings& kind = is_data(symbol, outline) ? undefined.data : undefined.functions;
    if (!has(kind, symbol)) kind.push_back(symbol);
  }
  return undefined;
}

Strings placeholder_flags(const Undefined& undefined) {
  Strings flags;
  for (const std::string& symbol : undefined.functions)
    flags.push_back(fmt::format("-Wl,--defsym={}=coursekit_placeholder", symbol));
  for (size_t at = 0; at < undefined.data.size(); ++at) {
    flags.push_back(fmt::format("-Wl,--defsym={}={:#x}", undefined.data[at],
                                kEmptyPlaceSize * std::min(at + 1, kEmptyPlaces)));
  }
  return flags;
}

Reply with_undefined_named(Reply reply, const Undefined& undefined) {
  const size_t place = reply.ending == Ending::kSignal ? reply.crash.empty_place : 0;
  const bool reached = place > 0 && place <= undefined.data.size();
  // The last place may be shared, so it names nothing.
  if (reached && place < kEmptyPlaces && !is_of_a_class(undefined.data[place - 1])) {
    reply.ending = Ending::kBadAccess;
    reply.crash = {Misuse::kUndefinedVariable};
    reply.name = demangled(undefined.data[place - 1]);
    return reply;
  }
  // UBSan looks at a class's table before the program does.
  const bool lacks_table = reply.ending == Ending::kUndefined &&
                           contains(reply.said, "does not point to an object") &&
                           ranges::any_of(undefined.data, is_of_a_class);
  if (reached || lacks_table) {
    reply.ending = Ending::kNotWritten;
    reply.said.clear();
  }
  return reply;
}

}  // namespace coursekit
