// What a built program reads once as it starts, from two files in its workspace.
#pragma once

#include "model/type.h"

namespace coursekit {

constexpr const char* kLayoutsFile = "layouts";
constexpr const char* kSurroundingsFile = "surroundings";

constexpr uint32_t kMixedElements = 1U << 31;

struct Signature {
  std::vector<Type> parameters;
  Type returns;
  // The sizes of its arrays' elements, as bits; kMixedElements unless all are numbers. Only an
  // access of such a size shows which element was meant.
  uint32_t element_sizes = 0;

  template <class Wire>
  void fields(Wire& wire) {
    wire(parameters, returns, element_sizes);
  }
};

struct ProbedVariable {
  int node = 0;
  Type type;

  template <class Wire>
  void fields(Wire& wire) {
    wire(node, type);
  }
};

// The program's own types. With these the runtime makes and reads any value, so the program needs
// no generated code for that.
struct Layouts {
  std::vector<Signature> functions;       // by number
  std::vector<ProbedVariable> variables;  // in the order of their nodes; only a trace has them
  // Only the solution's has this: whether one call could leave something to the next, as in a
  // global.
  bool has_lasting_variables = false;

  template <class Wire>
  void fields(Wire& wire) {
    wire(functions, variables, has_lasting_variables);
  }
};

constexpr size_t kMostFiles = 32;

// A file that a program may name.
struct GivenFile {
  std::string name;
  bool exists = false;  // as each run begins
  bool writable = false;
  std::string content{};

  template <class Wire>
  void fields(Wire& wire) {
    wire(name, exists, writable, content);
  }
};

// What an assignment gives its programs.
struct Surroundings {
  std::string program = "program";  // its name on the command line
  std::vector<GivenFile> files{};
  bool input_ends = false;  // the end of the input is something that its programs must handle

  template <class Wire>
  void fields(Wire& wire) {
    wire(program, files, input_ends);
  }
};

// An argument goes to the runtime as a `long double` if it is such a number, and otherwise as the
// address of its value or, if it decays, of its first element.
inline bool is_read_number(const Type& type) {
  return type.is_number() && (!type.reference || type.constant);
}
inline bool decays(const Type& type) {
  return type.indirect && !type.reference;
}

}  // namespace coursekit
