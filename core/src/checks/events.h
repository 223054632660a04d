/* Checks events: that each has an id of its own, that its NPC can take it, and that it has somewhere to send the NPC.
 * Each fault of an event is reported once, however often it is met. */
#ifndef TC_CHECKS_EVENTS_H
#define TC_CHECKS_EVENTS_H

#include "base/issues.h"
#include "rules/world.h"

/* Only active and resolved events need an id. `npc` is whose they are if they do not say, and may be NULL. */
void tc_check_event_ids(TcIssues *issues, TcArena *scratch, const TcEvents *events, const TcSymbol *npc);
void tc_check_event_support(TcIssues *issues, const TcActor *actor, const TcEvent *event);
void tc_check_event_target(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event);

/* The last two, for an event of a scenario. */
void tc_check_scenario_event(TcIssues *issues, const TcWorld *world, const TcEvent *event);
/* A Weather event for everyone passes over an NPC with no shelter, so no timeline shows that fault. This reports it. */
void tc_check_shelter_for_all(TcIssues *issues, const TcWorld *world, const TcScenario *scenario);

#endif
