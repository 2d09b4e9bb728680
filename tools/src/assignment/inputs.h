// Draws arguments and typed answers from what a manifest allows.
#pragma once

#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "assignment/expression.h"
#include "assignment/manifest.h"

namespace coursekit {

// The values of one domain, in the manifest's order, once the variables that it names are known.
class Choices {
 public:
  Choices(const Strings& items, bool is_text, const Variables& variables);

  size_t size() const;
  Value at(size_t index) const;
  // As a user would type it.
  std::string text_at(size_t index) const;
  // The index of the value, or of the number nearest to it; or else 0.
  size_t nearest(const Value& value) const;

 private:
  struct Span {
    std::string word;  // if it is no range
    Number low = 0;
    size_t size = 1;
    int decimals = -1;  // of each number; -1 for a word
  };
  std::vector<Span> spans_;
};

// A number or a range such as `1..size`, with no variable but these.
bool is_range(std::string_view item, const Variables& variables);

// One value that is to be chosen.
struct Slot {
  enum Part { kWhole, kLength, kElement };
  const std::string& name;
  Part part = kWhole;
  size_t element = 0;
  size_t length = 0;
};
// Gives an index into the choices, which are never empty.
using Chooser = std::function<size_t(const Slot& slot, const Choices& choices)>;

struct Drawn {
  Variables variables;
  std::vector<Value> arguments;
};

// The role's parameters, but with each struct or object in the form of its members. Those are named
// as in `this_width` and `corner_x`. A constructor's object and an output stream are left out.
std::vector<RoleParameter> inputs_of(const Role& role);
// The arguments of a call, under those names.
Variables variables_of(const Role& role, const std::vector<Value>& arguments);

// Nothing if a range came out empty, or a condition does not hold. The role has `inputs`.
std::optional<Drawn> draw_arguments(const Role& role, const Chooser& choose);

// The standard fixes this engine's numbers, but not those of its distributions.
using Random = std::mt19937;

// Below `size`. The two at each end are the likeliest.
size_t random_index(Random& random, size_t size);

// Its arrays often have ties, or one element that stands out.
Chooser random_chooser(Random& random);

}  // namespace coursekit
