/* Writes a decision as results show it: the NPC's state, its place or its way there, and the reason in a sentence. */
#ifndef TC_SIM_DECISION_JSON_H
#define TC_SIM_DECISION_JSON_H

#include "sim/npc_sim.h"
#include "json/writer.h"

/* Appends the reason, at a minute for which the decision holds, and returns the whole text as a sentence. */
const char *tc_explain_decision(TcText *text, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                                const TcDecision *decision, int minute);
/* Writes the fields that a segment and a live NPC's state share. `plan` is a cursor of the NPC's that is not past the
 * minute. */
void tc_put_decision(TcText *out, TcArena *scratch, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                     const TcDecision *decision, const TcSymbol *slot, int minute);

#endif
