// The one program that uses libclang. It is apart from coursekit so that it can run in the sandbox.
//
//   coursekit-parser - FILE [FLAG...]        writes the file's Tree to standard output
//   coursekit-parser --later FILE [FLAG...]  does so once its standard input ends
//   coursekit-parser OUT HEADER [FLAG...]    precompiles a header
#include <clang-c/Index.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/wire.h"
#include "parse/parser_members.h"
#include "parse/parser_types.h"
#include "parse/tree.h"

namespace coursekit {
namespace {

struct Walk {
  CXFile file;
  Tree tree;
  int parent = -1;

  // Where the student wrote it, even inside a macro; -1 in another file.
  int offset(CXSourceLocation location) const {
    CXFile found = nullptr;
    unsigned at = 0;
    clang_getExpansionLocation(location, &found, nullptr, nullptr, &at);
    return clang_File_isEqual(found, file) != 0 ? static_cast<int>(at) : -1;
  }
};

Kind kind_of(CXCursorKind kind) {
  switch (kind) {
    case CXCursor_FunctionDecl: return Kind::kFunction;
    case CXCursor_FunctionTemplate: return Kind::kTemplate;
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_Destructor:
    case CXCursor_ConversionFunction:
    case CXCursor_LambdaExpr: return Kind::kLambda;
    case CXCursor_ParmDecl: return Kind::kParameter;
    case CXCursor_VarDecl: return Kind::kVariable;
    case CXCursor_FieldDecl: return Kind::kField;
    case CXCursor_EnumConstantDecl: return Kind::kEnumerator;
    case CXCursor_StructDecl:
    case CXCursor_ClassTemplate:
    case CXCursor_ClassDecl: return Kind::kRecord;
    case CXCursor_Namespace: return Kind::kNamespace;
    case CXCursor_CompoundStmt: return Kind::kBlock;
    case CXCursor_DeclStmt: return Kind::kDeclaration;
    case CXCursor_IfStmt: return Kind::kIf;
    case CXCursor_CXXForRangeStmt:
    case CXCursor_ForStmt: return Kind::kFor;
    case CXCursor_WhileStmt: return Kind::kWhile;
    case CXCursor_DoStmt: return Kind::kDo;
    case CXCursor_SwitchStmt: return Kind::kSwitch;
    case CXCursor_LabelStmt: return Kind::kLabel;
    case CXCursor_ReturnStmt: return Kind::kReturn;
    case CXCursor_BreakStmt: return Kind::kBreak;
    case CXCursor_CallExpr: return Kind::kCall;
    case CXCursor_DeclRefExpr: return Kind::kName;
    case CXCursor_UnexposedExpr: return Kind::kConversion;
    case CXCursor_ParenExpr: return Kind::kParentheses;
    case CXCursor_ConditionalOperator: return Kind::kChoice;
    case CXCursor_UnaryOperator: return Kind::kUnary;
    case CXCursor_CompoundAssignOperator:
    case CXCursor_BinaryOperator: return Kind::kBinary;
    case CXCursor_ArraySubscriptExpr: return Kind::kSubscript;
    case CXCursor_CXXNewExpr: return Kind::kNew;
    case CXCursor_CXXDeleteExpr: return Kind::kDelete;
    case CXCursor_IntegerLiteral:
    case CXCursor_FloatingLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_CXXBoolLiteralExpr: return Kind::kLiteral;
    case CXCursor_StringLiteral: return Kind::kString;
    default: return Kind::kOther;
  }
}

void add_value(CXCursor cursor, Node& node) {
  CXEvalResult result = clang_Cursor_Evaluate(cursor);
  if (result == nullptr) return;
  const CXEvalResultKind kind = clang_EvalResult_getKind(result);
  node.has_value = kind == CXEval_Int || kind == CXEval_Float;
  if (kind == CXEval_Int) node.value = static_cast<double>(clang_EvalResult_getAsLongLong(result));
  if (kind == CXEval_Float) node.value = clang_EvalResult_getAsDouble(result);
  clang_EvalResult_dispose(result);
}

// A conversion or a pair of parentheses only hands on what is inside it.
bool makes_value(CXCursor cursor, Kind kind) {
  return clang_isExpression(cursor.kind) != 0 && kind != Kind::kConversion &&
         kind != Kind::kParentheses;
}

bool is_local_stream(CXCursor variable) {
  return variable.kind == CXCursor_VarDecl && clang_Cursor_hasVarDeclGlobalStorage(variable) == 0 &&
         is_library_stream(clang_getCursorType(variable));
}

bool gives_own_object(CXCursor cursor, Kind kind) {
  if (!makes_value(cursor, kind)) return false;
  const CXCursor thing = clang_getCursorReferenced(cursor);
  if ((kind == Kind::kName || kind == Kind::kCall) &&
      (clang_Location_isInSystemHeader(clang_getCursorLocation(thing)) != 0 ||
       is_local_stream(thing)))
    return false;
  return may_be_polymorphic(clang_getCursorType(cursor));
}

// These casts can turn one reference into any other, and libclang does not tell when they do.
bool gives_address(CXCursor cursor, Kind kind) {
  return cursor.kind == CXCursor_CStyleCastExpr || cursor.kind == CXCursor_CXXFunctionalCastExpr ||
         cursor.kind == CXCursor_CXXReinterpretCastExpr ||
         (makes_value(cursor, kind) && kind != Kind::kString &&
          is_pointer_or_array(clang_getCursorType(cursor)));
}

// Only a number's type is told. It counts as a reference if the expression names a place.
Type type_of_expression(CXCursor cursor) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
  if (type.kind < CXType_Bool || type.kind > CXType_LongDouble) return {};
  Type described = describe_outside(type);
  described.reference =
      cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_ArraySubscriptExpr ||
      cursor.kind == CXCursor_MemberRefExpr ||
      (cursor.kind == CXCursor_CallExpr &&
       clang_getCanonicalType(clang_getCursorResultType(clang_getCursorReferenced(cursor))).kind ==
           CXType_LValueReference);
  return described;
}

void add_details(CXCursor cursor, const Walk& walk, Node& node) {
  const bool declares = node.kind >= Kind::kFunction && node.kind <= Kind::kNamespace;
  if (declares || node.kind == Kind::kName || node.kind == Kind::kCall) {
    const CXCursor thing = clang_getCanonicalCursor(clang_getCursorReferenced(cursor));
    node.identity = walk.offset(clang_getCursorLocation(thing));
    node.name = take(clang_getCursorSpelling(cursor));
  } else if (cursor.kind == CXCursor_MemberRefExpr) {
    node.identity = walk.offset(
        clang_getCursorLocation(clang_getCanonicalCursor(clang_getCursorReferenced(cursor))));
    if (node.identity >= 0) node.name = take(clang_getCursorSpelling(cursor));
  }
  node.own_object = gives_own_object(cursor, node.kind);
  node.address = gives_address(cursor, node.kind);
  if (clang_isExpression(cursor.kind) != 0) node.type = type_of_expression(cursor);
  switch (node.kind) {
    case Kind::kFunction:
      node.type = describe(clang_getCursorResultType(cursor));
      node.is_private = clang_getCXXAccessSpecifier(cursor) > CX_CXXPublic;
      node.variadic = clang_Cursor_isVariadic(cursor) != 0;
      break;
    case Kind::kVariable:
      add_value(cursor, node);
      node.type = describe(clang_getCursorType(cursor));
      break;
    case Kind::kField: node.type = describe(clang_getCursorType(cursor)); break;
    case Kind::kParameter: node.type = describe_parameter(clang_getCursorType(cursor)); break;
    case Kind::kConversion: node.type = describe_outside(clang_getCursorType(cursor)); break;
    case Kind::kEnumerator:
      node.has_value = true;
      node.value = static_cast<double>(clang_getEnumConstantDeclValue(cursor));
      break;
    case Kind::kString: node.name = take(clang_getCursorSpelling(cursor)); break;
    default: break;
  }
}

// For what the compiler writes. It lies at its parent's name, and takes up no text.
int add_unwritten(Node node, int parent, Walk& walk) {
  std::vector<Node>& nodes = walk.tree.nodes;
  node.parent = parent;
  node.begin = node.end = node.at = nodes[parent].at;
  node.after = static_cast<int>(nodes.size()) + 1;
  nodes.push_back(node);
  return node.after - 1;
}

void add_object(CXCursor record, bool constant, int method, Walk& walk) {
  Node object = object_parameter(record, constant);
  object.identity = walk.offset(clang_getCursorLocation(clang_getCanonicalCursor(record)));
  add_unwritten(object, method, walk);
}

void add_default_constructor(CXCursor record, int index, Walk& walk) {
  Node node;
  node.kind = Kind::kFunction;
  node.membership = Membership::kDefaultConstructor;
  node.name = walk.tree.nodes[index].name;
  node.identity = walk.tree.nodes[index].end - 1;  // where nothing else is declared
  node.type.base = node.type.spelling = "void";
  const int constructor = add_unwritten(node, index, walk);
  add_object(record, false, constructor, walk);
  Node body;
  body.kind = Kind::kBlock;
  const int last = add_unwritten(body, constructor, walk);
  walk.tree.nodes[constructor].after = last + 1;
}

CXChildVisitResult visit(CXCursor cursor, CXCursor /*parent*/, CXClientData data) {
  Walk& walk = *static_cast<Walk*>(data);
  const CXSourceRange extent = clang_getCursorExtent(cursor);
  Node node;
  node.membership = membership_of(cursor);
  node.kind = node.membership != Membership::kNone ? Kind::kFunction
              : names_own_member(cursor)           ? Kind::kName
                                                   : kind_of(cursor.kind);
  node.parent = walk.parent;
  node.begin = walk.offset(clang_getRangeStart(extent));
  if (node.begin < 0 || clang_isReference(cursor.kind) != 0 ||
      clang_isAttribute(cursor.kind) != 0) {
    return CXChildVisit_Continue;
  }
  node.end = std::max(node.begin, walk.offset(clang_getRangeEnd(extent)));
  node.at = std::max(node.begin, walk.offset(clang_getCursorLocation(cursor)));
  add_details(cursor, walk, node);

  std::vector<Node>& nodes = walk.tree.nodes;
  const int index = static_cast<int>(nodes.size());
  nodes.push_back(node);
  walk.parent = index;
  if (node.membership >= Membership::kMethod)
    add_object(clang_getCursorSemanticParent(cursor), clang_CXXMethod_isConst(cursor) != 0, index,
               walk);
  clang_visitChildren(cursor, visit, data);
  if (node.kind == Kind::kRecord && has_default_constructor(cursor))
    add_default_constructor(cursor, index, walk);
  walk.parent = node.parent;
  nodes[index].after = static_cast<int>(nodes.size());
  return CXChildVisit_Continue;
}

void add_tokens(CXTranslationUnit unit, Walk& walk) {
  size_t size = 0;
  clang_getFileContents(unit, walk.file, &size);
  const CXSourceRange whole = clang_getRange(clang_getLocationForOffset(unit, walk.file, 0),
                                             clang_getLocationForOffset(unit, walk.file, size));
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang_tokenize(unit, whole, &tokens, &count);
  for (unsigned index = 0; index < count; ++index) {
    const CXSourceRange extent = clang_getTokenExtent(unit, tokens[index]);
    walk.tree.tokens.push_back({walk.offset(clang_getRangeStart(extent)),
                                walk.offset(clang_getRangeEnd(extent)),
                                clang_getTokenKind(tokens[index]) == CXToken_Comment});
  }
  clang_disposeTokens(unit, tokens, count);
}

void add_warnings(CXTranslationUnit unit, Walk& walk) {
  for (unsigned index = 0, count = clang_getNumDiagnostics(unit); index < count; ++index) {
    CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
    const int at = walk.offset(clang_getDiagnosticLocation(diagnostic));
    if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
      walk.tree.has_errors = true;
    } else if (at >= 0) {
      walk.tree.warnings.push_back({at, take(clang_getDiagnosticOption(diagnostic, nullptr)),
                                    take(clang_getDiagnosticSpelling(diagnostic))});
    }
    clang_disposeDiagnostic(diagnostic);
  }
}

