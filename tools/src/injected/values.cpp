#include "injected/values.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "injected/call.h"
#include "model/conversion.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] void __asan_get_shadow_mapping(size_t* scale, size_t* offset);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace coursekit {
namespace {

// How libstdc++ lays these out is part of its stable interface. Its own classes would take their
// memory from the runtime, where the student's code could not give it back.
struct StringLayout {
  char* text;
  size_t size;
  union {
    std::array<char, 16> short_text;
    size_t capacity;
  };
};
struct VectorLayout {
  char* begin;
  char* end;
  char* end_of_room;
};
static_assert(sizeof(StringLayout) == sizeof(std::string) &&
              sizeof(VectorLayout) == sizeof(std::vector<int>));

constexpr const char* kMore = "…";

// Not by memcpy, which the sanitizer would check.
template <class Item>
Item peek(const void* address) {
  std::array<char, sizeof(Item)> bytes;
  for (size_t at = 0; at < bytes.size(); ++at)
    bytes[at] = static_cast<const volatile char*>(address)[at];
  return __builtin_bit_cast(Item, bytes);
}

bool is_mapped(const char* address) {
  unsigned char resident = 0;
  const char* page = address - reinterpret_cast<uintptr_t>(address) % getpagesize();
  return mincore(const_cast<char*>(page), 1, &resident) == 0;
}

bool is_readable(const char* start, size_t size) {
  return size == 0 || (is_mapped(start) && is_mapped(start + size - 1) &&
                       __asan_region_is_poisoned(start, size) == nullptr);
}

bool is_deleted(const char* address) {
  constexpr unsigned char kFreed = 0xFD;  // in the sanitizer's map of memory
  size_t scale = 0;
  size_t offset = 0;
  __asan_get_shadow_mapping(&scale, &offset);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return *reinterpret_cast<const unsigned char*>((reinterpret_cast<uintptr_t>(address) >> scale) +
                                                 offset) == kFreed;
}

// Calls `use` with a zero of the number's own type. A `bool` that was never set may hold any byte.
template <class Use>
Number with_type(const Type& type, Use use) {
  if (type.is_decimal())
    return type.size == sizeof(float)    ? use(0.0F)
           : type.size == sizeof(double) ? use(0.0)
                                         : use(0.0L);
  if (type.base == "char") return use('\0');
  const bool natural = type.base.starts_with("unsigned") || type.base == "bool";
  switch (type.size) {
    case 1: return natural ? use(uint8_t{}) : use(int8_t{});
    case 2: return natural ? use(uint16_t{}) : use(int16_t{});
    case 4: return natural ? use(uint32_t{}) : use(int32_t{});
    default: return natural ? use(uint64_t{}) : use(int64_t{});
  }
}

template <class Stored>
Stored stored_as(Number number) {
  if (std::is_floating_point_v<Stored>) return static_cast<Stored>(number);
  return number < 0 ? static_cast<Stored>(static_cast<int64_t>(number))
                    : static_cast<Stored>(static_cast<uint64_t>(number));
}

// Memory that was never set holds one byte throughout: each compiler's own, or the sanitizer's.
bool was_never_set(const Type& type, const char* object, Number number) {
  const char first = peek<char>(object);
  bool filled = first == '\xFE' || first == '\xAA' || first == static_cast<char>(kUnsetByte) ||
                (first == '\xFF' && std::isnan(number));
  for (size_t at = 1; at < type.size; ++at) filled = filled && peek<char>(object + at) == first;
  return (filled && (type.size >= 4 || type.base == "bool" || type.base == "char")) ||
         number == kUnsetHigh ||
         (type.size >= 4 && number == with_type(type, []<class Stored>(Stored) -> Number {
                              return stored_as<Stored>(kUnsetLow);
                            }));
}

Value read_number(const Type& type, const char* object, const Reading& reading) {
  const Number number = with_type(type, [&]<class Stored>(Stored) -> Number {
    const auto stored = peek<Stored>(object);
    return sizeof stored >= 4 && stored == stored_as<Stored>(kUnset) ? Number{kUnset} : stored;
  });
  return Value::of_number(
      (reading.marks_unset || reading.in_object) && was_never_set(type, object, number) ? kUnset
                                                                                        : number);
}

Type as_integer(const Type& enumeration) {
  return {.base = "int", .number = true, .size = enumeration.size};
}

// Its name, or its number if it has none.
Value read_enum(const Type& type, const char* object, const Reading& reading) {
  Value number = read_number(as_integer(type), object, reading);
  const auto named = std::ranges::find(type.enumerators, number.number, &Enumerator::value);
  return named == type.enumerators.end() ? number : Value::of_text(named->name);
}

// So that the use of such a member is caught, as that of one which no constructor has set is.
void spoil_unset_members(const Type& type, char* object, const Value& value) {
  if (type.is_number() && value == Value::of_number(kUnset))
    std::memset(object, kUnsetByte, type.size);
  for (size_t at = 0; type.is_struct() && at < std::min(type.parts.size(), value.parts.size());
       ++at)
    spoil_unset_members(type.parts[at], object + type.parts[at].offset, value.parts[at]);
}

Value read_text(const char* start, size_t size, const Reading& reading) {
  const size_t shown = std::min(size, reading.longest_text);
  if (!is_readable(start, shown)) return Value::of_word("?");
  return Value::of_text(std::string(start, shown) + (shown < size ? kMore : ""));
}

Value read_behind(const Type& type, const char* first, const Reading& reading) {
  const size_t most = type.is_text() ? reading.longest_text : reading.most_elements;
  // Text ends at its '\0', and a literal may have no margin after it.
  for (size_t size = 0; type.is_text() && size <= most; ++size) {
    const char* next = first + size;
    const bool new_page = size == 0 || reinterpret_cast<uintptr_t>(next) % getpagesize() == 0;
    if ((new_page && !is_mapped(next)) || __asan_region_is_poisoned(next, 1) != nullptr) break;
    if (peek<char>(next) == '\0' || size == most)
      return read_text(first, size + (size == most ? 1 : 0), reading);
  }
  Value extent = extent_of(first, type.element().size, reading.most_elements + 1);
  if (extent.kind != Value::kNumber) return extent;
  return read_elements(type.element(), first, static_cast<size_t>(extent.number), reading);
}

void write_string(StringLayout& string, const std::string& text) {
  string.size = text.size();
  if (text.size() < string.short_text.size()) {
    string.text = string.short_text.data();
  } else {
    string.text = static_cast<char*>(std::malloc(text.size() + 1));
    string.capacity = text.size();
  }
  std::memcpy(string.text, text.c_str(), text.size() + 1);
}

size_t count_of(const Value& value) {
  return value.kind == Value::kText ? value.text.size() + 1 : value.parts.size();
}

char* new_elements(const Type& type, const Value& value) {
  auto* first = static_cast<char*>(std::calloc(count_of(value), type.element().size));
  write_elements(type, first, value);
  return first;
}

}  // namespace

