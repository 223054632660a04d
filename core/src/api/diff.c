#include "search/diff/diff.h"
#include "analysis/validate.h"
#include "base/sized.h"
#include "checks/checks.h"
#include "checks/settle.h"
#include "search/diff/issues.h"
#include "search/space/coverage.h"
#include "json/locate.h"

#define BLANK_FIELDS TC_BLANK_SEARCH ",\"changes\":[],\"changed\":false,\"issuesGained\":[],\"issuesCured\":[]"

typedef struct {
  TcInput contracts[TC_SIDES];
  TcSearchOptions options;
} Arguments;

/* The result's own issues are the errors that validation finds in the new contract: an edit that fixes the old one's
 * should pass. The old one's count only if it could not all be read. */
static void adopt_errors(TcIssues *issues, TcIssues *from) {
  tc_locate_issues(from);
  TC_EACH (TcIssue *, issue, from->list) {
    if ((*issue)->severity == TC_ERROR) *TC_PUSH(issues->arena, issues->list) = *issue;
  }
  issues->counts[TC_ERROR] += from->counts[TC_ERROR];
  issues->dropped = issues->counts[TC_ERROR] - issues->list.count;
}

static void diff(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcIssues *issues = TC_NEW(&call->arena, TcIssues, TC_SIDES);
  TcWorld *worlds[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) {
    issues[side].arena = &call->arena;
    worlds[side] = tc_load_world(&call->arena, call->scratch, &issues[side], arguments->contracts[side],
                                 side == TC_OLDER ? "old" : "new");
    if (worlds[side]) tc_check_contract(&issues[side], call->scratch, worlds[side]);
    if (worlds[side]) tc_merge_repeated_issues(&issues[side], call->scratch, worlds[side]->contract);
    bool is_whole = worlds[side] && !worlds[side]->contract->has_unread_part;
    if (!is_whole || side == TC_NEWER) adopt_errors(&call->issues, &issues[side]);
  }
  if (!worlds[TC_OLDER] || !worlds[TC_NEWER]) return;

  TcSearchOptions options = arguments->options;
  options.shard_count = 0;
  int blocks = worlds[TC_OLDER]->contract->block_count + worlds[TC_NEWER]->contract->block_count;
  TcSearch search = tc_begin_search(call, options, blocks);
  TcSide sides[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) sides[side] = tc_index_side(&call->arena, worlds[side]);
  TcDiffing comparison = tc_compare_sides(&search, sides, issues);

  tc_begin_result(call);
  tc_put_coverage(&call->out, &search, sides, TC_SIDES);
  tc_put_changes(&call->out, &comparison);
  tc_put_issue_changes(&call->out, &issues[TC_OLDER], &issues[TC_NEWER]);
}

TcResult tc_diff(const TcAllocator *allocator, TcInput old_contract, TcInput new_contract, TcSearchOptions options) {
  static const TcOperation operation = TC_OPERATION(diff, BLANK_FIELDS);
  Arguments arguments = {.contracts = {[TC_OLDER] = old_contract, [TC_NEWER] = new_contract}, .options = options};
  return tc_perform(allocator, &operation, &arguments);
}

TcResult tc_diff_sized(const TcAllocator *allocator, TcInput old_contract, TcInput new_contract,
                       const TcSearchOptions *options, size_t options_size) {
  static const TcOperation refusal = TC_OPERATION(tc_refuse_struct, BLANK_FIELDS);
  TcSearchOptions own = {0};
  if (!tc_read_sized(&own, sizeof own, (TcSized){.items = options, .count = 1, .size = options_size}))
    return tc_perform(allocator, &refusal, NULL);
  return tc_diff(allocator, old_contract, new_contract, own);
}
