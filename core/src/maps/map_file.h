/* Reads a map from a file of Tiled's or xTile's. */
#ifndef TC_MAPS_MAP_FILE_H
#define TC_MAPS_MAP_FILE_H

#include "maps/reader.h"

/* By its ending: .tmx, .tmj or .tbin. */
bool tc_is_map_path(const char *path);
/* A map, or a tileset or template that one may link to: .tsx, .tsj, .tx or .tj. */
bool tc_is_map_file_path(const char *path);
/* Returns NULL after reporting why the map cannot be read. */
const TcTileMap *tc_read_map_file(TcMapReader *reader, const TcFile *file);

#endif
