#include "import/stardew/walking/ways.h"

#include "import/stardew/game.h"

/* A longer chain of maps is taken for unknown, to spare the stack. */
enum { MOST_LEGS = 200 };

typedef struct {
  SdvMod *mod;
  TcArena *arena;
  const SdvGameState *state;
  const SdvLocation *goal; /* NULL: the first unknown map. */
  SdvWay way;
  bool may_have_missed_exit;
} Search;

static bool is_held(const SdvMod *mod, const char *name, const SdvGameState *state) {
  TC_EACH (const SdvFestival, festival, mod->festivals) {
    if (strcmp(festival->name, name) != 0 || festival->season < 0) continue;
    SdvValueSet dates = tc_sdv_values_below(festival->last_date) & ~tc_sdv_values_below(festival->first_date - 1);
    if (tc_sdv_has_value(tc_sdv_value_in(state, mod->season), festival->season) &&
        tc_sdv_value_in(state, mod->date) & dates)
      return true;
  }
  return false;
}

SdvMap *tc_sdv_map_of(SdvMod *mod, const SdvLocation *location, const SdvGameState *state) {
  SdvMapAsset *asset = location->asset;
  TC_EACH (const SdvReplacement, replacement, location->replacements)
    if (is_held(mod, replacement->festival, state)) asset = replacement->location->asset;
  return tc_sdv_patched_map(mod, asset, state);
}

static bool may_enter(const SdvNpc *npc, const SdvLocation *location) {
  return !location->is_excluded && !(npc->barred_locker_room && !strcmp(location->name->text, npc->barred_locker_room));
}

/* Adds the legs from this one to the goal, if there are any. The last has no end yet. */
static bool search_from(Search *search, SdvLeg leg) {
  SdvMod *mod = search->mod;
  if (leg.location->search_number == mod->map_searches || !may_enter(mod->current_npc, leg.location)) return false;
  leg.location->search_number = mod->map_searches;
  leg.map = tc_sdv_map_of(mod, leg.location, search->state);
  int index = search->way.legs.count;
  *TC_PUSH(search->arena, search->way.legs) = leg;
  if (search->goal ? leg.location == search->goal : !leg.map->is_known) return true;
  search->may_have_missed_exit |= leg.map->has_hidden_exits || index == MOST_LEGS;
  tc_sdv_spend(mod, (size_t)leg.map->exits.count);
  TC_EACH (const SdvExit, exit, leg.map->exits) {
    SdvLeg next = {.location = tc_sdv_location(mod, exit->target), .from = exit->target_cell, .has_from = true};
    if (index == MOST_LEGS || !search_from(search, next)) continue;
    search->way.legs.items[index].to = exit->cell;
    search->way.legs.items[index].has_to = true;
    return true;
  }
  search->way.legs.count--;
  return false;
}

static bool find_legs(Search *search, SdvLeg first, const SdvLocation *goal) {
  search->mod->map_searches++;
  search->goal = goal;
  return search_from(search, first);
}

/* Adds the legs to the goal from some unknown map. */
static bool come_from_unknown(Search *search, SdvLocation *goal) {
  SdvMod *mod = search->mod;
  for (int i = 0; i < mod->map_assets.count && goal->is_own; i++) {
    SdvMapAsset *asset = mod->map_assets.items[i];
    if (!asset->patches.count || tc_sdv_has_map_file(asset)) continue;
    const char *name = tc_sdv_after_prefix(asset->name, "Maps/");
    SdvLocation *entrance = tc_sdv_location(mod, tc_sdv_intern(mod, name ? name : asset->name));
    if (entrance != goal && find_legs(search, (SdvLeg){.location = entrance}, goal)) return true;
  }
  bool is_cut_off = goal->is_own && !search->may_have_missed_exit && tc_sdv_map_of(mod, goal, search->state)->is_known;
  return !is_cut_off && find_legs(search, (SdvLeg){.location = goal}, goal);
}

SdvWay tc_sdv_find_way(SdvMod *mod, TcArena *arena, const SdvGameState *state, SdvTile from, SdvTile to) {
  Search search = {.mod = mod, .arena = arena, .state = state};
  SdvLocation *goal = tc_sdv_location(mod, to.map);
  SdvLeg first = {
      .location = tc_sdv_location(mod, from.map), .from = tc_sdv_cell_of(from), .has_from = from.has_position};
  if (first.location == goal) {
    first.map = tc_sdv_map_of(mod, goal, state);
    *TC_PUSH(arena, search.way.legs) = first;
    search.way.is_certain = true;
  } else if (find_legs(&search, first, goal)) {
    search.way.is_certain = true;
  } else {
    bool reaches_unknown = find_legs(&search, first, NULL) || search.may_have_missed_exit;
    if (!reaches_unknown || !come_from_unknown(&search, goal)) return (SdvWay){.is_certain = true};
  }
  SdvLeg *last = &search.way.legs.items[search.way.legs.count - 1];
  last->to = tc_sdv_cell_of(to);
  last->has_to = to.has_position;
  return search.way;
}
