/* Follows an expectation through a run, and splits the minutes in which it applies into those where it is kept and
 * those where it is not. It sweeps over the minutes at which any of its NPCs starts or stops matching. */
#ifndef TC_SIM_EXPECTATIONS_H
#define TC_SIM_EXPECTATIONS_H

#include "sim/occupancy.h"
#include "sim/verdict.h"

/* For a test of minutes, a broken span is one day's window. */
typedef struct TcExpectationSpan {
  const TcExpectation *expectation;
  int start, end;
  const TcBreach *breach; /* NULL if it is kept. */
} TcExpectationSpan;

typedef TC_LIST(TcExpectationSpan) TcExpectationSpans;

/* Adds its spans, in order. Only the NPCs whose timelines the occupancy has are counted. */
void tc_trace_expectation(TcArena *arena, TcArena *scratch, TcExpectationSpans *spans, TcWorld *world,
                          const TcCompiledScenario *compiled, const TcOccupancy *occupancy,
                          const TcExpectation *expectation);
/* The same as if it were about this NPC alone. */
void tc_trace_npc(TcArena *arena, TcArena *scratch, TcExpectationSpans *spans, TcWorld *world,
                  const TcCompiledScenario *compiled, const TcTimeline *timeline, const TcExpectation *expectation);
/* For one that names no NPC, and is not of staffing. */
static inline bool tc_is_in_group(const TcExpectation *expectation, const TcActor *actor) {
  return expectation->npc_tag.symbol ? tc_has_tag(actor->npc, expectation->npc_tag.symbol) : actor->has_blocks;
}

#endif
