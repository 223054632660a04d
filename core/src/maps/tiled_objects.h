/* Reads the objects of a Tiled map, and turns their pixels into tiles. Private to this folder. */
#ifndef TC_MAPS_TILED_OBJECTS_H
#define TC_MAPS_TILED_OBJECTS_H

#include "maps/tiled_file.h"

/* Adds the `objects` of a layer to the map, whose tilesets must have been read. */
void tc_read_tiled_objects(const TcTiledFile *file, const TcJson *json, const TcMapLayer *layer);

#endif
