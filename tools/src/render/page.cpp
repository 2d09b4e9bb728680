#include "render/page.h"

#include "base/error.h"
#include "base/kit.h"
#include "base/text.h"

namespace coursekit {
namespace {

fs::path page_file(const std::string& name) {
  return kit_folder() / "tools/pages" / name;
}

std::string filled_in(const std::string& name, const PageValues& values) {
  kainjow::mustache::mustache page(read_file(page_file(name)));
  page.set_custom_escape([](const std::string& text) { return markup_escaped(text); });
  std::string html = page.render(values);
  if (!page.is_valid()) fail("{}: {}.", page_file(name).string(), page.error_message());
  return html;
}

}  // namespace

PageValue section_of(const PageList& items, PageValues more) {
  if (items.empty()) return false;
  more.emplace("items", items);
  return more;
}

std::string with_code(const std::string& sentence) {
  const Strings parts = split(markup_escaped(sentence), '`');
  std::string html;
  for (size_t at = 0; at < parts.size(); ++at) {
    const bool closed = at + 1 < parts.size();
    html += at % 2 == 0 ? parts[at] : closed ? "<code>" + parts[at] + "</code>" : "`" + parts[at];
  }
  return html;
}

std::string page_script(const std::string& name) {
  return read_file(page_file(name + ".js"));
}

std::string html_page(const std::string& name, const std::string& title, const PageValues& values,
                      const std::string& libraries) {
  const std::string body = filled_in(name + ".html", values);
  const fs::path script = page_file(name + ".js");
  return filled_in(
      "frame.html",
      {{"title", title},
       {"nonce", digest(body)},  // no text inside the body can know it
       {"style", read_file(page_file("style.css"))},
       {"body", body},
       {"script", fs::exists(script) ? PageValue(libraries + page_script("dom") + page_script(name))
                                     : false}});
}

}  // namespace coursekit
