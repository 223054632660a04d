/* Writes the fewest routes with which every two locations are exactly as many minutes apart as their walk takes.
 *
 * Each route's minutes are rounded up, so a chain of routes is never quicker than the walk, but may be slower. A pair
 * therefore goes without a route only if the way through some third location takes just as long. */
#ifndef TC_TILED_ROUTES_H
#define TC_TILED_ROUTES_H

#include "import/tiled/town.h"

/* Also sets each place's `group`. Returns how many it wrote. */
int tc_tiled_put_routes(TiledTown *town, TcText *out);

#endif
