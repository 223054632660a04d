/* Reports each unbroken run of one NPC's wrong sightings, with where the NPC should have been and why. */
#ifndef TC_LOG_MISMATCHES_H
#define TC_LOG_MISMATCHES_H

#include "base/issues.h"
#include "log/fit.h"

/* For sightings that have just been fitted. Returns how many runs there are. */
int tc_report_mismatches(TcIssues *issues, TcArena *scratch, const TcFit *fit);

#endif
