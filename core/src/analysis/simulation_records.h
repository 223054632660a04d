/* Gives the timelines of `simulate` as the public records, in memory that outlives the call. */
#ifndef TC_ANALYSIS_SIMULATION_RECORDS_H
#define TC_ANALYSIS_SIMULATION_RECORDS_H

#include "sim/playthrough.h"
#include "json/result.h"

/* Of the NPCs that are shown, with segments of the caller's size. The caller must free them, so nothing that can fail
 * may follow in the call. */
TcTimelines tc_record_simulation(TcCall *call, const TcPlaythrough *run, size_t segment_size);

#endif
