/* Gives an issue that validation found a scenario and a minute, so that a person can play the day and see it. */
#ifndef TC_CHECKS_EXAMPLE_DAY_H
#define TC_CHECKS_EXAMPLE_DAY_H

#include "base/issues.h"
#include "contract/contract.h"

/* `minute` is of the calendar's first week. The scenario pins the NPC's variants: to `variant` alone, or to none. The
 * issue may be NULL. It gets none if the NPC's day depends on other conditions, or on a random pick. */
void tc_add_example_day(TcIssues *issues, TcIssue *issue, const TcNpc *npc, const TcVariant *variant, int minute);

#endif
