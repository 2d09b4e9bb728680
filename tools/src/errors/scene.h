// The compiler's first error with the code around it, and the ways in which it can be read.
#pragma once

#include <string>
#include <vector>

#include "errors/declarations.h"
#include "errors/words.h"

namespace coursekit {

// Of the bytes from `begin` to just before `end`.
struct Replacement {
  int begin = 0;
  int end = 0;
  std::string with{};
};

// What the mistake may be. With an edit, it counts only if that edit mends the error. Without one,
// its reader must be sure.
struct Reading {
  Finding finding;
  std::vector<Replacement> edit{};
};

using Readings = std::vector<Reading>;

// Members and parameters that are `int` are indices of words, unless they say otherwise.
struct Scene {
  Scene(const Outline& file, std::string error, int error_offset);

  const Outline& outline;
  std::string said;  // in the words of g++ or of clang++
  int offset;
  Position place;
  SourceWords words;
  std::vector<Declared> declarations;
  int here;  // the word at the error, or the next if that is between two
  Stretch statement;

  bool says(const std::string& pattern) const;
  // The first word of the statement that is in the list, or -1.
  int find(std::string_view list) const;
  // What a name means at a word, if the file declares it there.
  const Declared* visible(const std::string& name, int index) const;
  const Declared* meaning(int index) const;
  // Null if the word is not the name of a variable or parameter.
  const Declared* variable(int index) const;
  // The outermost function whose parameters or body hold the word.
  const Declared* function_around(int index) const;
  // Whether the word is the name in a declaration.
  bool declares(int index) const;
  std::string text_of(Stretch stretch) const;

  Finding finding(Code code, int index, Facts facts = {}) const;
  Replacement insert_before(int index, const std::string& text) const;
  Replacement insert_after(int index, const std::string& text) const;
  Replacement replace(int index, const std::string& text) const;
  Replacement replace(Stretch stretch, const std::string& text) const;
};

// Each adds its readings, the likeliest first.
void read_characters(const Scene& scene, Readings& readings);
void read_directives(const Scene& scene, Readings& readings);
void read_brackets(const Scene& scene, Readings& readings);
void read_control(const Scene& scene, Readings& readings);
void read_declarations(const Scene& scene, Readings& readings);
void read_streams(const Scene& scene, Readings& readings);
void read_operators(const Scene& scene, Readings& readings);
void read_function_calls(const Scene& scene, Readings& readings);
void read_separators(const Scene& scene, Readings& readings);
void read_names(const Scene& scene, Readings& readings);
void read_types(const Scene& scene, Readings& readings);

}  // namespace coursekit
