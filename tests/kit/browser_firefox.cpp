// Firefox, over WebDriver BiDi: JSON in a WebSocket, on a loopback port that Firefox chooses.
// Marionette would reach a page's constants only by `eval`, which the pages' own policy forbids.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>

#include "base/error.h"
#include "kit/browser_engine.h"
#include "kit/harness.h"

namespace coursekit {

using nlohmann::json;

namespace {

std::string firefox_preferences(const fs::path& downloads) {
  const json preferences{
      // Downloads are saved with no question, and no panel takes the focus.
      {"browser.download.dir", downloads.string()},
      {"browser.download.folderList", 2},
      {"browser.download.useDownloadDir", true},
      {"browser.download.always_ask_before_handling_new_types", false},
      {"browser.download.alwaysOpenPanel", false},
      // Going back loads the page again, as in Chromium here.
      {"browser.sessionhistory.max_total_viewers", 0},
      {"general.smoothScroll", false},
      {"browser.startup.page", 0},
      {"browser.newtabpage.enabled", false},
      {"browser.shell.checkDefaultBrowser", false},
      // Nothing in the background. With no names and no proxy, what is not listed gets nowhere too.
      {"network.dns.disabled", true},
      {"network.proxy.type", 0},
      {"network.trr.mode", 5},
      {"network.captive-portal-service.enabled", false},
      {"network.connectivity-service.enabled", false},
      {"app.normandy.enabled", false},
      {"app.update.disabledForTesting", true},
      {"browser.region.network.url", ""},
      {"browser.safebrowsing.downloads.enabled", false},
      {"browser.safebrowsing.malware.enabled", false},
      {"browser.safebrowsing.phishing.enabled", false},
      {"browser.safebrowsing.update.enabled", false},
      {"browser.search.update", false},
      {"datareporting.healthreport.uploadEnabled", false},
      {"datareporting.policy.dataSubmissionEnabled", false},
      {"datareporting.usage.uploadEnabled", false},
      {"dom.push.connection.enabled", false},
      {"extensions.getAddons.cache.enabled", false},
      {"extensions.systemAddon.update.enabled", false},
      {"extensions.update.enabled", false},
      {"media.gmp-manager.updateEnabled", false},
      {"services.settings.server", "data:,#remote-settings-dummy/v1"}};
  std::string text;
  for (const auto& item : preferences.items())
    text += fmt::format("user_pref(\"{}\", {});\n", item.key(), item.value().dump());
  return text;
}

// A frame's header has the length in 7 bits, or else one of these and then 2 or 8 bytes.
constexpr unsigned char kLengthIn2 = 126;
constexpr unsigned char kLengthIn8 = 127;

// A client must mask its text with four bytes, and Firefox refuses four zeros.
std::string websocket_frame(const std::string& text) {
  const bool is_short = text.size() < kLengthIn2;
  const int length_bytes = is_short ? 0 : text.size() <= UINT16_MAX ? 2 : 8;
  const size_t length = is_short ? text.size() : length_bytes == 2 ? kLengthIn2 : kLengthIn8;
  std::string frame{'\x81', static_cast<char>(0x80 | length)};
  for (int at = length_bytes - 1; at >= 0; --at) frame += static_cast<char>(text.size() >> 8 * at);
  constexpr char kMask = 1;
  frame.append(4, kMask);
  for (const char c : text) frame += static_cast<char>(c ^ kMask);
  return frame;
}

std::string read_websocket_message(BrowserLink& link) {
  std::string message;
  for (;;) {
    const std::string head = link.read_bytes(2);
    size_t length = head[1] & 0x7F;
    if (length >= kLengthIn2) {
      const std::string bytes = link.read_bytes(length == kLengthIn2 ? 2 : 8);
      length = 0;
      for (const unsigned char byte : bytes) length = length << 8 | byte;
    }
    const std::string content = link.read_bytes(length);
    if ((head[0] & 0x08) != 0) continue;  // a ping or a farewell
    message += content;
    if ((head[0] & 0x80) != 0) return message;  // this frame was its last
  }
}

json send_to_firefox(BrowserLink& link, const std::string& method, const json& parameters) {
  link.write(websocket_frame(
      json{{"id", ++link.serial}, {"method", method}, {"params", parameters}}.dump()));
  for (;;) {
    const json answer = json::parse(read_websocket_message(link));
    if (answer.contains("error")) fail("{}: {}", method, answer.value("message", ""));
    if (answer.value("id", 0) == link.serial) return answer.at("result");
  }
}

void connect_to_firefox(BrowserLink& link, const fs::path& log) {
  const fs::path file = link.profile.path() / "WebDriverBiDiServer.json";
  if (!eventually([&] { return fs::exists(file) && json::accept(read_file(file)); }))
    fail("Firefox does not start: {}", read_file(log));
  const uint16_t port = json::parse(read_file(file)).at("ws_port");
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  link.socket.reset(connection);
  if (connection < 0 ||
      connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    fail("Firefox takes no connection: {}", read_file(log));
  // Any 16 bytes will do for the key.
  link.write(fmt::format(
      "GET /session HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {}==\r\n\r\n",
      port, std::string(22, 'A')));
  const std::string status = link.read_until('\n');
  if (!contains(status, " 101 ")) fail("Firefox refuses a WebSocket: {}", status);
  while (link.read_until('\n') != "\r") {
  }
}

void start_firefox(BrowserLink& link, const fs::path& downloads) {
  const std::string profile = link.profile.path();
  write_file(link.profile.path() / "user.js", firefox_preferences(downloads));
  // It writes outside its profile too. The last lets the preferences name the settings' server.
  Strings variables{"HOME=" + profile,
                    "TMPDIR=" + profile,
                    "XDG_CACHE_HOME=" + profile,
                    "XDG_CONFIG_HOME=" + profile,
                    "MOZ_CRASHREPORTER_DISABLE=1",
                    "MOZ_REMOTE_SETTINGS_DEVTOOLS=1"};
  append(variables, own_environment());
  const fs::path log = link.profile.path() / "log";
  const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  const Descriptor output(::open(log.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  // Debian has the first name, and other systems have the second.
  const std::string program = find_program("firefox-esr").empty() ? "firefox" : "firefox-esr";
  link.process = std::make_unique<Process>(
      Command{.arguments = {program, "--headless", "--remote-debugging-port=0", "--no-remote",
                            "--profile", profile},
              .environment = variables},
      nothing.get(), output.get(), output.get());
  connect_to_firefox(link, log);
  send_to_firefox(link, "session.new", {{"capabilities", json::object()}});
  link.page = send_to_firefox(link, "browsingContext.create", {{"type", "tab"}}).at("context");
}

void navigate_firefox(BrowserLink& link, const std::string& url) {
  send_to_firefox(link, "browsingContext.navigate",
                  {{"context", link.page}, {"url", url}, {"wait", "complete"}});
}

// BiDi gives each value with its type. This is the value alone, as Chromium gives it.
json plain_value(const json& remote) {
  const std::string type = remote.at("type");
  if (type == "string" || type == "number" || type == "boolean") return remote.at("value");
  if (type == "undefined" || type == "null") return nullptr;
  json value = type == "array" ? json::array() : json::object();
  if (type != "array" && type != "object") return value;
  for (const json& item : remote.value("value", json::array())) {
    if (type == "array")
      value.push_back(plain_value(item));
    else
      value[item.at(0).get<std::string>()] = plain_value(item.at(1));
  }
  return value;
}

json evaluate_in_firefox(BrowserLink& link, const std::string& script) {
  const json answer = send_to_firefox(link, "script.evaluate",
                                      {{"expression", script},
                                       {"target", {{"context", link.page}}},
                                       {"awaitPromise", false},
                                       {"userActivation", true}});
  if (answer.contains("exceptionDetails"))
    throw ScriptError(script + ": " + answer.at("exceptionDetails").value("text", ""));
  return plain_value(answer.at("result"));
}

void act_in_firefox(BrowserLink& link, const std::string& device, const json& actions) {
  const json source{{"type", device}, {"id", device}, {"actions", actions}};
  send_to_firefox(link, "input.performActions",
                  {{"context", link.page}, {"actions", json::array({source})}});
}

void strike_in_firefox(BrowserLink& link, const BrowserKey& key) {
  act_in_firefox(link, "key",
                 {{{"type", "keyDown"}, {"value", key.webdriver}},
                  {{"type", "keyUp"}, {"value", key.webdriver}}});
}

void click_in_firefox(BrowserLink& link, int x, int y) {
  act_in_firefox(link, "pointer",
                 {{{"type", "pointerMove"}, {"x", x}, {"y", y}, {"duration", 0}},
                  {{"type", "pointerDown"}, {"button", 0}},
                  {{"type", "pointerUp"}, {"button", 0}}});
  // Or the next click there would be the second of a double click.
  send_to_firefox(link, "input.releaseActions", {{"context", link.page}});
}

}  // namespace

const BrowserDriver kFirefoxDriver{start_firefox, navigate_firefox, evaluate_in_firefox,
                                   strike_in_firefox, click_in_firefox};

}  // namespace coursekit
