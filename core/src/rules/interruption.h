/* Which event interrupts an NPC, and where it sends it. */
#ifndef TC_RULES_INTERRUPTION_H
#define TC_RULES_INTERRUPTION_H

#include "base/issues.h"
#include "rules/world.h"

int tc_event_priority(const TcEvent *event);
TcTags tc_event_tags(const TcEvent *event);
/* What the entity lacks to take the event, as in "behaviors"; or NULL if it can take it. */
const char *tc_lacked_capability(const TcCapabilities *capabilities, const TcEvent *event);
/* A Weather event that names no place chooses one as SeekShelter does. */
static inline bool tc_seeks_shelter(const TcEvent *event) {
  return event->type == TC_EVENT_WEATHER && !event->target.symbol;
}

/* Of two events, either of which may be NULL: the higher priority, then `first`. */
static inline const TcEvent *tc_stronger_event(const TcEvent *first, const TcEvent *second) {
  return !first || (second && tc_event_priority(second) > tc_event_priority(first)) ? second : first;
}

/* Where the event sends the NPC from the place `from`. NULL if nowhere, or if its target cannot be used. */
const TcLocation *tc_event_target(TcWorld *world, const TcActor *actor, const TcEvent *event, int from);

/* Each of these reports a fault once, however often it is asked. */
void tc_check_event_target(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event);
void tc_check_event_support(TcIssues *issues, const TcActor *actor, const TcEvent *event);

/* Reports the active and resolved events that have no id, or the id of another of the same NPC's. */
void tc_check_event_ids(TcIssues *issues, TcArena *scratch, const TcEvents *events, const TcSymbol *npc);

#endif
