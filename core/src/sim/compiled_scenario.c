#include "sim/compiled_scenario.h"

#include "rules/interruption.h"
#include "rules/weather_target.h"

static int compare_weather_changes(const void *a, const void *b) {
  return tc_compare(((const TcWeatherChange *)a)->minute, ((const TcWeatherChange *)b)->minute);
}

/* Of several at one minute, the last listed stands. */
static void order_weather(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcCompiledScenario *compiled) {
  TC_EACH (const TcWeatherState, state, compiled->scenario->weather) {
    if (!state->record.is_invalid)
      *TC_PUSH(arena, compiled->weather) =
          (TcWeatherChange){tc_minute_of(calendar, state->day.number, state->start), state};
  }
  TC_SORT(scratch, compiled->weather, compare_weather_changes);
  int kept = 0;
  TC_EACH (const TcWeatherChange, change, compiled->weather) {
    if (kept && compiled->weather.items[kept - 1].minute == change->minute) kept--;
    compiled->weather.items[kept++] = *change;
  }
  compiled->weather.count = kept;
}

/* The type that lasts longest, and the earliest on a tie. Sets `*next_change` to the first after the day starts. */
static int weather_of_day(const TcCompiledScenario *compiled, int day, int *next_change) {
  int minutes[TC_MAX_WEATHER_TYPES] = {0}, first_seen[TC_MAX_WEATHER_TYPES] = {0}, best = TC_WEATHER_NONE;
  *next_change = TC_NEVER;
  tc_weather_at(compiled, day * TC_DAY, next_change);
  for (int minute = day * TC_DAY, until; minute < (day + 1) * TC_DAY; minute = until) {
    until = (day + 1) * TC_DAY;
    const TcWeatherState *state = tc_weather_at(compiled, minute, &until);
    int type = state ? state->type : TC_WEATHER_NONE;
    if (!minutes[type]) first_seen[type] = minute;
    minutes[type] += until - minute;
    if (minutes[type] > minutes[best] || (minutes[type] == minutes[best] && first_seen[type] < first_seen[best]))
      best = type;
  }
  return best;
}

/* Skips the days on which nothing changes. After the last day there is no weather. */
static void find_day_weather(TcArena *arena, TcCompiledScenario *compiled) {
  if (!compiled->weather.count) return;
  int days = compiled->scenario->days;
  for (int day = 0, next_change; day < days; day = tc_max(day + 1, next_change / TC_DAY)) {
    int type = weather_of_day(compiled, day, &next_change);
    *TC_PUSH(arena, compiled->conditions.day_weather) = (TcDayWeather){.day = day, .type = type};
  }
  *TC_PUSH(arena, compiled->conditions.day_weather) = (TcDayWeather){.day = days, .type = TC_WEATHER_NONE};
}

static TcPins *pins_for(TcArena *arena, TcConditions *conditions, const TcSymbol *npc) {
  int index = tc_map_add(&conditions->pins_by_npc, (uint64_t)npc->npc, conditions->pins.count);
  if (index != TC_NONE) return &conditions->pins.items[index];
  TcPins *pins = TC_PUSH(arena, conditions->pins);
  *pins = (TcPins){0};
  return pins;
}

/* A pin with neither a day nor a time holds from before the run. */
static int first_minute_of(const TcCalendar *calendar, const TcJitterPin *pin) {
  if (pin->day != TC_UNSET) return tc_minute_of(calendar, pin->day, pin->start);
  return pin->start.at ? tc_minute_of(calendar, 1, pin->start) : -TC_NEVER;
}

static int compare_shifts(const void *a, const void *b) {
  return tc_compare(((const TcShiftFrom *)a)->minute, ((const TcShiftFrom *)b)->minute);
}

static void gather_pins(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcCompiledScenario *compiled) {
  const TcScenario *scenario = compiled->scenario;
  TcConditions *conditions = &compiled->conditions;
  TC_EACH (const TcNamedList, pin, scenario->variants) {
    if (pin->key.symbol->npc != TC_NONE) pins_for(arena, conditions, pin->key.symbol)->variants = &pin->names;
  }
  TC_EACH (const TcChancePin, pin, scenario->chances) {
    if (pin->record.is_invalid) continue;
    TcPins *pins = pins_for(arena, conditions, pin->npc.symbol);
    *TC_PUSH(arena, pins->chances) = pin;
  }
  TC_EACH (const TcPickPin, pin, scenario->picks) {
    if (pin->record.is_invalid) continue;
    TcPins *pins = pins_for(arena, conditions, pin->npc.symbol);
    *TC_PUSH(arena, pins->picks) = pin;
  }
  TC_EACH (const TcJitterPin, pin, scenario->jitter) {
    if (pin->record.is_invalid) continue;
    TcShifts *shifts = pin->npc.symbol ? &pins_for(arena, conditions, pin->npc.symbol)->shifts : &conditions->shifts;
    *TC_PUSH(arena, *shifts) =
        (TcShiftFrom){.minute = first_minute_of(calendar, pin), .shift = pin->shift, .minutes = pin->minutes};
  }
  TC_SORT(scratch, conditions->shifts, compare_shifts);
  TC_EACH (TcPins, pins, conditions->pins) TC_SORT(scratch, pins->shifts, compare_shifts);
}

