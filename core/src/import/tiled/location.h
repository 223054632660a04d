/* Writes a place as a location. Its properties are read as a table's cells are, and checked by the contract's reader.
 */
#ifndef TC_TILED_LOCATION_H
#define TC_TILED_LOCATION_H

#include "import/tiled/town.h"

/* Whether the contract would take this text for a location's `key`. If not, it has been reported. */
bool tc_tiled_check_value(TiledTown *town, const char *text, TcSpan span, const char *key);
/* Reports each faulty property, and leaves it out. */
void tc_tiled_put_location(TiledTown *town, TcText *out, const TiledPlace *place);

#endif
