/* When one NPC matches an expectation: its timeline, reduced to the minutes at which the answer, or its whereabouts,
 * change. */
#ifndef TC_SIM_MATCHING_H
#define TC_SIM_MATCHING_H

#include "sim/timeline.h"

/* How an NPC stands with an expectation, from this minute until its next. */
typedef struct TcMatch {
  int minute;
  int member; /* The caller's number for the NPC. */
  bool is_away, matches;
  /* Only for `apart` and `together`, and while it matches: the id of the area or the place that it is in, or NULL. */
  const TcSymbol *zone;
  bool zone_is_area;
} TcMatch;

typedef TC_LIST(TcMatch) TcMatches;

/* All that an expectation can ask about an NPC in a minute. */
typedef struct TcSighting {
  bool is_away, is_moving;
  int activity;      /* TC_NONE while it is interrupted, or not yet at its block's place. */
  int place, toward; /* As in a TcPosition. */
} TcSighting;

/* At the minute of the decision. An NPC that is just leaving a place is nowhere, as its leg takes a search to find. */
TcSighting tc_sighting_of(const TcDecision *decision, int minute);
TcMatch tc_match_sighting(const TcContract *contract, const TcExpectation *expectation, const TcNpc *npc,
                          const TcSighting *sighting);
/* Adds the NPC's, in order, with the first at minute 0. */
void tc_add_matches(TcArena *arena, TcMatches *matches, TcWorld *world, const TcCompiledScenario *compiled,
                    const TcExpectation *expectation, const TcTimeline *timeline, int member);

#endif
