// The verdict on all that a student handed in, which may be several programs under one grade.
#pragma once

#include <functional>

#include "assignment/manifest.h"
#include "base/source_files.h"
#include "render/report.h"

namespace coursekit {

// The files of one packed program, named as they are among all the parts': "part/file".
SourceFiles in_part(const std::string& part, const std::string& bytes);

// Given the name of an assignment that is one program, and that program's text.
using ProgramJudge = std::function<Report(const std::string&, const std::string&)>;

// `bytes` are packed files. A part that has none of them loses its own points, and no others.
Report judge_handin(const Manifest& manifest, const std::string& bytes,
                    const ProgramJudge& judge_program);

// `problem` is why what looks like the source cannot be read, if anything does.
Report report_without_source(const Manifest& manifest, const std::string& problem);

// A part's check as the whole assignment has it. `stages_before` are those of the earlier parts.
Check as_part(Check check, const std::string& part, int stages_before);

}  // namespace coursekit