// The sanitizer keeps a poisoned margin around every array, which shows where it ends.
Value extent_of(const void* first, size_t element_size, size_t most) {
  const auto* start = static_cast<const char*>(first);
  if (start == nullptr) return Value::null();
  if (!is_mapped(start)) return Value::of_word("?");
  if (__asan_region_is_poisoned(start, 1) != nullptr)
    return Value::of_word(is_deleted(start) ? "(deleted)" : "(points outside any array)");
  size_t count = 0;
  while (count < most &&
         __asan_region_is_poisoned(start + count * element_size, element_size) == nullptr)
    ++count;
  return count > 0 && !is_mapped(start + count * element_size - 1) ? Value::of_word("?")
                                                                   : Value::of_number(count);
}

Value read_elements(const Type& element, const void* first, size_t count, const Reading& reading) {
  // Rows share the allowance, so that a large table costs no more than a long row.
  Reading inner = reading;
  if (reading.marks_unset && element.shape != Shape::kSingle)
    inner.most_elements = std::max<size_t>(reading.most_elements / 2, 8);
  Value list = Value::of_list({});
  const size_t shown =
      std::min(count, element.is_number() ? reading.most_elements : inner.most_elements);
  list.parts.reserve(shown + 1);
  for (size_t at = 0; at < shown; ++at)
    list.parts.push_back(
        read_value(element, static_cast<const char*>(first) + at * element.size, inner));
  if (shown < count) list.parts.push_back(Value::of_word(kMore));
  return list;
}