bool tc_holds_at(const TcContract *contract, const TcCompiledScenario *compiled, const TcWhen *when, int day,
                 int minute, int *until) {
  const TcWeatherState *weather = tc_weather_at(compiled, minute, until);
  TcDay facts = {.index = day,
                 .date = tc_date_of(&contract->calendar, compiled->conditions.start_day + day),
                 .weather = weather ? weather->type : TC_WEATHER_NONE,
                 .weather_like = weather ? tc_like_of(weather) : TC_WEATHER_NONE};
  return tc_when_holds(when, &facts, tc_story_at(&compiled->conditions.story, minute, until));
}

bool tc_can_interrupt(const TcActor *actor, const TcEvent *event) {
  return !tc_missing_capability(&actor->capabilities, event) &&
         (!tc_seeks_shelter(event) || tc_has_weather_target(actor, TC_SEEK_SHELTER));
}

static int group_of(const TcActor *actor) {
  return 2 * actor->npc->entity.type + (tc_has_weather_target(actor, TC_SEEK_SHELTER) ? 1 : 0);
}

/* An NPC's index, or TC_NONE for everyone. */
static int npc_of(TcEventCandidate candidate) {
  return candidate.event->npc.symbol ? candidate.event->npc.symbol->npc : TC_NONE;
}

/* By NPC, and then best first. */
static int compare_candidates(const void *a, const void *b) {
  TcEventCandidate x = *(const TcEventCandidate *)a, y = *(const TcEventCandidate *)b;
  return npc_of(x) != npc_of(y) ? tc_compare(npc_of(x), npc_of(y)) : tc_compare_events(x, y);
}

/* Of the candidates, which come best first, those that can interrupt the NPC. */
static TcIntervalMap map_events(TcArena *arena, TcArena *scratch, const TcActor *actor,
                                const TcEventCandidate *candidates, int count) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcItemRange *ranges = TC_NEW(scratch, TcItemRange, count);
  int taken = 0;
  for (int i = 0; i < count; i++) {
    const TcEvent *event = candidates[i].event;
    if (tc_can_interrupt(actor, event))
      ranges[taken++] =
          (TcItemRange){.start = event->first_minute, .end = event->end_minute, .item = (int)candidates[i].order};
  }
  TcIntervalMap map = tc_build_interval_map(arena, scratch, ranges, taken);
  tc_arena_rewind(scratch, mark);
  return map;
}

static void map_events_for_all(TcArena *arena, TcArena *scratch, const TcWorld *world, TcCompiledScenario *compiled,
                               const TcEventCandidate *candidates, int count) {
  bool is_mapped[TC_NPC_GROUP_COUNT] = {0};
  for (const TcActor *actor = world->actors; actor < world->actors + world->contract->npcs.count; actor++) {
    int group = group_of(actor);
    if (!is_mapped[group]) compiled->events_for_all[group] = map_events(arena, scratch, actor, candidates, count);
    is_mapped[group] = true;
  }
}

static void map_all_events(TcArena *arena, TcArena *scratch, const TcWorld *world, TcCompiledScenario *compiled) {
  const TcEvents *events = &compiled->scenario->events;
  TcArenaMark mark = tc_arena_mark(scratch);
  TC_LIST(TcEventCandidate) candidates = {0};
  for (int i = 0; i < events->count; i++)
    if (tc_is_playable(&events->items[i]))
      *TC_PUSH(scratch, candidates) = (TcEventCandidate){.event = &events->items[i], .order = (uint64_t)i};
  TC_SORT(scratch, candidates, compare_candidates);

  for (int first = 0, end = 0; first < candidates.count; first = end) {
    int npc = npc_of(candidates.items[first]);
    while (end < candidates.count && npc_of(candidates.items[end]) == npc) end++;
    if (npc == TC_NONE) {
      map_events_for_all(arena, scratch, world, compiled, candidates.items + first, end - first);
    } else {
      TcIntervalMap map = map_events(arena, scratch, &world->actors[npc], candidates.items + first, end - first);
      tc_map_add(&compiled->own_events_by_npc, (uint64_t)npc, compiled->own_events.count);
      *TC_PUSH(arena, compiled->own_events) = map;
    }
  }
  tc_arena_rewind(scratch, mark);
}

TcIntervalMap tc_events_for_all(const TcCompiledScenario *compiled, const TcActor *actor) {
  return compiled->events_for_all[group_of(actor)];
}

TcIntervalMap tc_own_events(const TcCompiledScenario *compiled, const TcActor *actor) {
  int index = tc_map_get(&compiled->own_events_by_npc, (uint64_t)actor->npc->index);
  return index == TC_NONE ? (TcIntervalMap){0} : compiled->own_events.items[index];
}

TcCompiledScenario *tc_compile_scenario(TcArena *arena, TcArena *scratch, const TcWorld *world,
                                        const TcScenario *scenario) {
  const TcContract *contract = world->contract;
  TcCompiledScenario *compiled = TC_NEW(arena, TcCompiledScenario, 1);
  compiled->scenario = scenario;
  compiled->own_events_by_npc.arena = arena;
  compiled->conditions = (TcConditions){.start_day = scenario->start_day,
                                        .days = scenario->days,
                                        .seed = (uint64_t)(int64_t)scenario->seed,
                                        .story = tc_build_story(arena, scratch, contract, scenario),
                                        .pins_by_npc = {.arena = arena}};
  if (contract->closable_routes.count) {
    compiled->closures = TC_NEW(arena, TcClosureCache, 1);
    compiled->closures->is_closed = TC_NEW(arena, bool, contract->routes.count);
  }
  order_weather(arena, scratch, &contract->calendar, compiled);
  find_day_weather(arena, compiled);
  gather_pins(arena, scratch, &contract->calendar, compiled);
  map_all_events(arena, scratch, world, compiled);
  return compiled;
}
