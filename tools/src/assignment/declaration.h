// A type, and perhaps a name, as a manifest writes them: just as C++ does.
#pragma once

#include <map>

#include "assignment/yaml_entry.h"
#include "model/type.h"

namespace coursekit {

struct Declaration {
  std::string name;
  Type type;
};

// The manifest's structs, classes and enums.
using Structs = std::map<std::string, Type>;

// "const vector<int>& values", "int grid[][4]", "const int[] pegs", or a type alone.
Declaration read_parameter(const YamlEntry& entry, const Structs& structs);

// From the list of its members.
Type read_struct(const std::string& name, const YamlEntry& members, const Structs& earlier);

// The same, but the list may be empty.
Type read_class(const std::string& name, const YamlEntry& members, const Structs& earlier);
Type read_enum(const std::string& name, const YamlEntry& values, const Structs& earlier);

}  // namespace coursekit
