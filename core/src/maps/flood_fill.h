/* Marks the cells of a grid that can be reached from others, a side at a time and nearest first. */
#ifndef TC_MAPS_FLOOD_FILL_H
#define TC_MAPS_FLOOD_FILL_H

#include "maps/grid.h"

typedef struct TcFloodFill {
  const TcGrid *grid;
  bool (*is_passable)(const void *map, TcCell cell); /* It must be false off the grid. */
  const void *map;
  int *queue; /* Of cells' indexes, with room for all of them. */
} TcFloodFill;

/* Spreads from the first `count` cells in the queue, which must have marks. Each passable cell whose mark is 0 gets its
 * neighbour's plus `increase`: 0 numbers a region, and 1 counts steps. Returns how many cells are then in the queue. */
int tc_flood_fill(const TcFloodFill *fill, int *marks, int count, int increase);

#endif
