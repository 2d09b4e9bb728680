#include "assignment/yaml_entry.h"

#include <yaml-cpp/yaml.h>

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {

YamlEntry::YamlEntry(const YAML::Node& node, fs::path path, int line)
    : node_(std::make_shared<YAML::Node>(node)), path_(std::move(path)), line_(line) {}

YamlEntry YamlEntry::open(const fs::path& path) {
  try {
    YamlEntry top(YAML::Load(read_text(path)), path, 0);
    if (top["format"].text() != "1") {
      top["format"].refuse("this coursekit reads `format: 1`. Use a newer one for this file.");
    }
    return top;
  } catch (const YAML::Exception& problem) {
    fail(
        "{}:{}: not valid YAML: {}. Check the indentation and quotes here. Between [ and ], a "
        "value that holds a bracket needs quotes.",
        path.string(), problem.mark.line + 1, problem.msg);
  }
}

void YamlEntry::allow(const Strings& keys) const {
  if (!node_->IsMap()) refuse(fmt::format("expected keys such as `{}:` here.", keys.front()));
  Strings seen;
  Problems problems;
  for (const auto& pair : *node_) {
    problems.attempt([&] {
      const YamlEntry key(pair.first, path_, pair.first.Mark().line);
      const std::string name = key.text();
      if (!has(keys, name))
        key.refuse(fmt::format("unknown key `{}`. {}", name, suggestion(name, keys)));
      if (has(seen, name)) key.refuse(fmt::format("`{}` is given twice. Keep one.", name));
      seen.push_back(name);
    });
  }
  problems.fail_if_any();
}

Strings YamlEntry::keys() const {
  Strings keys;
  if (!node_->IsMap()) return keys;
  for (const auto& pair : *node_) keys.push_back(pair.first.Scalar());
  return keys;
}

bool YamlEntry::has_key(const std::string& key) const {
  return node_->IsMap() && (*node_)[key].IsDefined() && !(*node_)[key].IsNull();
}

YamlEntry YamlEntry::operator[](const std::string& key) const {
  if (!has_key(key)) refuse(fmt::format("`{}:` is missing here. Add it, with a value.", key));
  const YAML::Node value = (*node_)[key];
  return {value, path_, value.Mark().line};
}

std::vector<YamlEntry> YamlEntry::list(const std::string& key) const {
  if (!has_key(key)) return {};
  return (*this)[key].items();
}

bool YamlEntry::is_map() const {
  return node_->IsMap();
}

bool YamlEntry::is_list() const {
  return node_->IsSequence();
}

std::vector<YamlEntry> YamlEntry::items() const {
  if (!is_list()) return {*this};
  std::vector<YamlEntry> items;
  for (const YAML::Node& item : *node_) items.push_back({item, path_, item.Mark().line});
  return items;
}

Strings YamlEntry::texts(const std::string& key) const {
  Strings texts;
  for (const YamlEntry& item : list(key)) texts.push_back(item.text());
  return texts;
}

std::string YamlEntry::text_or(const std::string& key, const std::string& fallback) const {
  return has_key(key) ? (*this)[key].text() : fallback;
}

std::string YamlEntry::pattern(const std::string& key) const {
  std::string text = text_or(key, "");
  const std::string problem = pattern_problem(text);
  if (!problem.empty()) (*this)[key].refuse(fmt::format("not a regular expression: {}.", problem));
  return text;
}

bool YamlEntry::flag(const std::string& key) const {
  bool value = false;
  if (has_key(key) && !YAML::convert<bool>::decode((*node_)[key], value)) {
    (*this)[key].refuse(fmt::format("`{}` must be true or false.", key));
  }
  return value;
}

std::string YamlEntry::text() const {
  if (!node_->IsScalar())
    refuse("expected one value here. Quote it if it holds a colon or bracket.");
  return node_->Scalar();
}

double YamlEntry::number() const {
  if (!search(text(), R"(^(\d{1,6}(\.\d*)?|\.\d+)$)")) {
    refuse(fmt::format("expected a number such as 2 or 0.5, not `{}`.", text()));
  }
  return std::stod(text());
}

std::string YamlEntry::where() const {
  return fmt::format("{}:{}", path_.string(), line_ + 1);
}

void YamlEntry::refuse(const std::string& problem) const {
  fail("{}: {}", where(), problem);
}

}  // namespace coursekit
