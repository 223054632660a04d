#include "import/tiled/reach.h"

/* `sizes` has the number of locations in each group. Of two that are as large, the one with more floor wins. */
static const TiledPlace *best_connected(const TiledTown *town, const int *sizes, const TiledArea *area) {
  const TiledPlace *best = NULL;
  TC_EACH (const TiledPlace, place, town->places) {
    if (!place->floor_size || place->group == TILED_NO_GROUP || (area && place->area != area)) continue;
    int lead = best ? sizes[place->group] - sizes[best->group] : 1;
    if (lead > 0 || (!lead && place->floor_size > best->floor_size)) best = place;
  }
  return best;
}

static const char *group_name(const TiledTown *town, const TiledPlace *place) {
  return town->places.items[place->group].id;
}

static void report_unreachable(TiledTown *town, const TiledPlace *place, const TiledPlace *hub) {
  const TcGrid *grid = &place->area->grid;
  const char *cause = "it is on blocked tiles, with no floor beside them";
  if (!tc_is_on_grid(grid, place->cell))
    cause = tc_arena_format(town->arena, "it is off the map, which is %d by %d tiles", grid->width, grid->height);
  else if (place->floor_size)
    cause = tc_arena_format(town->arena, "no way leads to it from %s", TC_QUOTE(group_name(town, hub)));
  TcIssue *issue = tc_tiled_report(town, TC_OBJECT_UNREACHABLE, tc_object_span(place->object),
                                   "%s, at %d, %d, cannot be reached: %s.",
                                   place->id ? TC_QUOTE(place->id) : "This door", place->cell.x, place->cell.y, cause);
  if (place->id) issue->location = tc_intern(&town->symbols, place->id, (int)strlen(place->id));
  tc_mark_tile(town->issues, issue, place->area->name, place->cell.x, place->cell.y);
}

/* Maps may be apart by design, such as two islands. */
static void report_apart(TiledTown *town, const TiledArea *area, const TiledPlace *hub) {
  TcIssue *issue =
      tc_tiled_report(town, TC_OBJECT_UNREACHABLE, tc_map_span(area->map),
                      "No way leads to the map %s from the map %s, so no route joins their places. To make a door, "
                      "give an object a property \"target\" that names an object in the other map.",
                      TC_QUOTE(area->name), TC_QUOTE(hub->area->name));
  tc_set_severity(town->issues, issue, TC_WARNING);
}

void tc_tiled_check_reach(TiledTown *town) {
  int *sizes = TC_NEW(town->arena, int, town->places.count);
  bool *is_reported = TC_NEW(town->arena, bool, town->places.count);
  TC_EACH (const TiledPlace, place, town->places)
    if (place->id) sizes[place->group]++;
  const TiledPlace *hub_of_town = best_connected(town, sizes, NULL);
  TC_EACH (const TiledArea, area, town->areas) {
    const TiledPlace *hub = best_connected(town, sizes, area);
    if (hub && hub->group != hub_of_town->group && !is_reported[hub->group]) {
      is_reported[hub->group] = true;
      report_apart(town, area, hub_of_town);
    }
    TC_EACH (const TiledPlace, place, town->places) {
      if (place->area != area || !(place->id || place->leads_to)) continue;
      if (!place->floor_size || (place->id && place->group != hub->group)) report_unreachable(town, place, hub);
    }
  }
}
