#include "rules/interruption.h"

#include "contract/fields.h"
#include "rules/binding.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

static const struct {
  int priority;
  TcTags tags;
} by_type[] = {
    [TC_EVENT_COMBAT] = {100, {"Schedule.Activity.Combat", "Behavior.Schedule.CombatInterrupt"}},
    [TC_EVENT_PLAYER_INTERACTION] = {80,
                                     {"Schedule.Activity.PlayerInteraction", "Behavior.Schedule.PlayerInteraction"}},
    [TC_EVENT_WEATHER] = {.priority = 50},
    [TC_EVENT_CUSTOM] = {30, {"Schedule.Activity.Custom", "Behavior.Schedule.CustomInterrupt"}},
};

int tc_event_priority(const TcEvent *event) {
  return event->priority == TC_UNSET ? by_type[event->type].priority : event->priority;
}

TcTags tc_event_tags(const TcEvent *event) {
  TcTags tags = event->type == TC_EVENT_WEATHER ? tc_response_tags(TC_SEEK_SHELTER) : by_type[event->type].tags;
  return tc_tags_or(event->activity_tag, event->behavior_tag, tags);
}

const char *tc_lacked_capability(const TcCapabilities *capabilities, const TcEvent *event) {
  if (event->type != TC_EVENT_PLAYER_INTERACTION) return capabilities->behaviors ? NULL : "behaviors";
  if (!capabilities->interactions) return "interactions";
  return event->has_dialogue && !capabilities->dialogues ? "dialogues" : NULL;
}

const TcLocation *tc_event_target(TcWorld *world, const TcActor *actor, const TcEvent *event, int from) {
  if (tc_seeks_shelter(event)) return tc_choose_weather_target(world, actor, TC_SEEK_SHELTER, from);
  const TcLocation *location = tc_find_location(world->contract, actor->npc, event->target.symbol);
  return location && tc_is_usable(actor->npc, location) ? location : NULL;
}

void tc_check_event_target(TcIssues *issues, const TcWorld *world, const TcActor *actor, const TcEvent *event) {
  const TcSymbol *npc = tc_actor_id(actor), *target = event->target.symbol;
  if (target) {
    const TcLocation *location = tc_find_location(world->contract, actor->npc, target);
    if (location && tc_is_usable(actor->npc, location)) return;
    /* A place that does not exist is one fault, however many NPCs are sent there. */
    bool exists = tc_defined_place(world->contract, target) != TC_NONE;
    TcIssueKey key = tc_issue_key(TC_LOCATION_UNKNOWN, exists ? npc : NULL, event->record.at);
    if (!tc_mark_seen(issues, key)) return;
    int first = issues->list.count;
    tc_check_location_use(issues, world, actor, event->target, "Event", event->id.symbol);
    if (first < issues->list.count) issues->list.items[first]->key = key;
  } else if (tc_seeks_shelter(event) && !tc_has_weather_target(actor, TC_SEEK_SHELTER) &&
             !tc_has_unread_location(world, actor)) {
    tc_report_once(issues, tc_issue_key(TC_SHELTER_TARGET_MISSING, npc, event->record.at), TC_SHELTER_TARGET_MISSING,
                   event->record.at, npc,
                   "The Weather event %s has nowhere to send %s, who has no usable Shelter or Home.",
                   TC_QUOTE_ID(event->id.symbol), TC_ID(npc));
  }
}

void tc_check_event_support(TcIssues *issues, const TcActor *actor, const TcEvent *event) {
  const char *lacked = tc_lacked_capability(&actor->capabilities, event);
  if (!lacked) return;
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(TC_INTERRUPTION_NOT_SUPPORTED, tc_actor_id(actor), event->record.at),
      TC_INTERRUPTION_NOT_SUPPORTED, event->record.at, tc_actor_id(actor),
      "Event %s is ignored: it needs %s, which %s, of the entity type %s, does not have.",
      TC_QUOTE_ID(event->id.symbol), lacked, TC_ID(tc_actor_id(actor)), tc_entity_types.names[actor->npc->entity.type]);
  if (issue) tc_relate(issues, issue, actor->npc->entity.record.at, "The entity is here.");
}

void tc_check_event_ids(TcIssues *issues, TcArena *scratch, const TcEvents *events, const TcSymbol *npc) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap first_of_id = {.arena = scratch}, first_of_npc = {.arena = scratch};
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
    /* An event for everyone clashes with any other of its id; two for different NPCs do not. */
    uint64_t id = tc_address_key(event->id.symbol);
    int any = tc_map_add(&first_of_id, id, i), earlier = tc_map_get(&first_of_npc, tc_mix(id, 0));
    int same_npc = tc_map_add(&first_of_npc, tc_mix(id, tc_address_key(event->npc.symbol)), i);
    if (earlier == TC_NONE) earlier = event->npc.symbol ? same_npc : any;
    if (earlier == TC_NONE) continue;
    TcIssue *issue =
        tc_report(issues, TC_DUPLICATE_ID, event->id.at, whose,
                  "Another event for the same NPC has the id %s. Give each its own.", TC_QUOTE_ID(event->id.symbol));
    tc_relate(issues, issue, events->items[earlier].id.at, "The first is here.");
  }
  tc_arena_rewind(scratch, mark);
}
