/* Writes the fields of `occupancy`'s result: for each place, the spans in which the same NPCs stand there. */
#ifndef TC_ANALYSIS_OCCUPANCY_JSON_H
#define TC_ANALYSIS_OCCUPANCY_JSON_H

#include "sim/playthrough.h"
#include "json/result.h"

void tc_put_occupancy(TcCall *call, const TcPlaythrough *run);

#endif
