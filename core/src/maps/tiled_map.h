/* Reads a Tiled map: TMJ, or TMX that has been converted to its shape. Private to this folder. */
#ifndef TC_MAPS_TILED_MAP_H
#define TC_MAPS_TILED_MAP_H

#include "maps/reader.h"

void tc_read_tiled_map(TcMapReading *reading, const TcFile *file);

#endif
