// Mistakes in a statement that prints with `cout` or reads with `cin`.
#include "errors/library.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

struct Chain {
  int stream = 0;
  std::string arrows;
  std::vector<int> links;  // the words after the stream that are in no brackets of their own
};

Chain chain_from(const Scene& scene, int stream) {
  const SourceWords& words = scene.words;
  Chain chain{stream, words.is(stream, "cin") ? ">>" : "<<", {}};
  const int opener = words.opener(stream);
  for (int index = stream + 1; index < scene.statement.stop; ++index) {
    if (words.is(index, "cout cin cerr") || index == words.partner(opener)) break;
    if (words.opener(index) == opener) chain.links.push_back(index);
  }
  return chain;
}

bool is_unknown_word(const Scene& scene, int index) {
  const SourceWords& words = scene.words;
  return words.is_name(index) && scene.meaning(index) == nullptr && !words.is_member(index) &&
         !words.is(index + 1, "( ::") && header_of(words[index]).empty();
}

// On a new line, the word may as well start a statement, after a `;` that is missing.
bool continues_chain(const Scene& scene, const Chain& chain, int index) {
  const SourceWords& words = scene.words;
  if (words.is(index + 1, "= += -= *= /= ++ --")) return false;
  if (words.is(index, "std") && words.is(index + 2, "cout cin")) return false;
  if (!words.starts_line(index) || !words.is_name(index) || words.is(index, "endl")) return true;
  const int after = words.is(index + 1, "( [") ? words.partner(index + 1) + 1 : index + 1;
  if (words[after] == chain.arrows) return true;
  return words.is(after, ";") &&
         (!words.is(index + 1, "(") || words.indent(index) > words.indent(chain.stream));
}

void read_quoting(const Scene& scene, const Chain& chain, Readings& readings) {
  const SourceWords& words = scene.words;
  for (const int index : chain.links) {
    if (!is_unknown_word(scene, index) || std::abs(index - scene.here) > 1) continue;
    int next = index + 1;
    while (words.is_name(next) || words.is_keyword(next) || words.is(next, "! ? . ,")) ++next;
    if (words.is_text(index - 1) && words.end(index - 1) == words.begin(index) &&
        words.is_text(next) && words.end(next - 1) == words.begin(next))
      readings.push_back({scene.finding(Code::kQuoteInsideText, index - 1)});
    const bool phrase =
        words.is_name(index + 1) || words.is_keyword(index + 1) || words.is(index + 1, "! :");
    if (words.is(index - 1, "<<") && phrase && !words.starts_line(index + 1))
      readings.push_back({scene.finding(Code::kTextWithoutQuotes, index, {.quote = words[index]})});
  }
}

void read_arrows(const Scene& scene, const Chain& chain, Readings& readings) {
  const SourceWords& words = scene.words;
  const std::string& arrows = chain.arrows;
  Reading turned;
  Reading mistyped;
  Reading missing;
  const auto add = [](Reading& reading, const Finding& finding, const Replacement& part) {
    if (reading.edit.empty()) reading.finding = finding;
    reading.edit.push_back(part);
  };
  for (const int index : chain.links) {
    const bool beside_item = index == chain.stream + 1 || words.is_text(index - 1) ||
                             words.is_text(index + 1) || words.is(index + 1, "endl");
    const bool single =
        words.is(index, "< >") && !words.is(index - 1, "< > << >>") && !words.is(index + 1, "< >");
    if (words.is(index, "<< >>") && words[index] != arrows) {
      add(turned,
          scene.finding(Code::kWrongArrows, index, {.quote = words[chain.stream], .fix = arrows}),
          scene.replace(index, arrows));
    } else if ((single && (beside_item || arrows == ">>")) ||
               (words.is(index, ",") && !words.is(index + 1, "cout cin")) ||
               (words.is(index, "=") && index == chain.stream + 1)) {
      add(mistyped,
          scene.finding(Code::kWrongSymbol, index, {.quote = words[index], .fix = arrows}),
          scene.replace(index, arrows));
    } else if (words.ends_value(index - 1) && words.is_value(index) &&
               !(words.is_text(index - 1) && words.is_text(index))) {
      if (!continues_chain(scene, chain, index)) break;
      add(missing,
          scene.finding(Code::kMissingArrows, index, {.quote = words[index], .fix = arrows}),
          scene.insert_before(index, " " + arrows + " "));
    } else if (words[index] == arrows && words.is(index + 1, ";")) {
      readings.push_back({scene.finding(Code::kStrayArrows, index, {.quote = arrows}),
                          {scene.replace(index, "")}});
    }
  }
  for (const Reading& reading : {turned, mistyped, missing}) {
    if (!reading.edit.empty()) readings.push_back(reading);
  }
}

// A chain that is ended too soon, or that runs on into the next one.
void read_line_break(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  const int here = scene.here;
  if (words.is(here, "<< >>") && words.is(here - 1, ";")) {
    readings.push_back(
        {scene.finding(Code::kSemicolonSplitsChain, here - 1, {.quote = words[here]}),
         {scene.replace(here - 1, "")}});
  }
  if (words.is(here, "<< >>") && words.is(here + 1, "cout cin") && words.starts_line(here + 1)) {
    readings.push_back({scene.finding(Code::kWrongSymbol, here, {.quote = words[here], .fix = ";"}),
                        {scene.replace(here, ";")}});
  }
}

void read_printed_comparison(const Scene& scene, const Chain& chain, Readings& readings) {
  const SourceWords& words = scene.words;
  int start = -1;
  int comparison = -1;
  for (const int index : chain.links) {
    if (words.is(index, "== != < <= > >= && ||") && !words.is_text(index - 1)) comparison = index;
    if (!words.is(index, "<< ;")) continue;
    if (start >= 0 && comparison > start) {
      readings.push_back(
          {scene.finding(Code::kPrintNeedsParentheses, comparison, {.quote = words[comparison]}),
           {scene.insert_after(start, "("), scene.insert_before(index, ")")}});
      return;
    }
    start = index;
  }
}

}  // namespace

void read_streams(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  read_line_break(scene, readings);
  // Where a `;` is missing, the stream at the error starts the next statement.
  int stream = scene.here;
  while (stream >= scene.statement.first && !words.is(stream, "cout cin cerr")) --stream;
  if (stream < scene.statement.first || words.is(stream + 1, ". , )")) return;
  const Chain chain = chain_from(scene, stream);
  if (chain.arrows == "<<") read_quoting(scene, chain, readings);
  if (words.is(stream, "cin") && words.is(stream + 1, "<<") && words.is_text(stream + 2)) {
    readings.push_back({scene.finding(Code::kWrongSymbol, stream, {.quote = "cin", .fix = "cout"}),
                        {scene.replace(stream, "cout")}});
  }
  read_arrows(scene, chain, readings);
  if (!scene.says("operator|operands|overloaded")) return;
  if (chain.arrows == "<<") {
    read_printed_comparison(scene, chain, readings);
    return;
  }
  for (const int index : chain.links) {
    const int item = words.is(index + 1, "std") ? index + 3 : index + 1;
    const Declared* target = scene.variable(item);
    if (words.is(index, ">>") && target != nullptr && target->type.constant)
      readings.push_back({scene.finding(Code::kChangesConst, item)});
    if (words.is(index, ">>") && (words.is(item, "endl") || words.is_text(item)))
      readings.push_back({scene.finding(Code::kReadsIntoText, item, {.quote = words[item]})});
  }
}

}  // namespace coursekit
