// Mistakes that only a program of several files can have.
#include "base/pattern.h"
#include "base/source.h"
#include "errors/error_context.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

bool is_header(const std::string& file) {
  return kind_of_file(file) == FileKind::kHeader;
}

// A name that the whole text declares, where this file cannot see it.
void guess_missing_header(const ErrorContext& context, Guesses& guesses) {
  const Outline& outline = context.outline;
  const auto unknown = search(
      context.said,
      R"(^(?:use of undeclared identifier |unknown type name )?'(\w+)'(?:$| (?:was|has) not (?:been )?declared| does not name a type))");
  if (!unknown) return;
  const std::string here = outline.lines[context.place.line].file;
  const auto declared = ranges::find_if(outline.tree.nodes, [&](const Node& node) {
    return node.parent < 0 && node.name == (*unknown)[1];
  });
  if (declared == outline.tree.nodes.end()) return;
  const std::string file = outline.lines[outline.line_at(declared->at)].file;
  if (file == here) return;
  const Finding finding{
      Code::kDeclaredInOtherFile, context.place, {.quote = declared->name, .file = file}};
  if (!is_header(file)) return guesses.push_back({finding});
  const int top = context.top_of_file();
  guesses.push_back({finding, {{top, top, "#include \"" + file + "\"\n"}}});
}

// "area" in "int Box::area() const".
std::string name_in(const std::string& declaration) {
  const auto name = search(declaration, R"(^[^(\[]*?([\w:~]+) ?(?:[(\[]|$))");
  return name ? (*name)[1] : declaration;
}

}  // namespace

std::optional<Finding> mistake_among_files(const std::string& output, const Outline& outline) {
  const Strings lines = lines_of(output);
  const auto error = ranges::find_if(lines, [](const std::string& line) {
    return search(line, R"(^\S.*?(\berror: |multiple definition of ))").has_value();
  });
  const auto twice = error == lines.end()
                         ? std::nullopt
                         : search(*error, "(redefinition|multiple definition) of [`'](.*?)'");
  if (!twice || !is_joined(outline.text)) return std::nullopt;
  for (int line = 1; line <= outline.line_at(static_cast<int>(outline.text.size())); ++line) {
    const std::string included = included_by(outline.line_text(line));
    if (kind_of_file(included) == FileKind::kSource)
      return Finding{Code::kIncludedSource, outline.start_of_line(line), {.file = included}};
  }
  const std::string name = name_in((*twice)[2]);
  const bool by_linker = (*twice)[1] != "redefinition";
  // The linker knows only where the code is, and the compiler names the first definition in a note.
  std::vector<int> places;
  for (int index = 0; by_linker && index < std::ssize(outline.tree.nodes); ++index) {
    const Node& node = outline.node(index);
    const bool defines = node.kind == Kind::kFunction
                             ? outline.text_of(node).ends_with('}')
                             : node.kind == Kind::kVariable && node.parent < 0;
    if (defines && (node.name == name || name.ends_with("::" + node.name)))
      places.push_back(outline.line_of(index));
  }
  const auto note = std::find_if(error, lines.end(), [](const std::string& line) {
    return search(line, "note: .*previous").has_value();
  });
  if (!by_linker)
    places = {note == lines.end() ? student_line_in(*error) : student_line_in(*note),
              student_line_in(*error)};
  const int line = by_linker && student_line_in(*error) > 0 ? student_line_in(*error)
                   : places.empty()                         ? 0
                                                            : places.back();
  if (line == 0) return std::nullopt;
  const std::string file = outline.lines[line].file;
  std::erase_if(places, [&](int other) {
    return by_linker ? outline.lines[other].file == file : other == line;
  });
  if (places.empty() && is_header(file))
    return Finding{by_linker ? Code::kDefinedInHeader : Code::kNoIncludeGuard,
                   outline.start_of_line(line),
                   {.quote = name, .file = file}};
  return Finding{Code::kDefinedTwice,
                 outline.start_of_line(line),
                 {.quote = name, .line = places.empty() ? 0 : places.front()}};
}

void guess_files(const ErrorContext& context, Guesses& guesses) {
  if (is_joined(context.outline.text)) guess_missing_header(context, guesses);
}

}  // namespace coursekit
