#include "kit/browser.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <map>

#include "base/error.h"
#include "kit/harness.h"

namespace coursekit {

using nlohmann::json;

namespace {

void read_more(BrowserLink& link) {
  std::array<char, 65536> block{};
  const bool ready = wait_readable({link.socket.get()}, Clock::now() + std::chrono::minutes(2));
  const ssize_t size = ready ? read(link.socket.get(), block.data(), block.size()) : 0;
  if (size <= 0) fail("the browser does not answer");
  link.unread.append(block.data(), size);
}

}  // namespace

void BrowserLink::write(const std::string& bytes) const {
  if (::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
    fail("the browser has gone");
}

std::string BrowserLink::read_until(char end) {
  while (!has(unread, end)) read_more(*this);
  std::string bytes = read_bytes(unread.find(end) + 1);
  bytes.pop_back();
  return bytes;
}

std::string BrowserLink::read_bytes(size_t count) {
  while (unread.size() < count) read_more(*this);
  std::string bytes = unread.substr(0, count);
  unread.erase(0, count);
  return bytes;
}

Browser::Browser(const fs::path& downloads, Engine engine)
    : driver_(engine == Engine::kFirefox ? kFirefoxDriver : kChromiumDriver) {
  driver_.start(link_, downloads);
}

json Browser::send(const std::string& method, const json& parameters) {
  if (&driver_ != &kChromiumDriver) fail("only Chromium takes {}", method);
  return send_to_chromium(link_, method, parameters);
}

std::string Browser::ask(const std::string& script) {
  const json value = driver_.evaluate(link_, script);
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void Browser::wait_for(const std::string& condition) {
  std::string last;
  const bool came = eventually([&] {
    try {
      last = ask("Boolean(" + condition + ")");
    } catch (const Error& problem) {
      last = problem.what();  // as when the page is just being replaced
    }
    return last == "true";
  });
  if (!came) fail("`{}` stays {}", condition, last);
}

void Browser::leave_by(const std::string& script) {
  ask("window.isOldPage = true");
  try {
    ask(script);
  } catch (const Error& problem) {
    // The page may be gone before it can answer.
    if (dynamic_cast<const ScriptError*>(&problem) != nullptr) throw;
  }
  wait_for("!window.isOldPage && document.readyState === 'complete'");
}

void Browser::open(const fs::path& page) {
  ask("window.isOldPage = true");
  driver_.navigate(link_, "file://" + page.string());
  wait_for("!window.isOldPage && document.readyState === 'complete'");
}

void Browser::type(const std::string& text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string key(rest.substr(0, std::max<size_t>(character_size(rest), 1)));
    driver_.strike(link_, {key, key, 0, key});
    rest.remove_prefix(key.size());
  }
}

void Browser::press(const std::string& key) {
  const std::map<std::string, BrowserKey> keys{
      {"Tab", {"Tab", "", 9, "\uE004"}},          {"Enter", {"Enter", "\r", 13, "\uE006"}},
      {"Escape", {"Escape", "", 27, "\uE00C"}},   {"Space", {" ", " ", 32, " "}},
      {"ArrowUp", {"ArrowUp", "", 38, "\uE013"}}, {"ArrowDown", {"ArrowDown", "", 40, "\uE015"}}};
  driver_.strike(link_, keys.at(key));
}

void Browser::click(const std::string& selector) {
  // The mouse hits what was last drawn, so the page must have come to rest. It aims at the first
  // box, since the middle of a link that wraps may be outside the link.
  ask(R"(window.clickAt = null; (async selector => {
    const element = document.querySelector(selector);
    if (!element?.getClientRects().length) return 'it is not shown';
    const middle = () => {
      const box = element.getClientRects()[0];
      return [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor);
    };
    for (const block of ['nearest', 'center']) {
      let point;
      do {
        element.scrollIntoView({block, inline: 'nearest', behavior: 'instant'});
        point = middle();
        for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
      } while (String(point) !== String(middle()));
      if (element.contains(document.elementFromPoint(...point))) return point;
    }
    return 'something covers it';
  })()" +
      json(selector).dump() + ").catch(String).then(answer => window.clickAt = answer)");
  wait_for("window.clickAt");
  const json point = driver_.evaluate(link_, "window.clickAt");
  if (point.is_string()) fail("cannot click {}: {}", selector, point.get<std::string>());
  driver_.click(link_, point.at(0), point.at(1));
}

}  // namespace coursekit
