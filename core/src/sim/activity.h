/* A decision as results show it. */
#ifndef TC_SIM_ACTIVITY_H
#define TC_SIM_ACTIVITY_H

#include "sim/walker.h"
#include "json/writer.h"

extern const char *const tc_state_names[];

/* Appends one sentence that says why, at a minute for which the decision holds. `plan` is any cursor of the NPC's. */
const char *tc_explain(TcText *text, TcPlan *plan, const TcDecision *decision, int minute);

/* Writes the fields that a segment and a live NPC's state share. */
void tc_put_activity(TcText *out, TcArena *scratch, TcPlan *plan, const TcDecision *decision, int minute);

#endif
