/* Checks the walk to each block: that a route leads there, and that the NPC arrives before the block is over. */
#ifndef TC_CHECKS_TRIPS_H
#define TC_CHECKS_TRIPS_H

#include "checks/binding.h"
#include "checks/week.h"

void tc_check_trips(TcIssues *issues, const TcWeek *week);

/* Each of these two returns its issue, or NULL if the fault has been reported already. */
TcIssue *tc_report_no_route(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcLocationRef ref, int from,
                            int to);
/* The walk from the block `before` takes all of the stretch. `variant` is the one to blame, or NULL. */
TcIssue *tc_report_long_trip(TcIssues *issues, TcWorld *world, const TcActor *actor, const TcBlock *before,
                             const TcStretch *stretch, const TcVariant *variant);

#endif
