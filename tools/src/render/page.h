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

// Fills in NAME.html, and adds the style and NAME.js, which is the only script that will run.
// Any bytes are safe as a {{value}}.
std::string html_page(const std::string& name, const std::string& title, const PageValues& values);

}  // namespace coursekit
