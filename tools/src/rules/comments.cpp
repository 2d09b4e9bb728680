// The rule that the student has written some comment below the one at the top.
#include "rules/rule.h"

namespace coursekit {
namespace {

RuleResult check_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Commentary& commentary = input.commentary;
  Commentary::Comments comments = commentary.all();
  size_t header = 0;  // the comments that open the file
  while (header < comments.size() && comments[header] == header) ++header;
  comments.erase(comments.begin(), comments.begin() + static_cast<int>(header));
  RuleResult result;
  if (commentary.own_text(comments).empty()) {
    result.add({commentary.is_only_code(comments) ? Code::kCommentIsCode : Code::kNoComments});
  }
  return result;
}

const RuleRegistration kCommentsRule({
    .id = "comments",
    .title = "the code has comments",
    .check = check_comments,
    .quality_is_for_the_ta = true,
});

}  // namespace
}  // namespace coursekit
