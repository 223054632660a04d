/* Puts a decision's reason into a sentence. */
#ifndef TC_SIM_EXPLAIN_DECISION_H
#define TC_SIM_EXPLAIN_DECISION_H

#include "base/text.h"
#include "sim/npc_sim.h"

/* Appends the reason, at a minute for which the decision holds, and returns the whole text as a sentence. */
const char *tc_explain_decision(TcText *text, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                                const TcDecision *decision, int minute);

#endif
