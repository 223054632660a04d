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
  /* Two changes, but differently for each NPC. It is exact for one by itself. See space/own_weather.h. */
  TC_OWN_WEATHER,
  /* The same, but a day may have any type, whatever its weather. That allows more, and is far quicker. */
  TC_UNTIMED_WEATHER,
} TcWeatherModel;

static inline bool tc_has_own_spells(TcWeatherModel model) { return model >= TC_OWN_WEATHER; }

static inline TcBdd tc_only_kind(TcSpace *space, int kind) {
  return tc_bdd_number_is(&space->bdds, space->weather_now, kind);
}
/* `kinds` is a set of them. */
static inline bool tc_has_kind(TcSpace *space, TcBdd kinds, int kind) {
  return kinds == TC_TRUE || tc_can_both_hold(&space->bdds, kinds, tc_only_kind(space, kind));
}

/* The runs in which the weather at a minute is of one of these kinds. */
TcBdd tc_weather_guard(TcSpace *space, TcWeatherModel model, int minute, TcBdd kinds);

/* Those in which a day's spell is. */
TcBdd tc_spell_guard(TcSpace *space, int day, int spell, TcBdd kinds);
/* Those in which a spell of a minute's day has started by then, and in which it starts just then. */
TcBdd tc_spell_has_started(TcSpace *space, int spell, int minute);
TcBdd tc_spell_starts(TcSpace *space, int spell, int minute);
/* Those in which a day's history is one of the model's, and gives the day its type. */
TcBdd tc_valid_history(TcSpace *space, TcWeatherModel model, int day);

/* Whether there is a run among these that the model and `exclusiveFlags` allow. */
bool tc_is_possible(TcSpace *space, TcWeatherModel model, TcBdd runs);
/* The plainest such run, as a value for each variable. The model must be one in which all NPCs have the same weather.
 */
bool *tc_plainest_run(TcSpace *space, TcWeatherModel model, TcBdd runs);
/* A spell of a run's day, and the minute of the day at which it starts: TC_DAY if it never does. */
const TcWeatherSample *tc_spell_in(const TcSpace *space, const bool *run, int day, int spell, int *start);

#endif
