/* For a test of minutes: A* over the paths that could pass its limit, the most promising first. Each path carries its
 * runs, and is dropped for those in which a better one has come the same way.
 *
 * It does not heed that a day's weather decides the day's type, until it has found a path. */
#ifndef TC_SEARCH_VERIFY_MINUTES_PATHS_H
#define TC_SEARCH_VERIFY_MINUTES_PATHS_H

#include "search/verify/minutes_bound.h"

typedef enum TcPathOutcome {
  TC_NO_PATH,
  TC_PATHS_UNSETTLED, /* There are too many, or those that it found need days of other types than their weather gives.
                       */
  TC_PATH_FOUND
} TcPathOutcome;

/* `bound` is for the same model, from the start of the run. */
TcPathOutcome tc_search_paths(TcArena *arena, const TcMinutesTest *test, const TcMinutesBound *bound,
                              TcWeatherModel model, TcCase *found);

#endif
