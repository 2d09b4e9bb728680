#include "trace/variables.h"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "base/wire.h"
#include "model/conversion.h"
#include "render/values.h"

namespace coursekit {
namespace {

// Such as "[2].age": from the start of `whole` to the part that `part` stands for.
std::string path_to(const TracedVariable& part, const TracedVariable& whole) {
  uint64_t offset = part.address - whole.address;
  std::string path;
  for (const Type* type = whole.type; !type->parts.empty();) {
    const bool found =
        part.type->shape != Shape::kSingle
            ? type->shape != Shape::kSingle && same_type(type->element(), part.type->element())
            : same_type(*type, *part.type);
    if (offset == 0 && found) break;
    if (type->is_struct()) {
      type = &*std::find_if(type->parts.rbegin(), type->parts.rend(),
                            [&](const Type& member) { return member.offset <= offset; });
      path += "." + type->member;
      offset -= type->offset;
    } else {
      type = &type->element();
      path += fmt::format("[{}]", offset / type->size);
      offset %= type->size;
    }
    if (type->indirect || type->shape == Shape::kVector) break;  // its elements lie elsewhere
  }
  return path;
}

}  // namespace

TracedVariable variable_from(const Node& node, const std::string& note) {
  const Type& type = node.type;
  const VariableNote seen =
      from_wire<VariableNote>(note).value_or(VariableNote{Value::of_word("?")});
  TracedVariable variable{.name = node.name,
                          .value = in_words(TypedValue{type, seen.value}, "?"),
                          .is_constant = type.constant,
                          .type = &type,
                          .address = seen.address,
                          .size = type.size};
  if (node.kind == Kind::kParameter)
    variable.passing = type.indirect ? TracedVariable::kSharedArray : TracedVariable::kCopy;
  if (type.reference) variable.passing = TracedVariable::kReference;
  if (type.shape == Shape::kSingle || type.parts.empty()) return variable;
  variable.size = std::max<size_t>(seen.value.parts.size(), 1) * type.element().size;
  variable.is_array = variable.value.starts_with('{');
  for (const Value& element : seen.value.parts) {
    if (variable.is_array && element.kind != Value::kWord)
      variable.elements.push_back(in_words(TypedValue{type.element(), element}, "?"));
  }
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
        if (other.address == 0 || variable.address < other.address ||
            variable.address - other.address >= other.size)
          continue;
        variable.owner = static_cast<int>(at);
        variable.owner_name = other.name + path_to(variable, other);
        break;
      }
    }
  }
}

}  // namespace coursekit
