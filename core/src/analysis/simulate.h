/* A whole run of the whole cast, as `simulate` gives it. */
#ifndef TC_ANALYSIS_SIMULATE_H
#define TC_ANALYSIS_SIMULATE_H

#include "rules/world.h"
#include "json/result.h"

#define TC_BLANK_SIMULATION                                                                                            \
  ",\"minutes\":0,\"dayStart\":0,\"scenario\":null,\"days\":[],\"weather\":[],\"events\":[],\"expectations\":[],"      \
  "\"npcs\":[]"

/* Reads a scenario as tc_read_scenario does, and validates it unless it is the contract's. */
const TcScenario *tc_load_scenario(TcArena *arena, TcCall *call, const TcWorld *world, TcInput input);

/* Plays the scenario, adds the run's issues to the call's, and writes the result. */
void tc_answer_simulation(TcCall *call, TcWorld *world, TcInput scenario);
void tc_answer_occupancy(TcCall *call, TcWorld *world, TcInput scenario);

#endif
