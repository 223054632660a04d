/* `simulate` and `occupancy`: each plays a scenario, checks the run, and writes it, by NPC or by place. */
#ifndef TC_ANALYSIS_SIMULATE_H
#define TC_ANALYSIS_SIMULATE_H

#include "sim/playthrough.h"
#include "json/result.h"

#define TC_BLANK_SIMULATION                                                                                            \
  ",\"minutes\":0,\"dayStart\":0,\"scenario\":null,\"days\":[],\"weather\":[],\"events\":[],\"changes\":[],"           \
  "\"closures\":[],\"expectations\":[],"                                                                               \
  "\"npcs\":[]"
#define TC_BLANK_OCCUPANCY ",\"places\":[]"

/* Each adds the run's issues to the call's, and writes the result. */
void tc_answer_simulation(TcCall *call, TcWorld *world, TcInput scenario);
void tc_answer_occupancy(TcCall *call, TcWorld *world, TcInput scenario);

/* Their first two steps. Each returns false if there is no run to show. Otherwise the second begins the result. */
bool tc_prepare_run(TcPlaythrough *run, TcCall *call, TcWorld *world, TcInput scenario);
bool tc_play_and_check(TcPlaythrough *run, TcCall *call);

#endif
