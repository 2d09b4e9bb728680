#include "parse/parser_types.h"

#include <algorithm>
#include <climits>

namespace coursekit {
namespace {

constexpr int kDeepestType = 6;

std::string unqualified_name(CXType type) {
  std::string name = take(clang_getTypeSpelling(type));
  return name.starts_with("const ") ? name.substr(sizeof "const") : name;
}

// Its members are all that there is to it, so it can be made and copied without its own code.
bool is_open_struct(CXType type) {
  const CXCursor declaration = clang_getTypeDeclaration(type);
  if ((declaration.kind != CXCursor_StructDecl && declaration.kind != CXCursor_ClassDecl) ||
      clang_Location_isInSystemHeader(clang_getCursorLocation(declaration)) != 0 ||
      clang_Type_getNumTemplateArguments(type) > 0)
    return false;
  const auto look = [](CXCursor child, CXCursor, CXClientData) {
    const bool closed = child.kind == CXCursor_CXXBaseSpecifier ||
                        child.kind == CXCursor_Destructor || child.kind == CXCursor_StructDecl ||
                        child.kind == CXCursor_UnionDecl || clang_CXXMethod_isVirtual(child) != 0 ||
                        clang_CXXConstructor_isCopyConstructor(child) != 0 ||
                        clang_CXXConstructor_isMoveConstructor(child) != 0 ||
                        clang_Cursor_isBitField(child) != 0 ||
                        take(clang_getCursorSpelling(child)) == "operator=";
    return closed ? CXChildVisit_Break : CXChildVisit_Continue;
  };
  return clang_visitChildren(declaration, look, nullptr) == 0;
}

bool is_own(CXType type) {
  return clang_Location_isInSystemHeader(clang_getCursorLocation(clang_getTypeDeclaration(type))) ==
             0 &&
         clang_Type_getNumTemplateArguments(type) <= 0 &&
         unqualified_name(type).find('(') == std::string::npos;
}

// One of the program's own, with a method, of which an object can be made.
bool is_class(CXType type) {
  const CXCursor declaration = clang_getTypeDeclaration(type);
  return type.kind == CXType_Record && is_own(type) &&
         clang_CXXRecord_isAbstract(declaration) == 0 &&
         std::ranges::any_of(children_of(declaration), [](CXCursor child) {
           return child.kind == CXCursor_CXXMethod || child.kind == CXCursor_Constructor;
         });
}

std::vector<Enumerator> enumerators_of(CXType type) {
  std::vector<Enumerator> enumerators;
  if (type.kind != CXType_Enum || !is_own(type)) return enumerators;
  for (const CXCursor child : children_of(clang_getTypeDeclaration(type))) {
    if (child.kind == CXCursor_EnumConstantDecl)
      enumerators.push_back(
          {take(clang_getCursorSpelling(child)), clang_getEnumConstantDeclValue(child)});
  }
  return enumerators;
}

// As a student writes it.
std::string short_name(const std::string& name) {
  for (const char* known : {"string", "istream", "ostream", "ifstream", "ofstream"}) {
    if (name == std::string("std::basic_") + known + "<char>") return known;
  }
  return name;
}

std::vector<CXCursor> members_of(CXType type) {
  std::vector<CXCursor> members;
  const auto add = [](CXCursor member, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(member);
    return CXVisit_Continue;
  };
  clang_Type_visitFields(type, add, &members);
  return members;
}

// A variable or one of the library's names may hide a struct's, unless it is written in full.
std::string with_full_name(std::string spelling, CXType type) {
  const std::string name = unqualified_name(type);
  const size_t at = spelling.rfind(name, spelling.find_first_of(">*&[") - name.size());
  if (at == std::string::npos) return spelling;
  std::string full = name;
  constexpr std::string_view kAnonymous = "(anonymous namespace)::";
  if (const size_t from = full.find(kAnonymous); from != std::string::npos)
    full.erase(from, kAnonymous.size());
  // `typedef struct { } Point` has no name of its own, and so may not follow `struct`.
  const bool tagged =
      take(clang_getCursorUSR(clang_getTypeDeclaration(type))).find("@SA@") == std::string::npos;
  return spelling.replace(at, name.size(), (tagged ? "struct ::" : "::") + full);
}

class Describer {
 public:
  Type describe(CXType declared, int depth) {
    CXType type = clang_getCanonicalType(declared);
    std::string spelling = take(clang_getTypeSpelling(type));
    const bool reference = type.kind == CXType_LValueReference;
    if (reference) type = clang_getPointeeType(type);
    Type result = describe_object(type, depth);
    result.reference = reference;
    result.spelling = innermost_struct_.kind == CXType_Record && !result.parts.empty()
                          ? with_full_name(spelling, innermost_struct_)
                          : spelling;
    return result;
  }

