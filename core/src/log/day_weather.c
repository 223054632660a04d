#include "log/day_weather.h"

#include "log/fit.h"

/* `types` has one for each day of the run, and one for those after. */
static void use_types(TcCompiledScenario *compiled, TcDayWeather *types) {
  compiled->conditions.day_weather.items = types;
  compiled->conditions.day_weather.count = compiled->conditions.day_weather.capacity = compiled->scenario->days + 1;
}

/* Of the NPCs whose plans have conditions, as no other's can depend on the day's type. */
static int count_wrong(TcArena *arena, TcWorld *world, TcCompiledScenario *compiled, const TcLog *log, int tolerance) {
  TcArena *draw_arena = tc_arena_child(arena), *branch_arena = tc_arena_child(arena);
  int wrong = 0, spare_steps = TC_SPARE_STEPS;
  for (int npc = 0; npc < world->contract->npcs.count; npc++) {
    TcFit fit = {.world = world,
                 .actor = &world->actors[npc],
                 .compiled = compiled,
                 .watch = {.rows = log->sightings[npc], .tolerance = tolerance}};
    if (!fit.watch.rows.count || !fit.actor->has_conditions) continue;
    tc_fit_sightings(&fit, draw_arena, branch_arena, &spare_steps);
    TC_EACH (const TcSightingRow, row, fit.watch.rows) wrong += !row->is_right;
    compiled->conditions.chooser = NULL;
    tc_arena_rewind(draw_arena, (TcArenaMark){0});
  }
  tc_arena_free(branch_arena);
  return wrong;
}

void tc_settle_day_weather(TcArena *arena, TcWorld *world, TcCompiledScenario *compiled, const TcLog *log,
                           int tolerance) {
  TC_EACH (TcWeatherChange, change, compiled->weather) {
    if (change->state->type == TC_WEATHER_NONE) change->state = NULL;
  }
  int days = compiled->scenario->days;
  TcDayWeather *longest = TC_NEW(arena, TcDayWeather, days + 1), *first = TC_NEW(arena, TcDayWeather, days + 1);
  for (int day = 0; day <= days; day++) {
    const TcWeatherState *state = day < days ? tc_weather_at(compiled, day * TC_DAY, &(int){0}) : NULL;
    longest[day] = (TcDayWeather){.day = day, .type = tc_day_of(world->contract, &compiled->conditions, day).weather};
    first[day] = (TcDayWeather){.day = day, .type = state ? state->type : TC_WEATHER_NONE};
  }
  TC_EACH (const TcDayWeatherRow, row, log->day_weather)
    longest[row->minute / TC_DAY].type = first[row->minute / TC_DAY].type = row->type;
  use_types(compiled, longest);
  if (!memcmp(longest, first, (size_t)days * sizeof *first)) return;
  int wrong = count_wrong(arena, world, compiled, log, tolerance);
  if (!wrong) return;
  use_types(compiled, first);
  if (count_wrong(arena, world, compiled, log, tolerance) >= wrong) use_types(compiled, longest);
}
