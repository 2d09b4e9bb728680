// What the parser program reports about one file. Places are byte offsets into its text.
#pragma once

#include <string>
#include <vector>

#include "model/type.h"

namespace coursekit {

enum class Kind {
  kOther,
  // Declarations.
  kFunction,  // or a method
  kTemplate,  // a function template
  kLambda,    // or a method of a template or of a local class
  kParameter,
  kVariable,
  kField,  // a data member
  kEnumerator,
  kRecord,
  kNamespace,
  // Statements.
  kBlock,
  kDeclaration,
  kIf,
  kFor,
  kWhile,
  kDo,
  kSwitch,
  kLabel,
  kReturn,
  kBreak,
  // Expressions.
  kCall,
  kName,        // of a variable or a function, or of a member of `*this`
  kConversion,  // an implicit one, as when a variable's value is read
  kParentheses,
  kChoice,  // a ? b : c
  kUnary,
  kBinary,
  kSubscript,
  kNew,
  kDelete,
  kLiteral,
  kString,
};

// What a function is to its class.
enum class Membership {
  kNone,
  kStatic,
  // The first parameter of each of these is the object, under the name kThis.
  kMethod,
  kDestructor,
  kConstructor,
  kDefaultConstructor,  // one that the compiler writes. Its body is empty, and is at the class's
                        // name
};

constexpr const char* kThis = "*this";

// The nodes are in one list, each before its descendants.
struct Node {
  Kind kind = Kind::kOther;
  int parent = -1;
  int after = 0;  // the index that follows its last descendant
  int begin = 0;
  int end = 0;
  int at = 0;         // where its name is
  int identity = -1;  // shared by a thing's declarations and uses; -1 for the library's things
  std::string name;   // of a declaration, name or call; a string's text
  Type type;          // of a declaration, a conversion or a number; what a function returns
  Membership membership = Membership::kNone;
  bool is_private = false;  // or protected
  bool variadic = false;
  bool has_value = false;  // a variable or enumerator whose first value is a constant
  double value = 0;
  // An expression that gives an object which may have virtual functions, or leads to one. The
  // library's names and calls do not count, so `cout << setw(3)` has none. Nor does a stream that
  // is a local variable.
  bool own_object = false;
  // An expression that may make an address: a pointer, an array other than a string literal, or a
  // cast.
  bool address = false;

  template <class Wire>
  void fields(Wire& wire) {
    wire(kind, parent, after, begin, end, at, identity, name, type, membership, is_private,
         variadic, has_value, value, own_object, address);
  }
};

struct Token {
  int begin = 0;
  int end = 0;
  bool comment = false;

  template <class Wire>
  void fields(Wire& wire) {
    wire(begin, end, comment);
  }
};

struct ParserWarning {
  int at = 0;
  std::string option;  // "-Wreturn-type"
  std::string text;

  template <class Wire>
  void fields(Wire& wire) {
    wire(at, option, text);
  }
};

struct Tree {
  std::vector<Node> nodes;
  std::vector<Token> tokens;
  std::vector<ParserWarning> warnings;
  bool has_errors = false;

  template <class Wire>
  void fields(Wire& wire) {
    wire(nodes, tokens, warnings, has_errors);
  }
};

}  // namespace coursekit
