/* Saves a run as a snapshot. */
#ifndef TC_LIVE_SAVE_H
#define TC_LIVE_SAVE_H

#include "live/run.h"
#include "json/result.h"

/* Writes the snapshot as the call's result, less its closing brace. */
void tc_save_run(TcCall *call, const TcLiveRun *run);

#endif
