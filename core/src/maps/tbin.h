/* Reads xTile's binary maps. Private to this folder.
 *
 * A file is "tBIN10", the map's id, description and properties, its tilesheets, and its layers. Numbers are
 * little-endian, and each string and list comes after its length. */
#ifndef TC_MAPS_TBIN_H
#define TC_MAPS_TBIN_H

#include "maps/reader.h"

void tc_read_tbin(TcMapReading *reading, const TcFile *file);

#endif
