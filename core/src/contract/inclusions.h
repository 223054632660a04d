/* What a file says about the files that it includes, and about how it and they are spelt. parts/ acts on these before
 * the rest is read. Their JSON lasts only while the town is being read. */
#ifndef TC_CONTRACT_INCLUSIONS_H
#define TC_CONTRACT_INCLUSIONS_H

#include "contract/values.h"
#include "json/value.h"

/* What a table's rows are. Of two kinds that fit its columns equally well, the earlier is taken. */
typedef enum TcTableKind {
  TC_TABLE_BLOCKS,
  TC_TABLE_VARIANTS,
  TC_TABLE_ROUTINES,
  TC_TABLE_NPCS,
  TC_TABLE_LOCATIONS,
  TC_TABLE_WAYPOINTS,
  TC_TABLE_ROUTES,
  TC_TABLE_WEATHER_RULES,
  TC_TABLE_ACTIVITIES,
  TC_TABLE_EXPECTATIONS,
  TC_TABLE_SCENARIOS,
  TC_TABLE_VARIABLES,
  TC_TABLE_WEATHER_TYPES,
  TC_TABLE_KIND_COUNT
} TcTableKind;

enum { TC_UNREAL_DIALECT };

typedef struct TcReadingOptions {
  TcJson field_names, value_names, defaults;
  int dialect; /* TC_UNREAL_DIALECT or TC_NONE. */

  const struct TcReadingOptions *outer; /* Those of what includes this, which apply where these say nothing. */
} TcReadingOptions;

typedef struct TcInclude {
  TcRecord record;
  const char *path;
  int into; /* TcTableKind, or TC_NONE. */
  TcName sheet;
  const char *pointer;
  TcReadingOptions options;
} TcInclude;

typedef struct TcInclusions {
  TcRecord record;
  TC_ITEMS(TcInclude) includes;
  TcReadingOptions options;
} TcInclusions;

#endif
