#include "search/space/own_weather.h"

static const TcWeatherStep IMPOSSIBLE = {.condition = TC_FALSE}, NOTHING = {.condition = TC_TRUE};

static unsigned groups_of_day(int day) { return (TC_EARLY_SPELLS | TC_LAST_SPELL) << day; }

/* In the last spell, the day's type has been settled already. */
static TcBdd goes_on_past(TcSpace *space, TcWeatherModel model, int minute, int spell) {
  if (spell == TC_MOST_CHANGES || model == TC_UNTIMED_WEATHER) return TC_TRUE;
  TcBdd is_valid = tc_valid_history(space, TC_TWO_CHANGES, minute / TC_DAY);
  return tc_and_not(&space->bdds, is_valid, tc_spell_has_started(space, spell + 1, minute));
}

/* With no times, all that holds is that weather which has begun does not end. */
static TcBdd can_follow(TcSpace *space, int minute, int from_spell, int to_spell) {
  TcBdd was_without = tc_spell_guard(space, (minute - 1) / TC_DAY, from_spell, tc_only_kind(space, 0));
  return tc_or(&space->bdds, was_without,
               tc_not(tc_spell_guard(space, minute / TC_DAY, to_spell, tc_only_kind(space, 0))));
}

TcWeatherStep tc_weather_step(TcSpace *space, TcWeatherModel model, int minute, int from_spell, int to_spell) {
  int day = minute / TC_DAY;
  bool starts_day = minute % TC_DAY == 0;
  if (starts_day ? !minute && !to_spell : to_spell == from_spell) return NOTHING;
  if (to_spell != (starts_day ? 0 : from_spell + 1)) return IMPOSSIBLE;
  TcWeatherStep step = {.forgets = starts_day                    ? groups_of_day(day - 1)
                                   : to_spell == TC_MOST_CHANGES ? (unsigned)TC_EARLY_SPELLS << day
                                                                 : 0};
  if (model == TC_UNTIMED_WEATHER) {
    step.condition = can_follow(space, minute, from_spell, to_spell);
  } else if (starts_day) {
    step.condition = goes_on_past(space, model, minute - 1, from_spell);
  } else {
    TcBdd is_valid = step.forgets ? tc_valid_history(space, TC_TWO_CHANGES, day) : TC_TRUE;
    step.condition = tc_and(&space->bdds, is_valid, tc_spell_starts(space, to_spell, minute));
  }
  return step;
}

TcWeatherStep tc_last_weather_step(TcSpace *space, TcWeatherModel model, int minute, int spell) {
  return (TcWeatherStep){.condition = goes_on_past(space, model, minute, spell), .forgets = TC_WEATHER_HISTORY};
}

TcWeatherStep tc_first_weather_step(TcSpace *space, TcWeatherModel model, int minute, int spell) {
  if (model == TC_UNTIMED_WEATHER) return NOTHING;
  TcBdds *bdds = &space->bdds;
  int day = minute / TC_DAY;
  TcWeatherStep step = {.condition = tc_spell_has_started(space, spell, minute)};
  if (spell == TC_MOST_CHANGES) {
    step.condition = tc_and(bdds, step.condition, tc_valid_history(space, TC_TWO_CHANGES, day));
    step.forgets = TC_EARLY_SPELLS << day;
  }
  if (!day) return step;
  return (TcWeatherStep){.condition = tc_and(bdds, step.condition, tc_valid_history(space, TC_TWO_CHANGES, day - 1)),
                         .forgets = step.forgets | groups_of_day(day - 1)};
}

bool tc_undo_step(TcSpace *space, TcWeatherStep step, TcBdd runs, bool *run) {
  if (!tc_bdd_holds(&space->bdds, tc_take_step(space, step, runs), run)) return false;
  if (step.forgets) tc_bdd_satisfy(&space->bdds, tc_and(&space->bdds, runs, step.condition), step.forgets, run);
  return true;
}
