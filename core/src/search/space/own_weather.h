/* Two changes a day, for one NPC by itself. A set of its runs says which spell of the day it is in, and keeps of the
 * weather's past only what the day's type can still depend on. So it stays small, where one that other NPCs can be
 * combined with has to keep both times. */
#ifndef TC_SEARCH_SPACE_OWN_WEATHER_H
#define TC_SEARCH_SPACE_OWN_WEATHER_H

#include "search/space/weather_history.h"

/* A condition on the history, and the groups of variables that no longer matter once it has been applied. */
typedef struct TcWeatherStep {
  TcBdd condition;
  unsigned forgets;
} TcWeatherStep;

/* From the spell of the minute before to that of this one. */
TcWeatherStep tc_weather_step(TcSpace *space, TcWeatherModel model, int minute, int from_spell, int to_spell);
/* To the end of the run, from a minute in a spell. */
TcWeatherStep tc_last_weather_step(TcSpace *space, TcWeatherModel model, int minute, int spell);
/* From the start of the run, by any weather, to a minute in a spell. */
TcWeatherStep tc_first_weather_step(TcSpace *space, TcWeatherModel model, int minute, int spell);

static inline TcBdd tc_take_step(TcSpace *space, TcWeatherStep step, TcBdd runs) {
  return step.forgets ? tc_and_exists(&space->bdds, runs, step.condition, step.forgets)
                      : tc_and(&space->bdds, runs, step.condition);
}
/* If the step leads to `run` from one of these, fills in what it forgot and returns true. */
bool tc_undo_step(TcSpace *space, TcWeatherStep step, TcBdd runs, bool *run);

#endif
