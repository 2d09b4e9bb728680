#include "parse/parser_members.h"

#include <algorithm>

#include "parse/parser_types.h"

namespace coursekit {
namespace {

bool is_ordinary_class(CXCursor record) {
  if (record.kind != CXCursor_ClassDecl && record.kind != CXCursor_StructDecl) return false;
  CXCursor outer = clang_getCursorSemanticParent(record);
  while (outer.kind == CXCursor_Namespace) outer = clang_getCursorSemanticParent(outer);
  return !take(clang_getCursorSpelling(record)).empty() &&
         clang_Type_getNumTemplateArguments(clang_getCursorType(record)) <= 0 &&
         (outer.kind == CXCursor_TranslationUnit || is_ordinary_class(outer));
}

bool is_for_the_student(CXCursor method) {
  return clang_CXXMethod_isDefaulted(method) == 0 &&
         clang_CXXMethod_isDefaulted(clang_getCursorDefinition(method)) == 0 &&
         clang_CXXMethod_isPureVirtual(method) == 0 &&
         clang_getCursorAvailability(method) != CXAvailability_NotAvailable;
}

}  // namespace

Membership membership_of(CXCursor cursor) {
  const Membership membership = cursor.kind == CXCursor_Constructor     ? Membership::kConstructor
                                : cursor.kind == CXCursor_Destructor    ? Membership::kDestructor
                                : cursor.kind != CXCursor_CXXMethod     ? Membership::kNone
                                : clang_CXXMethod_isStatic(cursor) != 0 ? Membership::kStatic
                                                                        : Membership::kMethod;
  return membership != Membership::kNone && is_for_the_student(cursor) &&
                 is_ordinary_class(clang_getCursorSemanticParent(cursor))
             ? membership
             : Membership::kNone;
}

Node object_parameter(CXCursor record, bool constant) {
  Node node;
  node.kind = Kind::kParameter;
  node.name = kThis;
  node.type = describe(clang_getCursorType(record));
  node.type.reference = true;
  node.type.constant = constant;
  node.type.spelling = (constant ? "const " : "") + node.type.spelling + " &";
  return node;
}

bool has_default_constructor(CXCursor record) {
  if (!is_ordinary_class(record) || clang_isCursorDefinition(record) == 0 ||
      !describe(clang_getCursorType(record)).is_class)
    return false;
  std::vector<CXCursor> constructors = children_of(record);
  std::erase_if(constructors, [](CXCursor child) { return child.kind != CXCursor_Constructor; });
  return constructors.empty() || std::ranges::any_of(constructors, [](CXCursor one) {
           return clang_CXXConstructor_isDefaultConstructor(one) != 0 &&
                  (clang_Cursor_getNumArguments(one) > 0 || !is_for_the_student(one));
         });
}

bool names_own_member(CXCursor cursor) {
  return cursor.kind == CXCursor_MemberRefExpr &&
         std::ranges::all_of(children_of(cursor),
                             [](CXCursor child) { return child.kind == CXCursor_CXXThisExpr; });
}

}  // namespace coursekit
