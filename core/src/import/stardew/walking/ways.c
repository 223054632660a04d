#include "import/stardew/walking/ways.h"

#include "import/stardew/game.h"
#include "import/stardew/walking/story.h"

/* A longer chain of maps is taken for unknown, to spare the stack. */
enum { MOST_LEGS = 200 };

typedef struct {
  SdvMod *mod;
  TcArena *arena;
  const SdvGameState *state;
  const SdvLocation *goal; /* NULL: the first unknown map. */
  SdvWay way;
  bool trusts_names; /* No other mod is in play, which could add a location. */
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
  if (location->is_hidden) return tc_sdv_hidden_map(mod);
  if (!strcmp(location->name->text, "Trailer") &&
      tc_sdv_value_in(state, tc_sdv_flag_variable(mod, "HasFlag:", "pamHouseUpgrade")) == SDV_YES)
    asset = tc_sdv_location(mod, tc_sdv_intern(mod, "Trailer_Big"))->asset;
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
    if (search->trusts_names && tc_sdv_is_undefined_location(mod, next.location)) {
      search->way.dead_end = exit->target;
      continue;
    }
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

/* The location of this map, if the mod did not add it and so it may be reached through unknown ones; or NULL. */
static SdvLocation *as_entrance(SdvMod *mod, const SdvMapAsset *asset) {
  if (!asset->patches.count) return NULL;
  const char *name = tc_sdv_after_prefix(asset->name, "Maps/");
  SdvLocation *location = tc_sdv_location(mod, tc_sdv_intern(mod, name ? name : asset->name));
  bool is_others = !location->is_own && (location->defined_at || location->is_in_base_game);
  return is_others || !tc_sdv_has_map_file(asset) ? location : NULL;
}

void tc_sdv_find_entrances(SdvMod *mod) {
  for (int i = 0; i < mod->map_assets.count; i++) {
    SdvLocation *entrance = as_entrance(mod, mod->map_assets.items[i]);
    if (entrance) *TC_PUSH(mod->arena, mod->entrances) = entrance;
  }
}

/* Adds the legs to the goal from the first entrance that leads there. They are certain if no other does. */
static bool come_from_unknown(Search *search, SdvLocation *goal) {
  SdvMod *mod = search->mod;
  int start = search->way.legs.count, entrances = 0;
  SdvLocation *first = goal;
  for (int i = 0; i < mod->entrances.count && goal->is_own && entrances < 2; i++) {
    SdvLocation *entrance = mod->entrances.items[i];
    if (entrance == goal || !find_legs(search, (SdvLeg){.location = entrance}, goal)) continue;
    search->way.legs.count = start;
    if (!entrances++) first = entrance;
  }
  bool must_have_entrance =
      goal->is_own && !search->may_have_missed_exit && tc_sdv_map_of(mod, goal, search->state)->is_known;
  if ((must_have_entrance && !entrances) || !find_legs(search, (SdvLeg){.location = first}, goal)) return false;
  for (int i = start; i < search->way.legs.count; i++)
    search->way.legs.items[i].is_certain = must_have_entrance && entrances == 1;
  return true;
}

/* The game's maps all lead to each other, so its search does not come back from the first that it gets to. */
static bool go_to_unknown(Search *search, SdvLeg first) {
  if (!find_legs(search, first, NULL)) return search->may_have_missed_exit;
  const SdvLocation *unknown = search->way.legs.items[search->way.legs.count - 1].location;
  bool is_certain = unknown->is_in_base_game && !search->may_have_missed_exit;
  TC_EACH (SdvLeg, leg, search->way.legs) leg->is_certain = is_certain && leg->location->is_own;
  return true;
}

SdvWay tc_sdv_find_way(SdvMod *mod, TcArena *arena, const SdvGameState *state, SdvTile from, SdvTile to) {
  Search search = {.mod = mod, .arena = arena, .state = state};
  SdvLocation *goal = tc_sdv_location(mod, to.map);
  SdvLeg first = {
      .location = tc_sdv_location(mod, from.map), .from = tc_sdv_cell_of(from), .has_from = from.has_position};
  search.trusts_names =
      !tc_sdv_requires(mod, &state->when, SDV_NOT_MODELLED) && !tc_sdv_is_undefined_location(mod, goal);
  if (first.location == goal) {
    first.map = tc_sdv_map_of(mod, goal, state);
    *TC_PUSH(arena, search.way.legs) = first;
  }
  if (search.way.legs.count || find_legs(&search, first, goal)) {
    search.way.is_certain = !search.may_have_missed_exit;
    TC_EACH (SdvLeg, leg, search.way.legs) leg->is_certain = search.way.is_certain;
  } else if (!go_to_unknown(&search, first) || !come_from_unknown(&search, goal)) {
    return (SdvWay){.is_certain = true, .dead_end = search.way.dead_end};
  }
  SdvLeg *last = &search.way.legs.items[search.way.legs.count - 1];
  last->to = tc_sdv_cell_of(to);
  last->has_to = to.has_position;
  return search.way;
}
