/* A decision as results show it. */
#ifndef TC_SIM_ACTIVITY_H
#define TC_SIM_ACTIVITY_H

#include "sim/walker.h"
#include "json/writer.h"

/* Writes the fields that a segment and a live NPC's state share. `plan` is any cursor of the NPC's. */
void tc_put_activity(TcText *out, TcArena *scratch, TcPlan *plan, const TcDecision *decision, int minute);

#endif
