// The frame of every HTML page: one file, with nothing to fetch.
#pragma once

#include <string>
#include <string_view>

namespace coursekit {

// `title` is text. `body` is HTML, and `script` the only script that the page will run.
std::string html_page(std::string_view title, std::string_view body, std::string_view script = "");

}  // namespace coursekit
