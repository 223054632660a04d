#include "import/stardew/walking/walks.h"

#include "import/stardew/game.h"
#include "import/stardew/walking/tile_paths.h"

#include <stdlib.h>

/* Guesses. One that is too short has NPCs meet who never do, so they lean to long. */
enum { STEPS_ACROSS_ROOM = 13, STEPS_ACROSS_OUTDOORS = 40 };

static bool is_game_room(const SdvLocation *location) {
  return tc_sdv_is_listed(tc_sdv_indoor_maps, location->name->text);
}

/* If the tiles are further apart than any map is wide, one of them is a typo. */
static int straight_steps(const SdvLeg *leg) {
  int steps = leg->has_from && leg->has_to ? abs(leg->to.x - leg->from.x) + abs(leg->to.y - leg->from.y) : 0;
  return steps > SDV_LARGEST_MAP ? 0 : steps;
}

static void add_leg(SdvMod *mod, SdvWalk *walk, const SdvLeg *leg) {
  leg->location->is_visited = true;
  TcCells cells = tc_sdv_is_known_leg(leg) ? tc_sdv_find_tile_path(mod, leg->map, leg->from, leg->to) : (TcCells){0};
  if (cells.count) {
    if (!leg->location->drawn_map) leg->location->drawn_map = leg->map;
    *TC_PUSH(mod->arena, walk->legs) = (SdvWalkedLeg){.map = leg->location->name, .cells = cells};
    walk->known_steps += cells.count - 1;
    walk->least_steps += cells.count - 1;
    walk->likely_steps += cells.count - 1;
    return;
  }
  int straight = straight_steps(leg);
  walk->is_exact = false;
  /* A leg that is blocked is not walked at all. */
  if (!leg->map->is_known) walk->least_steps += straight;
  walk->likely_steps += straight ? straight : is_game_room(leg->location) ? STEPS_ACROSS_ROOM : STEPS_ACROSS_OUTDOORS;
}

SdvWalk *tc_sdv_measure_walk(SdvMod *mod, const SdvGameState *state, SdvTile from, SdvTile to) {
  SdvWalk *walk = TC_NEW(mod->arena, SdvWalk, 1);
  /* With no tile for an NPC's home, there is nothing to guess from. */
  if (!from.has_position || !to.has_position) return walk;
  walk->is_exact = tc_sdv_same_tile(from, to);
  if (walk->is_exact) return walk;
  SdvWay way = tc_sdv_find_way(mod, mod->arena, state, from, to);
  tc_sdv_spend(mod, sizeof *walk + (size_t)way.legs.count * sizeof(SdvLeg));
  walk->is_exact = way.is_certain && way.legs.count;
  TC_EACH (const SdvLeg, leg, way.legs) add_leg(mod, walk, leg);
  bool is_doubtful = tc_sdv_is_doubtful_home(mod->current_npc, from) || tc_sdv_is_doubtful_home(mod->current_npc, to);
  if (!way.is_certain || is_doubtful) {
    walk->least_steps = 0;
    walk->is_exact = false;
  }
  if (!way.legs.count || (!way.is_certain && is_game_room(way.legs.items[way.legs.count - 1].location)))
    walk->likely_steps += STEPS_ACROSS_OUTDOORS;
  return walk;
}
