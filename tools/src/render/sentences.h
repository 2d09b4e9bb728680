// Turns a finding into the sentence that a student reads.
#pragma once

#include <string>
#include <string_view>

#include "base/joined.h"
#include "model/finding.h"

namespace coursekit {

// The sentence that the catalog has for the finding, with its facts filled in.
std::string sentence_for(const Finding& finding, const LineMap& lines = {});

// Replaces each {name} in the wording by that fact. A name that is no fact is an exception.
std::string fill_in(std::string_view wording, const Facts& facts, const LineMap& lines = {});

}  // namespace coursekit
