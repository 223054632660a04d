/* The kinds of weather that some NPCs can tell apart. Two states are of one kind if the same rules match both, and the
 * same conditions of closures and expectations hold in both. Kind 0 is no weather at all. */
#ifndef TC_SEARCH_SPACE_WEATHER_KINDS_H
#define TC_SEARCH_SPACE_WEATHER_KINDS_H

#include "search/common/budget.h"
#include "search/space/side.h"

/* A type that either side has. Type 0 is None. */
typedef struct TcKnownType {
  const char *name;
  int like;
  int index_in[TC_SIDES]; /* Each side's own number for it. A side that lacks it has the type that it is like. */
} TcKnownType;

/* The plainest state that is of a kind and a type. */
typedef struct TcWeatherSample {
  int kind, type;
  TcWeatherState state_in[TC_SIDES];
} TcWeatherSample;

typedef struct TcWeatherKinds {
  TC_LIST(TcKnownType) types;
  TC_LIST(TcWeatherSample) samples;
  TcIndexes kinds; /* For each, its plainest sample. The plainer kinds come first. */
} TcWeatherKinds;

/* `actors` has a list for each side. */
TcWeatherKinds tc_find_weather_kinds(TcArena *arena, TcBudget *budget, const TcSide *sides, int side_count,
                                     const TcActors *actors);

static inline const TcWeatherSample *tc_sample_of(const TcWeatherKinds *weather, int kind) {
  return &weather->samples.items[weather->kinds.items[kind]];
}

#endif
