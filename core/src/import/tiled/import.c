#include "import/tiled/import.h"

#include "import/tiled/areas.h"
#include "import/tiled/doors.h"
#include "import/tiled/footing.h"
#include "import/tiled/location.h"
#include "import/tiled/places.h"
#include "import/tiled/reach.h"
#include "import/tiled/routes.h"
#include "maps/floor_plan.h"
#include "json/pretty_print.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* Instrumented code is some 25 times slower, and work within the budget must not look like a hang. */
enum { BUDGET = 2000000 };
#else
enum { BUDGET = 1000000000 };
#endif

static const double SLOWEST = 0.01, FASTEST = 1000000;

static void open_list(TcText *out, const char *key) {
  tc_start_line(out);
  tc_open_array(out, key);
}

static int put_locations(TiledTown *town, TcText *out) {
  int count = 0;
  open_list(out, "locations");
  TC_EACH (const TiledPlace, place, town->places) {
    if (!place->id) continue;
    tc_start_line(out);
    tc_tiled_put_location(town, out, place);
    count++;
  }
  tc_close_array(out);
  return count;
}

static void mark_as_warp(const TiledPlace *place) {
  TcGrid *grid = &place->area->grid;
  if (place->floor_size) grid->ground[tc_cell_index(grid, place->cell)] = TC_WARP;
}

/* This comes last, as walks know only floor and walls. */
static void put_floor_plans(TiledTown *town, TcText *out) {
  TC_EACH (const TiledPlace, place, town->places) {
    if (!place->leads_to) continue;
    mark_as_warp(place);
    mark_as_warp(place->leads_to);
  }
  open_list(out, "floorPlans");
  TC_EACH (const TiledArea, area, town->areas) {
    tc_start_line(out);
    tc_put_floor_plan(out, area->name, &area->grid);
  }
  tc_close_array(out);
}

static void write_result(TcCall *call, TiledTown *town) {
  TcText part = {.arena = town->arena};
  tc_open_object(&part, NULL);
  int location_count = put_locations(town, &part);
  open_list(&part, "routes");
  int route_count = tc_tiled_put_routes(town, &part);
  tc_close_array(&part);
  if (town->has_stopped) return;
  put_floor_plans(town, &part);
  tc_close_object(&part);
  tc_tiled_check_reach(town);
  if (!location_count)
    tc_set_severity(town->issues,
                    tc_tiled_report(town, TC_MISSING_FIELD, tc_map_span(town->areas.items[0].map),
                                    "No object has a name, so there are no locations. In Tiled, put a point or a "
                                    "shape on an object layer for each place, and name it."),
                    TC_WARNING);

  tc_begin_result(call);
  tc_put_string(&call->out, "part", tc_pretty_print(town->arena, tc_text_string(&part)));
  tc_put_int(&call->out, "locationCount", location_count);
  tc_put_int(&call->out, "routeCount", route_count);
}

void tc_tiled_import(TcCall *call, const TcFile *maps, size_t count, TcTiledOptions options) {
  if (!(options.tiles_per_minute >= SLOWEST && options.tiles_per_minute <= FASTEST)) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "The tiles per minute must be a number from 0.01 to 1000000.");
    return;
  }
  TiledTown town = {.arena = &call->arena,
                    .scratch = call->scratch,
                    .issues = &call->issues,
                    .symbols = {.arena = &call->arena},
                    .blank_contract = TC_NEW(&call->arena, TcContract, 1),
                    .options = options,
                    .work_left = BUDGET};
  tc_tiled_read_areas(&town, maps, count);
  if (!town.has_stopped) tc_tiled_find_places(&town);
  if (!town.has_stopped) tc_tiled_find_footing(&town);
  if (!town.has_stopped) tc_tiled_link_doors(&town);
  if (!town.has_stopped) write_result(call, &town);
}
