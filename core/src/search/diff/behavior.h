/* Where two versions of an NPC differ in what they do. Ids of blocks, variants and rules are only names, and do not
 * count. */
#ifndef TC_SEARCH_DIFF_BEHAVIOR_H
#define TC_SEARCH_DIFF_BEHAVIOR_H

#include "search/states/moves.h"

/* What one version does in a minute. */
typedef struct TcBehavior {
  const TcContract *contract;
  TcState state;
  const TcBlock *block, *place_block;
  const TcWeatherRule *rule; /* The one that wins, or NULL. */
  const TcEvent *event;      /* The same. */
  const TcSymbol *hold_cause;
  int target, standing_place;
  bool is_moving;
} TcBehavior;

TcBehavior tc_behavior_of(const TcContract *contract, const TcPlanned *planned, int minute, const TcAction *action);

/* The deepest thing that differs. */
typedef enum TcDepth { TC_SAME, TC_DEPTH_TRAVEL, TC_DEPTH_RESPONSE, TC_DEPTH_PLAN } TcDepth;

/* `behaviors` is by side. */
TcDepth tc_compare_behaviors(const TcBehavior *behaviors);
/* A hash of what brings such a difference about: the two blocks, the two rules, or where they are going. */
uint64_t tc_cause_of(const TcBehavior *behaviors, TcDepth depth);

/* Two versions of an NPC's run. */
typedef struct TcRuns {
  const TcContract *contracts[TC_SIDES];
  TcTimeline timelines[TC_SIDES];
} TcRuns;

static inline const TcSegment *tc_segment_at(const TcRuns *runs, int side, int minute) {
  const TcTimeline *timeline = &runs->timelines[side];
  return &timeline->items[tc_min(TC_UPPER_BOUND(*timeline, end, minute), timeline->count - 1)];
}

/* Unbroken minutes in which the two differ. */
typedef struct TcDifference {
  int start, end;
  TcDepth depth;
  TcWindow core; /* From the first to the last minute at that depth. */
} TcDifference;

/* The first in these minutes. Its depth is TC_SAME if there is none. */
TcDifference tc_find_difference(const TcRuns *runs, int start, int end);
/* The first of these minutes in which they differ for this cause, or for any if that is 0; or TC_NO_MINUTE. */
int tc_find_cause(const TcRuns *runs, TcWindow minutes, uint64_t cause);

/* A key to a cause of an NPC's on a day of its period, or on any day (0). */
static inline uint64_t tc_explained_key(const TcNpc *npc, uint64_t cause, int day) {
  return tc_mix(tc_mix(tc_address_key(npc), cause), (uint64_t)day);
}
/* Notes the causes of a difference, for a day and for any day. Returns whether any was new for that day. */
bool tc_explain_difference(TcMap *explained, const TcRuns *runs, TcDifference difference, int day);

#endif
