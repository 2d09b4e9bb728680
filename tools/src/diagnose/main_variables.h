// What main's numbers hold at one moment of a traced run, and which lines gave them that.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "diagnose/steps.h"

namespace coursekit {

class MainVariables {
 public:
  // As they stand just before that event of the reply.
  MainVariables(const Diagnosis& diagnosis, const Reply& reply, const Event* until);

  // The assignment that gave the variable at this node its `actual` value, if this is its first
  // use.
  std::optional<Finding> blame_assignment(int name, Number actual, Number expected) const;
  // Some variable was given this value, and no line has printed it or passed it on yet.
  bool has_unused(Number value) const;

 private:
  struct Assigned {
    int name = 0;  // a node
    Number value = 0;
    bool used = false;
  };

  std::vector<int> names_on(int line) const;

  const Outline& outline_;
  std::map<int, std::vector<Assigned>> history_;  // by identity; the latest is last
};

}  // namespace coursekit
