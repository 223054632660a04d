#include "checks/events.h"

#include "checks/binding.h"
#include "contract/fields.h"
#include "rules/binding.h"
#include "rules/interruption.h"
#include "rules/weather_target.h"
#include "sim/compiled_scenario.h"

typedef struct {
  TcMap first_by_id;
  TcMap first_by_id_and_npc; /* An event for everyone has a NULL NPC. */
} EventIndex;

/* Adds an event, and returns the index of an earlier one that it clashes with, or TC_NONE. An event for everyone
 * clashes with any other of its id; two for different NPCs do not. */
static int add_event(EventIndex *seen, const TcEvent *event, int index) {
  uint64_t id = tc_address_key(event->id.symbol);
  int for_everyone = tc_map_get(&seen->first_by_id_and_npc, tc_mix(id, tc_address_key(NULL)));
  int for_anyone = tc_map_add(&seen->first_by_id, id, index);
  int for_same_npc = tc_map_add(&seen->first_by_id_and_npc, tc_mix(id, tc_address_key(event->npc.symbol)), index);
  if (for_everyone != TC_NONE) return for_everyone;
  return event->npc.symbol ? for_same_npc : for_anyone;
}

void tc_check_event_ids(TcIssues *issues, TcArena *scratch, const TcEvents *events, const TcSymbol *npc) {
  TcArenaMark mark = tc_arena_mark(scratch);
  EventIndex seen = {.first_by_id = {.arena = scratch}, .first_by_id_and_npc = {.arena = scratch}};
  for (int i = 0; i < events->count; i++) {
    const TcEvent *event = &events->items[i];
    const TcSymbol *whose = event->npc.symbol ? event->npc.symbol : npc;
    if (event->record.is_invalid || !(tc_is_active(event) || event->resolved)) continue;
    if (!event->id.symbol) {
      tc_report(issues, TC_INTERRUPTION_ID_MISSING, event->record.at, whose,
                "This %s event needs an \"interruptionId\", so that a command can name it.",
                event->resolved ? "resolved" : "active");
      continue;
    }
    int earlier = add_event(&seen, event, i);
    if (earlier == TC_NONE) continue;
    TcIssue *issue =
        tc_report(issues, TC_DUPLICATE_ID, event->id.at, whose,
                  "Another event for the same NPC has the id %s. Give each its own.", TC_QUOTE_ID(event->id.symbol));
    tc_relate(issues, issue, events->items[earlier].id.at, "The first is here.");
  }
  tc_arena_rewind(scratch, mark);
}

void tc_check_event_support(TcIssues *issues, const TcActor *actor, const TcEvent *event) {
  const TcSymbol *npc = tc_actor_id(actor);
  const char *missing = tc_missing_capability(&actor->capabilities, event);
  if (!missing) return;
  TcIssueKey key = tc_issue_key(TC_INTERRUPTION_NOT_SUPPORTED, npc, event->record.at);
  TcIssue *issue = tc_report_once(issues, key, TC_INTERRUPTION_NOT_SUPPORTED, event->record.at, npc,
                                  "Event %s is ignored: it needs %s, which %s, of the entity type %s, does not have.",
                                  TC_QUOTE_ID(event->id.symbol), missing, TC_ID(npc),
                                  tc_entity_types.names[actor->npc->entity.type]);
  if (issue) tc_relate(issues, issue, actor->npc->entity.record.at, "The entity is here.");
}

static void check_named_target(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event) {
  const TcSymbol *target = event->target.symbol;
  if (tc_find_usable_location(world->contract, actor->npc, target)) return;
  /* A place that does not exist is one fault, however many NPCs are sent there. */
  bool exists = tc_may_name_place(world->contract, target);
  TcIssueKey key = tc_issue_key(TC_LOCATION_UNKNOWN, exists ? tc_actor_id(actor) : NULL, event->record.at);
  if (!tc_mark_seen(issues, key)) return;
  int first = issues->list.count;
  tc_check_location_use(issues, world, actor,
                        (TcLocationRef){.noun = "Event", .id = event->id.symbol, .at = event->target.at}, target);
  if (first < issues->list.count) issues->list.items[first]->key = key;
}

static void check_shelter(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event) {
  const TcSymbol *npc = tc_actor_id(actor);
  if (tc_has_weather_target(actor, TC_SEEK_SHELTER) || tc_has_unreadable_location(world, actor)) return;
  tc_report_once(issues, tc_issue_key(TC_SHELTER_TARGET_MISSING, npc, event->record.at), TC_SHELTER_TARGET_MISSING,
                 event->record.at, npc,
                 "The Weather event %s has nowhere to send %s, who has no usable Shelter or Home.",
                 TC_QUOTE_ID(event->id.symbol), TC_ID(npc));
}

void tc_check_event_target(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event) {
  if (event->target.symbol) check_named_target(issues, world, actor, event);
  if (tc_seeks_shelter(event)) check_shelter(issues, world, actor, event);
}

/* A run checks it against each NPC that it does interrupt. Until then its target only has to exist. */
static void check_event_for_all(TcIssues *issues, const TcWorld *world, const TcEvent *event) {
  const TcContract *contract = world->contract;
  bool is_unknown = event->target.symbol && !tc_may_name_place(contract, event->target.symbol);
  if (is_unknown && contract->npcs.count && !contract->has_unreadable_place)
    check_named_target(issues, world, &world->actors[0], event);
}

void tc_check_scenario_event(TcIssues *issues, const TcWorld *world, const TcEvent *event) {
  if (!tc_is_playable(event)) return;
  if (!event->npc.symbol) {
    check_event_for_all(issues, world, event);
    return;
  }
  TC_ASSERT(event->npc.symbol->npc != TC_NONE); /* Otherwise the event would be invalid. */
  const TcActor *actor = &world->actors[event->npc.symbol->npc];
  tc_check_event_support(issues, actor, event);
  if (!tc_missing_capability(&actor->capabilities, event)) tc_check_event_target(issues, world, actor, event);
}

void tc_check_shelter_for_all(TcIssues *issues, const TcWorld *world, const TcScenario *scenario) {
  TC_EACH (const TcEvent, event, scenario->events) {
    if (!tc_is_playable(event) || event->npc.symbol || !tc_seeks_shelter(event)) continue;
    for (const TcActor *actor = world->actors; actor < world->actors + world->contract->npcs.count; actor++)
      if (actor->capabilities.behaviors) check_shelter(issues, world, actor, event);
    return; /* Any other such event would find the same. */
  }
}
