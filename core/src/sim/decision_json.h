/* Writes a decision as results show it: the NPC's state, its place or its way there, and the reason in a sentence. */
#ifndef TC_SIM_DECISION_JSON_H
#define TC_SIM_DECISION_JSON_H

#include "sim/npc_sim.h"
#include "json/writer.h"

/* Writes the fields that a segment and a live NPC's state share. `plan` is any cursor of the NPC's. */
void tc_put_decision(TcText *out, TcArena *scratch, TcPlanCursor *plan, const TcDecision *decision, int minute);

#endif
