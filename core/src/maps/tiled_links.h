/* Reads tilesets and templates, which a Tiled map may keep in other files. Each file is read once, for all the maps
 * that link to it. Private to this folder. */
#ifndef TC_MAPS_TILED_LINKS_H
#define TC_MAPS_TILED_LINKS_H

#include "maps/tiled_file.h"

/* Adds the map's `tilesets` to it. */
void tc_read_tilesets(const TcTiledFile *file);
/* The file of an object's template. NULL if it has none, or after a refusal. */
const TcTiledFile *tc_open_template(const TcTiledFile *file, const TcJson *object);
/* A template numbers tiles by its own tileset. This gives the map's id for the same tile. */
TcTileId tc_template_tile(const TcTiledFile *template_file, TcTileId tile);

#endif
