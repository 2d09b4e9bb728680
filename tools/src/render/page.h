// HTML pages, from the Mustache templates in tools/pages. Each is one file, with nothing to fetch.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>

namespace coursekit {

using PageValue = kainjow::mustache::data;
using PageValues = kainjow::mustache::object;
using PageList = kainjow::mustache::list;

// A part of a page that is left out when it has no items. They are `items`, beside `more`.
PageValue section_of(const PageList& items, PageValues more = {});

// A sentence as HTML, for a {{{value}}}: what is between `backticks` is code, and all else is text.
std::string with_code(const std::string& sentence);

// The text of NAME.js.
std::string page_script(const std::string& name);

// Fills in NAME.html, and adds the style, `libraries` and NAME.js, which are the only scripts that
// will run by themselves. Any bytes are safe as a {{value}}.
std::string html_page(const std::string& name, const std::string& title, const PageValues& values,
                      const std::string& libraries = "");

}  // namespace coursekit
