/* An NPC's footprint: every place where it could ever be, whatever the day. It takes only a few path searches, and says
 * which NPCs need be explored for a place, and which an edit to the roads can touch. */
#ifndef TC_SEARCH_SPACE_FOOTPRINT_H
#define TC_SEARCH_SPACE_FOOTPRINT_H

#include "search/common/search.h"
#include "search/space/side.h"

typedef struct TcFootprint {
  TcIndexes places;
  TcIndexes targets;         /* Those of them that it can be sent to. */
  TcIndexes closable_routes; /* Those that it can take. */
  bool is_unbounded;         /* It was too large to trace, so the NPC may be anywhere. */
  uint64_t ways; /* A hash, by ids, of each step that it can take and each weather target that it can choose. */
} TcFootprint;

typedef struct TcFootprints {
  TcFootprint *by_npc;
  TcActors *by_place; /* Less those that are unbounded. */
  TcActors unbounded;
} TcFootprints;

/* In the search's arena. It charges the budget but does not halt, as it has limits of its own. */
TcFootprints *tc_find_footprints(TcSearch *search, const TcSide *side);
/* The NPCs who could be at any of some places, in order. */
TcActors tc_visitors_of(TcArena *arena, const TcFootprints *footprints, const int *places, int count);

#endif
