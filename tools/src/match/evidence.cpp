#include "match/evidence.h"

#include <map>

#include "base/pattern.h"
#include "match/signature.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

// More than this under one marker, and the student is simply writing at the end of the file.
constexpr int kMostUnderMarker = 4;

void add_words(std::string_view text, WordSet& words) {
  for (const std::string& word : words_of(lower(text))) {
    if (word.size() > 1 && ranges::none_of(word, is_digit) && !has(word, '_')) words.insert(word);
  }
}

void add_words(const Screen& screen, WordSet& words) {
  for (const std::string& part : screen.output) add_words(part, words);
}

void add_literals(const Outline& outline, FunctionId function, WordSet& words) {
  const int definition = outline.functions[function].definition;
  if (definition < 0) return;
  for (const int literal : outline.find(Kind::kString, definition)) {
    add_words(replace_all(replace_all(outline.node(literal).name, "\\n", " "), "\\t", " "), words);
  }
}

}  // namespace

Vocabulary role_vocabulary(const Assignment& assignment, RoleId role) {
  const bool has_helpers = !assignment.manifest.roles[role].calls.empty();
  Vocabulary words;
  for (const Recording& call : assignment.recordings[role]) {
    add_words(call.screen, words.all);
    add_words(has_helpers ? call.own_work : call.screen, words.own);
  }
  return words;
}

Vocabulary function_vocabulary(const Outline& outline, FunctionId function) {
  Vocabulary words;
  add_literals(outline, function, words.own);
  for (const FunctionId callee : outline.reachable_from(function))
    add_literals(outline, callee, words.all);
  return words;
}

bool role_reads(const Assignment& assignment, RoleId role) {
  return ranges::any_of(assignment.recordings[role],
                        [](const Recording& call) { return !call.screen.typed.empty(); });
}

Reads function_reads(const Outline& outline, FunctionId function) {
  const auto is_input = [&](int index) {
    const Node& node = outline.node(index);
    return has(Strings{"cin", "scanf", "stdin", "getchar", "getline", "operator>>"}, node.name);
  };
  Reads reads = Reads::kNo;
  for (const FunctionId id : outline.reachable_from(function)) {
    const Function& one = outline.functions[id];
    if (!one.defined() || outline.is_stub(one)) {
      reads = Reads::kPerhaps;
    } else if (ranges::any_of(outline.find(Kind::kName, one.body), is_input)) {
      return Reads::kYes;
    }
  }
  return reads;
}

bool returns_its_output(const Role& role, const Outline& outline, FunctionId id) {
  const Function& function = outline.functions[id];
  const auto by_value = [&](int parameter, const RoleParameter& wanted) {
    const Type& own = outline.node(parameter).type;
    return same_type(own, wanted.type) && !is_output(own);
  };
  const auto output = ranges::find_if(role.parameters, is_output, &RoleParameter::type);
  return role.returns.base == "void" &&
         ranges::count_if(role.parameters, is_output, &RoleParameter::type) == 1 &&
         same_type(function.returns, output->type) &&
         ranges::equal(function.parameters, role.parameters, by_value);
}

double overlap(const WordSet& left, const WordSet& right) {
  if (left.empty() && right.empty()) return 1;
  const auto shared =
      ranges::count_if(left, [&](const std::string& word) { return right.contains(word); });
  return 2.0 * static_cast<double>(shared) / static_cast<double>(left.size() + right.size());
}

std::string marker_of(const Role& role) {
  return "// [" + role.id + "]";
}

int marker_line(const Role& role, const Outline& outline) {
  for (const Token& token : outline.tree.tokens) {
    const size_t at =
        token.comment ? outline.text_of(token).find(marker_of(role)) : std::string::npos;
    if (at != std::string::npos) return outline.line_at(token.begin + static_cast<int>(at));
  }
  return 0;
}

ListOf<FunctionId, RoleId> marked_roles(const Manifest& manifest, const Outline& outline) {
  std::map<int, RoleId> markers;  // by offset
  for (const Token& token : outline.tree.tokens) {
    if (!token.comment) continue;
    const auto found = search(outline.text_of(token), R"((?m)^[/*! \t]*\[(\w+)\])");
    const RoleId role = found ? manifest.role_named((*found)[1]) : RoleId();
    if (role) markers[token.begin] = role;
  }
  ListOf<FunctionId, int> under;  // the offset of each function's marker
  for (const Function& function : outline.functions) {
    const auto next = markers.upper_bound(
        function.defined() && !function.is_implicit() ? outline.node(function.body).begin : -1);
    under.push_back(next == markers.begin() ? -1 : std::prev(next)->first);
  }
  ListOf<FunctionId, RoleId> roles;
  for (const FunctionId id : outline.functions.ids()) {
    const int marker = under[id];
    // Methods need no markers, so one that has its own may be followed by many that have none.
    const auto comes_earlier = [&](FunctionId other) {
      return under[other] == marker &&
             outline.functions[other].definition < outline.functions[id].definition;
    };
    const bool is_marked =
        marker >= 0 && (manifest.roles[markers[marker]].is_method()
                            ? ranges::none_of(outline.functions.ids(), comes_earlier)
                            : ranges::count(under, marker) <= kMostUnderMarker);
    roles.push_back(is_marked ? markers[marker] : RoleId());
  }
  return roles;
}

}  // namespace coursekit
