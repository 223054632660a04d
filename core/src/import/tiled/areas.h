/* Reads each map as an area, with a wall wherever a blocked layer has a tile or an object. */
#ifndef TC_TILED_AREAS_H
#define TC_TILED_AREAS_H

#include "import/tiled/town.h"
#include "maps/shapes.h"

void tc_tiled_read_areas(TiledTown *town, const TcFile *files, size_t count);
/* The cells that an object covers. There are none once the import has stopped. */
TcCells tc_tiled_footprint(TiledTown *town, TcArena *arena, const TcOutline *outline);
/* A file's name without its folder and its extension. */
const char *tc_tiled_file_stem(TcArena *arena, const char *path);

#endif
