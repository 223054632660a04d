/* A contract, with the indexes that every part of a search needs. `verify` has one side, and `diff` two. */
#ifndef TC_SEARCH_SPACE_SIDE_H
#define TC_SEARCH_SPACE_SIDE_H

#include "rules/world.h"

enum { TC_OLDER, TC_NEWER, TC_SIDES };

typedef TC_LIST(int) TcIndexes;
typedef TC_LIST(const TcActor *) TcActors;

typedef struct TcSide {
  TcWorld *world;
  TcIndexes *groups_by_flag; /* Those of `exclusiveFlags` that each flag is in. */
  uint64_t *group_keys;      /* For each group, a hash of its flags. */
  /* For each type of weather, a hash of what the conditions of closures make of it; and those of expectations. */
  uint64_t closure_keys[TC_MAX_WEATHER_TYPES], expectation_keys[TC_MAX_WEATHER_TYPES];
  TC_LIST(TcWindow) closure_windows; /* Each once. */
  TC_LIST(TcIndexes) closable_routes;
  TcMap closable_routes_by_ends;
} TcSide;

TcSide tc_index_side(TcArena *arena, TcWorld *world);
/* The routes between two neighbouring places that can close. */
TcIndexes tc_closable_routes_between(const TcSide *side, int from, int to);

/* After how many days both a calendar and a cycle of `days` repeat; at most TC_MAX_DAY. */
int tc_common_cycle(int days, const TcCalendar *calendar);
/* Whether any condition of an NPC, of the routes, or of the whole town names a season or a date. If none does, every
 * week is the same. */
bool tc_npc_heeds_dates(const TcNpc *npc);
bool tc_routes_heed_dates(const TcContract *contract);
bool tc_town_heeds_dates(const TcContract *contract);

#endif
