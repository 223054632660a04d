/* Reports the locations that cannot be walked to.
 *
 * Places that can reach each other are a group. On each map, the largest group that has a place there is taken to be
 * the town, and any other to be cut off from it. */
#ifndef TC_TILED_REACH_H
#define TC_TILED_REACH_H

#include "import/tiled/town.h"

void tc_tiled_check_reach(TiledTown *town);

#endif
