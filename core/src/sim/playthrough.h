/* A scenario played through: the timelines, and the occupancy and expectations that follow from them.
 *
 * NPCs are played in turn. A timeline that will not be shown is then dropped, and played again if an expectation needs
 * it. So only its visits to places with a capacity or an expectation take memory. */
#ifndef TC_SIM_PLAYTHROUGH_H
#define TC_SIM_PLAYTHROUGH_H

#include "sim/expectations.h"

/* Minutes in which a route is closed. */
typedef struct TcClosedSpan {
  const TcRoute *route;
  int start, end;
} TcClosedSpan;

/* What a run needs of an NPC. */
typedef enum TcNpcRole {
  TC_NPC_SHOWN,
  TC_NPC_HIDDEN,  /* It is played for its part in issues, seats and expectations. */
  TC_NPC_UNPLAYED /* It can have no such part. */
} TcNpcRole;

typedef struct TcPlaythrough {
  TcArena *arena, *scratch, *replay_arena;
  TcWorld *world;
  const TcCompiledScenario *compiled;
  TcNpcRole *roles; /* These two are in the order of the contract's NPCs. */
  TcTimeline *timelines;
  int segment_count; /* Of those that are kept. */
  int64_t decisions_left;
  TcOccupancy occupancy; /* Of the places that have a capacity or an expectation. */
  TcExpectationSpans expectations;
  TC_LIST(TcClosedSpan) closures; /* By route, and then in order of time. */
} TcPlaythrough;

/* Nobody has been played yet. Everyone is to be shown, unless the caller changes `roles`. */
TcPlaythrough tc_new_playthrough(TcArena *arena, TcArena *scratch, TcWorld *world, const TcScenario *scenario);

/* Is given each NPC that is played, in order, while its timeline is whole. */
typedef void TcTimelineListener(void *user, const TcPlaythrough *run, const TcTimeline *timeline);

/* Returns NULL; or, if the run is too large, the limit that it is past, in words. */
const char *tc_play_through(TcPlaythrough *run, TcTimelineListener *listener, void *user);

#endif
