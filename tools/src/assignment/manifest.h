// What an assignment asks for: tests/<assignment>/manifest.yaml, as plain values.
// handouts/reference.md describes the file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/text.h"
#include "model/check_id.h"
#include "model/code.h"
#include "model/ids.h"
#include "model/type.h"
#include "model/value.h"
#include "screen/messages.h"

namespace coursekit {

struct RoleParameter {
  std::string name;
  Type type;            // where this is passed by value, a const reference will do as well
  std::string words{};  // what the starter calls it, such as "the array"; empty if that is its name
};

// What one input may be: any of these words, numbers and ranges, such as `1..size - 1`.
struct Domain {
  std::string name{};  // a parameter's, or one that only later domains use
  Strings items{};
  bool is_text = false;                 // the items are all words
  std::optional<std::string> length{};  // of an array or vector, whose elements the items are
};

// What the arguments and the typed answers of a generated call may be.
struct Inputs {
  std::vector<Domain> variables;  // each may use those before it
  Strings conditions;             // that they must all meet
  Domain typing;
};

// One specified function. Students name theirs as they like, so the kit speaks of its role.
struct Role {
  std::string id;
  std::string
      name;  // in the solution, such as "Box::area". It is the id unless the manifest has one
  int stage = 0;
  Type returns;
  std::vector<RoleParameter> parameters;  // a method's first is its object, under the name "this"
  bool is_private = false;
  std::vector<RoleId> calls;      // roles that it must call
  bool owns_empty_lines = false;  // those at either end of its output are compared too
  bool exact = false;             // any difference in its text is wrong play, as for a drawn board
  double signature_points = 0;
  double behavior_points = 0;
  double output_points = 0;
  bool has_hidden_cases = false;
  double hidden_points = 0;  // for those
  std::optional<Inputs> inputs{};

  CheckId check(Aspect aspect) const { return {aspect, id}; }
  bool is_method() const { return contains(name, "::"); }
  bool is_constructor() const {
    return is_method() && name == parameters[0].type.base + "::" + parameters[0].type.base;
  }
  // It is a method, or it takes or returns an object.
  bool has_objects() const;
};

struct GameRun {
  Strings typed;
  size_t judged_from = 0;  // the play before this many values are typed only leads up to the point
  size_t judged_to =
      SIZE_MAX;  // the play after more values than this are typed is beside the point
  bool judges_last_prompt = true;  // if not, the program may end instead of asking again
  Strings command_line{};
  uint32_t seed = kUsualSeed;
};

struct Game {
  std::string id;
  std::string title;
  int stage = 0;
  double points = 0;
  std::vector<GameRun> runs;
  bool exact = false;
  bool hidden = false;
  bool about_refusing = false;      // other mistakes cost it nothing
  bool credit_each_answer = false;  // and not only the whole game

  CheckId check() const { return {Aspect::kGame, id}; }
};

struct Rule {
  std::string id;
  int stage = 0;
  double points = 0;
  std::map<std::string, Strings> options;
  std::string where;  // "file:line", for errors

  CheckId check() const { return {Aspect::kRule, id}; }
};

// The strings are regular expressions. Whatever is empty fits anything.
struct Hint {
  std::vector<Code> codes;
  std::string check;
  std::string test;
  std::string message;
  std::string expected;
  std::string actual;
  std::string question;
  std::string lesson{};  // for `coursekit hint`, where the fault's code has none or a worse one
  std::string where{};   // "file:line"
};

// Something that a person judges, and the remarks that they choose among.
struct Criterion {
  struct Level {
    std::string remark;
    double costs = 0;
  };

  std::string id;
  std::string title;
  std::vector<Level> levels;
};

enum class HiddenTests {
  kLeftOut,
  kCounted,   // as checks of their own, which change nothing in the others
  kRevealed,  // as ordinary cases and games
};

struct Manifest {
  std::string name;
  std::string title;
  std::string edition;  // of the tests, once their assignment is loaded; see edition.h
  std::string folder;   // the work folder that `start` makes
  double total_points = 0;
  bool functions_optional = false;
  bool starter_compiles = true;
  Strings stages;             // titles; the first is stage 1
  std::vector<Type> classes;  // with their data members, where those are specified
  PerRole<Role> roles;
  std::vector<RoleId> main_calls;
  std::vector<Game> games;
  Domain answers;  // what a generated game may type; no items if there are no such games
  int exact_text_stage = 0;
  double exact_text_points = 0;
  std::vector<Rule> rules;
  std::vector<Hint> hints;
  std::vector<Opposites> opposites;
  std::string refusals;  // a regular expression for the messages that refuse an answer, or empty
  std::vector<Criterion> rubric;
  Tolerance tolerance{};  // how far a decimal may be off
  Strings written_files;
  Strings missing_files;  // that a program is meant to look for in vain

  HiddenTests hidden_tests = HiddenTests::kLeftOut;
  std::vector<Game> hidden_games;
  double withheld_points = 0;  // of hidden tests that this copy of the kit does not have
  std::string gradescope_visibility;

  // Of an assignment that is several programs. It has no functions, games or rules of its own, and
  // its stages, points and rubric are theirs.
  std::vector<Manifest> parts;

  double hidden_points() const;
  bool has_hidden_tests() const;
  // There are classes, and the data members of each are specified.
  bool specifies_data() const;
  RoleId role_named(const std::string& id) const;
  Strings role_names() const;
};

// With the hidden tests as ordinary ones, and no rules or generated tests.
Manifest revealed(Manifest manifest);

// Each mistake in the file is an Error with its line. The assignment is named after the folder.
Manifest read_manifest(const fs::path& path);

}  // namespace coursekit
