#include "checks/settle.h"

#include "checks/imported.h"

/* What a fault depends on, beside the block that it is reported at. */
typedef enum { THE_NPC, THE_ROUTINE_ALONE, THE_PLACES_NAMED } Cause;

static Cause cause_of(TcCode code) {
  switch (code) {
  case TC_BLOCKS_OVERLAP:
  case TC_SCHEDULE_EMPTY:
  case TC_SCHEDULE_GAP:
  case TC_TAG_MALFORMED:
  case TC_VARIANT_NEVER_WINS:
  case TC_BLOCK_NEVER_WINS: return THE_ROUTINE_ALONE;
  case TC_LOCATION_UNKNOWN:
  case TC_LOCATION_UNAVAILABLE:
  case TC_LOCATION_NOT_OWNED:
  case TC_ACTIVITY_UNSUPPORTED:
  case TC_INTERACTION_TAG_MISMATCH:
  case TC_SLEEPS_OUTDOORS:
  case TC_NO_ROUTE:
  case TC_TRAVEL_TOO_LONG: return THE_PLACES_NAMED;
  default: return THE_NPC;
  }
}

/* A message quotes its ids, but not the NPC's name or the times, which a shift changes. */
static uint64_t with_quoted_ids(uint64_t key, const char *message) {
  for (bool is_quoted = false; *message; message++) {
    is_quoted ^= *message == '"';
    if (is_quoted) key = tc_mix(key, (unsigned char)*message);
  }
  return key;
}

/* The same for two issues if they are one fault; or 0 for one that cannot be repeated. */
static uint64_t fault_key(const TcContract *contract, const TcIssue *issue) {
  uint64_t key = tc_mix(issue->code, issue->span.at);
  /* One value can be read many times, as a default is. */
  if (issue->code < TC_FIRST_RULE_CODE) return tc_mix(key, tc_text_key(issue->message));
  bool has_routine =
      issue->npc && issue->npc->npc != TC_NONE && contract->npcs.items[issue->npc->npc].schedule.routine_id.symbol;
  Cause cause = has_routine ? cause_of(issue->code) : THE_NPC;
  if (cause == THE_PLACES_NAMED) return with_quoted_ids(key, issue->message);
  if (cause == THE_NPC) return 0;
  for (const TcRelated *related = issue->related; related; related = related->next) key = tc_mix(key, related->span.at);
  return key;
}

/* A copy, as the issue may belong to an open town, which outlives this list. */
static TcIssue *copy_to_share(TcIssues *issues, const TcIssue *issue) {
  TcIssue *copy = tc_copy(issues->arena, issue, sizeof *issue);
  memset(&copy->involved, 0, sizeof copy->involved);
  tc_involve(issues, copy, issue->npc);
  for (int i = 0; i < issue->involved.count; i++) tc_involve(issues, copy, issue->involved.items[i]);
  if (!issue->involved.count)
    copy->message = tc_arena_format(issues->arena, "%s The same holds for other NPCs that share this.", issue->message);
  return copy;
}

void tc_merge_repeated_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract) {
  tc_settle_imported_issues(issues, scratch, contract);
  if (!contract->routines.count && !contract->is_joined) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap first_by_fault = {.arena = scratch};
  bool *is_copy = TC_NEW(scratch, bool, issues->list.count);
  int kept = 0;
  for (int i = 0; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    uint64_t key = fault_key(contract, issue);
    int index = key ? tc_map_add(&first_by_fault, key, kept) : TC_NONE;
    if (index == TC_NONE) {
      issues->list.items[kept++] = issue;
      continue;
    }
    issues->counts[issue->severity]--;
    TcIssue **first = &issues->list.items[index];
    if (!issue->npc || issue->npc == (*first)->npc) continue;
    if (!is_copy[index]) *first = copy_to_share(issues, *first);
    is_copy[index] = true;
    tc_involve(issues, *first, issue->npc);
  }
  issues->list.count = kept;
  tc_arena_rewind(scratch, mark);
}

void tc_settle_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope) {
  tc_apply_ignores(issues, scratch, contract, scope);
  tc_merge_repeated_issues(issues, scratch, contract);
}
