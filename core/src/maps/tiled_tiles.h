/* Reads the tiles of a Tiled map's layer, from a list, CSV or bytes, whole or in chunks. Private to this folder. */
#ifndef TC_MAPS_TILED_TILES_H
#define TC_MAPS_TILED_TILES_H

#include "maps/tiled_file.h"

/* Adds a tile layer to the map. Tiles that fall outside the map are left out. */
void tc_read_tiled_tiles(TcTiledFile *file, const TcJson *json, const TcMapLayer *layer);

#endif
