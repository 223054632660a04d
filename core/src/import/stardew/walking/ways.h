/* The way from one tile to another, as a leg on each map that it crosses. The game takes the first chain of maps that a
 * depth-first search of their exits finds, however long, and leaves each by its first exit to the next.
 *
 * Unknown maps are taken to be joined to each other and to any that the mod did not add, by ways that are not known. */
#ifndef TC_STARDEW_WAYS_H
#define TC_STARDEW_WAYS_H

#include "import/stardew/walking/locations.h"
#include "import/stardew/walking/patched_map.h"

typedef struct SdvLeg {
  SdvLocation *location;
  SdvMap *map;
  TcCell from, to;
  bool has_from, has_to; /* False where it joins an unknown way. */
  bool is_certain;       /* The game takes this very leg. */
} SdvLeg;

typedef struct SdvWay {
  TC_LIST(SdvLeg) legs;     /* Empty if no warps lead there. */
  bool is_certain;          /* Every leg is, though a map of theirs may be unknown. */
  const TcSymbol *dead_end; /* A warp's target that is no location, if the search met one. */
} SdvWay;

/* The map that is walked for a location, which on a festival's days may be its stand-in's. */
SdvMap *tc_sdv_map_of(SdvMod *mod, const SdvLocation *location, const SdvGameState *state);
/* Call it once every pack has been read, and before any way is sought. */
void tc_sdv_find_entrances(SdvMod *mod);
/* The current NPC's way, in `arena`. */
SdvWay tc_sdv_find_way(SdvMod *mod, TcArena *arena, const SdvGameState *state, SdvTile from, SdvTile to);

static inline bool tc_sdv_is_known_leg(const SdvLeg *leg) { return leg->map->is_known && leg->has_from && leg->has_to; }
static inline TcCell tc_sdv_cell_of(SdvTile tile) { return (TcCell){tile.x, tile.y}; }

#endif
