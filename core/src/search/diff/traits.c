#include "search/diff/traits.h"

#include "contract/scenario_records.h"
#include "search/diff/fingerprint.h"
#include "search/diff/replay.h"

/* Gives the change a scenario, if an event of this type interrupts only one version. */
static bool try_event(const TcDiffing *comparison, const TcPair *pair, TcEvent event, TcNpcChange *change) {
  TcSearch *search = comparison->search;
  event.id = event.npc = pair->npc->id;
  event.start = (TcTime){.clock = 12 * 60, .at = 1};
  event.end = (TcTime){.clock = 13 * 60, .at = 1};
  TcJitterPin on_time = {.shift = TC_SHIFT_NONE, .minutes = TC_UNSET, .day = TC_UNSET};
  TcScenario scenario = tc_plain_day();
  scenario.events = (TcEvents){.items = &event, .count = 1};
  scenario.jitter.items = &on_time;
  scenario.jitter.count = pair->npc->schedule.jitter > 0;
  const char *text = tc_scenario_text(search->arena, comparison->sides[TC_NEWER].world->contract, &scenario);
  TcRuns runs;
  for (int side = 0; side < TC_SIDES; side++) {
    TcWorld *world = comparison->sides[side].world;
    const TcCompiledScenario *compiled = tc_compile_text(search, search->replay_arena, world, text, NULL);
    runs.contracts[side] = world->contract;
    runs.timelines[side] = tc_replay(search, world, pair->actors[side], compiled, 1);
  }
  int minute = tc_day_minute(&runs.contracts[TC_NEWER]->calendar, event.start.clock);
  if (!tc_segment_at(&runs, TC_OLDER, minute)->decision.event ==
      !tc_segment_at(&runs, TC_NEWER, minute)->decision.event)
    return false;
  TcDifference difference = tc_find_difference(&runs, minute, TC_DAY);
  bool takes_it = tc_segment_at(&runs, TC_NEWER, minute)->decision.event;
  const char *interrupter = event.type != TC_EVENT_PLAYER_INTERACTION ? "an event"
                            : event.has_dialogue                      ? "a dialogue"
                                                                      : "the player";
  *change = (TcNpcChange){.before = change->before,
                          .after = change->after,
                          .what = tc_arena_format(search->arena, "%s, so %s %s it", change->what, interrupter,
                                                  takes_it ? "now interrupts" : "no longer interrupts"),
                          .circumstances = "",
                          .scenario = text,
                          .start = difference.start,
                          .end = difference.end};
  return true;
}

static bool are_same_capabilities(const TcCapabilities *a, const TcCapabilities *b) {
  return a->body_collider == b->body_collider && a->trigger_collider == b->trigger_collider && a->pusher == b->pusher &&
         a->mass == b->mass && a->initial_behavior == b->initial_behavior;
}

void tc_compare_entities(const TcDiffing *comparison, TcPair *pair) {
  TcArena *arena = comparison->search->arena;
  const TcActor *older = pair->actors[TC_OLDER], *newer = pair->actors[TC_NEWER];
  int old_type = older->npc->entity.type, new_type = newer->npc->entity.type;
  if (old_type == TC_NONE || new_type == TC_NONE ||
      (old_type == new_type && are_same_capabilities(&older->capabilities, &newer->capabilities)))
    return;
  TcNpcChange change = {.kind = "entity",
                        .before = tc_entity_types.names[old_type],
                        .after = tc_entity_types.names[new_type],
                        .what = "its entity has other colliders, mass or behaviour at the start",
                        .circumstances = ""};
  if (old_type != new_type) change.what = tc_arena_format(arena, "entity type %s, was %s", change.after, change.before);
  TcEvent event = {0};
  tc_set_defaults(tc_field_named(&tc_scenario_type, "events")->record_type, &event);
  static const struct {
    int type;
    bool has_dialogue;
  } events[] = {{.type = TC_EVENT_PLAYER_INTERACTION},
                {.type = TC_EVENT_PLAYER_INTERACTION, .has_dialogue = true},
                {.type = TC_EVENT_CUSTOM}};
  for (int i = 0; i < TC_COUNT(events) && !change.scenario; i++) {
    event.type = events[i].type;
    event.has_dialogue = events[i].has_dialogue;
    try_event(comparison, pair, event, &change);
  }
  tc_arena_free(comparison->search->replay_arena);
  *TC_PUSH(arena, pair->changes) = change;
}

static const char *name_seats(TcArena *arena, const TcLocation *location) {
  TcText text = {.arena = arena};
  for (int i = 0; i < location->slots.count; i++)
    tc_format(&text, "%s%s", i ? ", " : "", TC_QUOTE_ID(location->slots.items[i].symbol));
  return location->slots.count ? tc_text_string(&text) : "none";
}

static void compare_seats_at(const TcDiffing *comparison, TcPair *pair, const TcPlace *place) {
  TcArena *arena = comparison->search->arena;
  const TcContract *older = comparison->sides[TC_OLDER].world->contract;
  int old_place = tc_defined_place(older, tc_symbol_in(older, place->id));
  const TcLocation *was = old_place == TC_NONE ? NULL : older->places.items[old_place].location;
  if (!was || !place->location || (!was->slots.count && !place->location->slots.count)) return;
  TcNpcChange change = {.kind = "seats",
                        .before = name_seats(arena, was),
                        .after = name_seats(arena, place->location),
                        .circumstances = ""};
  if (!strcmp(change.before, change.after)) return;
  change.what =
      tc_arena_format(arena, "the seats at %s are %s; were %s", TC_QUOTE_ID(place->id), change.after, change.before);
  *TC_PUSH(arena, pair->changes) = change;
}

void tc_compare_seats(const TcDiffing *comparison, TcPair *pair, const TcFootprint *footprint) {
  const TcContract *contract = comparison->sides[TC_NEWER].world->contract;
  TC_EACH (const int, place, footprint->targets) compare_seats_at(comparison, pair, &contract->places.items[*place]);
}
