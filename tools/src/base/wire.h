// Plain values as bytes, between the kit's own processes on one machine. Never stored.
// A struct takes part by listing its members once:
//
//   template <class Wire> void fields(Wire& wire) { wire(name, line); }
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace coursekit {

class WireWriter {
 public:
  template <class... Items>
  void operator()(Items&... items) {
    (put(items), ...);
  }
  std::string bytes;

 private:
  template <class Item>
  void put(Item& item) {
    if constexpr (std::is_same_v<Item, long double>) {  // as two doubles, which have no padding
      auto high = static_cast<double>(item);
      auto low = std::isfinite(high) ? static_cast<double>(item - high) : 0.0;
      (*this)(high, low);
    } else if constexpr (std::is_scalar_v<Item>) {
      bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
    } else if constexpr (requires { item.fields(*this); }) {
      item.fields(*this);
    } else {
      auto size = static_cast<uint32_t>(item.size());
      put(size);
      if constexpr (std::is_same_v<Item, std::string>) {
        bytes += item;
      } else {
        for (auto& element : item) put(element);
      }
    }
  }
};

// The sender may have run a student's code, so no length is trusted.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes) : rest_(bytes) {}
  template <class... Items>
  void operator()(Items&... items) {
    (get(items), ...);
  }
  bool whole() const { return !cut_short_ && rest_.empty(); }

 private:
  std::string_view take(size_t size) {
    cut_short_ = cut_short_ || size > rest_.size();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <class Item>
  void get(Item& item) {
    if constexpr (std::is_same_v<Item, long double>) {
      double high = 0;
      double low = 0;
      (*this)(high, low);
      item = low == 0 ? high : static_cast<long double>(high) + low;
    } else if constexpr (std::is_scalar_v<Item>) {
      const std::string_view taken = take(sizeof item);
      if (!cut_short_) std::memcpy(&item, taken.data(), sizeof item);
    } else if constexpr (requires { item.fields(*this); }) {
      item.fields(*this);
    } else {
      uint32_t size = 0;
      get(size);
      if constexpr (std::is_same_v<Item, std::string>) {
        item = take(size);
      } else {
        cut_short_ = cut_short_ || ++depth_ > kDeepest;
        item.reserve(std::min(size, kMostReserved));
        while (item.size() < size && !cut_short_) get(item.emplace_back());
        --depth_;
      }
    }
  }

  static constexpr int kDeepest = 40;             // lists in lists
  static constexpr uint32_t kMostReserved = 256;  // elements, before any of them has been read

  std::string_view rest_;
  int depth_ = 0;
  bool cut_short_ = false;
};

template <class Item>
std::string to_wire(const Item& item) {
  WireWriter writer;
  writer(const_cast<Item&>(item));  // `fields` serves for reading too, but a writer changes nothing
  return std::move(writer.bytes);
}

template <class Item>
std::optional<Item> from_wire(std::string_view bytes) {
  Item item{};
  WireReader reader(bytes);
  reader(item);
  if (!reader.whole()) return std::nullopt;
  return item;
}

}  // namespace coursekit
