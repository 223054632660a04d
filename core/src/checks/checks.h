/* The list of checks. Each subject has a file in this folder, and checks.c calls it from one of the functions below,
 * according to what it needs: the contract alone, a scenario, or a run. The rules and the simulation only decide, and
 * report nothing. Outside this folder, only input that cannot be used is reported: by the reader, and by an evaluator
 * or a live run that cannot answer its request. */
#ifndef TC_CHECKS_CHECKS_H
#define TC_CHECKS_CHECKS_H

#include "base/issues.h"
#include "sim/playthrough.h"

/* All that `validate` finds beyond what reading does. It includes the next two. */
void tc_check_contract(TcIssues *issues, TcArena *scratch, TcWorld *world);
/* Those about one NPC's locations. `variants_in_play` says, by index, which variants' blocks to check beside the
 * base's. NULL stands for all. */
void tc_check_npc_locations(TcIssues *issues, const TcWorld *world, const TcActor *actor, const bool *variants_in_play);
void tc_check_scenario(TcIssues *issues, TcArena *scratch, const TcWorld *world, const TcScenario *scenario);

/* What only playing shows: of each NPC alone, and then of them all.
 * analysis/played_npcs.c says who can show none of it. */
void tc_check_played_npc(TcIssues *issues, const TcPlaythrough *run, const TcTimeline *timeline);
void tc_check_run(TcIssues *issues, TcArena *scratch, const TcPlaythrough *run);

#endif
