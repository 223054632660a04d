/* Finds where each door leads. Tiled has no doors of its own, so games give an object a property that names another
 * object, another map, or both. */
#ifndef TC_TILED_DOORS_H
#define TC_TILED_DOORS_H

#include "import/tiled/town.h"

bool tc_tiled_may_be_door(const TiledPlace *place);
/* Sets each door's `leads_to`, or warns that it leads nowhere. */
void tc_tiled_link_doors(TiledTown *town);

#endif
