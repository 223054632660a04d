/* Chooses the tile that an NPC stands on at each place.
 *
 * That is the free tile nearest to the object's middle. An object that is all on blocked tiles, such as a bed, is
 * entered from one side only, or routes through it would lead through walls. An object that touches several closed-off
 * parts of the floor takes the part that most objects touch. */
#ifndef TC_TILED_FOOTING_H
#define TC_TILED_FOOTING_H

#include "import/tiled/town.h"

/* Sets each place's `cell`, `entry` and `floor_size`. */
void tc_tiled_find_footing(TiledTown *town);

#endif
