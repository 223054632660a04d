#include "import/stardew/walking/locations.h"

#include "import/stardew/expansions.h"
#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"

static bool is_never_routed(const char *name) {
  const char *number = tc_sdv_after_prefix(name, "Cellar");
  if (!number) number = tc_sdv_after_prefix(name, "UndergroundMine");
  if (!number) number = tc_sdv_after_prefix(name, "VolcanoDungeon");
  return !strcmp(name, "Farm") || !strcmp(name, "Backwoods") ||
         (number && (!*number || tc_sdv_parse_int(number, &(int){0})));
}

SdvLocation *tc_sdv_location(SdvMod *mod, const TcSymbol *name) {
  int index = tc_sdv_add_if_absent(mod, SDV_LOCATIONS, name, mod->locations.count);
  if (index >= 0) return mod->locations.items[index];
  SdvLocation *location = *TC_PUSH(mod->arena, mod->locations) = TC_NEW(mod->arena, SdvLocation, 1);
  *location = (SdvLocation){.name = name,
                            .asset = tc_sdv_map_asset(mod, tc_arena_format(mod->arena, "Maps/%s", name->text)),
                            .is_in_base_game = tc_sdv_is_game_map(name->text),
                            .is_excluded = is_never_routed(name->text)};
  return location;
}

bool tc_sdv_may_be_unlisted_game_location(const SdvMod *mod, const char *name) {
  /* Without the game's list of locations, only a mod's own kind of name is sure not to be on it. */
  return !tc_sdv_has_game(mod) && !strchr(name, '_');
}

bool tc_sdv_is_undefined_location(const SdvMod *mod, const SdvLocation *location) {
  if (location->defined_at || location->is_excluded || mod->may_lack_maps || mod->has_hidden_location) return false;
  return !location->is_in_base_game && !tc_sdv_may_be_unlisted_game_location(mod, location->name->text);
}

static SdvLocation *location_named(SdvMod *mod, const char *name) {
  return tc_sdv_location(mod, tc_sdv_intern(mod, name));
}

static SdvLocation *define_location(SdvMod *mod, const char *name, const TcJson *data) {
  SdvLocation *location = location_named(mod, name);
  location->is_own = !location->is_in_base_game && data->at && tc_sdv_is_own(mod, data->at);
  location->defined_at = data->at;
  mod->has_hidden_location |= tc_sdv_has_token(name);
  *TC_PUSH(mod->arena, mod->maps) = name;
  return location;
}

void tc_sdv_read_location(SdvScope *scope, const char *name, const TcJson *data) {
  SdvMod *mod = scope->mod;
  SdvLocation *location = define_location(mod, name, data);
  TcJson creation = tc_sdv_json_member(data, "CreateOnLoad");
  const char *path = tc_sdv_expand_member(scope, &creation, "MapPath");
  if (*path) location->asset = tc_sdv_map_asset(mod, path);
  location->is_hidden |= tc_sdv_has_token(path);
  location->is_excluded =
      is_never_routed(name) ||
      tc_equal_ignoring_case(tc_sdv_expand_member(scope, data, "ExcludeFromNpcPathfinding"), "true");
}

void tc_sdv_read_custom_location(SdvScope *scope, const char *name, const TcJson *data) {
  SdvMod *mod = scope->mod;
  SdvScope load = *scope;
  load.target = define_location(mod, name, data)->asset->name;
  load.from_file = tc_sdv_normalize_path(mod->arena, tc_sdv_expand_member(scope, data, "FromMapFile"));
  tc_sdv_add_map_patch(&load, data, true, TC_NEW(mod->arena, SdvCondition, 1), 0);
}

static void add_replacement(SdvMod *mod, const char *festival, const char *name, const char *stand_in) {
  SdvLocation *location = location_named(mod, name);
  SdvReplacement replacement = {.festival = festival, .location = location_named(mod, stand_in)};
  *TC_PUSH(mod->arena, location->replacements) = replacement;
}

void tc_sdv_read_map_replacements(SdvScope *scope, const char *festival, const TcJson *data) {
  SdvMod *mod = scope->mod;
  TcJson replacements = tc_sdv_json_member(data, "MapReplacements");
  TC_JSON_EACH (replacement, &replacements) {
    if (!replacement.key) continue;
    add_replacement(mod, festival, tc_sdv_expand_constant(scope, &(SdvCondition){0}, replacement.key),
                    tc_sdv_expand_constant(scope, &(SdvCondition){0}, tc_sdv_json_text(mod, &replacement)));
  }
}

void tc_sdv_add_game_replacements(SdvMod *mod) {
  add_replacement(mod, "NightMarket", "Beach", "BeachNightMarket");
  add_replacement(mod, "DesertFestival", "Desert", "DesertFestival");
}
