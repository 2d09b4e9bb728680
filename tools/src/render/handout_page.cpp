#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include "base/pattern.h"
#include "render/formats.h"
#include "render/page.h"

namespace coursekit {
namespace {

// The title, a list of the sections, and the rest with an id on each section's heading.
PageValues with_contents(const std::string& html) {
  std::string top;
  std::string rest;
  PageList sections;
  for (const std::string& line : lines_of(html)) {
    const auto heading = search(line, "^<h([23])>(.*)</h[23]>$");
    // A function's part begins with its name in bold.
    if (const auto name = search(line, R"(^<p><strong><code>(\w+)</code></strong>)");
        name && !sections.empty()) {
      const std::string code = "<code>" + (*name)[1] + "</code>";
      sections.emplace_back(
          PageValues{{"id", (*name)[1]}, {"level", std::string("4")}, {"heading", code}});
      rest += fmt::format("<h4 id=\"{}\">{}</h4>\n", (*name)[1], code);
    }
    const std::string id = fmt::format("section-{}", sections.size() + 1);
    if (heading)
      sections.emplace_back(
          PageValues{{"id", id}, {"level", (*heading)[1]}, {"heading", (*heading)[2]}});
    (sections.empty() ? top : rest) +=
        heading ? fmt::format("<h{0} id=\"{1}\">{2}</h{0}>\n", (*heading)[1], id, (*heading)[2])
                : line + "\n";
  }
  return {{"top", top}, {"contents", section_of(sections)}, {"rest", rest}};
}

}  // namespace

std::string handout_page(const std::string& markdown, const std::string& title) {
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser* parser = cmark_parser_new(CMARK_OPT_DEFAULT);
  cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser, markdown.data(), markdown.size());
  cmark_node* document = cmark_parser_finish(parser);
  char* html =
      cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
  std::string page = html_page("handout", title, with_contents(html));
  std::free(html);
  cmark_node_free(document);
  cmark_parser_free(parser);
  return page;
}

}  // namespace coursekit
