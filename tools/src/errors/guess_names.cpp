// Names that are not declared where they are used, or that collide with the library's.
#include "base/pattern.h"
#include "base/source.h"
#include "errors/error_context.h"
#include "errors/library.h"

namespace coursekit {
namespace {

// g++ takes `void greet(string name)` for a void variable when it does not know `string`.
int unknown_parameter_type(const ErrorContext& context) {
  const TokenList& tokens = context.tokens;
  if (!context.says("^variable or field .* declared void") || !tokens.is(context.here + 1, "("))
    return -1;
  const int type = context.here + (tokens.is(context.here + 2, "std") ? 4 : 2);
  const bool declares =
      tokens.is_name(type) && (tokens.is_name(type + 1) || tokens.is(type + 1, "& * <"));
  return (declares || tokens.is(type, "string")) && context.meaning(type) == nullptr ? type : -1;
}

// The token that the compiler does not know, or -1.
int unknown_token(const ErrorContext& context) {
  for (
      const char* pattern :
      {R"('(\w+)' (?:was not declared|has not been declared|does not name a type|is not a member of 'std'|in namespace 'std' does not name))",
       R"((?:undeclared identifier|unknown type name|no template named) '(\w+)')",
       R"(no (?:member|type) named '(\w+)' in namespace 'std')"}) {
    if (const auto found = search(context.said, pattern))
      return context.tokens[context.here] == (*found)[1] ? context.here : context.find((*found)[1]);
  }
  return unknown_parameter_type(context);
}

// The line's own file, with the headers that it includes.
std::string text_seen_from(const ErrorContext& context) {
  const SourceFiles files = split_joined(context.outline.text);
  const size_t own =
      ranges::find(files, context.outline.lines[context.place.line].file, &SourceFile::name) -
      files.begin();
  std::string text;
  for (const size_t at : own < files.size() ? reached_from(own, files) : std::set<size_t>{})
    text += without_comments(files[at].content);
  return text;
}

void guess_library_name(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const std::string header = header_of(tokens[token]);
  if (header.empty()) return;
  if (is_tempting_name(tokens[token]) && !tokens.is(token + 1, "(") && !tokens.is(token - 1, "<<"))
    return;
  const std::string seen = text_seen_from(context);
  bool opened = tokens.is_member(token);
  for (int index = 0; index < token && contains(seen, "namespace"); ++index)
    opened = opened || (tokens.is(index, "namespace") && tokens.is(index + 1, "std"));
  const std::string directive = opened ? "" : "namespace std {} using namespace std;\n";
  const int top = context.top_of_file();
  if (!opened) {
    guesses.push_back({context.finding(Code::kMissingUsing, token, {.quote = tokens[token]}),
                       {{top, top, directive}}});
  }
  if (search(seen, R"((?m)^\s*#\s*include\s*<)" + header + ">")) return;
  const Finding finding =
      context.finding(Code::kMissingInclude, token, {.quote = tokens[token], .file = header});
  // The same statement often needs several headers, so all of its names get theirs.
  std::string lines;
  for (int index = token; index < context.statement.stop; ++index) {
    const std::string line = "#include <" + header_of(tokens[index]) + ">\n";
    if (!header_of(tokens[index]).empty() && !contains(lines, line)) lines += line;
  }
  guesses.push_back({finding, {{top, top, lines + directive}}});
  // The statement may have another mistake too, so that no #include mends it.
  if (!is_tempting_name(tokens[token]) && tokens.is(token + 1, "(")) guesses.push_back({finding});
}

// The student declares this name, but where it cannot be seen from the token.
void guess_misplaced(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const Declared* function = context.function_around(token);
  const Declared* ended = nullptr;
  for (const Declared& declared : context.declarations) {
    if (declared.name != tokens[token]) continue;
    const int opener = tokens.opener(declared.at);
    if (declared.function && declared.at > token && tokens.is(token + 1, "(")) {
      guesses.push_back(
          {context.finding(Code::kUsedBeforeDeclared, token, {.function = declared.name})});
    } else if (!declared.function && declared.at > token && opener < token) {
      guesses.push_back(
          {context.finding(Code::kDeclaredLater, token,
                           {.variable = declared.name, .line = tokens.line(declared.at)})});
    } else if (function != nullptr && declared.at > function->at && declared.scope_end < token) {
      ended = &declared;
    }
  }
  if (ended == nullptr) return;
  const int after_head = tokens.partner(tokens.opener(ended->at)) + 1;
  if (ended->scope_end == after_head && tokens.is(after_head, ";")) {
    guesses.push_back(
        {context.finding(Code::kEmptyBody, after_head), {context.replace(after_head, "")}});
  }
  guesses.push_back({context.finding(Code::kOutOfScope, token,
                                     {.variable = ended->name, .line = tokens.line(ended->at)})});
}

void guess_other_function(const ErrorContext& context, int token, Guesses& guesses) {
  for (const Declared& declared : context.declarations) {
    if (declared.function || declared.name != context.tokens[token]) continue;
    const Declared* owner = context.function_around(declared.at);
    if (owner == nullptr || owner == context.function_around(token) ||
        context.tokens.is(token + 1, "("))
      continue;
    guesses.push_back({context.finding(Code::kOtherFunctionsVariable, token,
                                       {.function = owner->name,
                                        .variable = declared.name,
                                        .line = context.tokens.line(declared.at)})});
    return;
  }
}

using Nearness = bool (*)(const std::string& typed, const std::string& meant);

Guess respelled(const ErrorContext& context, Code code, int token, const std::string& meant) {
  const std::string& typed = context.tokens[token];
  Guess guess{context.finding(code, token, {.quote = typed, .fix = meant})};
  for (int index = token; index < std::max(context.statement.stop, token + 1); ++index) {
    if (context.tokens[index] == typed) guess.edit.push_back(context.replace(index, meant));
  }
  return guess;
}

void guess_misspelling(const ErrorContext& context, int token, Nearness near, Guesses& guesses) {
  const std::string& typed = context.tokens[token];
  for (const Declared& declared : context.declarations) {
    if (near(typed, declared.name) && declared.at < token &&
        context.visible(declared.name, token) == &declared &&
        declared.function == context.tokens.is(token + 1, "("))
      guesses.push_back(respelled(context, Code::kMisspelledName, token, declared.name));
  }
  // A name that starts a declaration can only be a type or a keyword.
  const bool leads = context.tokens.is_value(token + 1) || context.tokens.is_type(token + 1);
  Strings words =
      words_of(leads ? "int double float char bool void string const long unsigned return else "
                       "case struct delete new"
                     : "if else for while do switch break continue return default true false "
                       "cout cin endl delete fixed NULL");
  if (context.tokens.is(token + 1, "(")) append(words, library_names());
  for (const std::string& meant : words) {
    if (near(typed, meant))
      guesses.push_back(respelled(context, Code::kMisspelledKeyword, token, meant));
  }
}

void guess_other_languages(const ErrorContext& context, int token, Guesses& guesses) {
  for (const auto& [typed, meant] :
       {std::pair{"elseif elif elsif", "else if"}, std::pair{"boolean", "bool"},
        std::pair{"integer Integer", "int"}, std::pair{"str", "string"}}) {
    if (context.tokens.is(token, typed))
      guesses.push_back(respelled(context, Code::kMisspelledKeyword, token, meant));
  }
}

void guess_unknown(const ErrorContext& context, int token, Guesses& guesses) {
  if (context.tokens.is(token - 2, "for") && context.tokens.is(token + 1, "=")) {
    guesses.push_back(
        {context.finding(Code::kMissingType, token, {.variable = context.tokens[token]}),
         {context.insert_before(token, "int ")}});
  }
  guess_misplaced(context, token, guesses);
  guess_library_name(context, token, guesses);
  guess_other_languages(context, token, guesses);
  guess_misspelling(context, token, differs_in_style, guesses);
  guess_other_function(context, token, guesses);
  guess_misspelling(
      context, token,
      [](const std::string& typed, const std::string& meant) {
        return is_typo_of(typed, meant) && !differs_in_style(typed, meant);
      },
      guesses);
  guesses.push_back(
      {context.finding(Code::kUndeclaredName, token, {.quote = context.tokens[token]})});
}

// `<< left` compiles, so the first use may come before the error.
int first_use_line(const ErrorContext& context, int token) {
  const TokenList& tokens = context.tokens;
  const Declared* function = context.function_around(token);
  for (int index = function == nullptr ? token : function->body; index < token; ++index) {
    const bool aligns = tokens.is(index + 1, ";") || tokens.is(index + 2, "setw setfill") ||
                        tokens.is(index - 2, ")");
    if (tokens[index] == tokens[token] && context.meaning(index) == nullptr && !aligns &&
        !tokens.is_member(index))
      return tokens.line(index);
  }
  return tokens.line(token);
}

// The compiler finds the library's name, and so complains of anything but a missing declaration.
void guess_library_stand_in(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  Guesses found;
  guess_misplaced(context, token, found);
  if (tokens.is(token + 1, "(")) {
    if (contains(context.said, tokens[token])) append(guesses, found);
    return;
  }
  found.push_back(
      {context.finding(Code::kUndeclaredLibraryName, token,
                       {.variable = tokens[token], .line = first_use_line(context, token)})});
  Guess guess = found.front();
  if (guess.edit.empty()) {
    for (int index = token; index < context.statement.stop; ++index) {
      if (!is_tempting_name(tokens[index]) || context.meaning(index) != nullptr ||
          tokens.is_member(index) || tokens.is(index + 1, "("))
        continue;
      guess.edit.push_back(
          context.replace(index, tokens.is(index + 1, "[") ? "(new int)" : "(*new int)"));
    }
  }
  guesses.push_back(guess);
}

void guess_collision(const ErrorContext& context, Guesses& guesses) {
  const auto found = search(
      context.said,
      R"(reference to '(\w+)' is ambiguous|(\w+)(?:\(.*\)|\s*\[\d*\])?' (?:redeclared )?as different kind)");
  if (!found) return;
  const std::string name = (*found)[1] + (*found)[2];
  const auto named = [&](const Declared& declared) {
    return declared.name == name && context.tokens.opener(declared.at) < 0;
  };

  const auto own = ranges::find_if(context.declarations, named);
  if (own == context.declarations.end()) return;
  if (!(*found)[2].empty() && own->at < context.statement.first) {
    // A header whose first parameter has no type is taken for a variable.
    if (!own->function || !context.tokens.is(context.here + 1, "("))
      guesses.push_back({{Code::kDefinedTwice, context.place, {.quote = name}}});
    return;
  }
  guesses.push_back({context.finding(Code::kAmbiguousLibraryName, own->at,
                                     {.quote = name, .line = context.place.line})});
}

// It is tried after every other edit, and before the plain statement that the name is unknown.
void guess_unquoted_argument(const ErrorContext& context, int token, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  const Outline& outline = context.outline;
  const bool takes_text = ranges::any_of(outline.functions, [&](const Function& function) {
    return context.find(function.name) >= 0 &&
           ranges::any_of(function.parameters,
                          [&](int parameter) { return outline.node(parameter).type.is_text(); });
  });
  if (!takes_text || guesses.empty() || guesses.back().finding.code != Code::kUndeclaredName ||
      !tokens.is(token - 1, "( ,") || !tokens.is(token + 1, ", )"))
    return;
  const std::string name(tokens[token]);
  guesses.insert(guesses.end() - 1,
                 {context.finding(Code::kTextWithoutQuotes, token, {.quote = name}),
                  {context.replace(token, '"' + name + '"')}});
}

}  // namespace

void guess_names(const ErrorContext& context, Guesses& guesses) {
  const TokenList& tokens = context.tokens;
  guess_collision(context, guesses);
  if (const int token = unknown_token(context); token >= 0) {
    // clang++ may pass over an unknown `vector`, and complain of the name that it declares.
    const int first = context.statement.first;
    if (first < token && tokens.is(first, "vector")) guess_library_name(context, first, guesses);
    guess_unknown(context, token, guesses);
    guess_unquoted_argument(context, token, guesses);
    return;
  }
  const bool incomplete = context.says("incomplete type|undefined template");
  for (int index = context.statement.first; index < context.statement.stop; ++index) {
    if (!tokens.is_name(index) || context.meaning(index) != nullptr) continue;
    if (incomplete) guess_library_name(context, index, guesses);
    if (tokens.is_member(index) || tokens.is_type(index - 1)) continue;
    if (is_tempting_name(tokens[index]) && !context.says("^expected ('[;,]'|initializer)"))
      guess_library_stand_in(context, index, guesses);
  }
}

}  // namespace coursekit
