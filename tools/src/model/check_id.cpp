#include "model/check_id.h"

namespace coursekit {

std::string CheckId::text() const {
  if (!part.empty()) return part + "/" + CheckId{aspect, name}.text();
  switch (aspect) {
    case Aspect::kSignature: return name + ".signature";
    case Aspect::kBehavior: return name + ".behavior";
    case Aspect::kOutput: return name + ".output";
    case Aspect::kHidden: return name + ".hidden";
    case Aspect::kGame: return "game." + name;
    case Aspect::kExactText: return "game.exact_text";
    case Aspect::kRule: return "rule." + name;
    case Aspect::kCompile: break;
  }
  return "compile";
}

std::string CheckId::group() const {
  return text().substr(0, text().find('.'));
}

std::optional<CheckId> parse_check_id(std::string_view text) {
  if (const size_t slash = text.find('/'); slash != std::string_view::npos && slash > 0) {
    std::optional<CheckId> id = parse_check_id(text.substr(slash + 1));
    if (!id || !id->part.empty()) return std::nullopt;
    id->part = text.substr(0, slash);
    return id;
  }
  const std::string before(text.substr(0, text.find('.')));
  const std::string after(text.substr(text.find('.') + 1));
  for (const CheckId& id : {CheckId{Aspect::kCompile}, CheckId{Aspect::kExactText},
                            CheckId{Aspect::kGame, after}, CheckId{Aspect::kRule, after},
                            CheckId{Aspect::kSignature, before}, CheckId{Aspect::kBehavior, before},
                            CheckId{Aspect::kOutput, before}, CheckId{Aspect::kHidden, before}}) {
    if (id.text() == text) return id;
  }
  return std::nullopt;
}

}  // namespace coursekit
