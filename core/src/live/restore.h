/* Restores a run from a snapshot, matching its ids against a contract that may have been edited since. What belonged to
 * an NPC that has gone is dropped with a warning. Any other id that the contract lacks refuses the snapshot. */
#ifndef TC_LIVE_RESTORE_H
#define TC_LIVE_RESTORE_H

#include "live/run.h"
#include "json/result.h"

/* Returns a new run, which owns its memory, and writes the result. Returns NULL after reporting why the snapshot is
 * refused. */
TcLiveRun *tc_restore_run(TcCall *call, TcWorld *world, TcInput input);

#endif
