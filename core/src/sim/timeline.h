/* What one NPC did over a run. */
#ifndef TC_SIM_TIMELINE_H
#define TC_SIM_TIMELINE_H

#include "base/issues.h"
#include "sim/npc_sim.h"

enum { TC_MAX_SEGMENTS = 1000000 };

/* The decision is the one made at `start`, less any remark that does not hold for the whole segment. */
typedef struct TcSegment {
  int end, start;
  TcDecision decision;
  /* The first weather rule in it that had no target, or NULL; and when. */
  const TcWeatherRule *targetless_rule;
  int targetless_minute;
} TcSegment;

static inline int tc_segment_place(const TcSegment *segment) {
  return tc_standing_place(&segment->decision, segment->start);
}

typedef struct TcTimeline {
  const TcActor *actor;
  const TcSegment *items;
  int count;
} TcTimeline;

/* Whether an NPC would look and be commanded the same in the two segments. */
bool tc_same_activity(const TcSegment *a, const TcSegment *b);

/* Plays one NPC from minute 0 to `minutes`. `*budget` is how many more decisions may be made; the timeline stops short
 * if that runs out, or past TC_MAX_SEGMENTS. */
TcTimeline tc_record_timeline(TcArena *arena, TcArena *scratch, TcWorld *world, const TcActor *actor,
                              const TcCompiledScenario *compiled, int minutes, int64_t *budget);

/* Reports the timeline's own faults that have not been: `no-route`, and targets that are missing or cannot be used. */
void tc_check_timeline(TcIssues *issues, const TcWorld *world, const TcTimeline *timeline);
/* Reports that there is no path, unless the NPC has that fault for `to` already. Returns the issue, or NULL. */
TcIssue *tc_report_no_route(TcIssues *issues, const TcWorld *world, const TcActor *actor, int from, int to,
                            TcSourceOffset at, const char *noun, const TcSymbol *id);

#endif
