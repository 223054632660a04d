/* Makes a part of a town from Tiled maps.
 *
 * The stages are areas, places, footing and doors; and then location, routes and reach, as the part is written. */
#ifndef TC_TILED_IMPORT_H
#define TC_TILED_IMPORT_H

#include "json/result.h"

void tc_tiled_import(TcCall *call, const TcFile *maps, size_t count, TcTiledOptions options);

#endif
