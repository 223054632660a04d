/* Checks for times when an NPC has nothing planned: a gap between blocks, an empty day, or an empty schedule. */
#ifndef TC_CHECKS_GAPS_H
#define TC_CHECKS_GAPS_H

#include "checks/week.h"

void tc_check_empty_schedule(TcIssues *issues, const TcActor *actor);
void tc_check_empty_week(TcIssues *issues, const TcWeek *week);
/* Reports the stretch at `index` if it is a gap. */
void tc_check_gap(TcIssues *issues, const TcWeek *week, int index);

/* A gap is known by the blocks on each side of it. `after` may be NULL. */
TcIssueKey tc_gap_key(const TcSymbol *npc, const TcBlock *before, const TcBlock *after);

#endif
