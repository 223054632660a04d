#include "import/stardew/point_index.h"

#include "base/numbers.h"
#include "import/stardew/game.h"
#include "import/stardew/walking/locations.h"

static SdvMapUsage *find_or_add_map(SdvMod *mod, SdvPointIndex *index, const char *name) {
  int found = tc_sdv_add_if_absent(mod, SDV_MAPS, tc_sdv_intern(mod, name), index->maps.count);
  TC_ASSERT(found < index->maps.count);
  if (found >= 0) return index->maps.items[found]; /* NOLINT(clang-analyzer-core.NullDereference): it was pushed */
  SdvMapUsage *map = TC_NEW(mod->arena, SdvMapUsage, 1);
  map->name = name;
  const SdvLocation *location = tc_sdv_location(mod, tc_sdv_intern(mod, name));
  map->is_own = location->is_own;
  map->has_file = tc_sdv_has_map_file(location->asset) && !location->is_hidden;
  *TC_PUSH(mod->arena, index->maps) = map;
  return map;
}

static void define_maps(SdvMod *mod, SdvPointIndex *index, SdvStrings names) {
  TC_EACH (const char *, name, names) find_or_add_map(mod, index, *name)->is_defined = true;
}

static uint64_t tile_key(const SdvPoint *point) {
  return tc_mix(tc_address_key(point->map), tc_pair_key(point->step->x->number, point->step->y->number));
}

static void extend(SdvExtent *extent, int coordinate) {
  if (coordinate > SDV_LARGEST_MAP || coordinate == extent->largest) return;
  extent->second_largest = tc_max(extent->second_largest, tc_min(extent->largest, coordinate));
  extent->largest = tc_max(extent->largest, coordinate);
}

static void add_point(SdvMod *mod, SdvPointIndex *index, SdvPoint point) {
  const SdvStep *step = point.step;
  SdvMapUsage *map = point.map;
  *TC_PUSH(mod->arena, index->points) = point;
  if (step->map) map->uses++;
  if (tc_map_add(&index->tiles, tile_key(&point), 0) < 0) map->tile_count++;
  if (step->facing) {
    index->facing_count++;
    tc_map_add(&index->tiles_with_facing, tile_key(&point), 0);
  }
  extend(&map->extents[SDV_X], step->x->number);
  extend(&map->extents[SDV_Y], step->y->number);
}

/* A script is parsed once for each condition that it applies under, so `seen` has the points that are counted. */
static void add_script(SdvMod *mod, SdvPointIndex *index, const SdvScript *script, TcMap *seen) {
  SdvMapUsage *map = NULL;
  TC_EACH (const SdvStep, step, script->steps) {
    if (step->kind != SDV_POINT || step->is_bed)
      map = NULL;
    else if (step->map)
      map = find_or_add_map(mod, index, step->map->text);
    if (!map) continue;
    SdvPoint point = {.step = step, .npc = script->npc, .map = map};
    if (tc_map_add(seen, tc_mix(tile_key(&point), step->span.at), 0) < 0) add_point(mod, index, point);
  }
}

SdvPointIndex tc_sdv_index_points(SdvMod *mod) {
  SdvPointIndex index = {.tiles = {.arena = mod->arena}, .tiles_with_facing = {.arena = mod->arena}};
  define_maps(mod, &index, tc_sdv_split(mod->arena, tc_sdv_outdoor_maps, ','));
  define_maps(mod, &index, tc_sdv_split(mod->arena, tc_sdv_indoor_maps, ','));
  define_maps(mod, &index, mod->maps);
  TcMap seen = {.arena = mod->arena};
  TC_EACH (const SdvScript *, script, mod->scripts) add_script(mod, &index, *script, &seen);
  return index;
}

bool tc_sdv_tile_has_facing(const SdvPointIndex *index, const SdvPoint *point) {
  return tc_map_get(&index->tiles_with_facing, tile_key(point)) >= 0;
}
