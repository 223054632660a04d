#include "search/space/own_weather.h"

static const TcWeatherStep IMPOSSIBLE = {.condition = TC_FALSE}, NOTHING = {.condition = TC_TRUE};

static unsigned groups_of_day(int day) { return (TC_EARLY_SPELLS | TC_LAST_SPELL) << day; }

/* In the last spell, the day's type has been settled already. */
static TcBdd goes_on_past(TcSpace *space, int minute, int spell) {
  if (spell == TC_MOST_CHANGES) return TC_TRUE;
  return tc_and_not(&space->bdds, tc_valid_history(space, TC_TWO_CHANGES, minute / TC_DAY),
                    tc_spell_has_started(space, spell + 1, minute));
}

TcWeatherStep tc_weather_step(TcSpace *space, int minute, int from_spell, int to_spell) {
  int day = minute / TC_DAY;
  if (minute % TC_DAY == 0) {
    if (to_spell) return IMPOSSIBLE;
    return minute ? (TcWeatherStep){.condition = goes_on_past(space, minute - 1, from_spell),
                                    .forgets = groups_of_day(day - 1)}
                  : NOTHING;
  }
  if (to_spell != from_spell + 1) return to_spell == from_spell ? NOTHING : IMPOSSIBLE;
  TcBdd starts = tc_spell_starts(space, to_spell, minute);
  if (to_spell < TC_MOST_CHANGES) return (TcWeatherStep){.condition = starts};
  return (TcWeatherStep){.condition = tc_and(&space->bdds, starts, tc_valid_history(space, TC_TWO_CHANGES, day)),
                         .forgets = TC_EARLY_SPELLS << day};
}

TcWeatherStep tc_last_weather_step(TcSpace *space, int minute, int spell) {
  return (TcWeatherStep){.condition = goes_on_past(space, minute, spell), .forgets = TC_WEATHER_HISTORY};
}

TcWeatherStep tc_first_weather_step(TcSpace *space, int minute, int spell) {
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
