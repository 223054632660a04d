/* The checks that need no run. */
#ifndef TC_ANALYSIS_VALIDATE_H
#define TC_ANALYSIS_VALIDATE_H

#include "base/issues.h"
#include "rules/plan.h"

/* Reads a contract into `arena` and makes it ready. It reports the reading faults, and gives NULL for no contract. */
TcWorld *tc_load_world(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input, const char *document_name);

/* Reports all that `validate` does beyond the reading faults. The contract's `ignore` is still to be applied. */
void tc_validate_world(TcIssues *issues, TcArena *scratch, TcWorld *world);
/* Both of those, and `ignore`: all of `validate`. */
TcWorld *tc_load_validated(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input);
/* The part of validation which is about one scenario, for one that is not the contract's. */
void tc_validate_scenario(TcIssues *issues, TcArena *scratch, const TcWorld *world, const TcScenario *scenario);

/* overlaps.c */
void tc_check_overlaps(TcIssues *issues, TcArena *scratch, const TcContract *contract, const TcNpc *npc,
                       const TcBlocks *blocks, const TcVariant *variant);

/* week.c: gaps, and trips that cannot be made, in the week of the base or of one variant alone. */
void tc_check_week(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcActor *actor, const TcLayer *layer);
/* Reports that the walk from the block before takes all of a stretch, unless that has been. `alone` is the variant to
 * blame, if any. Returns the issue, or NULL. */
TcIssue *tc_report_long_trip(TcIssues *issues, TcWorld *world, const TcActor *actor, const TcBlock *before,
                             const TcStretch *stretch, const TcVariant *alone);
static inline TcIssueKey tc_gap_key(const TcSymbol *npc, const TcBlock *before, const TcBlock *after) {
  return tc_issue_key(TC_SCHEDULE_GAP, npc, tc_pair_key((int)before->record.at, after ? (int)after->record.at : 0));
}
/* Gives an issue, which may be NULL, the scenario and minute at which to see it. `minute` is of the first week. */
void tc_show_alone(TcIssues *issues, TcIssue *issue, const TcNpc *npc, const TcVariant *variant, int minute);

/* Which of the contract's `ignore` entries can be called unused: those for warnings that were looked for. */
typedef enum TcIgnoreScope { TC_IGNORES_ONLY, TC_IGNORES_AFTER_VALIDATE, TC_IGNORES_AFTER_VERIFY } TcIgnoreScope;
/* ignore.c: takes the silenced warnings out of the list. */
void tc_apply_ignores(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope);

#endif
