#include "import/stardew/lint_tiles.h"

#include "import/stardew/game.h"
#include "import/stardew/report.h"

#define OFF_THE_MAP " If it is off the map, the game finds no way there."

enum {
  MARGIN = 20,      /* An outlier is more than this above twice the next largest coordinate. */
  ENOUGH_TILES = 5, /* With more known tiles than this, a map's size can be judged from them. */
  /* The likely sizes of maps. */
  WARP_ROOM_SIZE = 5,
  ROOM_SIZE = 50,
  LARGEST_INDOOR_SIZE = 100,
  LARGEST_OUTDOOR_SIZE = 160
};

static int largest_other(const SdvMapUsage *map, SdvAxis axis, int coordinate) {
  SdvExtent extent = map->extents[axis];
  return coordinate == extent.largest ? extent.second_largest : extent.largest;
}

static bool is_outlier(const SdvMapUsage *map, SdvAxis axis, int coordinate) {
  if (coordinate < 0) return true;
  int other = largest_other(map, axis, coordinate);
  if (coordinate <= 2 * other + MARGIN) return false;

  /* An outdoor map is large, however little of it a mod uses. */
  bool has_enough_tiles = map->tile_count > ENOUGH_TILES;
  if (tc_sdv_is_listed(tc_sdv_outdoor_maps, map->name)) return coordinate > LARGEST_OUTDOOR_SIZE;
  if (tc_sdv_is_listed(tc_sdv_indoor_maps, map->name))
    return coordinate > (has_enough_tiles ? ROOM_SIZE : LARGEST_INDOOR_SIZE);

  /* The map is a mod's, so only its other tiles tell how large it is. */
  if (coordinate > SDV_LARGEST_MAP) return other > 0 || coordinate > 2 * SDV_LARGEST_MAP;
  SdvAxis other_axis = axis == SDV_X ? SDV_Y : SDV_X;
  bool looks_outdoor = map->extents[other_axis].second_largest > ROOM_SIZE;
  return has_enough_tiles && (!looks_outdoor || coordinate > LARGEST_OUTDOOR_SIZE);
}

static void check_coordinate(SdvMod *mod, const SdvPoint *point, SdvAxis axis) {
  const SdvWord *word = tc_sdv_coordinate(point, axis);
  if (!is_outlier(point->map, axis, word->number)) return;
  const char *axis_name = axis == SDV_X ? "x" : "y";
  int other = largest_other(point->map, axis, word->number);
  if (other)
    tc_sdv_report(mod, TC_STARDEW_TILE_OUTLIER, word->span,
                  "%s %d is far outside the other tiles on %s, which go from 0 to %d." OFF_THE_MAP, axis_name,
                  word->number, TC_QUOTE(point->map->name), other);
  else
    tc_sdv_report(mod, TC_STARDEW_TILE_OUTLIER, word->span, "%s %d is far outside the likely size of %s." OFF_THE_MAP,
                  axis_name, word->number, TC_QUOTE(point->map->name));
}

static bool has_facing_for_y(const SdvPointIndex *index, const SdvPoint *point) {
  if (point->step->facing || !tc_sdv_is_facing(point->step->y->number)) return false;
  const SdvExtent *extents = point->map->extents;
  bool most_points_have_facing = index->facing_count * 2 >= index->points.count;
  bool is_any_y_low = extents[SDV_X].largest <= WARP_ROOM_SIZE && extents[SDV_Y].largest <= WARP_ROOM_SIZE;
  return most_points_have_facing && !is_any_y_low && !tc_sdv_tile_has_facing(index, point);
}

void tc_sdv_lint_tile(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  const SdvStep *step = point->step;
  if (has_facing_for_y(index, point)) {
    tc_sdv_report(
        mod, TC_STARDEW_FIELD_MISSING, step->span,
        "This point has two numbers where the others have three, and the last looks like a facing. If x or y is "
        "missing, the game silently reads the facing as y, and sends the NPC to tile %d,%d.",
        step->x->number, step->y->number);
    return;
  }
  if (!strcmp(point->map->name, "BusStop") && step->x->number <= 0) {
    TcIssue *issue = tc_sdv_report(
        mod, TC_STARDEW_OLD_EXIT, step->span,
        "Before 1.6, a spouse went home by this edge of the bus stop. The map has since grown by ten tiles, and "
        "the road to the farm now ends at %d,%d. Use that tile, or \"bed\".",
        SDV_SPOUSE_BED_X, SDV_BUS_STOP_ROAD_Y);
    if (issue) tc_mark_tile(mod->issues, issue, point->map->name, step->x->number, step->y->number);
    return;
  }
  if (point->map->has_file) return;
  check_coordinate(mod, point, SDV_X);
  check_coordinate(mod, point, SDV_Y);
}
