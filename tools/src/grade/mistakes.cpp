#include "grade/mistakes.h"

#include <fmt/format.h>

#include "model/catalog.h"
#include "render/formats.h"

namespace coursekit {
namespace {

std::string topic_of(const ReportedFault& fault, const Report& report) {
  const Code code = fault.code.value_or(Code::kCompileError);
  const std::string kind = replace_all(name_of(code), "-", " ");
  const std::string& name = fault.origin.name;
  if (code == Code::kMainMissing) return "`main` is not written.";
  if (code == Code::kDoesNotLink)
    return "Something is used and never defined, so the file does not link.";
  if (has_trait(code, kUnwritten)) return fmt::format("`{}` is not written.", name);
  // The same kind of slip needs the same lesson, whichever function it is in.
  if (has_trait(code, kKindOfSlip)) return fmt::format("A slip in {}.", record_of(code).note);
  switch (fault.origin.aspect) {
    case Aspect::kCompile:
      return code == Code::kCompileError ? "The file does not compile."
                                         : fmt::format("The file does not compile: {}.", kind);
    case Aspect::kSignature: return fmt::format("The signature of `{}` is wrong: {}.", name, kind);
    case Aspect::kBehavior: return fmt::format("`{}` does the wrong thing: {}.", name, kind);
    case Aspect::kHidden: return fmt::format("`{}` fails a hidden test: {}.", name, kind);
    case Aspect::kOutput:
      return fmt::format("The text that `{}` prints is not exact: {}.", name, kind);
    case Aspect::kGame: return fmt::format("The whole game goes wrong: {}.", kind);
    case Aspect::kExactText: return fmt::format("The game's text is not exact: {}.", kind);
    case Aspect::kRule: break;
  }
  return fmt::format("This style rule is not kept: {}.", report.find(fault.origin)->title);
}

}  // namespace

std::vector<TopicMistake> mistakes_in(const Report& report) {
  std::vector<TopicMistake> mistakes;
  for (const ReportedFault& fault : report.faults) {
    const Check* origin = report.find(fault.origin);
    const bool own = fault.origin.aspect == Aspect::kCompile
                         ? !has_trait(fault.code, kNoProgram)
                         : origin != nullptr && origin->status != Status::kBlocked;
    if (!own || (fault.code == Code::kOptionalBodyMissing && fault.points == 0)) continue;
    const bool unwritten = has_trait(fault.code, kUnwritten);
    mistakes.push_back(
        {(fault.origin.part.empty() ? "" : fault.origin.part + ": ") + topic_of(fault, report),
         fault.hint, unwritten ? "" : remark_for(fault), fault.place()});
  }
  return mistakes;
}

}  // namespace coursekit
