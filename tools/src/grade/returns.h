// feedback.zip: each student's feedback, named as their learning system takes it back.
#pragma once

#include <mutex>

#include "grade/outputs.h"
#include "intake/archive.h"

namespace coursekit {

class Returns {
 public:
  // For a row that is one submission's: a student's alone, or a group's. Any thread may call it.
  void add(const Work& work, const std::string& page, const ClassResult& result);
  // For a member with marks of their own, which the group's page must not show.
  void leave_out(const Person& person);
  std::string finish() { return zip_.finish(); }

  // The students to whom the system cannot bring their feedback.
  Strings unreached;

 private:
  std::mutex mutex_;
  ArchiveWriter zip_{Packing::kZip};
};

}  // namespace coursekit
