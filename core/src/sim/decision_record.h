/* A decision as results show it: the NPC's state, its place or its way there, and the reason. The public record is the
 * one description of that, and JSON is written from it. */
#ifndef TC_SIM_DECISION_RECORD_H
#define TC_SIM_DECISION_RECORD_H

#include "base/string_table.h"
#include "sim/npc_sim.h"

/* Holds what records refer to. */
typedef struct TcRecorder {
  TcStringTable strings;
  TC_LIST(TcLegRecord) legs;
  TcText reason; /* The one that is being worded. */
} TcRecorder;

/* The strings and the legs go in `arena`. */
static inline TcRecorder tc_recorder(TcArena *arena, TcArena *scratch) {
  return (TcRecorder){.strings = tc_string_table(arena, scratch), .reason = {.arena = scratch}};
}

/* The record starts at the minute, and its `end` is left for the caller. `plan` is a cursor of the NPC's that is not
 * past the minute. */
TcSegmentRecord tc_record_decision(TcRecorder *recorder, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                                   const TcDecision *decision, const TcSymbol *slot, int minute);

#endif
