#include "trace/variables.h"

#include <fmt/core.h>

#include <cmath>
#include <cstring>

#include "render/values.h"

namespace coursekit {
namespace {

template <class Stored>
Number read_as(std::string_view bytes) {
  Stored stored{};
  std::memcpy(&stored, bytes.data(), sizeof stored);
  return static_cast<Number>(stored);
}

Number number_in(std::string_view bytes, const std::string& base) {
  if (base == "float" || contains(base, "double")) {
    if (bytes.size() == sizeof(float)) return read_as<float>(bytes);
    if (bytes.size() == sizeof(double)) return read_as<double>(bytes);
    return bytes.size() == sizeof(long double) ? read_as<long double>(bytes) : 0;
  }
  const bool natural = contains(base, "unsigned") || base == "bool";
  switch (bytes.size()) {
    case 1: return natural ? read_as<uint8_t>(bytes) : read_as<int8_t>(bytes);
    case 2: return natural ? read_as<uint16_t>(bytes) : read_as<int16_t>(bytes);
    case 4: return natural ? read_as<uint32_t>(bytes) : read_as<int32_t>(bytes);
    default:
      return bytes.size() != 8 ? 0 : natural ? read_as<uint64_t>(bytes) : read_as<int64_t>(bytes);
  }
}

// Memory that was never set holds one byte throughout: each compiler's own, or the sanitizer's.
std::string element_text(std::string_view bytes, const std::string& base) {
  const Number number = number_in(bytes, base);
  const bool filled = bytes.find_first_not_of(bytes.front()) == std::string_view::npos &&
                      (contains("\xFE\xAA\xBE", bytes.substr(0, 1)) ||
                       (bytes.front() == '\xFF' && std::isnan(number)));
  const bool unset = (filled && (bytes.size() >= 4 || base == "bool" || base == "char")) ||
                     number == kUnsetLow || number == kUnsetHigh;
  return unset
             ? "?"
             : in_words(TypedValue{{.base = base, .number = true, .spelling = ""}, {{number}, ""}},
                        "?");
}

std::string text_in_quotes(std::string_view bytes, bool cut) {
  return '"' + printable(replace_all(bytes, "\n", "\\n")) + (cut ? "…\"" : "\"");
}

}  // namespace

TracedVariable variable_from(const Node& node, const std::string& note) {
  const Type& type = node.type;
  VariableNote seen;
  std::memcpy(&seen, note.data(), std::min(note.size(), sizeof seen));
  const std::string_view bytes = std::string_view(note).substr(std::min(note.size(), sizeof seen));
  const char kind = probe_kind(node);
  TracedVariable variable{.name = node.name,
                          .value = "?",
                          .is_constant = type.constant,
                          .address = seen.address,
                          .element_size = seen.element};
  if (node.kind == Kind::kParameter)
    variable.passing = kind == 'p' ? TracedVariable::kSharedArray : TracedVariable::kCopy;
  if (type.reference) variable.passing = TracedVariable::kReference;
  if (seen.state == VariableNote::kNull) variable.value = "nullptr";
  if (seen.state == VariableNote::kDeleted) variable.value = "(deleted)";
  if (seen.state == VariableNote::kOutside) variable.value = "(points outside any array)";
  if (seen.state != VariableNote::kValue || seen.element == 0) return variable;
  if (type.is_text()) {
    variable.value = text_in_quotes(kind == 's' ? bytes : bytes.substr(0, bytes.find('\0')),
                                    kind == 's' && seen.count > bytes.size());
    return variable;
  }
  Strings elements;
  for (size_t at = 0; seen.element <= bytes.size() - at; at += seen.element)
    elements.push_back(element_text(bytes.substr(at, seen.element), type.base));
  variable.is_array = kind != 'n';
  if (variable.is_array) variable.elements = elements;
  if (seen.count > elements.size()) elements.emplace_back("…");
  variable.value = variable.is_array ? "{" + join(elements, ", ") + "}" : join(elements, "");
  return variable;
}

void find_owners(Frame& frame, const std::vector<std::shared_ptr<const Frame>>& callers) {
  for (TracedVariable& variable : frame.variables) {
    if (variable.passing != TracedVariable::kReference &&
        variable.passing != TracedVariable::kSharedArray)
      continue;
    // The outermost is the one that really holds the value.
    for (size_t at = 0; at < callers.size() && variable.owner < 0; ++at) {
      for (const TracedVariable& other : callers[at]->variables) {
        const uint64_t size = std::max<size_t>(other.elements.size(), 1) * other.element_size;
        if (other.address == 0 || variable.address < other.address ||
            variable.address - other.address >= size)
          continue;
        const uint64_t element = (variable.address - other.address) / other.element_size;
        variable.owner = static_cast<int>(at);
        variable.owner_name = other.is_array && (!variable.is_array || element > 0)
                                  ? fmt::format("{}[{}]", other.name, element)
                                  : other.name;
        break;
      }
    }
  }
}

}  // namespace coursekit
