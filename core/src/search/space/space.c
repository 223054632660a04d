#include "search/space/space.h"

/* Adds a number below the variable `*last`, and moves that on. */
static TcBddNumber add_number(TcSpace *space, int *last, int count, unsigned group, int64_t cost) {
  TcBddNumber number = tc_bdd_add_number(&space->bdds, *last, count, (TcBddVariable){.group = group, .cost = cost});
  *last = tc_bdd_end_of(number, *last);
  return number;
}

static TcDayHistory add_history(TcSpace *space, int *last, int day) {
  TcDayHistory history = {.first_time_bit = space->bdds.variables.count};
  for (int bit = TC_TIME_BITS - 1; bit >= 0; bit--)
    for (int change = 0; change < TC_MOST_CHANGES; change++)
      add_number(space, last, 2, TC_EARLY_SPELLS << day, 1 << bit);
  for (int spell = 0; spell < TC_SPELLS; spell++) {
    unsigned group = (spell < TC_MOST_CHANGES ? TC_EARLY_SPELLS : TC_LAST_SPELL) << day;
    history.kinds[spell] = add_number(space, last, space->weather.kinds.count, group, TC_COST_OF_WEATHER);
    history.types[spell] = add_number(space, last, space->weather.types.count, TC_SPELL_TYPES, 1);
  }
  return history;
}

TcSpace *tc_open_space(TcSearch *search, const TcSide *sides, int side_count, const TcActors *actors) {
  TcArena *arena = search->part_arena;
  TcSpace *space = TC_NEW(arena, TcSpace, 1);
  *space = (TcSpace){.search = search,
                     .arena = arena,
                     .budget = &search->budget,
                     .bdds = tc_new_bdds(arena, &search->budget),
                     .sides = sides,
                     .side_count = side_count,
                     .cycle = 1,
                     .flag_by_name = {.arena = arena},
                     .variable_by_name = {.arena = arena},
                     .draw_by_key = {.arena = arena},
                     .chance_keys = {.arena = arena},
                     .diagrams = {.arena = arena}};
  space->weather = tc_find_weather_kinds(arena, space->budget, sides, side_count, actors);
  for (int side = 0; side < side_count; side++) {
    space->cycle = tc_common_cycle(space->cycle, &tc_contract_of(space, side)->calendar);
    space->allowed_by[side] = TC_TRUE;
  }

  space->type_classes = TC_NEW(arena, int, space->weather.types.count);
  space->type_class_count = 1;
  int last = TC_BDD_TOP;
  for (int day = 0; day < TC_RUN_DAYS; day++)
    space->day_types[day] = add_number(space, &last, space->weather.types.count, TC_DAY_TYPES, TC_COST_OF_STORY);
  space->weather_now = add_number(space, &last, space->weather.kinds.count, TC_WEATHER_NOW, TC_COST_OF_WEATHER);
  for (int day = TC_RUN_DAYS - 1; day >= 0; day--) space->history[day] = add_history(space, &last, day);
  space->start_day = add_number(space, &last, space->cycle, TC_DATE_AND_STORY, 1);
  space->last_fact = last;
  return space;
}