CXTranslationUnit parse(const std::string& file, std::vector<const char*> flags, unsigned options) {
  // g++ only warns of what the -Wno- flags allow, and the compiler decides what compiles.
  flags.insert(flags.end(),
               {"-std=gnu++17", "-fsigned-char", "-ferror-limit=0", "-fno-spell-checking", "-Wall",
                "-Wconditional-uninitialized", "-Wno-c++11-narrowing", "-Wno-register",
                "-Wno-reserved-user-defined-literal", "-Wno-error=return-type"});
  CXIndex index = clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0);
  return clang_parseTranslationUnit(index, file.c_str(), flags.data(),
                                    static_cast<int>(flags.size()), nullptr, 0, options);
}

// The bodies of the library's functions say nothing of a student's file, and are the slowest to
// load.
bool precompile(const std::string& header, const std::string& out, std::vector<const char*> flags) {
  flags.insert(flags.end(), {"-x", "c++-header", "-fpch-instantiate-templates"});
  CXTranslationUnit unit = parse(header, flags,
                                 CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
                                     CXTranslationUnit_SkipFunctionBodies);
  return unit != nullptr && clang_saveTranslationUnit(unit, out.c_str(), 0) == CXSaveError_None;
}

bool print_tree(const std::string& file, const std::vector<const char*>& flags) {
  CXTranslationUnit unit = parse(file, flags, CXTranslationUnit_KeepGoing);
  if (unit == nullptr) return false;
  Walk walk{clang_getFile(unit, file.c_str()), {}};
  clang_visitChildren(clang_getTranslationUnitCursor(unit), visit, &walk);
  add_tokens(unit, walk);
  add_warnings(unit, walk);
  const std::string bytes = to_wire(walk.tree);
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() &&
         std::fflush(stdout) == 0;
}

}  // namespace
}  // namespace coursekit

int main(int count, char** arguments) {
  if (count < 3) return 2;
  const std::string out = arguments[1];
  const std::vector<const char*> flags(arguments + 3, arguments + count);
  // The file may not be there yet. An empty one loads the library and the headers meanwhile.
  if (out == "--later") {
    std::vector<const char*> of_cpp = flags;
    of_cpp.insert(of_cpp.end(), {"-x", "c++"});
    coursekit::parse("/dev/null", of_cpp, 0);
    std::getchar();
  }
  const bool done = out == "-" || out == "--later"
                        ? coursekit::print_tree(arguments[2], flags)
                        : coursekit::precompile(arguments[2], out, flags);
  // The judge goes on at once, while the system takes this large process apart.
  std::fclose(stdout);
  std::fclose(stderr);
  std::_Exit(done ? 0 : 1);  // taking libclang apart would only add to the student's wait
}
