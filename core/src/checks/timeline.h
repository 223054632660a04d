/* Checks what happened to one NPC in a run: a place that it could not reach, the way that it took, and an event or a
 * weather rule with no target. */
#ifndef TC_CHECKS_TIMELINE_H
#define TC_CHECKS_TIMELINE_H

#include "base/issues.h"
#include "sim/timeline.h"

/* Each issue gets the minute at which it shows. Those that validation has reported are not repeated. */
void tc_check_timeline(TcIssues *issues, TcWorld *world, const TcCompiledScenario *compiled,
                       const TcTimeline *timeline);

#endif
