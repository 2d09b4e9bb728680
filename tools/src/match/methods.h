// Finds the student's methods. A case of one method needs others, so none can be tried out by
// itself, and each is known by its name or its marker.
#pragma once

#include "assignment/manifest.h"
#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

// Only the roles that are methods get a match. With `defined` false, those that have no body.
Matches match_methods(const Manifest& manifest, const Outline& outline, bool defined = true);

// Whether the program's classes have just the data members that the manifest specifies, with the
// same names and types, and can be copied without their own code.
bool has_specified_data(const Manifest& manifest, const Outline& outline);

}  // namespace coursekit
