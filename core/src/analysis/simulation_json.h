/* Writes the fields of `simulate`'s result: the run's days, weather, events and expectations, and each NPC's timeline.
 */
#ifndef TC_ANALYSIS_SIMULATION_JSON_H
#define TC_ANALYSIS_SIMULATION_JSON_H

#include "sim/playthrough.h"
#include "json/result.h"

void tc_put_simulation(TcCall *call, const TcPlaythrough *run);
/* The same with an empty list of NPCs, for when their timelines are given as records. */
void tc_put_simulation_without_npcs(TcCall *call, const TcPlaythrough *run);

#endif
