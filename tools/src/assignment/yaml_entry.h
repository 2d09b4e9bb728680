// A place in a YAML file that knows its line, so that every error can name it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/text.h"

namespace YAML {
class Node;
}

namespace coursekit {

class YamlEntry {
 public:
  // The top of a file whose `format` this release can read.
  static YamlEntry open(const fs::path& path);

  // Refuses any other key, and any key given twice.
  void allow(const Strings& keys) const;
  Strings keys() const;
  bool has_key(const std::string& key) const;
  // The value of a key that must be there.
  YamlEntry operator[](const std::string& key) const;

  // The items under a key; none if it is absent, and one if it is not a list.
  std::vector<YamlEntry> list(const std::string& key) const;
  Strings texts(const std::string& key) const;
  std::string text_or(const std::string& key, const std::string& fallback) const;
  // A regular expression; empty if the key is absent.
  std::string pattern(const std::string& key) const;
  bool flag(const std::string& key) const;

  bool is_map() const;
  bool is_list() const;
  // Its own items; just itself if it is not a list.
  std::vector<YamlEntry> items() const;
  std::string text() const;
  double number() const;  // not negative

  std::string where() const;
  [[noreturn]] void refuse(const std::string& problem) const;

 private:
  YamlEntry(const YAML::Node& node, fs::path path, int line);

  std::shared_ptr<const YAML::Node> node_;
  fs::path path_;
  int line_;
};

}  // namespace coursekit
