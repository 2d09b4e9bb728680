#include "kit/sketch.h"

#include <map>

#include "base/pattern.h"

namespace coursekit {
namespace {

Type type_of(const std::string& text) {
  const Strings parts = search(text, R"((const )?(\w+)(&|\[\])?)").value_or(Strings(4));
  Type type{.base = parts[2],
            .number = parts[2] != "void",
            .constant = !parts[1].empty(),
            .spelling = parts[2]};
  if (parts[3] == "[]") type = many(Shape::kArray, type);
  type.indirect = parts[3] == "[]";
  type.reference = parts[3] == "&";
  type.spelling = text;
  return type;
}

class Sketcher {
 public:
  void add_line(const std::string& line) {
    line_ = line;
    start_ = static_cast<int>(text.size());
    text += line + "\n";
    const auto parts = search(line, R"(^(\w+) (\w+)\((.*)\) \{(.*)\}$)");
    if (!parts)
      return tree.tokens.push_back({start_, start_ + static_cast<int>(line.size()), true});
    const int function = add(Kind::kFunction, -1, (*parts)[2], type_of((*parts)[1]));
    for (const std::string& parameter : split((*parts)[3], ',')) {
      if (!parameter.empty())
        add(Kind::kParameter, function, words_of(parameter).back(), type_of(parameter));
    }
    const int body = add(Kind::kBlock, function, "{");
    std::string rest = (*parts)[4];
    while (const auto item = search(rest, R"(^ *("[^"]*"|\w+))")) {
      const Kind word = (*item)[1] == "cin" ? Kind::kName : Kind::kCall;
      add((*item)[1].starts_with('"') ? Kind::kString : word, body, (*item)[1]);
      rest.erase(0, (*item)[0].size());
    }
    for (const int outer : {function, body}) {
      tree.nodes[outer].after = static_cast<int>(tree.nodes.size());
      tree.nodes[outer].end = start_ + static_cast<int>(line.size());
    }
  }

  std::string text;
  Tree tree;

 private:
  int add(Kind kind, int parent, const std::string& name, const Type& type = {}) {
    const int index = static_cast<int>(tree.nodes.size());
    const int at = start_ + static_cast<int>(line_.find(name));
    const int identity = identities_.emplace(name, identities_.size()).first->second;
    tree.nodes.push_back({kind, parent, index + 1, at, at + static_cast<int>(name.size()), at,
                          identity, name, type});
    return index;
  }

  std::string line_;
  int start_ = 0;
  std::map<std::string, int> identities_;
};

}  // namespace

Assignment sketch_assignment(const std::string& manifest) {
  const Scratch scratch;
  write_file(scratch.path() / "sketch/manifest.yaml",
             "format: 1\ntitle: Sketch\ntotal_points: 0\n" + manifest);
  Assignment assignment;
  assignment.manifest = read_manifest(scratch.path() / "sketch/manifest.yaml");
  assignment.recordings.resize(assignment.manifest.roles.size());
  return assignment;
}

void record_call(Assignment& assignment, const std::string& role, const std::string& transcript) {
  const Screen screen = parse_transcript(transcript, role);
  assignment.recordings[assignment.manifest.role_named(role)].push_back({"", screen, screen});
  assignment.messages.learn(screen);
}

void record_game(Assignment& assignment, const std::string& transcript) {
  assignment.games.push_back({parse_transcript(transcript, "game")});
  assignment.messages.learn(assignment.games.back().front());
}

Outline sketch_outline(const Strings& lines) {
  Sketcher sketcher;
  for (const std::string& line : lines) sketcher.add_line(line);
  return {sketcher.text, sketcher.tree};
}

std::shared_ptr<const Reply> sketch_reply(const Outline& outline, const Strings& steps,
                                          Ending ending, const std::string& unwritten) {
  Reply reply;
  reply.ending = ending;
  reply.name = unwritten;
  for (const std::string& step : steps) {
    Event event{EventKind::kOutput, 0, {}, step};
    if (step.starts_with('>'))
      event = {EventKind::kEnter, outline.definition_named(step.substr(1)).number(), {}, ""};
    if (step == "<") event = {EventKind::kLeave, 0, {}, ""};
    if (const auto typed = search(step, "^«(.*)»$")) event = {EventKind::kRead, 0, {}, (*typed)[1]};
    reply.events.push_back(event);
  }
  return std::make_shared<const Reply>(reply);
}

}  // namespace coursekit
