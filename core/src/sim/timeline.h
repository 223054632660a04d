/* A timeline: what one NPC did over a run. It is the NPC's decisions in order, with neighbours that would look the same
 * joined into one segment. */
#ifndef TC_SIM_TIMELINE_H
#define TC_SIM_TIMELINE_H

#include "sim/npc_sim.h"

enum { TC_MAX_SEGMENTS = 1000000 };

/* `decision` is the one made at `start`. Its beaten event and its weather rule are cleared unless they last the whole
 * segment. */
typedef struct TcSegment {
  int start, end;
  TcDecision decision;
  const TcSymbol *slot; /* Its seat, once tc_seat_visits has given them out; or NULL. */
  /* The first weather rule in it that had no target, or NULL; and when. */
  const TcWeatherRule *targetless_rule;
  int targetless_minute;
} TcSegment;

static inline int tc_segment_place(const TcSegment *segment) {
  return tc_standing_place(&segment->decision, segment->start);
}

/* The segments follow one another from minute 0, with no holes. */
typedef struct TcTimeline {
  const TcActor *actor;
  TcSegment *items;
  int count;
  /* Set if the segments were dropped to save memory. `items` then has only those that messages quote. */
  TcArena *replay_arena;
} TcTimeline;

/* Whether an NPC would look and be commanded the same in the two segments. */
bool tc_same_activity(const TcSegment *a, const TcSegment *b);

/* Plays one NPC from minute 0 to `minutes`. `*budget` is how many more decisions may be made; the timeline stops short
 * if that runs out, or past TC_MAX_SEGMENTS. */
TcTimeline tc_record_timeline(TcArena *arena, TcArena *scratch, TcWorld *world, const TcActor *actor,
                              const TcCompiledScenario *compiled, int minutes, int64_t *budget);
/* The timeline with all its segments. Dropped ones are played again, and last until the next such call. */
TcTimeline tc_whole_timeline(TcArena *scratch, TcWorld *world, const TcCompiledScenario *compiled,
                             const TcTimeline *timeline);

#endif
