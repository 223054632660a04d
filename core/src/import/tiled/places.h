/* Finds the named objects and the doors, and gives each location an id that no other has. */
#ifndef TC_TILED_PLACES_H
#define TC_TILED_PLACES_H

#include "import/tiled/town.h"

void tc_tiled_find_places(TiledTown *town);

#endif
