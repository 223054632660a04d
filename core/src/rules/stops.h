/* Which of a block's several locations is the planned place of an interval: the next in order, one at random, or the
 * nearest to where the plan had the NPC before. */
#ifndef TC_RULES_STOPS_H
#define TC_RULES_STOPS_H

#include "rules/authored_plan.h"

/* A day of nothing but Nearest blocks has no first one, so the chain has to be cut somewhere. */
enum { TC_LONGEST_CHAIN = 64, TC_DAYS_TRACED = 7 };

static inline const TcBlock *tc_stop_in_order(TcOccurrence occurrence) {
  return &occurrence.block->stops[occurrence.interval % occurrence.block->location_ids.count];
}
const TcBlock *tc_nearest_stop(TcRouter *router, const TcBlock *block, int from);
/* For a block that has stops. In a plan with no conditions, Random is taken as InOrder. */
const TcBlock *tc_choose_stop(TcAuthoredPlan *plan, TcRouter *router, TcOccurrence occurrence);

/* The block, or its stop, whose location is the occurrence's planned place. */
static inline const TcBlock *tc_planned_stop(TcAuthoredPlan *plan, TcRouter *router, TcOccurrence occurrence) {
  return occurrence.block->stops ? tc_choose_stop(plan, router, occurrence) : occurrence.block;
}

#endif
