/* A scenario played through by the whole cast: every timeline, and the occupancy and expectations that follow from
 * them. */
#ifndef TC_SIM_PLAYTHROUGH_H
#define TC_SIM_PLAYTHROUGH_H

#include "sim/expectations.h"

/* Minutes in which a route is closed. */
typedef struct TcClosedSpan {
  const TcRoute *route;
  int start, end;
} TcClosedSpan;

typedef struct TcPlaythrough {
  TcWorld *world;
  const TcCompiledScenario *compiled;
  TcTimeline *timelines; /* In the order of the contract's NPCs. */
  int segment_count;
  TcOccupancy occupancy; /* Of the places that have a capacity or an expectation. */
  TcExpectationSpans expectations;
  TC_LIST(TcClosedSpan) closures; /* By route, and then in order of time. */
} TcPlaythrough;

/* Returns NULL; or, if the run is too large, the limit that it is past, in words. */
const char *tc_play_through(TcPlaythrough *run, TcArena *arena, TcArena *scratch, TcWorld *world,
                            const TcScenario *scenario);

#endif
