// The arithmetic that a manifest may use in saying what an input may be, such as `scores[at] + 1`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/value.h"

namespace coursekit {

using Variables = std::map<std::string, Value>;

// It has numbers, variables, `a[i]`, `sum(a)`, `+`, `-`, `*`, parentheses and one comparison, which
// gives 1 or 0. An index outside its array gives NaN. Nothing if the text is no such expression, or
// names a variable that is not given.
std::optional<Number> evaluate(std::string_view text, const Variables& variables);

}  // namespace coursekit
