#include "assignment/generated.h"

#include "base/error.h"

namespace coursekit {
namespace {

// As in `⟦test {{3, 1}, 2} gives {_, {3, 0}, _}⟧`, where `_` is a value that is not judged.
constexpr std::string_view kTest = "⟦test ";
constexpr std::string_view kGives = " gives ";
constexpr std::string_view kTestEnd = "⟧";

std::string stored(const Value& value) {
  if (value.kind == Value::kNothing) return "_";
  if (value.kind == Value::kNumber && value.number == kUnset) return "?";
  if (value.kind == Value::kNumber) {
    return value.number == std::floor(value.number)
               ? fmt::format("{:.0f}", value.number)
               : fmt::format("{}", static_cast<double>(value.number));
  }
  if (value.kind == Value::kList) {
    Strings parts;
    ranges::transform(value.parts, std::back_inserter(parts), stored);
    return "{" + join(parts, ", ") + "}";
  }
  const char quote = value.kind == Value::kText ? '"' : '\'';
  std::string text(1, quote);
  for (const char c : value.text) {
    const bool plain = c >= ' ' && c <= '~' && c != quote && c != '%';
    text += plain ? std::string(1, c) : fmt::format("%{:02x}", static_cast<unsigned char>(c));
  }
  return text + quote;
}

// These two throw std::logic_error for a text that stored() did not write.
Value take_quoted(std::string_view& text) {
  Value value = text.front() == '"' ? Value::of_text("") : Value::of_word("");
  size_t at = 1;
  for (; text.at(at) != text.front(); at += text[at] == '%' ? 3 : 1)
    value.text +=
        text[at] == '%'
            ? static_cast<char>(std::stoi(std::string(text.substr(at + 1, 2)), nullptr, 16))
            : text[at];
  text.remove_prefix(at + 1);
  return value;
}

Value take_value(std::string_view& text) {
  if (text.at(0) == '"' || text.front() == '\'') return take_quoted(text);
  if (text.front() == '{') {
    Value list = Value::of_list({});
    for (text.remove_prefix(1); text.at(0) != '}';
         text = text.substr(text.starts_with(", ") ? 2 : 0))
      list.parts.push_back(take_value(text));
    text.remove_prefix(1);
    return list;
  }
  const std::string word(text.substr(0, text.find_first_of(",}")));
  text.remove_prefix(word.size());
  if (word == "_") return {};
  if (word == "?") return Value::of_number(kUnset);
  const bool whole = !contains(word, ".") && !contains(word, "e");
  Value number = Value::of_number(whole ? std::stold(word) : std::stod(word));
  number.whole = whole;
  return number;
}

std::string described(const Domain& domain) {
  return fmt::format("{} {} {}\n", domain.name, domain.length.value_or(""),
                     join(domain.items, "\t"));
}

}  // namespace

std::string generated_heading(const Manifest& manifest, const Role* role) {
  const Inputs inputs =
      role != nullptr ? role->inputs.value_or(Inputs{}) : Inputs{{}, {}, manifest.answers};
  std::string text =
      manifest.refusals + "\n" + join(inputs.conditions, "\n") + described(inputs.typing);
  for (const Domain& domain : inputs.variables) text += described(domain);
  return fmt::format("⟦generated from {}⟧\n", digest(text).substr(0, 12));
}

// No function has the id `game`.
fs::path generated_file(const Manifest& manifest, const Role* role) {
  return files_of(manifest.name).tests / "generated" /
         (role != nullptr ? role->id + ".txt" : "game.txt");
}

bool is_test_text(std::string_view text) {
  return text.starts_with(kTest);
}

GeneratedTest read_test(std::string_view text, const std::string& file, size_t line) {
  GeneratedTest test;
  try {
    text.remove_prefix(kTest.size());
    test.arguments = take_value(text).parts;
    text = text.substr(kGives.size());
    test.outcome = take_value(text).parts;
    text = text.substr(kTestEnd.size() + 1);
  } catch (const std::logic_error&) {
    fail("{}:{}: this line is damaged. Delete the file, and run `coursekit verify --update`.", file,
         line);
  }
  test.recording.screen = parse_transcript(text, file, line + 1);
  return test;
}

std::vector<GeneratedTest> read_generated(const fs::path& path) {
  std::vector<GeneratedTest> tests;
  const std::string text = fs::exists(path) ? read_expected(path) : "";
  const std::string mark = "\n" + std::string(kTest);
  size_t line = 2;
  for (size_t at = text.find(mark); at != std::string::npos;) {
    const size_t next = text.find(mark, at + 1);
    const std::string_view one = std::string_view(text).substr(at + 1, next - at);
    tests.push_back(read_test(one, path.string(), line));
    line += ranges::count(one, '\n');
    at = next;
  }
  return tests;
}

std::string generated_text(const GeneratedTest& test) {
  return fmt::format("{}{}{}{}{}\n{}", kTest, stored(Value::of_list(test.arguments)), kGives,
                     stored(Value::of_list(test.outcome)), kTestEnd,
                     to_transcript(test.recording.screen));
}

}  // namespace coursekit
