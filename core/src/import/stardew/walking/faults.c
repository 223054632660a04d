#include "import/stardew/walking/faults.h"

#include "import/stardew/game.h"
#include "import/stardew/places.h"
#include "import/stardew/walking/tile_paths.h"

/* The game's code builds bridges and clears rubble on these, so their files do not show where an NPC can go. */
static bool changes_in_play(const SdvLocation *location) {
  return tc_sdv_is_listed("Beach,CommunityCenter,MovieTheater,IslandSouth,IslandNorth,IslandWest",
                          location->name->text);
}

static bool is_beyond_reach_of_map(SdvMod *mod, const SdvLeg *leg) {
  if (tc_is_on_grid(&leg->map->grid, leg->to)) return false;
  /* From one step off the map, a tile on it is next door. */
  TcCell nearest = {tc_max(0, tc_min(leg->to.x, leg->map->grid.width - 1)),
                    tc_max(0, tc_min(leg->to.y, leg->map->grid.height - 1))};
  return !tc_sdv_is_passable(leg->map, nearest) || !tc_sdv_are_joined(mod, leg->map, nearest, leg->to);
}

static bool is_walled_in(SdvMod *mod, const SdvLeg *leg) {
  tc_sdv_spend(mod, (size_t)leg->map->exit_cells.count);
  TC_EACH (const TcCell, exit, leg->map->exit_cells)
    if (tc_sdv_are_joined(mod, leg->map, leg->to, *exit)) return false;
  return leg->map->exit_cells.count > 0 && !leg->map->has_hidden_exits;
}

static bool is_blocked(SdvMod *mod, const SdvLeg *leg) {
  return tc_sdv_is_known_leg(leg) && !changes_in_play(leg->location) &&
         !tc_sdv_are_joined(mod, leg->map, leg->from, leg->to);
}

/* What would keep any NPC from the tile that the leg ends on, unless it is put there. */
static SdvFaultKind fault_of_tile(SdvMod *mod, const SdvLeg *leg) {
  if (!leg->map->is_known || !leg->has_to) return SDV_NO_FAULT;
  if (is_beyond_reach_of_map(mod, leg)) return SDV_OFF_MAP;
  return !changes_in_play(leg->location) && is_walled_in(mod, leg) ? SDV_WALLED_IN : SDV_NO_FAULT;
}

static bool stands_on_wall(const SdvLeg *leg, const SdvStop *stop) {
  const TcGrid *grid = &leg->map->grid;
  return (stop->activity == SDV_STAND || stop->activity == SDV_WANDER) && leg->has_to && tc_is_on_grid(grid, leg->to) &&
         grid->ground[tc_cell_index(grid, leg->to)] == TC_WALL && !changes_in_play(leg->location);
}

/* `fault` is the stop's, and has that of the stop before in front of it. */
static void check_walk(SdvMod *mod, SdvWay way, bool is_first_walk, SdvFault *fault) {
  SdvFault *before = fault - 1;
  bool starts_badly = before->kind != SDV_NO_FAULT && before->kind != SDV_ON_WALL;
  if (!way.legs.count) {
    fault->kind = fault->leg.location->is_excluded ? SDV_EXCLUDED_MAP : SDV_NO_FAULT;
    fault->dead_end = way.dead_end;
    if (before->leg.location->is_excluded && is_first_walk) before->kind = SDV_EXCLUDED_MAP;
    if (!fault->kind && !starts_badly && !before->leg.location->is_excluded) fault->kind = SDV_NO_WARP;
    if (!fault->kind && fault_of_tile(mod, &fault->leg) == SDV_OFF_MAP) fault->kind = SDV_OFF_MAP;
    return;
  }
  const SdvLeg *first = way.legs.items, *last = first + way.legs.count - 1;
  if (!last->has_from || is_blocked(mod, last) || !tc_is_on_grid(&last->map->grid, last->to))
    fault->kind = fault_of_tile(mod, &fault->leg);
  for (const SdvLeg *leg = first; leg <= last && !fault->kind && !starts_badly; leg++) {
    if (!is_blocked(mod, leg)) continue;
    SdvFaultKind of_start = leg == first ? fault_of_tile(mod, &before->leg) : SDV_NO_FAULT;
    if (of_start && is_first_walk) before->kind = of_start;
    if (!of_start && leg->is_certain) *fault = (SdvFault){.kind = SDV_LEG_BLOCKED, .leg = *leg};
    return;
  }
}

/* Mods hide an NPC by putting it far off a map, or on one that no player sees. */
static bool starts_off_map_by_mistake(SdvMod *mod, const SdvDay *day, const SdvLeg *leg) {
  const SdvStop *start = day->stops.items;
  bool may_be_typo = leg->to.x >= 0 && leg->to.y >= 0 && leg->to.x < SDV_LARGEST_MAP && leg->to.y < SDV_LARGEST_MAP;
  return start->span.at && may_be_typo && !tc_sdv_is_off_stage(start->tile) && fault_of_tile(mod, leg) == SDV_OFF_MAP;
}

SdvFault *tc_sdv_find_faults(SdvMod *mod, TcArena *arena, const SdvGameState *state, const SdvDay *day) {
  SdvFault *faults = TC_NEW(arena, SdvFault, day->stops.count);
  bool is_first_walk = true;
  for (int i = 0; i < day->stops.count; i++) {
    const SdvStop *stop = &day->stops.items[i];
    SdvLocation *location = tc_sdv_location(mod, stop->tile.map);
    faults[i].leg = (SdvLeg){.location = location,
                             .map = tc_sdv_map_of(mod, location, state),
                             .to = tc_sdv_cell_of(stop->tile),
                             .has_to = stop->tile.has_position};
    if (!i) {
      if (starts_off_map_by_mistake(mod, day, &faults[0].leg)) faults[0].kind = SDV_OFF_MAP;
      continue;
    }
    if (tc_sdv_is_doubtful_home(mod->current_npc, stop->tile)) continue;
    if (tc_sdv_same_tile(stop[-1].tile, stop->tile)) {
      faults[i] = faults[i - 1];
      continue;
    }
    if (tc_sdv_is_doubtful_home(mod->current_npc, stop[-1].tile))
      faults[i].kind = location->is_excluded ? SDV_EXCLUDED_MAP : fault_of_tile(mod, &faults[i].leg);
    else
      check_walk(mod, tc_sdv_find_way(mod, arena, state, stop[-1].tile, stop->tile), is_first_walk, &faults[i]);
    if (!faults[i].kind && stands_on_wall(&faults[i].leg, stop)) faults[i].kind = SDV_ON_WALL;
    is_first_walk = false;
  }
  return faults;
}
