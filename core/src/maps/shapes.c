#include "maps/shapes.h"

#include "base/numbers.h"

#include <math.h>

/* An edge that runs through the middles of tiles takes them on one side only, whatever the rounding. */
static const double NUDGE = 1e-6;
static const double FAR_OFF = 1e8;

typedef struct {
  TcMapPoint min, max;
} Box;

/* By its series, as the C library's sine differs between platforms. */
static TcMapPoint turn_of(double degrees) {
  double radians = (degrees / 180 - 2 * floor(degrees / 360 + 0.5)) * 3.141592653589793;
  TcMapPoint turn = {0, 0}, term = {1, 0};
  for (int power = 1; power < 30; power++) {
    turn = (TcMapPoint){turn.x + term.x, turn.y + term.y};
    term = (TcMapPoint){-term.y * radians / power, term.x * radians / power};
  }
  return turn;
}

int tc_tile_at(double coordinate) {
  if (fabs(coordinate) > FAR_OFF) coordinate = coordinate < 0 ? -FAR_OFF : FAR_OFF;
  return (int)floor(coordinate + NUDGE);
}

static void grow(Box *box, TcMapPoint point) {
  if (point.x < box->min.x) box->min.x = point.x;
  if (point.y < box->min.y) box->min.y = point.y;
  if (point.x > box->max.x) box->max.x = point.x;
  if (point.y > box->max.y) box->max.y = point.y;
}

/* An object's own coordinates start from its x and y, and turn with it. */
static TcMapPoint to_map(const TcOutline *outline, TcMapPoint own) {
  const TcMapObject *object = outline->object;
  double x = own.x + object->x - object->pivot.x, y = own.y + object->y - object->pivot.y;
  return (TcMapPoint){outline->pivot.x + x * outline->turn.x - y * outline->turn.y,
                      outline->pivot.y + x * outline->turn.y + y * outline->turn.x};
}

static TcMapPoint to_own(const TcOutline *outline, TcMapPoint point) {
  const TcMapObject *object = outline->object;
  double x = point.x - outline->pivot.x, y = point.y - outline->pivot.y;
  return (TcMapPoint){x * outline->turn.x + y * outline->turn.y + object->pivot.x - object->x,
                      y * outline->turn.x - x * outline->turn.y + object->pivot.y - object->y};
}

TcOutline tc_outline_of(const TcMapObject *object, const TcGrid *grid) {
  TcOutline outline = {.object = object,
                       .pivot = {object->pivot.x + object->layer->offset_x, object->pivot.y + object->layer->offset_y},
                       .turn = turn_of(object->rotation)};
  Box own = {{0, 0}, {0, 0}};
  if (object->points.count)
    own.min = own.max = object->points.items[0];
  else
    grow(&own, (TcMapPoint){object->width, object->height});
  TC_EACH (const TcMapPoint, point, object->points) grow(&own, *point);

  TcMapPoint middle = to_map(&outline, (TcMapPoint){(own.min.x + own.max.x) / 2, (own.min.y + own.max.y) / 2});
  Box box = {middle, middle};
  for (int corner = 0; corner < 4; corner++)
    grow(&box, to_map(&outline, (TcMapPoint){corner % 2 ? own.min.x : own.max.x, corner / 2 ? own.min.y : own.max.y}));
  outline.middle = (TcCell){tc_tile_at(middle.x), tc_tile_at(middle.y)};
  outline.first = (TcCell){tc_max(tc_tile_at(box.min.x) - 1, 0), tc_max(tc_tile_at(box.min.y) - 1, 0)};
  outline.end = (TcCell){tc_max(outline.first.x, tc_min(tc_tile_at(box.max.x) + 2, grid->width)),
                         tc_max(outline.first.y, tc_min(tc_tile_at(box.max.y) + 2, grid->height))};
  return outline;
}

static bool is_within_half_a_tile(TcMapPoint point, TcMapPoint from, TcMapPoint to) {
  double x = point.x - from.x, y = point.y - from.y, across = to.x - from.x, down = to.y - from.y;
  double along = x * across + y * down, square = across * across + down * down;
  double share = along <= 0 ? 0 : along >= square ? 1 : along / square;
  x -= share * across;
  y -= share * down;
  return x * x + y * y <= 0.25;
}

static bool is_on_line(TcMapPoints points, TcMapPoint point) {
  for (int i = 1; i < points.count; i++)
    if (is_within_half_a_tile(point, points.items[i - 1], points.items[i])) return true;
  return false;
}

/* By the number of edges to its right. */
static bool is_in_polygon(TcMapPoints points, TcMapPoint point) {
  bool is_inside = false;
  for (int i = 0; i < points.count; i++) {
    TcMapPoint a = points.items[i], b = points.items[(i + 1) % points.count];
    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      is_inside = !is_inside;
  }
  return is_inside;
}

/* From -1 at one edge to 1 at the other. */
static double from_middle(double coordinate, double size) {
  return (2 * coordinate - size) / (fabs(size) > 1 ? size : 1);
}

bool tc_outline_covers(const TcOutline *outline, TcCell cell) {
  const TcMapObject *object = outline->object;
  TcMapPoint point = to_own(outline, (TcMapPoint){cell.x + 0.5 - NUDGE, cell.y + 0.5 - 2 * NUDGE});
  if (object->shape == TC_POLYLINE) return is_on_line(object->points, point);
  if (object->shape == TC_POLYGON) return is_in_polygon(object->points, point);
  double x = from_middle(point.x, object->width), y = from_middle(point.y, object->height);
  bool is_round = object->shape == TC_ELLIPSE && object->width > 1 && object->height > 1;
  return is_round ? x * x + y * y <= 1 : fabs(x) <= 1 && fabs(y) <= 1;
}
