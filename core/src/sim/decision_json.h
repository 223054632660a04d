/* Writes a decision's record as JSON. */
#ifndef TC_SIM_DECISION_JSON_H
#define TC_SIM_DECISION_JSON_H

#include "sim/npc_sim.h"
#include "json/writer.h"

/* Writes the fields that a segment and a live NPC's state share. `plan` is a cursor of the NPC's that is not past the
 * minute. */
void tc_put_decision(TcText *out, TcArena *scratch, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                     const TcDecision *decision, const TcSymbol *slot, int minute);

#endif
