/* The end of a message about something that went wrong in a run: when it did, and how often. */
#ifndef TC_CHECKS_WHEN_PHRASE_H
#define TC_CHECKS_WHEN_PHRASE_H

#include "sim/compiled_scenario.h"

/* As in "on Mon, Spring 1 from 09:00 to 10:00. It happens 2 more times in this run." `start` and `end` are of the first
 * time. */
const char *tc_describe_when(TcArena *arena, const TcCalendar *calendar, const TcCompiledScenario *compiled, int start,
                             int end, int times);

#endif