Value read_value(const Type& type, const void* object, const Reading& reading) {
  const auto* bytes = static_cast<const char*>(object);
  if (type.is_number()) return read_number(type, bytes, reading);
  if (type.is_enum()) return read_enum(type, bytes, reading);
  if (type.is_stream() || (type.is_class && !is_plain(type))) return {};
  if (type.indirect) return read_behind(type, peek<const char*>(object), reading);
  if (type.shape == Shape::kArray)
    return read_elements(type.element(), object, type.length, reading);
  if (type.shape == Shape::kVector) {
    const auto vector = peek<VectorLayout>(object);
    const size_t size = type.element().size;
    const size_t count = static_cast<size_t>(vector.end - vector.begin) / size;
    if (!is_readable(vector.begin, std::min(count, reading.most_elements) * size))
      return Value::of_word("?");
    return read_elements(type.element(), vector.begin, count, reading);
  }
  if (!type.is_struct())
    return read_text(peek<const char*>(object), peek<size_t>(bytes + sizeof(char*)), reading);
  Value members = Value::of_list({});
  Reading inner = reading;
  inner.in_object = reading.in_object || type.is_class;
  for (const Type& member : type.parts)
    members.parts.push_back(read_value(member, bytes + member.offset, inner));
  return members;
}

void write_elements(const Type& type, void* first, const Value& value) {
  const bool fixed = type.shape == Shape::kArray && !type.indirect;
  for (size_t at = 0; at < (fixed ? type.length : count_of(value)); ++at) {
    char* place = static_cast<char*>(first) + at * type.element().size;
    if (value.kind == Value::kText) {
      *place = at < value.text.size() ? value.text[at] : '\0';
    } else {
      write_value(type.element(), place, at < value.parts.size() ? value.parts[at] : Value{});
    }
  }
}

void write_value(const Type& type, void* object, const Value& value) {
  if (value.kind == Value::kObject) {
    write_value(type, object,
                read_value(type, run_state.objects.at(static_cast<size_t>(value.number))));
  } else if (type.is_enum()) {
    const auto named = std::ranges::find(type.enumerators, value.text, &Enumerator::name);
    write_value(as_integer(type), object,
                named == type.enumerators.end()
                    ? value
                    : Value::of_number(static_cast<Number>(named->value)));
  } else if (type.is_number()) {
    const Number number = type.base == "bool" && value.number != 0 ? 1 : value.number;
    with_type(type, [&]<class Stored>(Stored) -> Number {
      return *static_cast<Stored*>(object) = stored_as<Stored>(number);
    });
  } else if (type.indirect) {
    const bool null = value.kind == Value::kWord || value.kind == Value::kNothing;
    *static_cast<char**>(object) = null ? nullptr : new_elements(type, value);
  } else if (type.shape == Shape::kArray) {
    write_elements(type, object, value);
  } else if (type.shape == Shape::kVector) {
    char* begin = value.parts.empty() ? nullptr : new_elements(type, value);
    char* end = begin + value.parts.size() * type.element().size;
    *static_cast<VectorLayout*>(object) = {begin, end, end};
  } else if (type.is_struct()) {
    for (size_t at = 0; at < type.parts.size(); ++at)
      write_value(type.parts[at], static_cast<char*>(object) + type.parts[at].offset,
                  at < value.parts.size() ? value.parts[at] : Value{});
    if (type.is_class) spoil_unset_members(type, static_cast<char*>(object), value);
  } else {
    write_string(*static_cast<StringLayout*>(object), value.kind == Value::kText ? value.text : "");
  }
}

void* new_object(const Type& type, const Value& value) {
  void* object = std::calloc(1, type.size);
  write_value(type, object, value);
  return object;
}

}  // namespace coursekit
