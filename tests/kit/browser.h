// A real Chromium, driven over its debugging pipe, so that keys, history and downloads are real
// too.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "base/process.h"

namespace coursekit {

class Browser {
 public:
  // What it downloads goes to `downloads`.
  explicit Browser(const fs::path& downloads);

  // Each returns once the next page has loaded.
  void open(const fs::path& page);
  void leave_by(const std::string& script);

  // The value of the script's last expression, as text. It throws if the script does.
  std::string ask(const std::string& script);
  // It throws if the condition does not come true.
  void wait_for(const std::string& condition);
  // A key for each character.
  void type(const std::string& text);
  // "Enter", "Tab", "Escape" or "ArrowDown".
  void press(const std::string& key);

  // A command of the DevTools protocol, to the page.
  nlohmann::json send(const std::string& method, const nlohmann::json& parameters);

 private:
  Scratch profile_;
  Descriptor socket_;
  std::unique_ptr<Process> process_;
  std::string session_;
  std::string unread_;
  int serial_ = 0;
};

}  // namespace coursekit
