/* Checks the way that a trip takes: through a location that is not available, or up against a closed route. Each
 * returns its issue, or NULL if there is none or it has been reported already. */
#ifndef TC_CHECKS_PATHS_H
#define TC_CHECKS_PATHS_H

#include "checks/binding.h"
#include "sim/timeline.h"

/* `ref` is what sends the NPC along the path. */
TcIssue *tc_check_path(TcIssues *issues, const TcTraveller *traveller, const TcActor *actor, TcLocationRef ref,
                       int from, int to);
/* For a segment in which the NPC waits, as its trip is blocked. */
TcIssue *tc_report_closed_route(TcIssues *issues, const TcTraveller *traveller, const TcActor *actor, TcLocationRef ref,
                                const TcSegment *segment);

#endif
