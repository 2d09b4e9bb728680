#include "kit/browser.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <map>

#include "base/error.h"
#include "kit/harness.h"

namespace coursekit {

using nlohmann::json;

Browser::Browser(const fs::path& downloads) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail("no socket pair");
  socket_.reset(ends[0]);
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
                  "--disable-features=BackForwardCache",
                  "--user-data-dir=" + profile_.path().string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // it will not start as root otherwise
  process_ = std::make_unique<Process>(Command{command}, theirs.get(), theirs.get(), nowhere.get());
  send("Browser.setDownloadBehavior",
       {{"behavior", "allow"}, {"downloadPath", downloads.string()}});
  const json target = send("Target.createTarget", {{"url", "about:blank"}});
  session_ = send("Target.attachToTarget", {{"targetId", target.at("targetId")}, {"flatten", true}})
                 .at("sessionId");
}

json Browser::send(const std::string& method, const json& parameters) {
  json request{{"id", ++serial_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string text = request.dump() + '\0';
  if (::send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL) != std::ssize(text))
    fail("Chromium has gone");
  for (;;) {
    while (!has(unread_, '\0')) {
      std::array<char, 65536> block{};
      const bool ready = wait_readable({socket_.get()}, Clock::now() + std::chrono::minutes(2));
      const ssize_t size = ready ? read(socket_.get(), block.data(), block.size()) : 0;
      if (size <= 0) fail("Chromium does not answer {}", method);
      unread_.append(block.data(), size);
    }
    const json answer = json::parse(unread_.substr(0, unread_.find('\0')));
    unread_.erase(0, unread_.find('\0') + 1);
    if (answer.value("id", 0) != serial_) continue;
    if (answer.contains("error")) fail("{}: {}", method, answer.dump());
    return answer.at("result");
  }
}

std::string Browser::ask(const std::string& script) {
  const json answer = send(
      "Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"userGesture", true}});
  if (answer.contains("exceptionDetails")) fail("{}: {}", script, answer.dump());
  const json value = answer.at("result").value("value", json());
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
  ask("window.isOldPage = true; " + script);
  wait_for("!window.isOldPage && document.readyState === 'complete'");
}

void Browser::open(const fs::path& page) {
  ask("window.isOldPage = true");
  send("Page.navigate", {{"url", "file://" + page.string()}});
  wait_for("!window.isOldPage && document.readyState === 'complete'");
}

void Browser::type(const std::string& text) {
  for (const char c : text) {
    const std::string key(1, c);
    send("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}, {"text", key}});
    send("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}});
  }
}

void Browser::press(const std::string& key) {
  const std::map<std::string, int> codes{
      {"Tab", 9}, {"Enter", 13}, {"Escape", 27}, {"ArrowDown", 40}};
  for (const std::string type : {"keyDown", "keyUp"}) {
    send("Input.dispatchKeyEvent", {{"type", type},
                                    {"key", key},
                                    {"windowsVirtualKeyCode", codes.at(key)},
                                    {"text", key == "Enter" && type == "keyDown" ? "\r" : ""}});
  }
}

}  // namespace coursekit
