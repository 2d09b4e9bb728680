// A real browser, so that keys, clicks, history and downloads are real too.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "kit/browser_engine.h"

namespace coursekit {

enum class Engine { kChromium, kFirefox };

// Each has a process and a profile of its own.
class Browser {
 public:
  // What it downloads goes to `downloads`. Firefox makes an empty file there first.
  explicit Browser(const fs::path& downloads, Engine engine = Engine::kChromium);

  // Each returns once the next page has loaded.
  void open(const fs::path& page);
  void leave_by(const std::string& script);

  // The value of the script's last expression, as text. It throws if the script does.
  std::string ask(const std::string& script);
  // It throws if the condition does not come true.
  void wait_for(const std::string& condition);
  // A key for each character.
  void type(const std::string& text);
  // "Enter", "Tab", "Escape", "Space", "ArrowUp" or "ArrowDown".
  void press(const std::string& key);
  // With the mouse, in the middle of the first match. It throws if a user could not click there.
  void click(const std::string& selector);

  // A command of the DevTools protocol, to the page. For Chromium only.
  nlohmann::json send(const std::string& method, const nlohmann::json& parameters);

 private:
  const BrowserDriver& driver_;
  BrowserLink link_;
};

}  // namespace coursekit
