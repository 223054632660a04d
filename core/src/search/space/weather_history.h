/* The weather through a run. Each day starts in any kind, and changes at most twice, at any minutes. A search tries
 * cheaper models of that first, some of which allow more and some less. */
#ifndef TC_SEARCH_SPACE_WEATHER_HISTORY_H
#define TC_SEARCH_SPACE_WEATHER_HISTORY_H

#include "search/space/space.h"

typedef enum TcWeatherModel {
  TC_STEADY_WEATHER, /* These three are their number of changes a day. */
  TC_ONE_CHANGE,
  TC_TWO_CHANGES,
  TC_NO_WEATHER,
  /* It may change every minute, differently for each NPC. They agree only on the minute that is being looked at. What
   * cannot happen here cannot happen at all. */
  TC_ANY_WEATHER,
} TcWeatherModel;

static inline TcBdd tc_only_kind(TcSpace *space, int kind) {
  return tc_bdd_number_is(&space->bdds, space->weather_now, kind);
}
/* `kinds` is a set of them. */
static inline bool tc_has_kind(TcSpace *space, TcBdd kinds, int kind) {
  return kinds == TC_TRUE || tc_can_both_hold(&space->bdds, kinds, tc_only_kind(space, kind));
}

/* The runs in which the weather at a minute is of one of these kinds. */
TcBdd tc_weather_guard(TcSpace *space, TcWeatherModel model, int minute, TcBdd kinds);

/* The runs in which a day's spell is of a kind and starts at a minute of the run. */
TcBdd tc_spell_starts(TcSpace *space, int spell, int kind, int minute);
/* Those in which it has not started by a minute. */
TcBdd tc_spell_is_later(TcSpace *space, int spell, int minute);
/* Keeps of a day's history only the type that it gives the day. */
TcBdd tc_forget_history(TcSpace *space, TcWeatherModel model, int day, TcBdd runs);

/* Whether there is a run among these that the model and `exclusiveFlags` allow. */
bool tc_is_possible(TcSpace *space, TcWeatherModel model, TcBdd runs);
/* The plainest such run, as a value for each variable. The model must not be TC_ANY_WEATHER. */
bool *tc_plainest_run(TcSpace *space, TcWeatherModel model, TcBdd runs);
/* A spell of a run's day, and the minute of the day at which it starts: TC_DAY if it never does. */
const TcWeatherSample *tc_spell_in(const TcSpace *space, const bool *run, int day, int spell, int *start);

#endif
