/* Which tiles an object covers: those whose middles are in it. A line, or a shape that is thinner than a tile, counts
 * as one tile thick, so that nobody can step across it. */
#ifndef TC_MAPS_SHAPES_H
#define TC_MAPS_SHAPES_H

#include "maps/grid.h"
#include "maps/tile_map.h"

/* An object as it is drawn, with its rotation and its layer's offset. */
typedef struct TcOutline {
  const TcMapObject *object;
  TcMapPoint pivot, turn; /* The turn is the cosine and the sine of its rotation. */
  TcCell middle;          /* It may be off the grid, and outside a polygon. */
  TcCell first, end;      /* It covers no cell of the grid before the first, or from the end on, in either direction. */
} TcOutline;

TcOutline tc_outline_of(const TcMapObject *object, const TcGrid *grid);
bool tc_outline_covers(const TcOutline *outline, TcCell cell);
/* The column or row that a coordinate is in. One that is far off any map is brought nearer. */
int tc_tile_at(double coordinate);

#endif
