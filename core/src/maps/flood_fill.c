#include "maps/flood_fill.h"

int tc_flood_fill(const TcFloodFill *fill, int *marks, int count, int increase) {
  static const TcCell sides[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
  for (int next = 0; next < count; next++) {
    TcCell from = tc_cell_of_index(fill->grid, fill->queue[next]);
    for (int side = 0; side < TC_COUNT(sides); side++) {
      TcCell cell = {from.x + sides[side].x, from.y + sides[side].y};
      int index = tc_cell_index(fill->grid, cell);
      if (!fill->is_passable(fill->map, cell) || marks[index]) continue;
      marks[index] = marks[fill->queue[next]] + increase;
      fill->queue[count++] = index;
    }
  }
  return count;
}
