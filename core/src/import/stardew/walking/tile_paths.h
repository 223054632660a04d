/* Paths within one known map. As in the game, the first and last tiles are not tested: an NPC can end on a chair, or
 * one step off the map. */
#ifndef TC_STARDEW_TILE_PATHS_H
#define TC_STARDEW_TILE_PATHS_H

#include "import/stardew/walking/terrain.h"

/* Whether there is a path. This takes no search. */
bool tc_sdv_are_joined(SdvMod *mod, SdvMap *map, TcCell from, TcCell to);
/* Every tile of the path that the game takes, which favours roads and straight lines and is not always the shortest.
 * It is empty if there is none. */
TcCells tc_sdv_find_tile_path(SdvMod *mod, SdvMap *map, TcCell from, TcCell to);

#endif