 private:
  Type describe_object(CXType type, int depth) {
    const std::string name = unqualified_name(type);
    Type result{.base = short_name(name),
                .number = type.kind >= CXType_Bool && type.kind <= CXType_LongDouble};
    innermost_struct_ = {};
    if (type.kind == CXType_Pointer) {
      result = many(Shape::kArray, describe(clang_getPointeeType(type), depth - 1));
      result.indirect = true;
    } else if (clang_getArrayElementType(type).kind != CXType_Invalid) {
      result = many(Shape::kArray, describe(clang_getArrayElementType(type), depth - 1));
      result.length = std::max(clang_getArraySize(type), 0LL);
    } else if (name.starts_with("std::vector<")) {
      result =
          many(Shape::kVector, describe(clang_Type_getTemplateArgumentAsType(type, 0), depth - 1));
    } else if (type.kind == CXType_Record && depth > 0 && is_open_struct(type)) {
      add_members(type, depth, result);
    }
    if (depth >= 0) {
      result.is_class = is_class(type);
      result.enumerators = enumerators_of(type);
    }
    if (!result.indirect)
      result.constant = result.constant || clang_isConstQualifiedType(type) != 0;
    if (depth >= 0) result.size = size_of(type, result);
    return result;
  }

  // libclang cannot be asked the size of every type.
  static uint32_t size_of(CXType type, const Type& described) {
    if (described.indirect) return sizeof(void*);
    if (described.shape == Shape::kVector) return sizeof(std::vector<int>);
    if (described.shape == Shape::kArray) return described.length * described.element().size;
    if (described.is_text()) return sizeof(std::string);
    return described.number || described.is_struct() || described.is_class || described.is_enum()
               ? std::max(clang_Type_getSizeOf(type), 0LL)
               : 0;
  }

  // A struct that leads back to itself, as a linked list does, has no end to describe.
  void add_members(CXType type, int depth, Type& result) {
    if (std::ranges::count(open_, result.base) > 0) return;
    open_.push_back(result.base);
    for (const CXCursor member : members_of(type)) {
      Type& part = result.parts.emplace_back(describe(clang_getCursorType(member), depth - 1));
      part.member = take(clang_getCursorSpelling(member));
      part.offset = clang_Cursor_getOffsetOfField(member) / CHAR_BIT;
    }
    open_.pop_back();
    if (std::ranges::any_of(result.parts, &Type::reference)) result.parts.clear();
    innermost_struct_ = type;
  }

  std::vector<std::string> open_;
  CXType innermost_struct_{};  // at the bottom of the type that was described last
};

}  // namespace

std::string take(CXString text) {
  const char* characters = clang_getCString(text);
  std::string copy = characters != nullptr ? characters : "";
  clang_disposeString(text);
  return copy;
}

std::vector<CXCursor> children_of(CXCursor cursor) {
  std::vector<CXCursor> children;
  const auto add = [](CXCursor child, CXCursor, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(cursor, add, &children);
  return children;
}

Type describe(CXType type) {
  Type result = Describer().describe(type, kDeepestType);
  Type* innermost = &result;
  while (innermost->shape != Shape::kSingle) innermost = &innermost->parts.front();
  if (innermost->number && take(clang_getTypeSpelling(type)).find("size_t") != std::string::npos)
    innermost->alias = "size_t";
  return result;
}

Type describe_parameter(CXType type) {
  Type result = describe(type);
  if (result.shape == Shape::kArray && !result.reference) {
    result.indirect = true;
    result.size = sizeof(void*);
  }
  return result;
}

Type describe_outside(CXType type) {
  Type result = Describer().describe(type, -1);
  result.parts.clear();
  return result;
}

bool may_be_polymorphic(CXType type) {
  type = clang_getCanonicalType(type);
  for (const CXType inner : {clang_getPointeeType(type), clang_getArrayElementType(type)}) {
    if (inner.kind != CXType_Invalid) return may_be_polymorphic(inner);
  }
  if (type.kind != CXType_Record) return false;
  const std::string name = unqualified_name(type);
  if (name.starts_with("std::vector<"))
    return may_be_polymorphic(clang_Type_getTemplateArgumentAsType(type, 0));
  return name != "std::basic_string<char>" && !is_open_struct(type);
}

bool is_library_stream(CXType type) {
  type = clang_getCanonicalType(type);
  if (type.kind != CXType_Record) return false;
  const std::string name = unqualified_name(type);
  return name.starts_with("std::basic_") && name.ends_with("stream<char>");
}

bool is_pointer_or_array(CXType type) {
  type = clang_getCanonicalType(type);
  return clang_getPointeeType(type).kind != CXType_Invalid ||
         clang_getArrayElementType(type).kind != CXType_Invalid;
}

}  // namespace coursekit
