#include "errors/library.h"

#include <array>

#include "errors/token_list.h"

namespace coursekit {
namespace {

// Each header, and then its names.
constexpr std::array kLibraryHeaders{
    "iostream ostream istream cout cin cerr endl fixed left right showpoint boolalpha",
    "iomanip setw setprecision setfill",
    "string string to_string getline stoi stod",
    "vector vector",
    "map map",
    "cstdio printf scanf getchar putchar puts fgets EOF",
    "cstdlib exit system rand srand abs",
    "cmath sqrt pow round floor ceil fabs fmod",
    "climits INT_MAX INT_MIN",
    "algorithm sort reverse min_element max_element min max swap",
    "sstream stringstream istringstream ostringstream",
    "fstream ifstream ofstream",
    "limits numeric_limits",
    "cstring strlen strcmp strcpy",
    "cctype toupper tolower isdigit isalpha",
    "ctime time",
    "cassert assert",
    "numeric accumulate",
};

std::string without_style(const std::string& name) {
  return replace_all(lower(name), "_", "");
}

}  // namespace

Strings library_headers() {
  Strings headers;
  for (const char* entry : kLibraryHeaders) headers.push_back(words_of(entry).front());
  return headers;
}

Strings library_names() {
  Strings names;
  for (const std::string_view entry : kLibraryHeaders)
    append(names, words_of(entry.substr(entry.find(' '))));
  return names;
}

std::string header_of(const std::string& name) {
  for (const std::string_view entry : kLibraryHeaders) {
    const size_t space = entry.find(' ');
    if (among(name, entry.substr(space + 1))) return std::string(entry.substr(0, space));
  }
  return "";
}

bool is_tempting_name(const std::string& name) {
  return among(name,
               "advance array begin copy count data dec distance div empty end equal exit fill "
               "find fixed floor free hex index left less list log max min minus move next pair "
               "plus prev rand random rank ratio remove reverse right round search set size sort "
               "swap time");
}

bool differs_in_style(const std::string& typed, const std::string& meant) {
  return typed != meant && without_style(typed) == without_style(meant);
}

bool is_typo_of(const std::string& typed, const std::string& meant) {
  if (differs_in_style(typed, meant)) return true;
  const std::string one = without_style(typed);
  const std::string two = without_style(meant);
  const size_t length = std::max(one.size(), two.size());
  if (one == two || length < 3) return false;
  const auto [in_one, in_two] = ranges::mismatch(one, two);
  std::string left(in_one, one.end());
  std::string right(in_two, two.end());
  while (!left.empty() && !right.empty() && left.back() == right.back()) {
    left.pop_back();
    right.pop_back();
  }
  // `total2` is another variable than `total` or `total1`.
  if (ranges::all_of(left + right, is_digit)) return false;
  return (length > 3 && left.size() <= 1 && right.size() <= 1) ||
         (left.size() == 2 && right == std::string{left[1], left[0]});
}

}  // namespace coursekit
