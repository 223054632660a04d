/* What can be walked on in one area, tile by tile. */
#ifndef TC_MAPS_GRID_H
#define TC_MAPS_GRID_H

#include "base/arena.h"

typedef struct TcCell {
  int x, y;
} TcCell;

typedef TC_LIST(TcCell) TcCells;

typedef enum TcGround { TC_FLOOR, TC_WALL, TC_WARP, TC_VOID /* Nothing is drawn there. */ } TcGround;

typedef struct TcGrid {
  int width, height;
  uint8_t *ground; /* A TcGround for each cell, row by row. */
} TcGrid;

/* It is all floor. */
static inline TcGrid tc_new_grid(TcArena *arena, int width, int height) {
  return (TcGrid){.width = width, .height = height, .ground = TC_NEW(arena, uint8_t, (size_t)width * (size_t)height)};
}

static inline bool tc_is_on_grid(const TcGrid *grid, TcCell cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline int tc_cell_index(const TcGrid *grid, TcCell cell) { return cell.y * grid->width + cell.x; }
static inline TcCell tc_cell_of_index(const TcGrid *grid, int index) {
  return (TcCell){index % grid->width, index / grid->width};
}

#endif
