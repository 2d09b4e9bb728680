// Names that are not declared where they are used, or that collide with the library's.
#include "base/pattern.h"
#include "errors/library.h"
#include "errors/scene.h"

namespace coursekit {
namespace {

// g++ takes `void greet(string name)` for a void variable when it does not know `string`.
int unknown_parameter_type(const Scene& scene) {
  const SourceWords& words = scene.words;
  if (!scene.says("^variable or field .* declared void") || !words.is(scene.here + 1, "("))
    return -1;
  const int type = scene.here + (words.is(scene.here + 2, "std") ? 4 : 2);
  const bool declares =
      words.is_name(type) && (words.is_name(type + 1) || words.is(type + 1, "& * <"));
  return (declares || words.is(type, "string")) && scene.meaning(type) == nullptr ? type : -1;
}

// The word that the compiler does not know, or -1.
int unknown_word(const Scene& scene) {
  for (
      const char* pattern :
      {R"('(\w+)' (?:was not declared|has not been declared|does not name a type|is not a member of 'std'|in namespace 'std' does not name))",
       R"((?:undeclared identifier|unknown type name|no template named) '(\w+)')",
       R"(no (?:member|type) named '(\w+)' in namespace 'std')"}) {
    if (const auto found = search(scene.said, pattern))
      return scene.words[scene.here] == (*found)[1] ? scene.here : scene.find((*found)[1]);
  }
  return unknown_parameter_type(scene);
}

bool includes_header(const Scene& scene, const std::string& header) {
  return search(scene.outline.text, R"((?m)^\s*#\s*include\s*<)" + header + ">").has_value();
}

void read_library_name(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const std::string header = header_of(words[word]);
  if (header.empty()) return;
  if (is_tempting_name(words[word]) && !words.is(word + 1, "(") && !words.is(word - 1, "<<"))
    return;
  bool opened = words.is_member(word);
  for (int index = 0; index < word; ++index)
    opened = opened || (words.is(index, "namespace") && words.is(index + 1, "std"));
  const std::string directive = opened ? "" : "namespace std {} using namespace std;\n";
  // A byte order mark must stay first.
  const int top = scene.outline.text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  if (!opened) {
    readings.push_back({scene.finding(Code::kMissingUsing, word, {.quote = words[word]}),
                        {{top, top, directive}}});
  }
  if (includes_header(scene, header)) return;
  const Finding finding =
      scene.finding(Code::kMissingInclude, word, {.quote = words[word], .file = header});
  // The same statement often needs several headers, so all of its names get theirs.
  std::string lines;
  for (int index = word; index < scene.statement.stop; ++index) {
    const std::string line = "#include <" + header_of(words[index]) + ">\n";
    if (!header_of(words[index]).empty() && !contains(lines, line)) lines += line;
  }
  readings.push_back({finding, {{top, top, lines + directive}}});
}

// The student declares this name, but where it cannot be seen from the word.
void read_misplaced(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const Declared* function = scene.function_around(word);
  const Declared* ended = nullptr;
  for (const Declared& declared : scene.declarations) {
    if (declared.name != words[word]) continue;
    const int opener = words.opener(declared.at);
    if (declared.function && declared.at > word && words.is(word + 1, "(")) {
      readings.push_back(
          {scene.finding(Code::kUsedBeforeDeclared, word, {.function = declared.name})});
    } else if (!declared.function && declared.at > word && opener < word) {
      readings.push_back(
          {scene.finding(Code::kDeclaredLater, word,
                         {.variable = declared.name, .line = words.line(declared.at)})});
    } else if (function != nullptr && declared.at > function->at && declared.scope_end < word) {
      ended = &declared;
    }
  }
  if (ended == nullptr) return;
  const int after_head = words.partner(words.opener(ended->at)) + 1;
  if (ended->scope_end == after_head && words.is(after_head, ";")) {
    readings.push_back(
        {scene.finding(Code::kEmptyBody, after_head), {scene.replace(after_head, "")}});
  }
  readings.push_back({scene.finding(Code::kOutOfScope, word,
                                    {.variable = ended->name, .line = words.line(ended->at)})});
}

void read_other_function(const Scene& scene, int word, Readings& readings) {
  for (const Declared& declared : scene.declarations) {
    if (declared.function || declared.name != scene.words[word]) continue;
    const Declared* owner = scene.function_around(declared.at);
    if (owner == nullptr || owner == scene.function_around(word) || scene.words.is(word + 1, "("))
      continue;
    readings.push_back({scene.finding(Code::kOtherFunctionsVariable, word,
                                      {.function = owner->name,
                                       .variable = declared.name,
                                       .line = scene.words.line(declared.at)})});
    return;
  }
}

using Nearness = bool (*)(const std::string& typed, const std::string& meant);

Reading respelled(const Scene& scene, Code code, int word, const std::string& meant) {
  const std::string& typed = scene.words[word];
  Reading reading{scene.finding(code, word, {.quote = typed, .fix = meant})};
  for (int index = word; index < std::max(scene.statement.stop, word + 1); ++index) {
    if (scene.words[index] == typed) reading.edit.push_back(scene.replace(index, meant));
  }
  return reading;
}

void read_misspelling(const Scene& scene, int word, Nearness near, Readings& readings) {
  const std::string& typed = scene.words[word];
  for (const Declared& declared : scene.declarations) {
    if (near(typed, declared.name) && declared.at < word &&
        scene.visible(declared.name, word) == &declared &&
        declared.function == scene.words.is(word + 1, "("))
      readings.push_back(respelled(scene, Code::kMisspelledName, word, declared.name));
  }
  // A name that starts a declaration can only be a type or a keyword.
  const bool leads = scene.words.is_value(word + 1) || scene.words.is_type(word + 1);
  for (const std::string& meant :
       words_of(leads ? "int double float char bool void string const long unsigned return else "
                        "case struct delete new"
                      : "if else for while do switch break continue return default true false "
                        "cout cin endl delete setw setprecision setfill fixed getline sqrt NULL")) {
    if (near(typed, meant))
      readings.push_back(respelled(scene, Code::kMisspelledKeyword, word, meant));
  }
}

void read_other_languages(const Scene& scene, int word, Readings& readings) {
  for (const auto& [typed, meant] :
       {std::pair{"elseif elif elsif", "else if"}, std::pair{"boolean", "bool"},
        std::pair{"integer Integer", "int"}, std::pair{"str", "string"}}) {
    if (scene.words.is(word, typed))
      readings.push_back(respelled(scene, Code::kMisspelledKeyword, word, meant));
  }
}

void read_unknown(const Scene& scene, int word, Readings& readings) {
  if (scene.words.is(word - 2, "for") && scene.words.is(word + 1, "=")) {
    readings.push_back({scene.finding(Code::kMissingType, word, {.variable = scene.words[word]}),
                        {scene.insert_before(word, "int ")}});
  }
  read_misplaced(scene, word, readings);
  read_library_name(scene, word, readings);
  read_other_languages(scene, word, readings);
  read_misspelling(scene, word, differs_in_style, readings);
  read_other_function(scene, word, readings);
  read_misspelling(
      scene, word,
      [](const std::string& typed, const std::string& meant) {
        return is_typo_of(typed, meant) && !differs_in_style(typed, meant);
      },
      readings);
  readings.push_back({scene.finding(Code::kUndeclaredName, word, {.quote = scene.words[word]})});
}

// `<< left` compiles, so the first use may come before the error.
int first_use_line(const Scene& scene, int word) {
  const SourceWords& words = scene.words;
  const Declared* function = scene.function_around(word);
  for (int index = function == nullptr ? word : function->body; index < word; ++index) {
    const bool aligns =
        words.is(index + 1, ";") || words.is(index + 2, "setw setfill") || words.is(index - 2, ")");
    if (words[index] == words[word] && scene.meaning(index) == nullptr && !aligns &&
        !words.is_member(index))
      return words.line(index);
  }
  return words.line(word);
}

// The compiler finds the library's name, and so complains of anything but a missing declaration.
void read_library_stand_in(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  Readings found;
  read_misplaced(scene, word, found);
  if (words.is(word + 1, "(")) {
    if (contains(scene.said, words[word])) append(readings, found);
    return;
  }
  found.push_back({scene.finding(Code::kUndeclaredLibraryName, word,
                                 {.variable = words[word], .line = first_use_line(scene, word)})});
  Reading reading = found.front();
  if (reading.edit.empty()) {
    for (int index = word; index < scene.statement.stop; ++index) {
      if (!is_tempting_name(words[index]) || scene.meaning(index) != nullptr ||
          words.is_member(index) || words.is(index + 1, "("))
        continue;
      reading.edit.push_back(
          scene.replace(index, words.is(index + 1, "[") ? "(new int)" : "(*new int)"));
    }
  }
  readings.push_back(reading);
}

void read_collision(const Scene& scene, Readings& readings) {
  const auto found = search(
      scene.said,
      R"(reference to '(\w+)' is ambiguous|(\w+)(?:\(.*\)|\s*\[\d*\])?' (?:redeclared )?as different kind)");
  if (!found) return;
  const std::string name = (*found)[1] + (*found)[2];
  const auto named = [&](const Declared& declared) {
    return declared.name == name && scene.words.opener(declared.at) < 0;
  };

  const auto own = ranges::find_if(scene.declarations, named);
  if (own == scene.declarations.end()) return;
  if (!(*found)[2].empty() && own->at < scene.statement.first) {
    // A header whose first parameter has no type is taken for a variable.
    if (!own->function || !scene.words.is(scene.here + 1, "("))
      readings.push_back({{Code::kDefinedTwice, scene.place, {.quote = name}}});
    return;
  }
  readings.push_back({scene.finding(Code::kAmbiguousLibraryName, own->at,
                                    {.quote = name, .line = scene.place.line})});
}

// It is tried after every other edit, and before the plain statement that the name is unknown.
void read_unquoted_argument(const Scene& scene, int word, Readings& readings) {
  const SourceWords& words = scene.words;
  const Outline& outline = scene.outline;
  const bool takes_text = ranges::any_of(outline.functions, [&](const Function& function) {
    return scene.find(function.name) >= 0 &&
           ranges::any_of(function.parameters,
                          [&](int parameter) { return outline.node(parameter).type.is_text(); });
  });
  if (!takes_text || readings.empty() || readings.back().finding.code != Code::kUndeclaredName ||
      !words.is(word - 1, "( ,") || !words.is(word + 1, ", )"))
    return;
  const std::string name(words[word]);
  readings.insert(readings.end() - 1,
                  {scene.finding(Code::kTextWithoutQuotes, word, {.quote = name}),
                   {scene.replace(word, '"' + name + '"')}});
}

}  // namespace

void read_names(const Scene& scene, Readings& readings) {
  const SourceWords& words = scene.words;
  read_collision(scene, readings);
  if (const int word = unknown_word(scene); word >= 0) {
    // clang++ may pass over an unknown `vector`, and complain of the name that it declares.
    const int first = scene.statement.first;
    if (first < word && words.is(first, "vector")) read_library_name(scene, first, readings);
    read_unknown(scene, word, readings);
    read_unquoted_argument(scene, word, readings);
    return;
  }
  const bool incomplete = scene.says("incomplete type|undefined template");
  for (int index = scene.statement.first; index < scene.statement.stop; ++index) {
    if (!words.is_name(index) || scene.meaning(index) != nullptr) continue;
    if (incomplete) read_library_name(scene, index, readings);
    if (words.is_member(index) || words.is_type(index - 1)) continue;
    if (is_tempting_name(words[index]) && !scene.says("^expected ('[;,]'|initializer)"))
      read_library_stand_in(scene, index, readings);
  }
}

}  // namespace coursekit
