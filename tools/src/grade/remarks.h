// A student's feedback as text: remarks on lines, a summary, and their own file with both in it.
#pragma once

#include <map>

#include "grade/outputs.h"

namespace coursekit {

constexpr size_t kMostLinesShown = 5000;

struct LineRemark {
  std::string text;
  size_t fault = 0;  // its number in the report, from 1; 0 for a warning or a TA's remark
  bool from_ta = false;
};

// By line. A TA's remark on a file that has since changed has no line.
std::multimap<SourceLine, LineRemark> remarks_on(const Work& work);

struct ChangedLine {
  SourceLine line;  // before or after the change
  bool added = false;
  std::string text;
};

// What a TA's patch changed; nothing if there is none.
std::vector<ChangedLine> lines_changed(const Work& work);

// The score, and each thing that made it.
Strings summary_of(const Work& work, const ClassResult& result);

// One of its files, with the remarks and the summary as comments. Every line keeps its number.
std::string annotated_source(const Work& work, const SourceFile& file, const ClassResult& result);

}  // namespace coursekit
