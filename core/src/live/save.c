#include "live/save.h"

#include "contract/read.h"
#include "contract/write.h"
#include "live/snapshot.h"

static TcName name_of(const TcSymbol *symbol) { return (TcName){.symbol = (TcSymbol *)symbol}; }

static TcSavedNpc save_npc(const TcLiveRun *run, const TcNpcSim *sim) {
  const TcContract *contract = run->world->contract;
  TcCarriedState carried = tc_npc_sim_carried_state(sim, run->minute);
  TcOccurrence held = carried.holds ? carried.held_in : (TcOccurrence){0};
  int npc = sim->plan.actor->npc->index;
  const TcSymbol *slot = tc_slot_of(run->seating, npc);
  return (TcSavedNpc){
      .id = sim->plan.actor->npc->id,
      .place = name_of(tc_place_id(contract, carried.position.place)),
      .toward = name_of(tc_place_id(contract, carried.position.toward)),
      .travelled = carried.position.travelled,
      .leg_minutes = run->compiled->closures ? carried.position.minutes : 0,
      .was_away = carried.was_away,
      .was_interrupted = carried.was_interrupted,
      .interrupted_block = name_of(carried.interrupted_block),
      .holds = carried.holds,
      .held_block = name_of(tc_block_id(held.block)),
      .held_variant = name_of(tc_variant_id(held.block)),
      .held_day = held.day,
      .held_interval = held.interval,
      .slot = name_of(slot),
      .lacks_slot = run->seating && run->seating->seats[npc].place != TC_NONE && !slot,
      .hold_cause = name_of(carried.hold_cause),
  };
}

static int compare_serials(const void *a, const void *b) {
  uint64_t x = (*(const TcRaisedEvent *const *)a)->serial, y = (*(const TcRaisedEvent *const *)b)->serial;
  return (x > y) - (x < y);
}

static TcEvents save_raised(TcArena *arena, const TcLiveRun *run) {
  TC_LIST(const TcRaisedEvent *) all = {0};
  for (int npc = TC_NONE; npc < run->world->contract->npcs.count; npc++)
    for (const TcRaisedEvent *raised = *tc_raised_list(run, npc); raised; raised = raised->next)
      *TC_PUSH(arena, all) = raised;
  TC_SORT(arena, all, compare_serials);
  TcEvents events = {.items = TC_NEW(arena, TcEvent, all.count), .count = all.count};
  for (int i = 0; i < all.count; i++) events.items[i] = all.items[i]->event;
  return events;
}

/* Copies the records of a list that are valid, since a run skips the others and a reader would refuse them. */
static void *copy_valid_records(TcArena *arena, const void *records, int *count, size_t size) {
  char *kept = tc_allocate_zeroed(arena, (size_t)*count, size);
  int total = *count;
  *count = 0;
  for (int i = 0; i < total; i++) {
    const TcRecord *record = (const TcRecord *)((const char *)records + (size_t)i * size);
    if (!record->is_invalid) memcpy(kept + (size_t)(*count)++ * size, record, size);
  }
  return kept;
}
#define KEEP_VALID(arena, list)                                                                                        \
  ((list).items = copy_valid_records(arena, (list).items, &(list).count, sizeof *(list).items))

static void save_story(TcArena *arena, const TcLiveRun *run, TcScenario *scenario) {
  const TcStory *story = &run->compiled->conditions.story;
  int made = tc_changes_made(story, run->minute);
  scenario->flags = tc_flags_at(arena, story, run->minute, run->flags, run->changes_before_flags);
  scenario->variables = tc_values_at(arena, run->world->contract, story, run->minute);
  scenario->changes.count = story->changes.count - made;
  scenario->changes.items = TC_NEW(arena, TcStoryChange, scenario->changes.count);
  for (int i = 0; i < scenario->changes.count; i++) scenario->changes.items[i] = *story->changes.items[made + i];
}

static TcScenario save_scenario(TcArena *arena, const TcLiveRun *run) {
  TcScenario scenario = *run->compiled->scenario;
  scenario.name = scenario.description = NULL;
  save_story(arena, run, &scenario);
  if (run->compiled->weather.items == &run->set_weather) scenario.weather.count = 0;
  KEEP_VALID(arena, scenario.weather);
  KEEP_VALID(arena, scenario.chances);
  KEEP_VALID(arena, scenario.jitter);
  KEEP_VALID(arena, scenario.picks);
  KEEP_VALID(arena, scenario.events);
  int kept = 0;
  TC_EACH (const TcEvent, event, scenario.events) {
    if (tc_is_playable(event) && event->end_minute > run->minute) scenario.events.items[kept++] = *event;
  }
  scenario.events.count = kept;
  return scenario;
}

void tc_save_run(TcCall *call, const TcLiveRun *run) {
  const TcContract *contract = run->world->contract;
  TcArena *arena = &call->arena;
  TcSnapshot snapshot = {.version = TC_SNAPSHOT_VERSION,
                         .minute = run->minute,
                         .day_start = contract->calendar.day_start.clock,
                         .declared_day = run->declared_day,
                         .scenario = save_scenario(arena, run),
                         .days = {.items = TC_NEW(arena, TcSavedDay, run->compiled->conditions.day_weather.count)},
                         .raised = save_raised(arena, run),
                         .npcs = {.items = TC_NEW(arena, TcSavedNpc, contract->npcs.count)}};
  if (run->set_weather.state) snapshot.weather = *run->set_weather.state;
  TC_EACH (const TcDayWeather, day, run->compiled->conditions.day_weather) {
    snapshot.days.items[snapshot.days.count++] = (TcSavedDay){.day = day->day, .type = day->type};
  }
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    /* An NPC with no id of its own, which is an error, cannot be matched again. */
    const TcSymbol *id = contract->npcs.items[npc].id.symbol;
    if (id && id->npc == npc) snapshot.npcs.items[snapshot.npcs.count++] = save_npc(run, &run->sims[npc]);
  }

  /* The checksum is of the values as a reader will see them, so the text is parsed back. */
  TcText text = {.arena = arena};
  tc_put_record(&text, NULL, contract, &tc_snapshot_type, &snapshot);
  TcExtraDocument written;
  if (!tc_open_extra_document(&written, arena, &call->issues, contract, (TcInput){text.bytes, text.size}, "snapshot"))
    return;
  tc_append_bytes(&call->out, text.bytes, text.size - strlen("}"));
  tc_put_string(&call->out, "checksum", tc_snapshot_checksum(arena, &written.root));
}
