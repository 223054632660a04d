/* Whether a plan has its NPC away at a minute, and by which exit. A day away only hides the plan, which goes on beneath
 * it. */
#ifndef TC_RULES_ABSENCE_H
#define TC_RULES_ABSENCE_H

#include "rules/plan.h"

/* Why an NPC is away. With neither, it is for its `presentWhen`. */
typedef struct TcAbsence {
  const TcBlock *block; /* The absent block, or its stop. Its place, if it has one, is the exit. */
  const TcVariant *variant;
} TcAbsence;

static inline int tc_exit_of(TcAbsence absence) { return absence.block ? absence.block->place : TC_NONE; }

/* Whether the stretch is of an absent block. */
static inline bool tc_is_absent_in(const TcStretch *stretch, TcAbsence *absence) {
  const TcBlock *block = stretch->occurrence.block;
  if (!block || !block->is_absent) return false;
  absence->block = tc_gives_place(block) ? stretch->place_block : block;
  return true;
}

/* For the cursor's minute. With an exit, the NPC may still have to walk there. Lowers `*until` to the next minute at
 * which a day away could begin or end. */
static inline bool tc_plans_absence(const TcPlanCursor *plan, int minute, TcAbsence *absence, int *until) {
  *absence = (TcAbsence){0};
  if (tc_has_days_away(plan->actor)) {
    int day = minute / TC_DAY;
    *until = tc_min(*until, (day + 1) * TC_DAY);
    if (tc_is_away_all_day(&plan->authored, day, &absence->variant)) return true;
  }
  return tc_is_absent_in(&plan->stretch, absence);
}

#endif
