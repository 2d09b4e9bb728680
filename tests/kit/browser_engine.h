// What Browser needs of an engine.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "base/error.h"
#include "base/process.h"

namespace coursekit {

// A running browser, and the socket on which it takes commands.
struct BrowserLink {
  Scratch profile;
  Descriptor socket;
  std::unique_ptr<Process> process;
  std::string page;  // what the engine calls our tab
  int serial = 0;    // of the last command
  std::string unread;

  // Each throws if the browser has gone, or stays silent. `end` is taken, and is not given back.
  void write(const std::string& bytes) const;
  std::string read_until(char end);
  std::string read_bytes(size_t count);
};

// The script itself threw.
struct ScriptError : Error {
  using Error::Error;
};

struct BrowserKey {
  std::string name;       // as a page sees it in `event.key`
  std::string text;       // what it types, if anything
  int windows_code;       // for Chromium; 0 for a character
  std::string webdriver;  // for Firefox
};

struct BrowserDriver {
  void (*start)(BrowserLink&, const fs::path& downloads);
  void (*navigate)(BrowserLink&, const std::string& url);
  // As a script of the page's own.
  nlohmann::json (*evaluate)(BrowserLink&, const std::string& script);
  void (*strike)(BrowserLink&, const BrowserKey&);
  // At that point of the viewport.
  void (*click)(BrowserLink&, int x, int y);
};

extern const BrowserDriver kChromiumDriver;
extern const BrowserDriver kFirefoxDriver;

nlohmann::json send_to_chromium(BrowserLink& link, const std::string& method,
                                const nlohmann::json& parameters);

}  // namespace coursekit
