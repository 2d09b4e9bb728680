// Reads what a manifest says that inputs may be. Each mistake is an Error with its line.
#pragma once

#include "assignment/expression.h"
#include "assignment/manifest.h"
#include "assignment/yaml_entry.h"

namespace coursekit {

// The role has its parameters already.
Inputs read_inputs(const YamlEntry& entry, const Role& role);

// `known` has a sample of each variable that the ranges may name.
Domain read_typing(const YamlEntry& entry, const Variables& known);

}  // namespace coursekit
