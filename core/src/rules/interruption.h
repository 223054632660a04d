/* Interruptions: which events an NPC can take, which of them wins, and where that sends it. The event with the highest
 * priority wins, and then the one that came first. */
#ifndef TC_RULES_INTERRUPTION_H
#define TC_RULES_INTERRUPTION_H

#include "rules/world.h"

/* The event's own, or else its type's. */
int tc_event_priority(const TcEvent *event);
TcTags tc_event_tags(const TcEvent *event);
/* What the entity lacks to take the event, as in "behaviors"; or NULL if it can take it. */
const char *tc_missing_capability(const TcCapabilities *capabilities, const TcEvent *event);
/* A Weather event that names no place chooses one as SeekShelter does. */
static inline bool tc_seeks_shelter(const TcEvent *event) {
  return event->type == TC_EVENT_WEATHER && !event->target.symbol;
}

/* Where the event sends the NPC from the place `from`. NULL if nowhere, or if its target cannot be used. */
const TcLocation *tc_event_target(TcWorld *world, const TcActor *actor, const TcEvent *event, TcClosedRoutes closed,
                                  int from);

typedef struct TcEventCandidate {
  const TcEvent *event;
  uint64_t order; /* Lower for one that is listed, or was raised, earlier. */
} TcEventCandidate;

/* Negative if `a` wins over `b`. */
int tc_compare_events(TcEventCandidate a, TcEventCandidate b);

/* Start from zero, and consider the candidates in any order. An `event` stays NULL if there are too few. */
typedef struct TcEventChoice {
  TcEventCandidate winner, runner_up;
} TcEventChoice;

/* The evaluator and the simulation both choose the winning event with this. */
void tc_consider_event(TcEventChoice *choice, TcEventCandidate candidate);
/* A weather rule acts as an event that comes after all others. */
bool tc_event_beats_rule(const TcEvent *event, const TcWeatherRule *rule);

#endif
