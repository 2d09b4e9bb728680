#include "base/unicode.h"

#include <magic.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/coll.h>
#include <unicode/dtfmtsym.h>
#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <map>
#include <memory>

#include "base/error.h"
#include "base/text.h"

namespace coursekit {
namespace {

void require(const icu::ErrorCode& status) {
  if (status.isFailure()) fail("ICU failed ({}). Install libicu again.", status.errorName());
}

icu::StringPiece piece(std::string_view text) {
  return {text.data(), static_cast<int32_t>(text.size())};
}

// Removes the first character and returns it; a negative number for bytes that are not UTF-8.
UChar32 take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  size_t size = 0;
  UChar32 character = 0;
  U8_NEXT(bytes, size, text.size(), character);
  text.remove_prefix(size);
  return character;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  // A control character says nothing of the encoding, but one makes libmagic answer "binary".
  std::string text(bytes);
  ranges::replace_if(
      text, [](unsigned char c) { return c != 0 && (c < ' ' || c == 0x7F); }, ' ');
  const std::unique_ptr<magic_set, void (*)(magic_t)> magic(magic_open(MAGIC_MIME_ENCODING),
                                                            magic_close);
  const size_t size = text.size();
  magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &size);  // read all of it
  magic_load(magic.get(), "/dev/null");                          // no patterns of file types
  const char* encoding = magic_buffer(magic.get(), text.data(), size);
  if (encoding == nullptr) fail("libmagic failed. Install libmagic-dev again.");
  // libmagic has no name for Windows-1252, which includes ASCII and the letters of ISO 8859-1.
  return to_utf8(bytes, std::string_view(encoding).starts_with("utf-") ? encoding : "windows-1252");
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), encoding).toUTF8String(text);
  return text;
}

size_t character_size(std::string_view text) {
  std::string_view rest = text;
  return text.empty() || take_character(rest) < 0 ? 0 : text.size() - rest.size();
}

size_t character_count(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    const UChar32 character = take_character(text);
    if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
    const int32_t shape = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    width += shape == U_EA_WIDE || shape == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string character_name(std::string_view text) {
  const UChar32 character = take_character(text);
  std::array<char, 128> name{};
  icu::ErrorCode status;
  u_charName(character, U_EXTENDED_CHAR_NAME, name.data(), name.size() - 1, status);
  return fmt::format("U+{:04X} {}", character, name.data());
}

bool is_invisible(std::string_view text) {
  const UChar32 character = take_character(text);
  return character > 0x7F && (u_isUWhiteSpace(character) ||
                              u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT));
}

std::string lower(std::string_view text) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  icu::ErrorCode status;
  icu::CaseMap::utf8ToLower("", 0, piece(text), sink, nullptr, status);
  require(status);
  return result;
}

std::string letters_of(std::string_view text) {
  std::string letters;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (u_isalpha(take_character(rest))) letters += text.substr(0, text.size() - rest.size());
  }
  return lower(letters);
}

std::string name_key(std::string_view name) {
  icu::ErrorCode status;
  const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
  require(status);
  std::string key;
  return composer->normalize(icu::UnicodeString::fromUTF8(piece(name)).foldCase(), status)
      .toUTF8String(key);
}

int month_named(std::string_view word) {
  static const std::map<std::string, int> months = [] {
    std::map<std::string, int> known;
    for (const char* language :
         {"en_US", "en_GB", "fr", "fr_CA", "es", "de", "nl", "pt", "it", "sv", "da"}) {
      icu::ErrorCode status;
      const icu::DateFormatSymbols symbols(icu::Locale(language), status);
      require(status);
      for (const auto width : {icu::DateFormatSymbols::WIDE, icu::DateFormatSymbols::ABBREVIATED}) {
        int32_t count = 0;
        const icu::UnicodeString* names =
            symbols.getMonths(count, icu::DateFormatSymbols::FORMAT, width);
        for (int month = 0; month < count; ++month) {
          std::string name;
          known.emplace(letters_of(names[month].toUTF8String(name)), month + 1);
        }
      }
    }
    return known;
  }();
  const auto found = months.find(letters_of(word));
  return found == months.end() ? 0 : found->second;
}

bool sorts_before(std::string_view left, std::string_view right) {
  icu::ErrorCode status;
  static const std::unique_ptr<icu::Collator> collator(
      icu::Collator::createInstance(icu::Locale::getRoot(), status));
  require(status);
  return collator->compareUTF8(piece(left), piece(right), status) == UCOL_LESS;
}

}  // namespace coursekit
