#include "maps/floor_plan.h"

#include "json/writer.h"

void tc_put_floor_plan(TcText *out, const char *area, const TcGrid *grid) {
  static const char SIGNS[] = {[TC_FLOOR] = '.', [TC_WALL] = '#', [TC_WARP] = '+', [TC_VOID] = ' '};
  tc_open_object(out, NULL);
  tc_put_string(out, "area", area);
  tc_open_array(out, "rows");
  const uint8_t *ground = grid->ground;
  for (int y = 0; y < grid->height; y++) {
    tc_start_line(out);
    tc_append_char(out, '"');
    for (int x = 0; x < grid->width; x++) tc_append_char(out, SIGNS[*ground++]);
    tc_append_char(out, '"');
  }
  tc_close_array(out);
  tc_close_object(out);
}

static bool goes_straight_through(const TcCell *cell) {
  return cell->x - cell[-1].x == cell[1].x - cell->x && cell->y - cell[-1].y == cell[1].y - cell->y;
}

void tc_put_path_leg(TcText *out, const char *area, TcCells cells) {
  tc_open_object(out, NULL);
  tc_put_string(out, "area", area);
  tc_open_array(out, "points");
  for (int i = 0; i < cells.count; i++) {
    if (i && i + 1 < cells.count && goes_straight_through(&cells.items[i])) continue;
    tc_open_array(out, NULL);
    tc_put_int(out, NULL, cells.items[i].x);
    tc_put_int(out, NULL, cells.items[i].y);
    tc_close_array(out);
  }
  tc_close_array(out);
  tc_close_object(out);
}
