/* The three maps that are locked for part of a game: the railroad until the first summer, the Community Center until
 * its ceremony, and JojaMart after it. */
#ifndef TC_STARDEW_LOCKED_MAPS_H
#define TC_STARDEW_LOCKED_MAPS_H

#include "import/stardew/assumptions.h"

/* Assumes, if it can, that the map is locked today. Returns whether it is. */
bool tc_sdv_assume_locked(SdvAssumptions *assumptions, const char *map);
/* The key of the tile that the game uses instead of a locked map, or NULL if it looks for none. */
const char *tc_sdv_replacement_key(SdvMod *mod, const char *map);
/* Whether the day waits for an event, a letter or the like, and so may well never come while a map is locked. */
bool tc_sdv_needs_progress(const SdvAssumptions *assumptions);

#endif
