// Reads one entry of a manifest's lists. `manifest` holds what has been read so far, and each
// mistake is an Error with its line.
#pragma once

#include "assignment/declaration.h"
#include "assignment/hidden_cases.h"
#include "assignment/manifest.h"
#include "assignment/yaml_entry.h"

namespace coursekit {

Role read_role(const YamlEntry& entry, const Manifest& manifest, const Structs& structs,
               const std::vector<CaseText>& cases);
Game read_game(const YamlEntry& entry, const Manifest& manifest);
Rule read_rule(const YamlEntry& entry, const Manifest& manifest);
Criterion read_criterion(const YamlEntry& entry, const Manifest& manifest);
Opposites read_opposites(const YamlEntry& entry);
Hint read_hint(const YamlEntry& entry);

// These two read a key of `parent`.
int read_stage(const YamlEntry& parent, const Manifest& manifest);
std::vector<RoleId> read_calls(const YamlEntry& parent, const std::string& key,
                               const Manifest& manifest);

}  // namespace coursekit
