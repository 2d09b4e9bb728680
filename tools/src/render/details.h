// One fault as labelled lines. formats.h declares those of them that other folders use.
#pragma once

#include <string>
#include <string_view>

#include "render/report.h"

namespace coursekit {

constexpr size_t kShortList = 4;  // of findings or calls, in the view that must fit one screen

// The label on the first line, and the words wrapped beside it.
std::string field(std::string_view label, std::string_view words);

// That of the check which shows it.
Status status_of(const Report& report, const ReportedFault& fault);

std::string compile_error_text(const Report& report);

}  // namespace coursekit
