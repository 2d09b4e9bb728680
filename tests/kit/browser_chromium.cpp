// Chromium, over its debugging pipe.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "base/error.h"
#include "kit/browser_engine.h"

namespace coursekit {

using nlohmann::json;

json send_to_chromium(BrowserLink& link, const std::string& method, const json& parameters) {
  json request{{"id", ++link.serial}, {"method", method}, {"params", parameters}};
  if (!link.page.empty()) request["sessionId"] = link.page;
  link.write(request.dump() + '\0');
  for (;;) {
    const json answer = json::parse(link.read_until('\0'));
    if (answer.value("id", 0) != link.serial) continue;
    if (answer.contains("error")) fail("{}: {}", method, answer.dump());
    return answer.at("result");
  }
}

namespace {

void start_chromium(BrowserLink& link, const fs::path& downloads) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail("no socket pair");
  link.socket.reset(ends[0]);
  const Descriptor theirs(ends[1]);
  const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
  Strings command{"sh",
                  "-c",
                  R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null)",
                  "chromium",
                  "--headless",
                  "--remote-debugging-pipe",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--disable-smooth-scrolling",
                  "--disable-features=BackForwardCache",
                  "--user-data-dir=" + link.profile.path().string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // it will not start as root otherwise
  link.process =
      std::make_unique<Process>(Command{command}, theirs.get(), theirs.get(), nowhere.get());
  send_to_chromium(link, "Browser.setDownloadBehavior",
                   {{"behavior", "allow"}, {"downloadPath", downloads.string()}});
  const json target = send_to_chromium(link, "Target.createTarget", {{"url", "about:blank"}});
  link.page = send_to_chromium(link, "Target.attachToTarget",
                               {{"targetId", target.at("targetId")}, {"flatten", true}})
                  .at("sessionId");
}

void navigate_chromium(BrowserLink& link, const std::string& url) {
  send_to_chromium(link, "Page.navigate", {{"url", url}});
}

json evaluate_in_chromium(BrowserLink& link, const std::string& script) {
  const json answer =
      send_to_chromium(link, "Runtime.evaluate",
                       {{"expression", script}, {"returnByValue", true}, {"userGesture", true}});
  if (answer.contains("exceptionDetails")) throw ScriptError(script + ": " + answer.dump());
  return answer.at("result").value("value", json());
}

void strike_in_chromium(BrowserLink& link, const BrowserKey& key) {
  for (const std::string type : {"keyDown", "keyUp"}) {
    send_to_chromium(link, "Input.dispatchKeyEvent",
                     {{"type", type},
                      {"key", key.name},
                      {"windowsVirtualKeyCode", key.windows_code},
                      {"text", type == "keyDown" ? key.text : ""}});
  }
}

void click_in_chromium(BrowserLink& link, int x, int y) {
  send_to_chromium(link, "Input.dispatchMouseEvent", {{"type", "mouseMoved"}, {"x", x}, {"y", y}});
  for (const char* type : {"mousePressed", "mouseReleased"}) {
    send_to_chromium(link, "Input.dispatchMouseEvent",
                     {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
  }
}

}  // namespace

const BrowserDriver kChromiumDriver{start_chromium, navigate_chromium, evaluate_in_chromium,
                                    strike_in_chromium, click_in_chromium};

}  // namespace coursekit
