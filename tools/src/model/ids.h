// Places in the kit's lists. Each has a type of its own, so none can be taken for another.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <vector>

namespace coursekit {

// Made with no number, it stands for nothing, and is false.
template <class Tag>
class Id {
 public:
  Id() = default;
  explicit Id(std::ptrdiff_t number) : number_(static_cast<int>(number)) {}

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  auto operator<=>(const Id&) const = default;

  template <class Wire>
  void fields(Wire& wire) {
    wire(number_);
  }

 private:
  int number_ = -1;
};

using RoleId = Id<struct RoleTag>;          // a function that the manifest asks for
using FunctionId = Id<struct FunctionTag>;  // a function in the student's file
using FaultId = Id<struct FaultTag>;

// A list that only its own kind of id can index.
template <class Key, class Item>
struct ListOf : std::vector<Item> {
  using std::vector<Item>::vector;

  Item& operator[](Key key) { return this->at(key.number()); }
  const Item& operator[](Key key) const { return this->at(key.number()); }

  std::vector<Key> ids() const {
    std::vector<Key> keys;
    while (keys.size() < this->size()) keys.emplace_back(std::ssize(keys));
    return keys;
  }
  // Of the first item that passes the test.
  template <class Test>
  Key id_where(Test test) const {
    const auto found = std::ranges::find_if(*this, test);
    return found == this->end() ? Key() : Key(found - this->begin());
  }
};

template <class Item>
using PerRole = ListOf<RoleId, Item>;

}  // namespace coursekit
