#include "render/page.h"

#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {
namespace {

constexpr std::string_view kStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2127; background: #fff; margin: 2rem; }
main { max-width: 54rem; margin: auto; overflow-wrap: break-word; }
main.wide { max-width: none; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h2 { margin-top: 2rem; }
h3 code { font-size: 1rem; font-weight: bold; }
a { color: #14539a; }
pre, code { font: 0.85rem/1.45 ui-monospace, "DejaVu Sans Mono", monospace; }
pre { background: #f4f5f7; padding: 0.7rem; overflow-x: auto; break-inside: avoid; }
table { border-collapse: collapse; margin: 0.7rem 0; }
th, td { border-bottom: 1px solid #d8dce1; padding: 0.2rem 0.6rem; text-align: left; vertical-align: top; }
.pass { background: #e3f3e6; }
.fail { background: #fbdedb; font-weight: 600; }
.missing, .blocked { background: #fdf1d2; }
.skipped, .quiet { color: #59626c; }
.columns { display: flex; flex-wrap: wrap; gap: 0 3rem; }
.columns > section { flex: 1 1 26rem; }
.chart { display: flex; align-items: end; gap: 4px; height: 13rem; font-size: 0.8rem; text-align: center; }
.chart div { flex: 1; white-space: nowrap; }
.chart span { display: block; background: #3b73b3; border-bottom: 1px solid #1c2127; }
#grid { font-size: 0.85rem; }
#grid th, #grid td { padding: 0.15rem 0.4rem; white-space: nowrap; }
#grid td, #grid thead th + th { text-align: center; }
#grid thead th { position: sticky; top: 0; background: #fff; vertical-align: bottom; }
#grid tbody th { max-width: 16rem; overflow: hidden; text-overflow: ellipsis; font-weight: normal; }
#grid button { font: inherit; font-weight: 600; border: 0; background: none; cursor: pointer; padding: 0; }
#grid .upright button { writing-mode: vertical-rl; rotate: 180deg; }
[aria-sort=ascending] button::after { content: " ▲"; }
[aria-sort=descending] button::after { content: " ▼"; }
.source { width: 100%; font: 0.82rem/1.4 ui-monospace, "DejaVu Sans Mono", monospace; tab-size: 4; }
.source td { border: 0; padding: 0 0.5rem; white-space: pre-wrap; overflow-wrap: anywhere; }
.source td:first-child { color: #59626c; text-align: right; width: 1%; white-space: nowrap; user-select: none; }
.source .remark td + td { font-family: system-ui, sans-serif; background: #fdf1d2; padding: 0.2rem 0.5rem; }
@media print { body { margin: 0; font-size: 11pt; } pre { white-space: pre-wrap; } }
)";

}  // namespace

std::string html_page(std::string_view title, std::string_view body, std::string_view script) {
  const std::string nonce = digest(body);  // no text inside the body can know it
  return fmt::format(
      R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{}'">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}{}</body>
</html>
)",
      nonce, markup_escaped(title), kStyle, body,
      script.empty() ? "" : fmt::format("<script nonce=\"{}\">{}</script>\n", nonce, script));
}

}  // namespace coursekit
